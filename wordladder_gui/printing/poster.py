"""One picture, as large as a page can hold it, under a title."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPageSize, QPainter

from .marks import MM, Drawable, Page, Style, paragraph
from .sheet import PAPERS, title_strips

_MARGIN = 14 * MM


@dataclass(frozen=True)
class Poster:
    width: float
    height: float
    words: Page
    picture: Drawable
    room: QRectF

    def paint(self, painter: QPainter, area: QRectF) -> None:
        self.words.paint(painter, area)
        scale = min(area.width() / self.width, area.height() / self.height)
        self.picture.paint(
            painter, QRectF(area.topLeft() + self.room.topLeft() * scale, self.room.size() * scale)
        )


def poster(title: str, caption: str, paper: str, draw: Callable[[QSizeF], Drawable]) -> Poster:
    """Upright or sideways, whichever lets the picture be clearly larger."""
    size, tried = QPageSize(PAPERS[paper]).size(QPageSize.Unit.Millimeter) * MM, []
    for page, handicap in (size, 1), (size.transposed(), 1.15):
        width = page.width() - 2 * _MARGIN
        strips = [*title_strips(title, width), *paragraph(caption, Style(36, light=True), width)]
        *tops, bottom = accumulate((strip.height for strip in strips), initial=float(_MARGIN))
        words = Page(
            page.width(),
            page.height(),
            tuple((_MARGIN, *each) for each in zip(tops, strips, strict=True)),
        )
        room = QRectF(_MARGIN, bottom + 4 * MM, width, page.height() - bottom - 4 * MM - _MARGIN)
        picture = draw(room.size())
        scale = min(room.width() / picture.width, room.height() / picture.height) / handicap
        tried.append((scale, Poster(page.width(), page.height(), words, picture, room)))
    return max(tried, key=lambda each: each[0])[1]
