"""What each key does on a drop puzzle's board."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import reduce

from ...ladder.pattern import UNKNOWN, UNKNOWN_MARKS
from ...limits import BadInput
from ...words.letters import extended, is_letter, typed_tiles
from ..keys import Cursor, Key, Press
from .attempt import DropAttempt

_ARROWS = {Key.LEFT: (0, -1), Key.RIGHT: (0, 1), Key.UP: (-1, 0), Key.DOWN: (1, 0)}


def pressed(attempt: DropAttempt, key: Press, wrong: Collection[int]) -> DropAttempt:
    """Return the attempt after a key. Enter will not leave an entry that is `wrong`."""
    entry = attempt.cursor.row
    match key:
        case str():
            return reduce(_typed, typed_tiles(key), attempt)
        case Cursor():
            return attempt.at(*key) if _is_on_board(attempt, key) else attempt
        case Key.BACKSPACE:
            is_blank = attempt.guesses[entry][attempt.cursor.place] == UNKNOWN
            goes_back = is_blank or attempt.is_typing or attempt.came_from is not None
            tile = _previous(attempt) if goes_back else attempt.cursor
            return attempt.with_letter(tile, UNKNOWN).at(*tile)
        case Key.DELETE:
            return attempt.with_letter(attempt.cursor, UNKNOWN)
        case Key.HOME | Key.END:
            return attempt.at(entry, 0 if key is Key.HOME else len(attempt.guesses[entry]) - 1)
        case Key.ENTER | Key.SPACE if attempt.came_from is not None:
            return attempt.at(attempt.came_from if attempt.came_from in wrong else entry)
        case Key.SPACE:
            return _advanced(attempt)
        case Key.ENTER:
            return attempt.at(entry if entry in wrong else next_unfinished(attempt, entry))
    return _moved(attempt, *_ARROWS.get(key, (0, 0)))


def next_unfinished(attempt: DropAttempt, entry: int) -> int:
    """Return the first unfinished word after this entry, going round. If there is none, stay."""
    words = attempt.words
    unfinished = [each for each in attempt.word_entries if not words[each]]
    return next((each for each in unfinished if each > entry), next(iter(unfinished), entry))


def is_a_guess(attempt: DropAttempt, text: str) -> bool:
    """Say whether pasted text is words that fit from the cursor on, and so is no new puzzle."""
    lengths = [*map(len, re.split("[ ,;]+", typed_tiles(text)))]
    return lengths == [*map(len, attempt.guesses[attempt.cursor.row :][: len(lengths)])]


def _is_on_board(attempt: DropAttempt, tile: Cursor) -> bool:
    entry, place = tile
    return 0 <= entry < len(attempt.guesses) and 0 <= place < len(attempt.guesses[entry])


def _typed(attempt: DropAttempt, letter: str) -> DropAttempt:
    if letter in " ,;":  # pasted words have these between them
        return attempt
    entry, place = last = _previous(attempt)
    has_just_typed = attempt.is_typing or attempt.came_from is not None
    if has_just_typed and (longer := extended(attempt.guesses[entry][place], letter)):
        return attempt.with_letter(last, longer)
    if not (letter in UNKNOWN_MARKS or is_letter(letter)):
        raise BadInput("A tile takes letters only.")
    return _advanced(attempt.with_letter(attempt.cursor, letter if is_letter(letter) else UNKNOWN))


def _advanced(attempt: DropAttempt) -> DropAttempt:
    entry, place = attempt.cursor
    if place + 1 < len(attempt.guesses[entry]):
        return replace(attempt.at(entry, place + 1), is_typing=True)
    return replace(attempt.at(next_unfinished(attempt, entry)), came_from=entry)


def _previous(attempt: DropAttempt) -> Cursor:
    entry, place = attempt.cursor
    if attempt.came_from is None and (place or entry not in attempt.word_entries[1:]):
        return Cursor(entry, max(place - 1, 0))
    entry = entry - 1 if attempt.came_from is None else attempt.came_from
    return Cursor(entry, len(attempt.guesses[entry]) - 1)


def _moved(attempt: DropAttempt, down: int, across: int) -> DropAttempt:
    row = attempt.row_of(attempt.cursor)
    place = attempt.tiles_of(row).index(attempt.cursor) + across
    tiles = attempt.tiles_of(min(max(row + down, 0), len(attempt.rows) - 1))
    return attempt.at(*tiles[min(max(place, 0), len(tiles) - 1)])
