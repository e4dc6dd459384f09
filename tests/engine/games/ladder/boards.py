"""Attempts, written as text."""

from functools import reduce

from wordladder_gui.engine import Budget, Puzzle, Rules
from wordladder_gui.engine.games.keys import Key
from wordladder_gui.engine.games.ladder.attempt import Attempt
from wordladder_gui.engine.games.ladder.judge import judge, sized_for
from wordladder_gui.engine.games.ladder.pressing import press
from wordladder_gui.engine.ladder.pattern import Pattern

ANY_STEP = Rules(moves=("change", "add-remove", "rearrange"))
_KEYS = {"<": Key.BACKSPACE, "/": Key.ENTER, "^": Key.UP, "+": Key.DOWN, "#": Key.DELETE}


def begun(puzzle, entries="", rules=None):
    attempt = Attempt.begin(Puzzle.parse(puzzle, rules))
    if not entries:
        return attempt
    rows = (attempt.rows[0], *map(Pattern.parse, entries.split()), attempt.rows[-1])
    return Attempt(attempt.puzzle, (Pattern.parse("*"),) * len(rows)).with_rows(rows)


def typed(attempt, keys):
    """Letters, and < Backspace, / Enter, ^ Up, + Down, # Delete. Spaces are only for the eye."""
    return reduce(press, (_KEYS.get(key, key) for key in keys.replace(" ", "")), attempt)


def board(attempt):
    return " ".join(map(str, attempt.rows))


def judged(lexicon, attempt):
    return sized_for(attempt, judge(lexicon, attempt, Budget()))
