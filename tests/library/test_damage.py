"""Files that are cut short, emptied or spoilt. All that can be read is saved."""

import errno
import os
import random
import re
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.engine.games.ladder.boards import begun
from wordladder_gui.engine import BadInput
from wordladder_gui.library.library import WordMark
from wordladder_gui.library.records import Record

from .test_stored_formats import STORED

PAGE = 4096


@pytest.fixture
def file(open_library, home, british):
    library = open_library()
    for word in british.table(3).words[:300]:
        library.keep(Record(begun(f"{word} zoo")))
    library.mark("hove", WordMark.NEVER_SUGGEST)
    library.save()
    return home / "library.sqlite"


def whole_rows_in(data):
    return len({*re.findall(rb'"start":"(\w+)"[^\0]*?"is_deleted":false}', data)})


def spoil(file, change):
    data = bytearray(file.read_bytes())
    change(data)
    file.write_bytes(data)
    return bytes(data)


@pytest.mark.parametrize("cut", [PAGE, 10 * PAGE + 7])
def test_a_file_that_is_cut_short_gives_up_all_its_whole_pages(file, open_library, troubles, cut):
    left = spoil(file, lambda data: data.__delitem__(slice(-cut, None)))
    library = open_library()
    assert len([*library.records()]) >= whole_rows_in(left[: len(left) // PAGE * PAGE]) > 200
    assert "has been restored" in troubles[0] and library.marks == {"hove": "never"}
    assert (file.parent / "library-kept-1.sqlite").read_bytes() == left


def test_rows_between_two_holes_are_saved(file, open_library):
    def holes(data):
        for share in 0.3, 0.7:
            page = data.index(b'{"attempt"', int(len(data) * share)) // PAGE * PAGE
            data[page : page + PAGE] = bytes(PAGE)

    left = spoil(file, holes)
    assert len([*open_library().records()]) == whole_rows_in(left) < 300


@pytest.mark.parametrize("place", [b"TABLE marks", b"TABLE attempts", b"attempts (id", b"SQLite f"])
def test_a_flipped_bit_in_the_first_page_loses_nothing(file, open_library, troubles, place):
    spoil(file, lambda data: data.__setitem__(data.index(place), place[0] | 0x80))
    library = open_library()
    assert (len([*library.records()]), library.marks) == (300, {"hove": "never"})
    assert "has been restored" in troubles[0]


def test_no_damage_stops_the_library_opening_or_saving(file, open_library):
    sound = file.read_bytes()
    for seed in range(40):
        rng, data = random.Random(seed), bytearray(sound)
        for _ in range(8):  # at the heads of pages, where the structure is
            data[rng.randrange(1, len(data) // PAGE) * PAGE + rng.randrange(16)] = rng.randrange(
                256
            )
        file.write_bytes(data)
        library = open_library()
        library.keep(Record(begun("cold warm")))
        library.save()
        assert any(library.records("cold warm"))


def test_an_emptied_file_is_reported(file, open_library, troubles):
    file.write_bytes(b"")
    assert not any(open_library().records()) and "has been emptied" in troubles[0]


def test_a_damaged_file_of_format_2_is_salvaged_and_then_upgraded(open_library, home, troubles):
    shutil.copytree(STORED / "format-2-varied", home)
    spoil(home / "library.sqlite", lambda data: data.__setitem__(data.index(b"TABLE marks"), 0xD4))
    library = open_library()
    assert (len([*library.records()]), len(library.worksheets()), len(library.marks)) == (11, 1, 2)
    assert len(troubles) == 1


def test_a_locked_file_is_unreadable_and_not_empty(file, open_library):
    library = open_library()
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(BadInput, match="another program is using the file"):
            next(library.records(), None)
    assert not library.is_readable and len([*library.records()]) == 300


def test_a_folder_that_is_out_of_reach_is_unreadable_and_not_empty(file, open_library, monkeypatch):
    def stat(path, *arguments, usual=os.stat, **options):
        if path == file:
            raise OSError(errno.EIO, "Input/output error")
        return usual(path, *arguments, **options)

    monkeypatch.setattr(os, "stat", stat)
    monkeypatch.setattr(Path, "exists", os.path.exists)  # as it is from Python 3.14
    with pytest.raises(BadInput, match="cannot be read: Input/output error"):
        open_library()


def test_sqlite_gets_keywords_and_no_temporary_file_is_asked_for(
    open_library, room_for, monkeypatch
):
    """Python 3.15 takes only the path by position, and on Windows tempfile can retry for hours."""
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda path, **options: connect(path, **options))
    monkeypatch.setattr(tempfile, "_mkstemp_inner", None)
    monkeypatch.setattr(tempfile, "TemporaryFile", None)
    (library := open_library()).mark("hove", WordMark.NEVER_SUGGEST)
    with room_for(0), pytest.raises(BadInput, match="File too large"):
        library.save()
    library.save()
    assert [path.name for path in library.folder.iterdir()] == ["library.sqlite"]
