"""Crossword-style typing: a key press turns an attempt into an attempt."""

from dataclasses import replace
from functools import reduce

from ...ladder.pattern import BLANK, UNKNOWN, UNKNOWN_MARKS, Pattern
from ...limits import MAX_LETTERS, BadInput
from ...words.letters import JOINERS, capitals, extended, is_letter, is_sign, typed_tiles
from ..keys import Cursor, Key, Press
from .attempt import Attempt
from .rungs import fitted

_ARROWS = {Key.UP: (-1, 0), Key.DOWN: (1, 0), Key.LEFT: (0, -1), Key.RIGHT: (0, 1)}


def press(attempt: Attempt, key: Press) -> Attempt:
    """Return the attempt after a key. Raise BadInput for a character that is no letter."""
    if not attempt.span:
        return attempt
    row = attempt.cursor.row
    match key:
        case str():
            return reduce(_keyed, typed_tiles(key), attempt)
        case Key.BACKSPACE:
            return _backspaced(attempt)
        case Key.DELETE:
            return _deleted(attempt)
        case Cursor():
            moved = at_tile(attempt, *key)
        case Key.HOME | Key.END:
            moved = at_tile(attempt, row, 0 if key is Key.HOME else MAX_LETTERS)
        case Key.SPACE if not (_is_free(attempt) or attempt.came_from):
            moved = _moved(attempt, 0, 1)
        case Key.ENTER | Key.SPACE:
            return _entered(attempt)
        case _:
            moved = _moved(attempt, *_ARROWS.get(key, (0, 0)))
    return fitted(moved) if attempt.is_mid_word else moved


def written(attempt: Attempt, word: str) -> Attempt:
    """Write a whole word on the cursor's row, and move the cursor to the next."""
    return on_to_next_row(with_word(attempt, attempt.cursor.row, word))


def with_word(attempt: Attempt, row: int, word: str) -> Attempt:
    if not attempt.givens[row].matches(word):
        raise BadInput(f"{capitals(word)} does not fit {attempt.name_of(row)}.")
    return attempt.with_row(row, Pattern(word))


def at_start_of(attempt: Attempt, row: int) -> Attempt:
    """Put the cursor on a row's first tile, or after its letters if the row can grow."""
    grows = attempt.givens[row].is_open and attempt.guesses[row] != BLANK
    return at_tile(attempt, row, MAX_LETTERS if grows else 0)


def at_first_gap(attempt: Attempt) -> Attempt:
    """Put the cursor on the first unfinished row, where its typing stopped."""
    for row, (given, entry) in enumerate(zip(attempt.givens, attempt.rows, strict=True)):
        if entry != given and UNKNOWN in entry.letters:
            return at_tile(attempt, row, entry.letters.index(UNKNOWN))
        if not entry.word:
            return at_start_of(attempt, row)
    return at_tile(attempt, 0, 0) if attempt.span else attempt


def _is_free(attempt: Attempt) -> bool:
    return attempt.givens[attempt.cursor.row].is_open


def _given_letter(attempt: Attempt) -> str:
    return attempt.givens[attempt.cursor.row].letter(attempt.cursor.place)


def _last_place(attempt: Attempt, row: int) -> int:
    length = len(attempt.rows[row].letters)
    return min(length, MAX_LETTERS - 1) if attempt.givens[row].is_open else length - 1


def at_tile(attempt: Attempt, row: int, place: int) -> Attempt:
    row = min(max(row, attempt.span[0]), attempt.span[-1])
    cursor = Cursor(row, min(max(place, 0), _last_place(attempt, row)))
    return replace(
        attempt,
        cursor=cursor,
        came_from=None,
        is_mid_word=False,
        last_typed=None,
        faint="",
        is_retyping=False,
    )


def _moved(attempt: Attempt, down: int, across: int) -> Attempt:
    row, place = attempt.cursor
    if place + across < 0 and row - 1 in attempt.span:
        return at_tile(attempt, row - 1, MAX_LETTERS)
    if across and place + across > _last_place(attempt, row) and row + 1 in attempt.span:
        return at_tile(attempt, row + 1, 0)
    return at_tile(attempt, row + down, place + across)


