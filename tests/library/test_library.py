import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from tests.engine.games.ladder.boards import begun, board, typed
from wordladder_gui.engine import BadInput, Budget
from wordladder_gui.engine.games.ladder.hints import with_hint
from wordladder_gui.library.library import Library, WordMark
from wordladder_gui.library.records import Record

GRID = "cold ???? ???? ???? warm"


def boards(library, search=""):
    return [board(record.attempt) for record in library.records(search)]


def with_one_puzzle(open_library):
    library = open_library()
    record = library.keep(Record(typed(begun(GRID), "cord")))
    library.save()
    return library, record


def run_sql(home, statement, *values):
    with closing(sqlite3.connect(home / "library.sqlite")) as connection, connection:
        connection.execute(statement, values)


def test_there_is_no_cap_and_an_old_puzzle_is_found_with_its_hints(open_library, british):
    library = open_library()
    hinted = with_hint(british, typed(begun(GRID), "cord"), Budget())
    library.keep(Record(replace(hinted, puzzle=replace(hinted.puzzle, title="Zoë’s"))))
    for word in british.table(3).words[:300]:
        library.keep(Record(begun(f"{word} zoo")))
    library.save()
    again = open_library()
    assert len(boards(again)) == 301 and boards(again)[-1] == "cold cord ???? ???? warm"
    for search in "COLD to WARM", "warm", "zoë":
        (found,) = again.records(search)
        assert found.attempt == hinted and found.attempt.hints


def test_two_copies_keep_each_others_work(open_library):
    first, second = open_library(), open_library()
    for library, word, keys in (first, "hove", "cord"), (second, "wold", "wold"):
        library.mark(word, WordMark.NEVER_SUGGEST)
        library.settings.write(word, True)
        library.keep(Record(typed(begun(GRID), keys)))
    first.save(), second.save()
    third = open_library()
    assert set(third.marks) == {"hove", "wold"} and len(boards(third)) == 2
    assert third.settings.read("hove", False) and third.settings.read("wold", False)


def test_two_copies_on_one_attempt_each_keep_their_own(open_library, troubles):
    _, record = with_one_puzzle(open_library)
    first, second = open_library(), open_library()
    held = {first: record, second: record}
    for library, keys in (first, "ca"), (second, "wo"), (first, "card"), (second, "word"):
        held[library] = library.keep(replace(held[library], attempt=typed(record.attempt, keys)))
        library.save()
    assert boards(open_library()) == ["cold cord word ???? warm", "cold cord card ???? warm"]
    assert len(troubles) == 1 and "Both versions are kept" in troubles[0]
    first.forget(held[first]), first.save()
    assert boards(open_library()) == ["cold cord word ???? warm"]


def test_an_out_of_date_entry_neither_overwrites_nor_deletes_newer_work(open_library):
    library, stale = with_one_puzzle(open_library)
    library.keep(replace(stale, attempt=typed(stale.attempt, "card")))
    library.keep(replace(stale, attempt=typed(stale.attempt, "word")))
    library.save()
    (other := open_library()).forget(stale), other.save()
    assert boards(open_library()) == ["cold cord word ???? warm", "cold cord card ???? warm"]


def test_processes_that_save_at_once_lose_nothing(home, open_library):
    script = """
import pathlib, sys
from wordladder_gui.library.library import Library, WordMark
library = Library(pathlib.Path(sys.argv[1]), print)
for length in range(1, 21):
    library.mark(sys.argv[2] * length, WordMark.ALWAYS_ALLOW)
    library.save()
"""
    copies = [subprocess.Popen([sys.executable, "-c", script, home, letter]) for letter in "abc"]
    assert [copy.wait() for copy in copies] == [0, 0, 0]
    assert len(open_library().marks) == 60


@pytest.mark.parametrize("spare", [-20_000, 0, 5_000])
def test_a_full_disk_is_named_and_nothing_is_lost(open_library, home, room_for, spare):
    library, _ = with_one_puzzle(open_library)
    for _ in range(200):
        library.keep(Record(begun("cat dog")))
    size = (home / "library.sqlite").stat().st_size
    with room_for(size + spare), pytest.raises(BadInput, match="File too large"):
        library.save()
    assert (len(boards(open_library())), len(boards(library))) == (1, 201)
    library.save()
    assert len(boards(open_library())) == 201


@pytest.mark.skipif(sys.platform == "win32", reason="needs file modes")
def test_a_read_only_folder_is_named_and_can_still_be_read(open_library, home):
    with_one_puzzle(open_library)
    # Root may write anywhere, so the child gives that up once it has imported all it needs.
    script = """
import os, pathlib, sys
import wordladder_gui.engine.games.ladder.game
from wordladder_gui.engine import BadInput
from wordladder_gui.library.library import Library
if os.geteuid() == 0:
    os.chroot(sys.argv[1]), os.setuid(65534)
    sys.argv[1] = "/"
library = Library(pathlib.Path(sys.argv[1]), print)
library.open()
library.settings.write("theme", "dark")
try:
    library.save()
except BadInput as error:
    print(len(list(library.records())), error)
"""
    home.chmod(0o555)
    said = subprocess.check_output([sys.executable, "-c", script, home], text=True)
    home.chmod(0o755)
    assert said.startswith("1 Your work could not be saved") and "Permission denied" in said


@pytest.mark.parametrize("spoil", [lambda data: b"not a library" * 99, lambda data: data[:5000]])
def test_a_damaged_file_is_kept_and_a_new_one_begun(open_library, home, troubles, spoil):
    with_one_puzzle(open_library)
    path = home / "library.sqlite"
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    with_one_puzzle(open_library)
    assert "is damaged" in troubles[0] and "library-kept-1.sqlite" in troubles[0]
    assert (home / "library-kept-1.sqlite").read_bytes() == spoilt
    assert len(boards(open_library())) == 1


def test_what_can_be_read_of_a_damaged_file_is_restored(open_library, home, troubles):
    library = open_library()
    for _ in range(300):
        library.keep(Record(begun("cat dog")))
    library.mark("hove", WordMark.NEVER_SUGGEST)
    library.save()
    data = bytearray((home / "library.sqlite").read_bytes())
    page = data.index(b'{"attempt"', len(data) // 2) // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    (home / "library.sqlite").write_bytes(data)
    again = open_library()
    assert 280 < len(boards(again)) < 300 and "hove" in again.marks
    assert "has been restored" in troubles[0]


def test_a_newer_file_is_never_written(open_library, home, troubles):
    with_one_puzzle(open_library)
    run_sql(home, "PRAGMA user_version = 4")
    before = (home / "library.sqlite").read_bytes()
    library = Library(home, troubles.append)
    library.keep(Record(begun(GRID)))
    for use in library.open, library.save:
        with pytest.raises(BadInput, match="newer Word Ladder"):
            use()
    assert (home / "library.sqlite").read_bytes() == before


def test_a_damaged_attempt_costs_no_other(open_library, home, troubles):
    with_one_puzzle(open_library)
    run_sql(
        home,
        "INSERT INTO attempts VALUES ('x', '', 'soon', ?, 3, 'ladder', 'open', '', '')",
        "[" * 100_000,
    )
    assert len(boards(open_library())) == 1 and "damaged" in troubles[0]


def test_taking_back_a_deletion_overwrites_nothing_of_another_copys(open_library):
    first, record = with_one_puzzle(open_library)
    first.keep(replace(record, attempt=typed(record.attempt, "card"))), first.save()
    second = open_library()
    second.forget(record), second.restore(record), second.save()
    assert boards(open_library()) == ["cold cord card ???? warm", "cold cord ???? ???? warm"]
