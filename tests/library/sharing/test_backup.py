import gzip
import json
import shutil
import time
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from wordladder_gui.engine import BadInput, Budget, Puzzle
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.engine.games.score import Score
from wordladder_gui.engine.games.table import begin
from wordladder_gui.engine.ladder.pattern import Pattern
from wordladder_gui.engine.sheets.printout import Printout
from wordladder_gui.engine.sheets.worksheet import Sheet
from wordladder_gui.library.codec import dumps
from wordladder_gui.library.library import Library, WordMark
from wordladder_gui.library.records import Origin, Record
from wordladder_gui.library.schema import TABLES
from wordladder_gui.library.sharing import backup
from wordladder_gui.library.sharing.backup import library_backup, read_backup, worksheet_file
from wordladder_gui.library.sharing.kinds import head_of, kind_of
from wordladder_gui.library.sharing.merging import arrivals
from wordladder_gui.library.worksheets import Worksheet

PUZZLE = Puzzle("cat", "dog", ("???", "???"))
SHEET = Sheet((Printout(PUZZLE, ("cat", "cot", "cog", "dog")),), "Class 3")


def opened(folder):
    library = Library(folder, pytest.fail)
    library.open()
    return library


@pytest.fixture
def a(tmp_path):
    library = opened(tmp_path / "a")
    list_id = library.lists.add("Pets", ["cat", "cog", "cot", "dog"])
    library.keep(guessing(Record(begin(PUZZLE), list_id=list_id), "cot"))
    library.keep(Worksheet(SHEET))
    library.mark("cog", WordMark.NEVER_SUGGEST)
    library.settings.write("clock", False)
    library.settings.write("allow_offensive", True)
    return library


@pytest.fixture
def b(tmp_path):
    return opened(tmp_path / "b")


def guessing(record, word):
    attempt = record.attempt.with_row(1, Pattern(word))
    return replace(record, attempt=attempt, score=Score(is_begun=True))


def play(library, word):
    library.keep(guessing(next(library.records()), word))


def guesses(library):
    return sorted(record.attempt.rows[1].word for record in library.records())


def bring(library, data, *, undeletes=False):
    path = library.folder.parent / "it.wordladder"
    path.write_bytes(data)
    rows = read_backup(path, kind_of(head_of(path), path.name), Budget())
    found = arrivals(library, rows, Budget(), undeletes=undeletes)
    library.take_in(found.changes)
    return found


def everything(library):
    library.save()
    return [[*opened(library.folder).database.rows(table)] for table in TABLES]


def edited(data, change):
    heading, packed = data.split(b"\n", 1)
    rows = [change(json.loads(line)) for line in gzip.decompress(packed).splitlines()]
    return heading + b"\n" + gzip.compress("\n".join(map(json.dumps, rows)).encode())


def test_a_whole_library_arrives_and_is_reported(a, b):
    assert bring(b, library_backup(a)).report("it") == (
        "Brought in from it: 1 word list, 1 puzzle, 1 worksheet, 1 marked word and 1 setting."
    )
    for library in b, opened(b.folder):
        (record,) = library.records("cat")
        assert dumps(record) == dumps(next(a.records()))
        assert [*library.lists.load(record.list_id, False, Budget())] == [
            "cat",
            "cog",
            "cot",
            "dog",
        ]
        assert library.worksheets("class")[0].sheet == SHEET and library.marks == {"cog": "never"}
        assert library.settings.read("clock", True) is False
        assert library.settings.read("allow_offensive", False) is False


@pytest.mark.parametrize("sample", sorted(Path("tests/library/stored").glob("*/")), ids=str)
def test_what_any_release_stored_travels_whole(sample, b, tmp_path):
    shutil.copytree(sample, tmp_path / "old")
    old = opened(tmp_path / "old")
    assert not bring(b, library_backup(old)).unreadable
    assert sorted(map(dumps, b.entries(""))) == sorted(map(dumps, old.entries("")))
    assert (b.standing(), b.marks, b.lists.own) == (old.standing(), old.marks, old.lists.own)


