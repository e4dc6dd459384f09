"""The keys that only a solver has, on top of plain typing: numbers, Space, and moving rows."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from ...graph.instructions import stated_length
from ...ladder.pattern import Pattern
from ...limits import MAX_LETTERS, BadInput
from ...words.letters import is_word, typed_tiles
from ..keys import Cursor, Key, Press
from .attempt import Attempt
from .pencil import shifted, with_clue_brought
from .pressing import at_tile, press, written


def guessed(
    attempt: Attempt, key: Press, non_words: Collection[str], belongs: Mapping[str, int]
) -> Attempt:
    """Return the attempt after a key. `non_words` and `belongs` come from its judgement."""
    if not attempt.span:
        return attempt
    row, ended = attempt.cursor.row, (attempt.came_from or attempt.cursor).row
    if attempt.unsized is not attempt and not _has_its_length(attempt, row):
        pressed = guessed(attempt.unsized, key, non_words, belongs)
        return replace(pressed, puzzle=attempt.puzzle).with_homes(pressed.homes)
    match key:
        case str() if key.isdecimal() and attempt.homes:
            return _numbered(attempt, key, belongs)
        case Key.RAISE | Key.LOWER:
            return shifted(at_tile(attempt, *attempt.cursor), 1 if key is Key.LOWER else -1)
        case Key.ENTER if ended in attempt.guessed_rows and attempt.rows[ended].word in non_words:
            return replace(at_tile(attempt, ended, 0), is_retyping=True)
        case str() if attempt.is_retyping and is_word(typed_tiles(key)):
            return press(at_tile(attempt.without([row]), row, 0), key)
        case _ if attempt.faint:
            return _on_faint(attempt, key)
        case Key.SPACE:
            return _spaced(attempt)
    return press(attempt, key)


def _has_its_length(attempt: Attempt, row: int) -> bool:
    stated = stated_length(attempt.clueing.fixed_texts[row])
    return stated == len(attempt.givens[row].letters) and row not in attempt.clashes


def _numbered(attempt: Attempt, digit: str, belongs: Mapping[str, int]) -> Attempt:
    """Bring the clue with this number. A word that fits that clue stays, to be joined by it."""
    count, digits = len(attempt.homes), digit
    before, last = attempt.last_typed or (attempt, "")
    if last.isdecimal() and before.puzzle == attempt.puzzle and int(last + digit) <= count:
        attempt, digits = before.keeping(attempt), last + digit
    if not 0 < int(digits) <= count:
        raise BadInput(f"The clues are numbered 1 to {count}.")
    clue, cursor = int(digits) - 1, attempt.cursor
    for row, _ in attempt.came_from or cursor, cursor:
        if belongs.get(attempt.rows[row].word) == clue:
            brought = with_clue_brought(at_tile(attempt, row, 0), clue, alone=True)
            brought = at_tile(brought, *cursor)
            break
    else:
        brought = with_clue_brought(at_tile(attempt, *cursor), clue, alone=False)
    return replace(brought, last_typed=(replace(attempt, last_typed=None), digits))


def _spaced(attempt: Attempt) -> Attempt:
    """Space ends a word that is being typed, and copies the neighbouring word to an empty row."""
    row = attempt.cursor.row
    if attempt.is_mid_word and attempt.rows[row].word:
        ended = press(attempt, Key.ENTER)
        # Where lengths are free, the next word typed could be shorter than the copy.
        return ended if attempt.givens[row].is_open else _with_faint(ended) or ended
    return _with_faint(attempt) or press(attempt, Key.SPACE)


def _with_faint(attempt: Attempt) -> Attempt | None:
    row = attempt.cursor.row
    given, word = attempt.givens[row], attempt.word_beside(row)
    if attempt.rows[row] != given or not word or not given.takes_length(len(word)):
        return None
    return replace(at_tile(attempt, row, 0), faint=given.filled_with(Pattern(word)).letters)


def _on_faint(attempt: Attempt, key: Press) -> Attempt:
    """Move along the copied word, or change a letter of it and keep the rest."""
    (row, place), faint = attempt.cursor, attempt.faint
    given = attempt.givens[row]
    last = min(len(faint) - (not given.is_open), MAX_LETTERS - 1)
    match key:
        case str() if is_word(letter := typed_tiles(key)):
            word = Pattern(faint).with_letter(place, letter).word
            is_step = attempt.ruling.rule_obeyed(row, attempt.word_beside(row), word)
            # On the first tile, a whole word may be on its way.
            if place and len(letter) == 1 and is_step and given.matches(word):
                return written(attempt, word)
            return press(replace(attempt.with_row(row, Pattern(faint)), faint=""), key)
        case Key.BACKSPACE | Key.DELETE:
            return at_tile(attempt, row, 0)
        case Key.LEFT | Key.RIGHT | Key.SPACE:
            place += -1 if key is Key.LEFT else 1
        case Key.HOME | Key.END:
            place = 0 if key is Key.HOME else last
        case Cursor() if key.row == row:
            place = key.place
        case _:
            return press(at_tile(attempt, row, place), key)
    return replace(attempt, cursor=Cursor(row, min(max(place, 0), last)))
