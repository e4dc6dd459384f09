"""Spreadsheets, and Hunspell dictionaries with their affix files."""

from pathlib import Path
from string import ascii_lowercase
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from wordladder_gui.engine import BadInput, Budget, read_word_file
from wordladder_gui.engine.words.wordfile import read_list

# An empty sheet, a note, "Week 1" (a title, a header, counts and the value TRUE), then "Week 2".
WORKBOOKS = Path(__file__).with_name("workbooks")


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_spreadsheets(suffix):
    path = WORKBOOKS / f"spellings.{suffix}"
    result = read_word_file(path)
    assert result.words == ("café", "true", "planet", "cat")
    assert "only the sheet “Week 1”, of 3" in result.notices[0]
    second = read_list(path, {"Sheet": "Week 2"}, False, False, Budget.unlimited())
    assert second.words == ("cold", "warm")


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_cut_spreadsheet_is_refused(tmp_path, suffix):
    (path := tmp_path / "cut").write_bytes((WORKBOOKS / f"spellings.{suffix}").read_bytes()[:900])
    with pytest.raises(BadInput, match="damaged"):
        read_word_file(path)


@pytest.mark.parametrize(("size", "cause"), [(9, "a document"), (100_000_001, "100 MB")])
def test_other_archives_are_refused(tmp_path, size, cause):
    with ZipFile(tmp_path / "a.docx", "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(size))
    with pytest.raises(BadInput, match=cause):
        read_word_file(tmp_path / "a.docx")


@pytest.fixture
def read_pair(tmp_path):
    def read(aff, dic, encoding="utf-8"):
        (tmp_path / "a.aff").write_text(aff, encoding)
        (tmp_path / "a.dic").write_text(dic, encoding)
        return set(read_word_file(tmp_path / "a.dic").words)

    return read


RULES = """SET UTF-8
NEEDAFFIX n
FORBIDDENWORD f
ONLYINCOMPOUND o
CIRCUMFIX c
PFX U Y 1
PFX U 0 un .
SFX S Y 3
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX S 0 's .
SFX R N 1
SFX R 0 er/S .
PFX G Y 1
PFX G 0 ge/c .
SFX T Y 1
SFX T 0 t/cG .
"""


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ("try/S", "try tries"),
        ("lock/SU", "lock locks unlock unlocks"),
        ("lock/RU", "lock unlock locker lockers"),
        ("scissor/nS", "scissors"),
        ("foot/S\nfoots/f", "foot"),
        ("th/o\n\ta comment\ncat po:noun", "cat"),
        ("sag/T", "sag gesagt"),
    ],
)
def test_affixed_forms(read_pair, entries, words):
    for encoding in "utf-8", "utf-8-sig":
        assert read_pair(RULES, f"2\n{entries}\n", encoding) == set(words.split())


def test_the_named_encoding(read_pair):
    aff = "SET KOI8-R\nSFX A Y 1\nSFX A 0 ы .\n"
    assert read_pair(aff, "1\nкот/A\n", "koi8-r") == {"кот", "коты"}


@pytest.mark.parametrize("aff", ["SET nonsense\n", "SFX A Y many\n", "SFX A Y 1\nSFX A 0 s [\n"])
def test_a_broken_affix_file_is_named(read_pair, aff):
    with pytest.raises(BadInput, match=r"a\.aff"):
        read_pair(aff, "1\ncat/A\n")


def test_too_many_forms(read_pair):
    aff = "SFX A Y 26\n" + "".join(f"SFX A 0 {letter} .\n" for letter in ascii_lowercase)
    with pytest.raises(BadInput, match="3,000,000"):
        read_pair(aff, "".join(f"w{number}/A\n" for number in range(200_000)))


def test_debians_british_dictionary():
    if not (path := Path("/usr/share/hunspell/en_GB.dic")).exists():
        pytest.skip("hunspell-en-gb is not installed")
    assert {"colours", "tries", "unlocked", "cafés"} <= set(read_word_file(path).words)
    with pytest.raises(BadInput, match=r"Choose the \.dic"):
        read_word_file(path.with_suffix(".aff"))
