"""Spreadsheets, and Hunspell dictionaries with their affix files."""

import re
import struct
import threading
from pathlib import Path
from string import ascii_lowercase
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from wordladder_gui.engine import BadInput, Budget, read_word_file
from wordladder_gui.engine.budget import Cancelled
from wordladder_gui.engine.words.wordfile import read_list

# An empty sheet, a note, "Week 1" (a title, a header, counts and the value TRUE), then "Week 2".
WORKBOOKS = Path(__file__).with_name("workbooks")
WEEK_1 = ("café", "true", "planet", "cat")


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
@pytest.mark.filterwarnings("error::DeprecationWarning")
def test_spreadsheets(suffix):
    path = WORKBOOKS / f"spellings.{suffix}"
    result = read_word_file(path)
    assert result.words == WEEK_1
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
def edited(tmp_path):
    """Copy a sample workbook, with one replacement in each of the named parts."""

    def edited(suffix, changes):
        path = tmp_path / f"edited.{suffix}"
        with ZipFile(WORKBOOKS / f"spellings.{suffix}") as old, ZipFile(path, "w") as new:
            for name in old.namelist():
                before, after = changes.get(name, ("", ""))
                new.writestr(name, re.sub(before, after, old.read(name).decode(), count=1))
        return path

    return edited


SHEET, SHEET_END = "xl/worksheets/sheet3.xml", "(?=</sheetData>)"
STRAY = '<c {} t="inlineStr"><is><t>x</t></is></c>'


def ods_row(text, rows=1, columns=1, indent=1):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}"'
    cell += (
        f' office:value-type="string"><text:p>{text}</text:p></table:table-cell>' if text else "/>"
    )
    gap = f'<table:table-cell table:number-columns-repeated="{indent}"/>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{gap}{cell}</table:table-row>'


def after_week_1(rows):
    return {"content.xml": ('(?=</table:table><table:table table:name="Week 2")', rows)}


@pytest.mark.parametrize(
    "row",
    [
        '<row r="1048576">' + STRAY.format('r="F1048576"') + "</row>",
        '<row r="1048576">' + STRAY.format('r="XFD1048576"') + "</row>",
        '<row r="1048576">' + "<c/>" * 5 + STRAY.format("") + "</row>",
    ],
)
def test_a_far_cell_in_an_xlsx_is_refused(edited, row):
    with pytest.raises(BadInput, match=r"5,000,000 cells.*row 1,048,576"):
        read_word_file(edited("xlsx", {SHEET: (SHEET_END, row)}))


@pytest.mark.parametrize(
    ("rows", "limit"),
    [
        (ods_row("", rows=1_000_000) + ods_row("x", indent=5), "5,000,000 cells"),
        (ods_row("x", rows=1_000_000, columns=16_000), "5,000,000 cells"),
        (ods_row("x" * 1000, rows=101_000), "100 MB"),
    ],
    ids=["far", "repeated", "long"],
)
def test_an_ods_is_measured_with_its_repeats(edited, rows, limit):
    with pytest.raises(BadInput, match=limit):
        read_word_file(edited("ods", after_week_1(rows)))


def test_shared_text_counts_in_each_cell_that_shows_it(edited):
    path = edited("xlsx", {SHEET: (SHEET_END, '<row><c t="s"><v>0</v></c></row>' * 4000)})
    with ZipFile(path, "a") as archive:
        archive.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'x' * 30_000}</t></si></sst>")
    with pytest.raises(BadInput, match="100 MB"):
        read_word_file(path)


def test_a_far_cell_in_an_xls_is_refused(tmp_path):
    data = bytearray((WORKBOOKS / "spellings.xls").read_bytes())
    struct.pack_into("<HH", data, data.rindex(b"\xfd\x00\x0a\x00") + 4, 65_535, 99)
    (path := tmp_path / "far.xls").write_bytes(data)
    with pytest.raises(BadInput, match=r"5,000,000 cells.*row 65,536"):
        read_word_file(path)


@pytest.mark.parametrize(
    ("suffix", "changes"),
    [
        ("xlsx", {SHEET: ('<dimension ref="[^"]*"', '<dimension ref="A1:XFD1048576"')}),
        ("xlsx", {SHEET: (SHEET_END, '<row r="1048576"><c r="XFD1048576" s="0"/></row>')}),
        ("ods", after_week_1(ods_row("", rows=1_048_000, columns=16_000))),
    ],
)
def test_empty_cells_beyond_the_list_do_not_count(edited, suffix, changes):
    assert read_word_file(edited(suffix, changes)).words == WEEK_1


def test_an_encrypted_xls_is_not_called_too_big(tmp_path):
    data = bytearray((WORKBOOKS / "spellings.xls").read_bytes())
    struct.pack_into("<H", data, data.index(b"\xe1\x00\x02\x00"), 0x2F)
    struct.pack_into("<HH", data, data.rindex(b"\xfd\x00\x0a\x00") + 4, 51_234, 40_321)
    (path := tmp_path / "locked.xls").write_bytes(data)
    with pytest.raises(BadInput, match="password"):
        read_word_file(path)


def test_a_panic_on_opening_is_a_refusal(tmp_path):
    data = bytearray((WORKBOOKS / "spellings.xls").read_bytes())
    data[1641] = 0xFF
    (path := tmp_path / "damaged.xls").write_bytes(data)
    with pytest.raises(BadInput, match="damaged"):
        read_word_file(path)


def test_a_panic_on_reading_a_cell_is_a_refusal(edited):
    row = '<row r="9"><c r="A9" s="0"><v>-1e20</v></c></row>'
    dates = r'(<cellXfs[^>]*><xf numFmtId=)"0"', r'\1"14"'
    with pytest.raises(BadInput, match="damaged"):
        read_word_file(edited("xlsx", {SHEET: (SHEET_END, row), "xl/styles.xml": dates}))


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_cancelling_is_not_taken_for_damage(suffix):
    (cancel := threading.Event()).set()
    with pytest.raises(Cancelled):
        read_word_file(WORKBOOKS / f"spellings.{suffix}", budget=Budget(cancel=cancel))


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


@pytest.mark.parametrize(
    ("name", "codec", "stem", "ending"),
    [
        ("KOI8-R", "koi8-r", "кот", "ы"),
        ("microsoft-cp1251", "cp1251", "кот", "ы"),
        ("TIS620-2533", "tis-620", "ลม", "ก"),
    ],
)
def test_the_named_encoding(read_pair, name, codec, stem, ending):
    aff = f"SET {name}\nSFX A Y 1\nSFX A 0 {ending} .\n"
    assert read_pair(aff, f"1\n{stem}/A\n", codec) == {stem, stem + ending}


@pytest.mark.parametrize("name", ["ISCII-DEVANAGARI", "hex"])
def test_an_encoding_that_cannot_be_read_is_named(read_pair, name):
    with pytest.raises(BadInput, match=f"“{name}”.*UTF-8"):
        read_pair(f"SET {name}\n", "1\ncat\n")


@pytest.mark.parametrize(
    ("table", "entries", "words"),
    [
        (["ĳ ij"], "zĳn\nrĳ/S\nmĳ/S\nmĳs/f", "zijn rij rijs mij"),
        (["a b", "ab c", "b a"], "aabb", "bca"),
        (["_s z", "s_ x"], "sass", "zasx"),
        ([". e"], "b.d\ncot", "bed cot"),
    ],
)
def test_output_conversions(read_pair, table, entries, words):
    aff = RULES + "".join(f"OCONV {line}\n" for line in (len(table), *table))
    assert read_pair(aff, f"2\n{entries}\n") == set(words.split())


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
