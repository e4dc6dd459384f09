"""Files as released versions wrote them. Add a folder for a new format; never edit an old one."""

import json
import shutil
import sqlite3
from contextlib import closing, nullcontext
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from wordladder_gui.engine import Budget, Rules, check
from wordladder_gui.engine.games.ladder.hints import hints_by_row
from wordladder_gui.engine.maker.recipe import Recipe
from wordladder_gui.engine.sheets.worksheet import Options

STORED = Path(__file__).parent / "stored"
VARIED = [
    ("head tail", "head hear ??i? ???? ???? tail", "open"),
    ("milk ???? ???? ???? pail", "milk mill pi?? ???? pail", "open"),
    ("iron * * * * * lead", "iron ion * * * * lead", "open"),
    ("pig * * * * sty", "pig wig * * * sty", "open"),
    ("ape man", "ape man", "shown"),
    ("cat dog", "cat cot cog dog", "solved"),
]


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.mark.parametrize("sample", ["format-1-varied", "format-2"])
def test_saved_lists_everything(wordladder, home, sample):
    shutil.copytree(STORED / sample, home)
    saved = wordladder("saved", "--json").json
    puzzles = [(" ".join(p["rows"]), " ".join(p["entries"]), p["status"]) for p in saved["puzzles"]]
    assert puzzles == VARIED
    assert (saved["never_suggest"], saved["always_allow"], saved["notes"]) == (["hove"], [], [])
    assert saved["lists"] == [{"title": "Club words", "words": 8}]
    assert saved["worksheets"] == [{"title": "Friday ladders", "puzzles": n} for n in (3, 12)]
    assert "solved  CAT COT COG DOG" in wordladder("saved").out


@pytest.mark.parametrize("sample", ["format-1-varied", "format-2"])
def test_hints_say_what_they_said(open_library, home, british, sample):
    shutil.copytree(STORED / sample, home)
    sentences = json.loads((STORED / "format-1-varied/state.json").read_text())["sheet"]["hints"]
    told = hints_by_row(british, next(open_library().records()).attempt)
    assert [[rung - 1, hint] for rung in told for hint in told[rung]] == [s[:2] for s in sentences]


def test_an_upgrade_is_made_once_and_leaves_the_old_files(open_library, home):
    shutil.copytree(STORED / "format-1-varied", home)
    library = open_library()
    library.save()
    library.forget(next(library.records()))
    library.mark("hove", None)
    library.lists.remove(library.lists.own[0].id)
    library.save()
    again = open_library()
    assert (len([*again.records()]), again.marks, again.lists.own) == (5, {}, [])
    assert files_in(home).items() >= files_in(STORED / "format-1-varied").items()


def test_old_work_is_shown_even_if_the_upgrade_cannot_be_saved(wordladder, home, room_for):
    shutil.copytree(STORED / "format-1-varied", home)
    with room_for(9000):
        saved = wordladder("saved", "--json").json
    assert len(saved["puzzles"]) == 6 and "File too large" in saved["notes"][0]
    assert wordladder("saved", "--json").json["puzzles"] == saved["puzzles"]


def test_a_damaged_part_costs_no_other(wordladder, home):
    shutil.copytree(STORED / "format-1-varied", home)
    state = json.loads((home / "state.json").read_text())
    state["recent"][1]["guesses"] = 5
    state["never_suggest"].append("\ud800")
    (home / "state.json").write_text(json.dumps(state))
    next((home / "lists").iterdir()).write_text("cut sh")
    saved = wordladder("saved", "--json").json
    assert (len(saved["puzzles"]), saved["never_suggest"], len(saved["notes"])) == (5, ["hove"], 2)


@pytest.mark.parametrize("name", ["state.json", "library.sqlite"])
def test_saved_refuses_a_damaged_file_and_leaves_it(wordladder, home, name):
    home.mkdir()
    (home / name).write_text("{ not much of anything " * 9)
    ran = wordladder("saved")
    assert (ran.code, [path.name for path in home.iterdir()]) == (2, [name])
    assert "damaged" in ran.err


