"""Sets one picture, or a list, under a title and as large as the page can hold it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSizeF

from .marks import MM, Drawable, Page, Picture, Strip, Style, height_of, paragraph, stacked
from .sheet import MARGIN, paper_size, title_strips

_LARGEST_LINE, _SMALLEST_LINE = 40, 27


def poster(title: str, caption: str, paper: str, draw: Callable[[QSizeF], Drawable]) -> Page:
    """Return an upright page, or a sideways one if that makes the picture clearly larger."""
    size, tried = paper_size(paper), []
    for page, handicap in (size, 1), (size.transposed(), 1.15):
        width = page.width() - 2 * MARGIN
        strips = _heading(title, caption, width)
        room = QRectF(0, 0, width, page.height() - height_of(strips) - 2 * MARGIN)
        drawing = draw(room.size())
        strips.append(Strip(room.height(), (Picture(drawing, room),)))
        scale = min(room.width() / drawing.width, room.height() / drawing.height) / handicap
        placed = tuple(stacked(strips, MARGIN, MARGIN))
        tried.append((scale, Page(page.width(), page.height(), placed)))
    return max(tried, key=lambda each: each[0])[1]


def listing(title: str, caption: str, paper: str, lines: Sequence[str]) -> tuple[Page, ...]:
    """Return pages on which no line wraps, if smaller type or a sideways page can manage that."""
    page, large = paper_size(paper), Style(_LARGEST_LINE)
    needed = max(map(large.width_of, lines)) / large.size * 1.01
    if needed * _SMALLEST_LINE > page.width() - 2 * MARGIN:
        page = page.transposed()
    width = page.width() - 2 * MARGIN
    style = Style(max(min(int(width / needed), _LARGEST_LINE), _SMALLEST_LINE))
    room = (
        page.height() - 2 * MARGIN - height_of(_heading(title, f"{caption} Page 99 of 99.", width))
    )
    bodies: list[list[Strip]] = [[]]
    for line in lines:
        strips = [*paragraph(line, style, width), Strip(style.size // 4)]
        if bodies[-1] and height_of(bodies[-1] + strips) > room:
            bodies.append([])
        bodies[-1] += strips
    pages = []
    for number, body in enumerate(bodies, 1):
        where = f" Page {number} of {len(bodies)}." if bodies[1:] else ""
        placed = stacked(_heading(title, caption + where, width) + body, MARGIN, MARGIN)
        pages.append(Page(page.width(), page.height(), tuple(placed)))
    return tuple(pages)


def _heading(title: str, caption: str, width: float) -> list[Strip]:
    lines = paragraph(caption, Style(36, light=True), width)
    return [*title_strips(title, width), *lines, Strip(4 * MM)]
