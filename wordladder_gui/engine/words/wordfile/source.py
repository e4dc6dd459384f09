"""A file's text, or the reason that it has none."""

import re
import stat

from ...limits import MAX_FILE_BYTES
from .reading import Reading

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")
_DOCUMENT = re.compile(r"\s*(\{\\rtf|%PDF|%!PS|<[?!]|<(html|svg)\b)", re.IGNORECASE)
_OPENING = 65_536


def read_text(reading: Reading) -> str:
    data = _read_bytes(reading)
    # Slow to import, and the bundled lists never need it.
    import charset_normalizer

    match = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    text = "" if match is None else str(match)
    if match is None or _CONTROL_CHARACTER.search(text, 0, _OPENING):
        raise reading.refusal(
            "is not plain text in UTF-8. If it is a list of words, save it again as text or CSV "
            "with UTF-8 as the encoding. A picture, a workbook or a document cannot be read."
        )
    if _DOCUMENT.match(text, 0, _OPENING):
        raise reading.refusal(
            "is a formatted document or a picture, not plain text. Save the words as text or CSV."
        )
    if not text or text.isspace():
        raise reading.refusal("is empty.")
    return text


def _read_bytes(reading: Reading) -> bytes:
    try:
        status = reading.path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise reading.refusal("is a folder: choose a file of words.")
        if not stat.S_ISREG(status.st_mode):
            raise reading.refusal("is not an ordinary file: choose a file of words.")
        if status.st_size > MAX_FILE_BYTES:
            raise reading.refusal(
                f"is too big: a list can be at most {MAX_FILE_BYTES // 10**6} MB."
            )
        return reading.path.read_bytes()
    except FileNotFoundError:
        raise reading.refusal("does not exist.") from None
    except OSError as error:
        raise reading.refusal(f"cannot be opened: {error.strerror}.") from error