def test_twice_changes_nothing_whatever_was_done_in_between(a, b):
    data = library_backup(a)
    bring(b, data)

    def retitle():
        (sheet,) = b.worksheets()
        b.keep(replace(sheet, sheet=replace(SHEET, title="Class 4")))

    for act in (
        lambda: None,
        lambda: play(b, "cut"),
        retitle,
        lambda: b.lists.rename(b.lists.own[0].id, "Animals"),
        lambda: b.mark("cog", WordMark.ALWAYS_ALLOW),
        lambda: b.settings.write("clock", True),
        lambda: b.mark("cog", None),
        lambda: b.lists.remove(b.lists.own[0].id),
        lambda: [b.forget(entry) for entry in [*b.entries("")]],
    ):
        act()
        before = everything(b)
        found = bring(b, data)
        assert (found.report("it"), everything(b)) == ("it has nothing new.", before)
    assert found.deleted == 4
    assert bring(b, data, undeletes=True).added.total() == 4 and guesses(b) == ["cot"]


def test_what_is_brought_in_again_is_played_on_like_any_other(a, b):
    for _ in range(2):
        for record in [*b.records()]:
            b.forget(record)
        bring(b, library_backup(a), undeletes=True)
        play(b, "cut")
        b.save()
        assert guesses(b) == ["cut"]


def test_there_and_back_doubles_nothing_though_the_first_computer_has_played_on(a, b):
    bring(b, library_backup(a))
    play(a, "cut")
    a.keep(replace(a.worksheets()[0], sheet=replace(SHEET, title="Class 4")))
    looked_at = next(b.records())
    b.keep(replace(looked_at, score=replace(looked_at.score, seconds=9)))
    assert not bring(a, library_backup(b)).added and guesses(a) == ["cut"]


def test_a_try_carried_on_differently_is_kept_both_ways_and_then_settles(a, b):
    bring(b, library_backup(a))
    play(a, "cut")
    play(b, "bat")
    assert "Both versions are kept of 1" in bring(a, library_backup(b)).report("it")
    bring(b, library_backup(a))
    assert not bring(a, library_backup(b)).added
    assert guesses(a) == guesses(b) == ["bat", "cut"]


def test_ones_own_backup_restores_what_was_deleted(a):
    data = library_backup(a)
    a.forget(next(a.records()))
    assert bring(a, data).added == {"puzzle": 1} and guesses(a) == ["cot"]