def test_saved_makes_no_folder(wordladder, home):
    assert wordladder("saved", "--json").json["puzzles"] == [] and not home.exists()


def test_everything_in_format_2_comes_through(open_library, home, british, troubles):
    shutil.copytree(STORED / "format-2-varied", home)
    open_library()
    library = open_library()
    jumbled, blank, hidden, seen, ruled, grown, chain, chop, clued, day, hindi = library.records()
    assert (jumbled.attempt.placed, jumbled.score.seconds) == ((None, 1, None), 40)
    assert library.left_open == {"ladder": jumbled, "chop": grown}
    assert str(blank.attempt.puzzle) == "???? ???? ???? ???? ???? ????"
    puzzle = hidden.attempt.puzzle
    assert (puzzle.title, puzzle.answer[2], puzzle.clues[2]) == (
        "Top and bottom",
        "heir",
        "One who inherits",
    )
    assert ruled.attempt.puzzle.rules == Rules(
        via="coat", avoid="cot", moves={"change", "add-remove"}, no_s_forms=True, min_length=3
    )
    assert ruled.attempt.is_mid_word and grown.attempt.path == ("pat", "path")
    assert (len(chain.attempt.found), len(chain.attempt.path), chop.score.hints) == (5, 4, 2)
    assert [each.score.status for each in (seen, chain, clued)] == ["shown", "solved", "shown"]
    assert (day.score.seconds, day.score.par, day.score.over_par, day.score.hints) == (83, 4, 0, 1)
    standing = library.standing()
    assert (standing.run(date(2026, 12, 31)), standing.at_par) == (1, 1)
    (own,) = library.lists.own
    assert hindi.list_id == own.id and "किसान" in library.lists.load(own.id, False, Budget())
    assert library.marks == {"hove": "never", "zax": "always"}

    (sheet,) = (each.sheet for each in library.worksheets())
    options = Options(
        "letter", True, True, "Use a pencil", True, "jumbled", False, True, True, False
    )
    assert (sheet.title, sheet.options, len(sheet.taken_off)) == ("Class 4", options, 1)
    assert [each.kind for each in sheet.printouts] == ["ladder", "ladder", "chop", "ladder"]
    assert sheet.printouts[1].made_by == Recipe()
    # Release 1.1 stored a wrong guess as this one's key.
    assert "cart" in sheet.printouts[3].answer
    assert not check(british, sheet.ready(british).printouts[3].answer)

    read = library.settings.read
    assert (read("theme", ""), read("text_size", 0), read("live_line", True)) == (
        "dark",
        110,
        False,
    )
    assert read("worksheet_options", Options()) == replace(options, instructions="")
    assert not troubles


@pytest.mark.parametrize("room", [0, 20_000, 70_000, None])
def test_an_upgrade_is_all_or_nothing_and_leaves_a_copy(wordladder, home, room_for, room):
    shutil.copytree(STORED / "format-2-varied", home)
    old = (home / "library.sqlite").read_bytes()
    with nullcontext() if room is None else room_for(room):
        first = wordladder("saved", "--json").json
    assert len(first["puzzles"]) == 11 and bool(first["notes"]) == (room is not None)
    with closing(sqlite3.connect(home / "library.sqlite")) as file:  # which ends any rollback
        (version,) = file.execute("PRAGMA user_version").fetchone()
    assert version == 3 if room is None else (home / "library.sqlite").read_bytes() == old
    assert wordladder("saved", "--json").json["puzzles"] == first["puzzles"]
    assert sorted(files_in(home)) == [
        Path("library-before-upgrade-1.sqlite"),
        Path("library.sqlite"),
    ]
    assert (home / "library-before-upgrade-1.sqlite").read_bytes() == old
