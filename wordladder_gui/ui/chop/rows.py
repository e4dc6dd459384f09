"""Paints words and rows for the tree and the list of chains, so that the two look alike."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ..widgets.painting import LEFT, paint_box, paint_text
from ..widgets.scale import factor
from ..widgets.theme import colours

ROW_HEIGHT = 30
UNCLIPPED = LEFT | Qt.TextFlag.TextDontClip


def paint_selection(painter: QPainter, area: QRect, has_focus: bool) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    tint, bar = colours().accent_tint, QRectF(area).adjusted(0.5, 1.5, -0.5, -1.5)
    paint_box(painter, bar, 6, tint, colours().accent_text if has_focus else tint)
    painter.restore()


def paint_word(painter: QPainter, box: QRectF, text: str, colour: str, is_rare: bool) -> None:
    """Paint the word. A less familiar one has a dashed underline, like its edge on the map."""
    paint_text(painter, box, text, colour, align=UNCLIPPED)
    if is_rare:
        y = round(box.center().y()) + 9
        width = painter.fontMetrics().horizontalAdvance(text)
        painter.setPen(QPen(QColor(colours().muted), 1, Qt.PenStyle.DashLine))
        painter.drawLine(QPointF(box.left(), y), QPointF(box.left() + width, y))


def unscaled(rect: QRect) -> QRectF:
    return QRectF(QPointF(rect.topLeft()) / factor(), QSizeF(rect.size()) / factor())


def at_usual_size(painter: QPainter, rect: QRect) -> QRectF:
    """Scale the painter to the user's size, and return the rectangle in its new units."""
    painter.scale(factor(), factor())
    return unscaled(rect)
