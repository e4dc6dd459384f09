"""Turns a grid or a ladder into the board's rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ...engine import Lexicon, Puzzle
from ...engine.graph.steps import new_places
from ...engine.ladder.puzzle import ANY_LENGTH, UNKNOWN, Ladder, is_complete
from ...engine.words.familiarity import RAREST_USUAL_GRADE
from ..board.view import BoardRow, Mark
from ..widgets.tiles import Tile
from .editing import Editor


@dataclass
class WordNotes:
    """What a worker has found out about words, for the GUI thread to show."""

    badges: dict[str, str] = field(default_factory=dict)
    meanings: dict[str, str] = field(default_factory=dict)


def badges_for(lexicon: Lexicon, words: set[str]) -> dict[str, str]:
    unusual = (word for word in words if not lexicon.is_everyday(word) and lexicon.accepts(word))
    return {
        word: "rare" if lexicon.facts(word)["grade"] > RAREST_USUAL_GRADE else "less familiar"
        for word in unusual
    }


def meanings_for(lexicon: Lexicon, words: set[str]) -> dict[str, str]:
    return {word: meaning for word in words if (meaning := lexicon.meaning(word))}


def _end_row(word: str, notes: WordNotes) -> BoardRow:
    return BoardRow(
        tuple((letter, Tile.END) for letter in word), word, notes.meanings.get(word, "")
    )


def _tiles(text: str, given: str, changed: Sequence[int], plain: Tile) -> list[tuple[str, Tile]]:
    tiles = []
    for place, letter in enumerate(text):
        if letter == UNKNOWN:
            tiles.append(("", Tile.PLAIN))
        elif given[place : place + 1] not in ("", UNKNOWN, ANY_LENGTH):
            tiles.append((letter, Tile.GIVEN_CHANGED if place in changed else Tile.GIVEN))
        else:
            tiles.append((letter, Tile.CHANGED if place in changed else plain))
    return tiles


def answer_rows(ladder: Ladder, typed: Sequence[str], notes: WordNotes) -> tuple[BoardRow, ...]:
    """`typed` has the user's own letters for each rung, or is empty."""
    rows = [_end_row(ladder[0], notes)]
    for rung, word in enumerate(ladder[1:-1]):
        changed = new_places(ladder[rung], word)
        tiles = tuple(_tiles(word, typed[rung] if typed else "", changed, Tile.PLAIN))
        rows.append(
            BoardRow(tiles, word, notes.meanings.get(word, ""), badge=notes.badges.get(word, ""))
        )
    return (*rows, _end_row(ladder[-1], notes)) if len(ladder) > 1 else tuple(rows)


def open_rows(puzzle: Puzzle, notes: WordNotes) -> tuple[BoardRow, ...]:
    """Two ends with no rungs between, or an unknown number."""
    gap = BoardRow((("…", Tile.GHOST),) * len(puzzle.start), note="any number of rungs")
    between = (gap,) if puzzle.rungs is None else ()
    return _end_row(puzzle.start, notes), *between, _end_row(puzzle.end, notes)


def grid_rows(
    puzzle: Puzzle,
    editor: Editor,
    given: Sequence[str],
    verdicts: Mapping[tuple[int, str], str | None],
    notes: WordNotes,
) -> tuple[BoardRow, ...]:
    """`verdicts` has the fault, or None, of each (rung, word) that has been checked."""
    rows = [_end_row(puzzle.start, notes)]
    for rung in range(len(editor.rungs)):
        text = editor.text(rung)
        word = text if is_complete(text) else ""
        fault = verdicts.get((rung, word))
        changed = new_places(rows[-1].word, word) if rows[-1].word and word and not fault else []
        tiles = _tiles(text, given[rung], changed, Tile.WRONG if fault else Tile.PLAIN)
        if editor.is_free(rung):
            growth = (len(puzzle.end) - len(puzzle.start)) * (rung + 1) / (len(editor.rungs) + 1)
            likely = 0 if text else len(puzzle.start) + round(growth)
            tiles += [("", Tile.GHOST)] * max(likely, editor.cursor.rung == rung)
        if fault:
            rows.append(BoardRow(tuple(tiles), word, fault, Mark.WRONG))
        elif (rung, word) in verdicts:
            mark = Mark.NONE if is_complete(given[rung]) else Mark.RIGHT
            meaning, badge = notes.meanings.get(word, ""), notes.badges.get(word, "")
            rows.append(BoardRow(tuple(tiles), word, meaning, mark, badge))
        else:
            rows.append(BoardRow(tuple(tiles), word))
    return (*rows, _end_row(puzzle.end, notes))
