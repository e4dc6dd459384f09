"""Holds what the three pictures share: their base class, lines of text, and words in pills."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.teaching.side_by_side import Moment
from ...engine.words.letters import capitals
from ...printing.typeface import font
from ..widgets.painting import CENTRE, LEFT, SEMIBOLD, paint_box, paint_text, painter_on
from ..widgets.scale import factor, scaled

PILL_HEIGHT = 22
PILL_GAP = 4


class Picture(QWidget):
    """Paints one moment. A screen reader gets `describe` instead."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.moment: Moment | None = None
        self.setAccessibleName(name)
        scaled(self.setMinimumHeight, 120)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_moment(self, moment: Moment | None) -> None:
        self.moment = moment
        self.setAccessibleDescription("" if moment is None else self.describe(moment))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.moment is not None:
            with painter_on(self, self.zoom) as painter:
                self.paint(painter, self.moment)

    @property
    def zoom(self) -> float:
        """Return the user's scale, or a larger one in a large window such as a projector's."""
        size = self.window().size()
        return max(factor(), min(size.width() / 1100, size.height() / 660))

    @property
    def across(self) -> int:
        return int(self.width() / self.zoom)

    @property
    def down(self) -> int:
        return int(self.height() / self.zoom)

    def describe(self, moment: Moment) -> str:
        raise NotImplementedError

    def paint(self, painter: QPainter, moment: Moment) -> None:
        raise NotImplementedError


def rows_to_show(count: int, room: int, focus: int) -> list[int | None]:
    """Return the rows that fit: the first, the last and those up to `focus`. None is a gap."""
    room = max(room, 5)
    if count <= room:
        return list(range(count))
    if focus < room - 2:
        return [*range(room - 2), None, count - 1]
    if focus >= count - 3:
        return [0, None, *range(count - room + 2, count)]
    return [0, None, *range(focus - room + 5, focus + 1), None, count - 1]


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    colour: str,
    typeface: QFont | None = None,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """Paint one line of text, ending in an ellipsis if it is too long."""
    typeface = typeface or font(12)
    text = QFontMetricsF(typeface).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
    paint_text(painter, rect, text, colour, typeface, align)


def box(
    painter: QPainter, rect: QRectF, radius: float, fill: str, edge: str = "", dashed: bool = False
) -> None:
    """Paint a rounded box whose edge lies just inside `rect`."""
    inside = rect.adjusted(0.5, 0.5, -0.5, -0.5)
    paint_box(painter, inside, radius, fill, edge or fill, dashed=dashed)


@dataclass(frozen=True)
class Pill:
    text: str
    fill: str
    edge: str = ""
    is_struck: bool = False
    is_dashed: bool = False

    def paint(self, painter: QPainter, rect: QRectF, word: str) -> None:
        box(painter, rect, rect.height() / 2 - 0.5, self.fill, self.edge, self.is_dashed)
        typeface = font(11, SEMIBOLD)
        typeface.setStrikeOut(self.is_struck)
        write(painter, rect.adjusted(2, 0, -2, 0), capitals(word), self.text, typeface, CENTRE)


def pill_width(words: Sequence[str], most: float) -> float:
    """Return one width for all the pills. It seldom changes, so the picture holds still."""
    metrics = QFontMetricsF(font(11, SEMIBOLD))
    widest = max(metrics.horizontalAdvance(capitals(word)) for word in words)
    return min(most, round(max(8.5 * len(words[0]) + 16, widest + 6)))


def pills_across(width: float, pill: float) -> int:
    return max(1, int((width + PILL_GAP) // (pill + PILL_GAP)))
