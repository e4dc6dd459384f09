"""Sets one picture under a title, as large as the page can hold it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF

from .marks import MM, Drawable, Page, Picture, Strip, Style, height_of, paragraph, stacked
from .sheet import MARGIN, paper_size, title_strips


def poster(title: str, caption: str, paper: str, draw: Callable[[QSizeF], Drawable]) -> Page:
    """Return an upright page, or a sideways one if that makes the picture clearly larger."""
    size, tried = paper_size(paper), []
    for page, handicap in (size, 1), (size.transposed(), 1.15):
        width = page.width() - 2 * MARGIN
        strips = [*title_strips(title, width), *paragraph(caption, Style(36, light=True), width)]
        strips.append(Strip(4 * MM))
        room = QRectF(0, 0, width, page.height() - height_of(strips) - 2 * MARGIN)
        drawing = draw(room.size())
        strips.append(Strip(room.height(), (Picture(drawing, room),)))
        scale = min(room.width() / drawing.width, room.height() / drawing.height) / handicap
        placed = tuple(stacked(strips, MARGIN, MARGIN))
        tried.append((scale, Page(page.width(), page.height(), placed)))
    return max(tried, key=lambda each: each[0])[1]
