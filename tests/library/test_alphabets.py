"""What is stored is ordinary text, and what 1.0 stored by code point still opens."""

import json
import os
import subprocess
import sys
from functools import reduce
from pathlib import Path

import pytest

from wordladder_gui.engine import Budget, Lexicon, Puzzle
from wordladder_gui.engine.games.chop.attempt import ChopAttempt, ChopPuzzle
from wordladder_gui.engine.games.chop.finding import Finding
from wordladder_gui.engine.games.ladder.attempt import Attempt
from wordladder_gui.engine.games.ladder.hints import hints_by_row, with_hint
from wordladder_gui.engine.games.ladder.pressing import press
from wordladder_gui.engine.words.letters import typed_word
from wordladder_gui.library.library import Library, WordMark
from wordladder_gui.library.records import Record

WORDS = Lexicon.from_words(["கடை", "குடை", "குடி", "முடி", "டை"])


def saved_in(folder):
    command = [sys.executable, "-m", "wordladder_gui", "saved", "--json"]
    home = {**os.environ, "WORDLADDER_HOME": str(folder)}
    return json.loads(subprocess.run(command, env=home, capture_output=True, check=True).stdout)


def test_another_process_reads_the_same(tmp_path):
    ladder = reduce(press, "குடை", Attempt.begin(Puzzle("கடை", "முடி").with_steps(3)))
    ladder = with_hint(WORDS, ladder, Budget())
    puzzle = ChopPuzzle("குடை")
    chop = Finding(WORDS, puzzle, Budget()).clicked(ChopAttempt(puzzle, (puzzle.word,)), 0, 0)
    library = Library(tmp_path, pytest.fail)
    for attempt in ladder, chop:
        library.keep(Record(attempt))
    library.mark(typed_word("முடி"), WordMark.NEVER_SUGGEST)
    library.save()
    assert [each.attempt for each in Library(tmp_path, pytest.fail).records()] == [chop, ladder]
    assert library.tries(name="குடை") and len([*library.records("குடை")]) == 1
    assert b"\\udb" not in (tmp_path / "library.sqlite").read_bytes()
    saved = saved_in(tmp_path)
    entries = [" ".join(each["entries"]) for each in saved["puzzles"]]
    assert (entries, saved["never_suggest"]) == (["குடை டை", "கடை குடை ?? முடி"], ["முடி"])


def save_as_release_1(folder, **sheet):
    sample = next((Path(__file__).parent / "stored").rglob("state.json"))
    usual = json.loads(sample.read_text("utf-8"))["sheet"]
    usual |= {"hints": [], "guesses": [], "via": [], "avoid": [], "moves": ["change"]}
    (folder / "state.json").write_text(json.dumps({"format": 1, "sheet": usual | sheet}))


def test_a_hint_from_release_1_points_at_the_same_letter(tmp_path):
    hint = [0, "The fourth letter is ி.", ["குடை", "குடி", "முடி"]]
    save_as_release_1(tmp_path, start="குடை", end="முடி", rungs=["????"], hints=[hint])
    (library := Library(tmp_path, pytest.fail)).open()
    (record,) = library.records()
    assert hints_by_row(WORDS, record.attempt) == {1: ["The second letter is டி."]}


@pytest.mark.parametrize(
    ("grid", "guesses", "entries"),
    [
        ("குடை ???? ???? முடி", "குடி மு??", "குடை குடி மு? முடி"),
        ("குடை ?ு?? முடி", "????", "குடை ?? முடி"),
        ("கடல் ???? குடை", "குடல", "கடல் குடல குடை"),
    ],
)
def test_release_1_counted_code_points(tmp_path, grid, guesses, entries):
    start, *rungs, end = grid.split()
    save_as_release_1(tmp_path, start=start, end=end, rungs=rungs, guesses=guesses.split())
    saved = saved_in(tmp_path)
    assert ([" ".join(each["entries"]) for each in saved["puzzles"]], saved["notes"]) == (
        [entries],
        [],
    )
