"""Paints text and rounded boxes, for the widgets that draw themselves."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QWidget

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
SEMIBOLD = QFont.Weight.DemiBold


def painter_on(widget: QWidget, zoom: float = 1) -> QPainter:
    """Return a painter that smooths edges and enlarges everything by `zoom`."""
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(zoom, zoom)
    return painter


def paint_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    colour: str,
    typeface: QFont | None = None,
    align: int = CENTRE,
) -> None:
    """Paint the text in `typeface`, or else in the font that the painter has already."""
    if typeface:
        painter.setFont(typeface)
    painter.setPen(QColor(colour))
    painter.drawText(rect, align, text)


def paint_box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: str | QColor = "",
    edge: str = "",
    thickness: float = 1,
    dashed: bool = False,
) -> None:
    """Paint a rounded box. An empty `fill` or `edge` leaves that part out."""
    line = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(QColor(edge), thickness, line) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, radius, radius)
