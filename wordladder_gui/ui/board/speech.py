"""Puts a board's tiles and rows into words, for a screen reader."""

import re
from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRectF

from ...engine.games.verdict import Mark, Verdict
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted
from ..screen_reader.announcing import as_sentences
from ..screen_reader.reading import Cell
from ..widgets.tiles import Tile
from .geometry import BoardRow, figure_of, has_sign

_TILES = {
    Tile.END: "given",
    Tile.GIVEN: "given",
    Tile.GIVEN_CHANGED: "given, changed",
    Tile.CHANGED: "changed",
    Tile.WON_CHANGED: "changed",
    Tile.WRONG: "wrong",
    Tile.CHOPPED: "chopped",
}
_MARKS = {Mark.RIGHT: "A good step", Mark.WRONG: "Wrong"}


def tile_cells(tiles: Sequence[tuple[str, Tile]], rect_of: Callable[[int], QRectF]) -> list[Cell]:
    cells, length = [], sum(bool(letter) or style is not Tile.GHOST for letter, style in tiles)
    for place, (letter, style) in enumerate(tiles):
        mark = ("faint" if letter else "optional") if style is Tile.GHOST else _TILES.get(style)
        name = ", ".join(filter(None, (capitals(letter) or "blank", mark)))
        of = f" of {length}" if length == len(tiles) else ""
        cells.append(Cell(name, f"Letter {place + 1}{of}", rect_of(place)))
    return cells


def word_or_length(tiles: Sequence[tuple[str, Tile]]) -> str:
    if tiles and all(letter for letter, _ in tiles):
        return capitals("".join(letter for letter, _ in tiles))
    is_open = any(style is Tile.GHOST for _, style in tiles)
    return "length not given" if is_open else counted(len(tiles), "letter")


def verdict_on(word: str, verdict: Verdict) -> str:
    """Return the verdict in a form that can be heard away from its row."""
    word = capitals(word)
    return verdict.text if word in verdict.text else f"{word}: {verdict.text}"


def row_title(rows: Sequence[BoardRow], number: int) -> str:
    if figure := figure_of(rows, number):
        return f"Word {figure}"
    return "First word" if not number else "Last word" if number == len(rows) - 1 else "Given word"


def row_name(rows: Sequence[BoardRow], number: int) -> str:
    row, movable = rows[number], [n for n, each in enumerate(rows) if each.can_move]
    before, after = (rows[n].word if 0 <= n < len(rows) else "" for n in (number - 1, number + 1))
    return as_sentences(
        f"{row_title(rows, number)}, {capitals(row.word) or word_or_length(row.tiles)}",
        f"After {capitals(before)}" if before and not row.word else "",
        f"Before {capitals(after)}" if after and not row.word else "",
        row.clue and f"Clue: {row.clue}",
        row.rule,
        _MARKS.get(row.mark, "") if row.mark and has_sign(row) else "",
        row.fit.text if row.fit else "",
        row.badge,
        row.note,
        row.hints and f"Hint: {row.hints}",
        "Joins the next word" * row.joins_next,
        f"Place {movable.index(number) + 1} of {len(movable)}. Can be moved"
        if row.can_move
        else "",
    )


def ends_of(rows: Sequence[BoardRow]) -> list[str]:
    """Name the given ends, to which the cursor never goes."""
    ends = (*rows[:1], *rows[-1:])
    given = [capitals(row.word) for row in ends if row.tiles and row.tiles[0][1] is Tile.END]
    return [" to ".join(given)] if len(given) == 2 else []


def news_of(rows: Sequence[BoardRow]) -> Iterator[str]:
    """Yield each verdict and each sentence of a hint."""
    for number, row in enumerate(rows):
        if row.mark is Mark.RIGHT and has_sign(row):
            yield verdict_on(row.word, Verdict(row.mark, _MARKS[row.mark]))
        elif row.mark not in (None, Mark.RIGHT) and row.note:
            yield verdict_on(row.word, Verdict(row.mark, row.note))
        if row.fit:
            yield verdict_on(row.word, row.fit)
        if row.joins_next and row.can_move:
            yield f"{capitals(row.word)} joins {capitals(rows[number + 1].word)}"
        for hint in filter(None, re.split(r"(?<=\.) (?=[A-Z])", row.hints)):
            yield f"Hint for {row_title(rows, number).lower()}: {hint}"
