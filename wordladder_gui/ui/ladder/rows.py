"""Turns an attempt or a ladder into the board's rows."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ...engine import Lexicon
from ...engine.graph.steps import new_places
from ...engine.ladder.pattern import BLANK, Pattern
from ...engine.ladder.puzzle import Ladder
from ...engine.limits import MAX_LETTERS
from ...engine.play.attempt import Attempt
from ...engine.play.editing import Setup
from ...engine.play.judge import Mark, Verdict
from ...engine.words.familiarity import RAREST_USUAL_GRADE
from ...engine.words.letters import capitals
from ..board.view import BoardRow
from ..widgets.tiles import Tile

LESS_FAMILIAR = "†"
UNLISTED = "not in the list"


@dataclass
class WordNotes:
    """What a worker has found out about words, for the GUI thread to show."""

    badges: dict[str, str] = field(default_factory=dict)
    meanings: dict[str, str] = field(default_factory=dict)


def badges_for(lexicon: Lexicon, words: Iterable[str]) -> dict[str, str]:
    def badge(word: str) -> str:
        if not lexicon.accepts(word):
            return UNLISTED
        return "rare" if lexicon.facts(word)["grade"] > RAREST_USUAL_GRADE else "less familiar"

    spelt = {word: lexicon.spell(word) for word in words}
    return {
        word: badge(listed) for word, listed in spelt.items() if not lexicon.is_everyday(listed)
    }


def notes_on(lexicon: Lexicon, words: Collection[str]) -> WordNotes:
    meanings = {word: meaning for word in words if (meaning := lexicon.meaning(word))}
    return WordNotes(badges_for(lexicon, words), meanings)


def marked(word: str, badges: Mapping[str, str]) -> str:
    return capitals(word) + LESS_FAMILIAR if word in badges else capitals(word)


def _given_row(tiles: Iterable[tuple[str, Tile]], word: str, notes: WordNotes) -> BoardRow:
    badge = UNLISTED if notes.badges.get(word) == UNLISTED else ""
    return BoardRow(tuple(tiles), word, notes.meanings.get(word, ""), badge=badge)


def _end_row(word: str, notes: WordNotes) -> BoardRow:
    return _given_row(((letter, Tile.END) for letter in word), word, notes)


def _tiles(
    entry: Pattern, given: Pattern, changed: Sequence[int], plain: Tile, new: Tile = Tile.CHANGED
) -> Iterator[tuple[str, Tile]]:
    for place in range(len(entry.letters)):
        if given.letter(place):
            yield entry.letter(place), Tile.GIVEN_CHANGED if place in changed else Tile.GIVEN
        else:
            yield entry.letter(place), new if place in changed else plain


def _spare_tiles(attempt: Attempt, rung: int, entry: Pattern) -> list[tuple[str, Tile]]:
    """A rung of free length shows as many tiles as it is likely to need, and one to type on."""
    start, end = len(attempt.puzzle.start), len(attempt.puzzle.end)
    likely = start + round((end - start) * (rung + 1) / (len(attempt.guesses) + 1))
    wanted = (
        max(likely - len(entry.letters), 1) if entry.is_open else int(attempt.cursor.rung == rung)
    )
    return [("", Tile.GHOST)] * wanted


def answer_rows(
    ladder: Ladder, pinned: Sequence[Pattern], notes: WordNotes
) -> tuple[BoardRow, ...]:
    """`pinned` has the letters that were on the board for each rung, or is empty."""
    rows = [_end_row(ladder[0], notes)]
    for rung, word in enumerate(ladder[1:-1]):
        tiles = _tiles(
            Pattern(word),
            pinned[rung] if pinned else BLANK,
            new_places(ladder[rung], word),
            Tile.PLAIN,
        )
        rows.append(
            BoardRow(
                tuple(tiles), word, notes.meanings.get(word, ""), badge=notes.badges.get(word, "")
            )
        )
    return (*rows, _end_row(ladder[-1], notes)) if len(ladder) > 1 else tuple(rows)


def setup_rows(setup: Setup) -> tuple[BoardRow, ...]:
    """The end words as far as they are typed, while they make no puzzle."""
    width = min(max(len(setup.start), len(setup.end), 1), MAX_LETTERS)
    blank = (("", Tile.GHOST),) * width

    def end(word: str) -> BoardRow:
        return BoardRow((*((letter, Tile.END) for letter in word), *blank)[:width])

    return (
        end(setup.start),
        *[BoardRow(blank)] * (1 if setup.between is None else setup.between),
        end(setup.end),
    )


def given_rows(attempt: Attempt, notes: WordNotes) -> tuple[BoardRow, ...]:
    """The puzzle as it is printed."""
    rows, notes = [], WordNotes(notes.badges)
    for rung, given in enumerate(attempt.givens):
        letters = map(given.letter, range(len(given.letters)))
        tiles = [(letter, Tile.END if letter else Tile.GHOST) for letter in letters]
        if attempt.puzzle.rules.lengths_vary:
            tiles += _spare_tiles(attempt, rung, given)
        rows.append(_given_row(tiles, given.word, notes))
    return _end_row(attempt.puzzle.start, notes), *rows, _end_row(attempt.puzzle.end, notes)


def attempt_rows(
    attempt: Attempt, verdicts: Mapping[tuple[str, int], Verdict], notes: WordNotes, is_won: bool
) -> tuple[BoardRow, ...]:
    """`verdicts` are by word and rung, since the board may have changed since they were given."""
    rows = [_end_row(attempt.puzzle.start, notes)]
    for rung, (given, entry) in enumerate(zip(attempt.givens, attempt.entries, strict=True)):
        word, verdict = entry.word, verdicts.get((entry.word, rung))
        changed = (
            new_places(rows[-1].word, word) if rows[-1].word and (verdict or given.word) else []
        )
        if verdict and verdict.mark is Mark.WRONG:
            tiles = list(_tiles(entry, given, (), Tile.WRONG))
        elif is_won:
            tiles = list(
                _tiles(entry, given, changed, Tile.WON if word else Tile.GHOST, Tile.WON_CHANGED)
            )
        else:
            tiles = list(_tiles(entry, given, changed, Tile.PLAIN))
        if given.is_open:
            tiles += _spare_tiles(attempt, rung, entry)
        if verdict and verdict.text:
            rows.append(BoardRow(tuple(tiles), word, verdict.text, verdict.mark))
        elif verdict or given.word:
            meaning, badge = notes.meanings.get(word, ""), notes.badges.get(word, "")
            rows.append(
                BoardRow(tuple(tiles), word, meaning, verdict.mark if verdict else None, badge)
            )
        else:
            rows.append(BoardRow(tuple(tiles), word))
    return (*rows, _end_row(attempt.puzzle.end, notes))