def test_things_made_in_one_tick_of_a_coarse_clock_are_not_taken_for_each_other(b, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    puzzles = [b.keep(guessing(Record(begin(PUZZLE)), word)) for word in ("cot", "cut")]
    sheets = [b.keep(Worksheet(replace(SHEET, title=title))) for title in ("One", "Two")]
    starts = [each.started for each in (*puzzles, *sheets)]
    assert starts == sorted({*starts}) and starts == pytest.approx([now] * 4, rel=0, abs=1e-5)
    assert puzzles[0].touched < puzzles[1].touched
    data = library_backup(b)
    b.forget(puzzles[0])
    b.forget(sheets[0])
    assert bring(b, data).added == {"puzzle": 1, "worksheet": 1}


def daily(day, **score):
    when = Daily(DailyKind.LADDER, date(2027, 1, day))
    return Record(begin(Puzzle("cat", "dog")), Origin.DAILY, when, Score(**score))


def test_runs_join_up_and_a_look_or_a_deleted_daily_still_counts(b, tmp_path):
    a = opened(tmp_path / "a")
    for library, day in (a, 1), (b, 2), (a, 3), (b, 4):
        won = daily(day, won_at=100.0, solved_on=date(2027, 1, day))
        library.keep(replace(won, is_deleted=day == 3))
    a.keep(daily(2))
    a.keep(daily(4, shown_at=50.0))
    assert bring(b, library_backup(a)).added == {"puzzle": 2, "deleted daily’s score": 1}
    assert not bring(b, library_backup(a)).deleted
    assert b.standing().run(date(2027, 1, 3)) == 3
    assert date(2027, 1, 4) not in b.standing().on_time


def test_a_mark_or_a_setting_made_here_stands(a, b):
    b.mark("cog", WordMark.ALWAYS_ALLOW)
    b.settings.write("clock", True)
    assert "marked COG differently" in bring(b, library_backup(a)).report("it")
    assert b.marks == {"cog": "always"} and b.settings.read("clock", False)


def test_a_list_with_a_taken_name_and_id_gets_others(a, b):
    ours, theirs = b.lists.add("pets", ["hen"]), a.lists.own[0].id
    data = edited(library_backup(a), lambda row: json.loads(json.dumps(row).replace(theirs, ours)))
    assert "“Pets” is called “Pets 2” here" in bring(b, data).report("it")
    assert [*b.lists.load(ours, False, Budget())] == ["hen"]
    assert b.lists.titles()[next(b.records()).list_id] == "Pets 2"


def test_the_same_words_under_another_name_are_one_list(a, b):
    ours = b.lists.add("Animals", ["cat", "cog", "cot", "dog"])
    bring(b, library_backup(a))
    assert len(b.lists.own) == 1 and next(b.records()).list_id == ours


def test_a_worksheet_goes_alone_and_is_found_again_once_edited(a, b):
    data = worksheet_file(a, a.worksheets()[0])
    found = bring(b, data)
    assert found.added == {"worksheet": 1} and found.worksheets[0].sheet == SHEET
    b.keep(replace(found.worksheets[0], sheet=replace(SHEET, title="Mine")))
    assert [each.sheet.title for each in (*bring(b, data).worksheets, *b.worksheets())] == [
        "Mine"
    ] * 2


def test_a_backup_cut_or_changed_anywhere_brings_in_nothing_or_everything(a, b):
    data, before = library_backup(a), everything(b)
    for size in range(len(data)):
        with pytest.raises(BadInput, match="damaged or cut short"):
            bring(b, data[:size])
    assert everything(b) == before
    bring(b, data)
    for at in range(0, len(data), 3):
        with suppress(BadInput):  # a few bytes, such as gzip's date, carry none of the work
            found = bring(b, data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :])
            assert found.report("it") == "it has nothing new."


@pytest.mark.parametrize("table", ["attempts", "worksheets", "marks", "lists", "list_words"])
@pytest.mark.parametrize("wrong", ["", "[]", "7", '{"sheet": 1}', None])
def test_a_row_that_was_damaged_before_the_backup_is_counted(a, b, table, wrong):
    data = edited(
        library_backup(a), lambda row: [*row[:4], wrong, *row[5:]] if row[0] == table else row
    )
    found = bring(b, data)
    assert found.added.total() == 4 and "1 item could not be read" in found.report("it")


def test_a_later_format_and_a_great_size_are_named(a, b, monkeypatch):
    data = library_backup(a)
    with pytest.raises(BadInput, match="later release"):
        bring(b, data.replace(b"format 3", b"format 4", 1))
    monkeypatch.setattr(backup, "MAX_BACKUP_BYTES", 300)
    for act in lambda: bring(b, data), lambda: library_backup(a):
        with pytest.raises(BadInput, match=r"too large.*200 MB"):
            act()


def test_a_full_disk_brings_in_nothing_and_a_second_go_brings_everything(a, b, room_for):
    a.lists.add("Long", [f"{'a' * (n // 26 + 1)}{chr(97 + n % 26)}" for n in range(1000)])
    b.mark("hen", WordMark.ALWAYS_ALLOW)
    data, before = library_backup(a), everything(b)
    with room_for(b.database.path.stat().st_size), pytest.raises(BadInput, match="not be saved"):
        bring(b, data)
    assert everything(b) == before and not b.lists.own and "cog" not in b.marks
    assert bring(b, data).added.total() == 6
