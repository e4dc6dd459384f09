"""Turns an attempt or a ladder into the board's rows."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ...engine import Lexicon
from ...engine.clues.clueing import Clueing
from ...engine.games.ladder.attempt import Attempt
from ...engine.games.ladder.setup import Setup
from ...engine.games.verdict import Mark, Verdict
from ...engine.graph.steps import new_places
from ...engine.ladder.check import as_clause
from ...engine.ladder.pattern import Pattern
from ...engine.ladder.puzzle import Ladder
from ...engine.limits import MAX_LETTERS
from ...engine.words.familiarity import RAREST_USUAL_GRADE
from ...engine.words.letters import capitals
from ..board.geometry import BoardRow
from ..widgets.tiles import Tile

if TYPE_CHECKING:
    from ...engine.games.ladder.judge import Judgement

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


def _tiles(
    entry: Pattern, given: Pattern, changed: Sequence[int], plain: Tile, new: Tile = Tile.CHANGED
) -> Iterator[tuple[str, Tile]]:
    for place in range(len(entry.letters)):
        if given.letter(place):
            yield entry.letter(place), Tile.GIVEN_CHANGED if place in changed else Tile.GIVEN
        else:
            yield entry.letter(place), new if place in changed else plain


def _spare_tiles(attempt: Attempt, row: int, entry: Pattern) -> list[tuple[str, Tile]]:
    """Return blank tiles for a row of free length: those it may need, or one to type on."""
    start, end = (len(attempt.givens[each].letters) for each in (0, -1))
    start, end = start or end, end or start
    likely = start + round((end - start) * row / (len(attempt.guesses) - 1))
    wanted = (
        max(likely - len(entry.letters), 1) if entry.is_open else int(attempt.cursor.row == row)
    )
    return [("", Tile.GHOST)] * wanted


def _as_printed(given: Pattern, notes: WordNotes, clue: str = "") -> BoardRow:
    letters = map(given.letter, range(len(given.letters)))
    tiles = tuple((letter, Tile.END if letter else Tile.GHOST) for letter in letters)
    badge = UNLISTED if notes.badges.get(given.word) == UNLISTED else ""
    meaning = "" if clue else notes.meanings.get(given.word, "")
    return BoardRow(tiles, given.word, meaning, badge=badge, clue=clue)


def _beside(clueing: Clueing, clues: Iterable[str]) -> list[str]:
    """The clue to show on each row."""
    clues = list(clues)
    for end, other in ((0, "last"), (-1, "first")) if clueing.ends else ():
        clues[end] = f"{clues[end]}\nWith the {other} word: {clueing.ends}".strip()
    return clues


def answer_rows(
    ladder: Ladder, pinned: Sequence[Pattern], notes: WordNotes, clueing: Clueing
) -> tuple[BoardRow, ...]:
    """Make an answer's rows. `pinned` has each row's letters that were on the board."""
    rows, clues = [], _beside(clueing, clueing.fixed_texts)
    clues[1:-1] = clues[1:-1] if len(clues) == len(ladder) else [""] * (len(ladder) - 2)
    for number, (word, given, clue) in enumerate(zip(ladder, pinned, clues, strict=False)):
        if number in (0, len(ladder) - 1) and given.word:
            rows.append(_as_printed(given, notes, clue))
            continue
        changed = new_places(ladder[number - 1], word) if number else []
        tiles = tuple(_tiles(Pattern(word), given, changed, Tile.PLAIN))
        meaning, badge = notes.meanings.get(word, ""), notes.badges.get(word, "")
        badge = "" if clue and badge == UNLISTED else badge  # a clue may call for a name
        rows.append(BoardRow(tiles, word, meaning, badge=badge, clue=clue))
    return tuple(rows)


def setup_rows(setup: Setup) -> tuple[BoardRow, ...]:
    """Make rows from the end words as far as they are typed, while they make no puzzle."""
    width = min(max(len(setup.start), len(setup.end), 1), MAX_LETTERS)
    blank = (("", Tile.GHOST),) * width

    def end(word: str) -> BoardRow:
        return BoardRow((*((letter, Tile.END) for letter in word), *blank)[:width])

    return (
        end(setup.start),
        *[BoardRow(blank)] * (1 if setup.between is None else setup.between),
        end(setup.end),
    )


def given_rows(attempt: Attempt, notes: WordNotes) -> Iterator[BoardRow]:
    """The puzzle as it is printed. A word that no list has is marked on its tiles."""
    for number, given in enumerate(attempt.givens):
        tiles = _as_printed(given, notes).tiles
        if notes.badges.get(given.word) == UNLISTED and 0 < number < len(attempt.givens) - 1:
            tiles = tuple((letter, Tile.WRONG) for letter in given.word)
        if attempt.puzzle.answer:  # the setter sees the hidden letters faintly
            hidden = attempt.puzzle.answer_tiles[number]
            tiles = tuple(
                (letter, Tile.END if given.letter(place) else Tile.GHOST)
                for place, letter in enumerate(hidden)
            )
        elif attempt.puzzle.lengths_are_free:
            tiles += tuple(_spare_tiles(attempt, number, given))
        yield BoardRow(tiles, given.word)


def attempt_rows(
    attempt: Attempt,
    verdicts: Mapping[tuple[str, int], Verdict],
    notes: WordNotes,
    is_won: bool = False,
) -> Iterator[BoardRow]:
    """Make the board's rows. `verdicts` are by word and row, as they may be of an earlier board."""
    clueing, ruling, above = attempt.clueing, attempt.ruling, ""
    clues = (
        clueing.fixed[number] if clueing.step_into(number) else text
        for number, text in enumerate(clueing.fixed_texts)
    )
    for number, clue in enumerate(_beside(clueing, clues)):
        own, figure = ruling.own_rule(number), str(attempt.number_of(number) or "")
        rule = f"Rule: {as_clause(own)}" if own else ""
        given, entry = attempt.givens[number], attempt.rows[number]
        word, verdict = entry.word, verdicts.get((entry.word, number))
        obeyed = ruling.rule_obeyed(number, above, word) if above and word else None
        changed = new_places(above, word, obeyed) if obeyed and (verdict or given.word) else []
        above = word
        if number not in attempt.span:
            row = _as_printed(given, notes, clue)._replace(number=figure, rule=rule)
            yield row._replace(note="") if clueing else row  # a meaning would look like a clue
            continue
        if verdict and verdict.mark is Mark.WRONG:
            tiles = list(_tiles(entry, given, (), Tile.WRONG))
        elif is_won:
            tiles = list(
                _tiles(entry, given, changed, Tile.WON if word else Tile.GHOST, Tile.WON_CHANGED)
            )
        else:
            tiles = list(_tiles(entry, given, changed, Tile.PLAIN))
        if attempt.faint and number == attempt.cursor.row:
            entry = Pattern(attempt.faint)
            tiles = list(_tiles(entry, given, (), Tile.GHOST))
        if given.is_open and not is_won:
            tiles += _spare_tiles(attempt, number, entry)
        row = BoardRow(tuple(tiles), word, mark=verdict.mark if verdict else None, clue=clue)
        row = row._replace(
            number=figure,
            rule="" if verdict and clue else rule,  # the marks take its line
            can_move=number in attempt.loose_rows and not is_won,
        )
        if verdict and verdict.text:
            row = row._replace(note=verdict.text)
        elif (verdict or given.word) and not clue:
            row = row._replace(note=notes.meanings.get(word, ""), badge=notes.badges.get(word, ""))
        yield row


def judged_rows(
    attempt: Attempt, judged: Attempt, judgement: "Judgement", notes: WordNotes
) -> Iterator[BoardRow]:
    """Add the marks and hints from the judgement of `judged`, which may be an earlier board."""
    as_typed = attempt.unsized
    judged = judged.unsized
    verdicts = {(judged.rows[i].word, i): each for i, each in judgement.verdicts.items()}
    fits = {
        (judged.rows[i].word, judged.clueing.fixed[i]): each for i, each in judgement.fits.items()
    }
    is_in_place = len(judged.rows) == len(attempt.rows) and judged.homes == attempt.homes
    hints = judgement.hints if is_in_place and not judgement.is_won else {}
    words = [*(row.word for row in as_typed.rows), ""]
    rows = [*attempt_rows(attempt, verdicts, notes, judgement.is_won)]
    if as_typed is not attempt:
        whole = [*attempt_rows(as_typed, verdicts, notes)]
        for number in attempt.clashes:
            rows[number] = whole[number]
    for number, row in enumerate(rows):
        yield row._replace(
            fit=fits.get((row.word, attempt.clueing.fixed[number])),
            hints=" ".join(hints.get(number, ())),
            joins_next=(row.word, words[number + 1]) in judgement.joins,
        )
