"""These functions load a file as text, and refuse one that cannot be a word list."""

import re
from pathlib import Path

from ..decoding import decoded
from .reading import Reading, excerpt

_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]|\A\s*(\{\\rtf|%PDF|%!PS|<[?!]|<(html|svg)\b)", re.I)
_AFFIX_RULE = re.compile(r"^[PS]FX\s+\S+\s+[YN]\s+\d+", re.MULTILINE)
_OPENING = 65_536


def file_bytes(path: Path, reading: Reading) -> bytes:
    try:
        size = path.stat().st_size
        if not path.is_file():
            kind = "a folder" if path.is_dir() else "not an ordinary file"
            raise reading.refusal(f"is {kind}: choose a file of words.")
        reading.check_size(size)
        return path.read_bytes()
    except FileNotFoundError:
        raise reading.refusal("does not exist.") from None
    except OSError as error:
        raise reading.refusal(f"cannot be opened: {error.strerror}.") from error


def file_text(data: bytes, reading: Reading) -> str:
    text = decoded(data)
    # One byte a letter may be any of several alphabets, and only the user can tell which.
    if len(text) == len(data) and not text.isascii():
        example = next(line for line in text.splitlines() if not line.isascii())
        reading.note(
            f"Took the file to be Western European text. If “{excerpt(example)}” looks wrong, "
            "save it again as UTF-8."
        )
    return text


def check_text(text: str, reading: Reading) -> None:
    reading.check_size(len(text))
    if not text or text.isspace():
        raise reading.refusal("is empty.")
    if reading.suffix == ".aff" or _AFFIX_RULE.search(text, 0, _OPENING):
        raise reading.refusal("holds Hunspell's affix rules, not words. Choose the .dic file.")
    if _NOT_TEXT.search(text, 0, _OPENING):
        raise reading.refusal(
            "is not plain text or a spreadsheet: it may be a picture or a formatted document. "
            "Copy the words and paste them, or save them as UTF-8 text."
        )
