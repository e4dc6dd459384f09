"""A map as a picture file. Pictures are light whatever the theme, to suit paper."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPaintDevice, QPainter

from ..widgets.theme import LIGHT
from .drawing import Drawing
from .layout import Layout

_PIXELS_PER_UNIT = 2
_WIDTH_PER_WORD, _HEIGHT_PER_LAYER = 120, 72
_WIDEST_PAGE = 1400


def _drawing(layout: Layout) -> Drawing:
    width = min((max(map(len, layout.layers)) + 1) * _WIDTH_PER_WORD, _WIDEST_PAGE)
    return Drawing(layout, QSizeF(width, len(layout.layers) * _HEIGHT_PER_LAYER))


def _paint(device: QPaintDevice, drawing: Drawing, path: Sequence[str]) -> None:
    area = QRectF(QPointF(), drawing.size)
    with QPainter(device) as painter:
        painter.fillRect(area.adjusted(0, 0, 1, 1), QColor(LIGHT.card))
        drawing.paint(painter, area, LIGHT, path)


def as_png(layout: Layout, path: Sequence[str]) -> bytes:
    drawing = _drawing(layout)
    image = QImage((drawing.size * _PIXELS_PER_UNIT).toSize(), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_PIXELS_PER_UNIT)
    _paint(image, drawing, path)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def as_svg(layout: Layout, path: Sequence[str]) -> bytes:
    from PySide6.QtSvg import QSvgGenerator

    drawing = _drawing(layout)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    picture = QSvgGenerator()
    picture.setOutputDevice(buffer)
    picture.setResolution(96)
    picture.setSize(drawing.size.toSize())
    picture.setViewBox(QRectF(QPointF(), drawing.size))
    picture.setTitle("Word Ladder map")
    picture.setDescription("Words in layers, joined by lines")
    _paint(picture, drawing, path)
    # Most readers lack the app's own typeface, and would otherwise fall back on a serif one.
    return bytes(buffer.data().data()).replace(b'"Inter"', b'"Inter, Arial, sans-serif"')