def _entered(attempt: Attempt) -> Attempt:
    """Enter moves on a row, unless finishing the word has just done so."""
    if attempt.came_from:
        return replace(attempt, came_from=None)
    row, count = attempt.cursor.row, len(attempt.guesses)
    if attempt.is_mid_word and attempt.rows[row].word:
        return replace(on_to_next_row(attempt), came_from=None)
    if (tidied := fitted(attempt)) is not attempt:
        return at_first_gap(tidied)
    in_turn = [*range(row + 1, count), *range(row + 1)]
    return at_start_of(attempt, next((i for i in in_turn if not attempt.givens[i].word), row))


def on_to_next_row(attempt: Attempt) -> Attempt:
    """Move to the next unfinished row: below, or above for someone working from the bottom."""
    attempt = fitted(attempt)
    row, count = attempt.cursor.row, len(attempt.guesses)
    in_turn = [row + 1, row - 1, *range(row + 2, count), *range(row - 2, -1, -1)]
    for other in in_turn:
        if 0 <= other < count and not attempt.rows[other].word:
            return replace(at_start_of(attempt, other), came_from=attempt.cursor)
    return at_tile(attempt, *attempt.cursor)


def _keyed(attempt: Attempt, key: str) -> Attempt:
    """Type a key. One that adds to the last letter, as a vowel sign does, replaces that letter."""
    before, last = attempt.last_typed or (attempt, "")
    if before.puzzle == attempt.puzzle and (letter := extended(last, key)):
        attempt, key = before.keeping(attempt), letter
    elif key in JOINERS:
        return replace(attempt, last_typed=None)
    elif is_sign(key):
        row, place = attempt.cursor
        if place and not attempt.rows[row].letter(place):
            place -= 1
        key = extended(attempt.rows[row].letter(place), key)
        if not key or attempt.givens[row].letter(place):
            raise BadInput("Type a letter first, and then its accent or sign.")
        attempt = at_tile(attempt, row, place)
    return replace(_typed(attempt, key), last_typed=(replace(attempt, last_typed=None), key))


def _typed(attempt: Attempt, letter: str) -> Attempt:
    """Type a letter on the next open tile. The solver may type a given letter, or skip it."""
    if letter in UNKNOWN_MARKS:
        letter = UNKNOWN
    elif not is_letter(letter):
        raise BadInput("A rung takes letters only.")
    for _ in range(sum(len(entry.letters) for entry in attempt.rows)):
        if _given_letter(attempt) in ("", letter) or letter == UNKNOWN:
            break
        attempt = _advanced(attempt)
    row, place = attempt.cursor
    given, entry = attempt.givens[row], attempt.rows[row]
    if _given_letter(attempt):
        return _advanced(attempt)
    changed = attempt.with_row(row, Pattern(entry.with_letter(place, letter).letters))
    # Typing over a word makes other words on the way, which are not the solver's guesses.
    is_mid_word = given.is_open or (bool(entry.word) and UNKNOWN in given.letters[place + 1 :])
    return _advanced(replace(changed, is_mid_word=is_mid_word))


def _advanced(attempt: Attempt) -> Attempt:
    row, place = attempt.cursor
    if place >= _last_place(attempt, row):
        return on_to_next_row(attempt)
    onward = replace(at_tile(attempt, row, place + 1), is_mid_word=attempt.is_mid_word)
    return fitted(onward) if onward.rows[row].word and not onward.is_mid_word else onward


def _deleted(attempt: Attempt) -> Attempt:
    row, place = attempt.cursor
    given, entry = attempt.givens[row], attempt.rows[row]
    if _given_letter(attempt) or place >= len(entry.letters):
        return attempt
    rubbed = entry.with_letter(place, UNKNOWN if place < len(given.letters) else "")
    changed = attempt.with_row(row, given if rubbed.letters == given.letters else rubbed)
    return replace(at_tile(changed, row, place), is_mid_word=True)


def _backspaced(attempt: Attempt) -> Attempt:
    """Rub out this letter, or else the one before it, passing over given ones."""
    if attempt.came_from:
        attempt = at_tile(attempt, *attempt.came_from)
    elif (rubbed := _deleted(attempt)) != attempt:
        return rubbed
    else:
        attempt = _moved(attempt, 0, -1)
    while _given_letter(attempt) and attempt.cursor != Cursor(attempt.span[0]):
        attempt = _moved(attempt, 0, -1)
    return _deleted(attempt)
