"""Sets one picture under a title, as large as the page can hold it."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from .marks import MM, Drawable, Page, Style, height_of, paragraph, stacked
from .sheet import MARGIN, paper_size, title_strips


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
    """Return an upright page, or a sideways one if that makes the picture clearly larger."""
    size, tried = paper_size(paper), []
    for page, handicap in (size, 1), (size.transposed(), 1.15):
        width = page.width() - 2 * MARGIN
        strips = [*title_strips(title, width), *paragraph(caption, Style(36, light=True), width)]
        words = Page(page.width(), page.height(), tuple(stacked(strips, MARGIN, MARGIN)))
        top = MARGIN + height_of(strips) + 4 * MM
        room = QRectF(MARGIN, top, width, page.height() - top - MARGIN)
        picture = draw(room.size())
        scale = min(room.width() / picture.width, room.height() / picture.height) / handicap
        tried.append((scale, Poster(page.width(), page.height(), words, picture, room)))
    return max(tried, key=lambda each: each[0])[1]
