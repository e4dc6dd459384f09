"""Shows the backtracking ladder in letter tiles, with a place for each word it may hold."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...engine import Outcome
from ...engine.teaching.side_by_side import Moment
from ...engine.words.letters import capitals, differing_places, face
from ...printing.typeface import font
from ..widgets.painting import CENTRE, RIGHT, SEMIBOLD
from ..widgets.theme import colours
from ..widgets.tiles import Tile, paint_tile
from .painting import Picture, box, rows_to_show, write

_NUMBER_WIDTH = 26
_SHORTEST_ROW, _TALLEST_ROW = 24, 46
_SMALLEST_TILE = 16


class LadderPicture(Picture):
    def describe(self, moment: Moment) -> str:
        return ", ".join(map(capitals, moment.backtracking.ladder))

    def paint(self, painter: QPainter, moment: Moment) -> None:
        event, words, scheme = moment.backtracking, moment.words, colours()
        ladder = event.ladder
        places = len(ladder) if event.outcome is Outcome.FOUND else moment.max_words
        rows = rows_to_show(places, self.down // _SHORTEST_ROW, len(ladder))
        pitch = min(_TALLEST_ROW, self.down // len(rows))
        letters = len(words.start)
        across = min(pitch, (self.across - _NUMBER_WIDTH) // letters)
        for row, place in enumerate(rows):
            rect = QRectF(_NUMBER_WIDTH, row * pitch, across * letters - 3, pitch - 3)
            if place is None:
                write(painter, rect, "…", scheme.muted, font(15, SEMIBOLD), CENTRE)
                continue
            is_latest = place == len(ladder) - 1 and not event.outcome
            margin = QRectF(0, rect.top(), _NUMBER_WIDTH - 6, rect.height())
            ink = scheme.accent_text if is_latest else scheme.muted
            figures = font(11, SEMIBOLD) if is_latest else font(11)
            write(painter, margin, str(place + 1), ink, figures, RIGHT)
            if place in (0, places - 1):
                self._word(painter, rect, words.target if place else words.start, None)
            elif place < len(ladder):
                self._word(painter, rect, ladder[place], ladder[place - 1])
            else:
                self._empty(painter, rect, event.removed if place == len(ladder) else None)

    def _word(self, painter: QPainter, rect: QRectF, word: str, above: str | None) -> None:
        across = (rect.width() + 3) / len(word)
        if across < _SMALLEST_TILE:
            scheme = colours()
            box(painter, rect, 6, scheme.subtle if above else scheme.text)
            colour = scheme.text if above else scheme.card
            write(painter, rect, capitals(word), colour, font(12, SEMIBOLD), CENTRE)
            return
        changed = differing_places(word, above) if above else []
        side = across - 3
        for place in range(len(word)):
            style = Tile.CHANGED if place in changed else Tile.PLAIN if above else Tile.END
            tile = QRectF(rect.left() + place * across, rect.center().y() - side / 2, side, side)
            paint_tile(painter, tile, face(word, place), style)

    def _empty(self, painter: QPainter, rect: QRectF, removed: str | None) -> None:
        scheme = colours()
        if removed is None:
            box(painter, rect, 6, scheme.card, scheme.border, dashed=True)
            return
        box(painter, rect, 6, scheme.bad_tint, scheme.bad, dashed=True)
        struck = font(13, SEMIBOLD)
        struck.setStrikeOut(True)
        write(painter, rect, capitals(removed), scheme.bad, struck, CENTRE)
