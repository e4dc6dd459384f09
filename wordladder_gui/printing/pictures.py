"""Makes a picture of a page or a map, on white whatever the theme, to suit paper and slides."""

import math

import numpy as np
from PySide6.QtCore import QBuffer, QIODevice, QPoint, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QImageWriter, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from .marks import MM, Drawable, Page

_MOST_PIXELS = 40_000_000
_MM_AN_INCH, _SCREEN_DPI = 25.4, 96
# This is the room within the usual margins of both A4 and Letter.
_WIDEST_MM, _TALLEST_MM = 155, 225


def _units_an_inch(picture: Drawable) -> int:
    """Return the resolution that gives a picture its own size, or less if it must, on a page."""
    own = MM * _MM_AN_INCH if isinstance(picture, Page) else _SCREEN_DPI
    units_a_mm = max((picture.width + 1) / _WIDEST_MM, (picture.height + 1) / _TALLEST_MM)
    return math.ceil(max(own, units_a_mm * _MM_AN_INCH))


def _paint(device: QPaintDevice, picture: Drawable, size: QSize) -> None:
    area = QRectF(QPointF(), size)
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not isinstance(device, QImage):
            painter.fillRect(area, QColor("white"))
        picture.paint(painter, area)


def as_image(picture: Drawable, pixels_a_unit: float) -> QImage:
    scale = min(pixels_a_unit, math.sqrt(_MOST_PIXELS / (picture.width * picture.height)))
    size = QSize(math.ceil(picture.width * scale), math.ceil(picture.height * scale))
    pixels = np.full((size.height(), size.width()), 0xFFFFFFFF, np.uint32)  # NumPy frees the GIL.
    image = QImage(pixels.data, size.width(), size.height(), QImage.Format.Format_RGB32)
    _paint(image, picture, size)
    dots_a_metre = math.ceil(scale * _units_an_inch(picture) * 1000 / _MM_AN_INCH)
    image.setDotsPerMeterX(dots_a_metre)
    image.setDotsPerMeterY(dots_a_metre)
    return image


def as_png(picture: Drawable, pixels_a_unit: float = 1) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(as_image(picture, pixels_a_unit))
    return bytes(buffer.data().data())


def as_svg(picture: Drawable) -> bytes:
    size, buffer = QSize(math.ceil(picture.width), math.ceil(picture.height)), QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    drawing = QSvgGenerator()
    drawing.setOutputDevice(buffer)
    drawing.setResolution(_units_an_inch(picture))
    drawing.setSize(size)
    drawing.setViewBox(QRect(QPoint(), size))
    drawing.setTitle("Word Ladder")
    drawing.setDescription("A word puzzle")
    _paint(drawing, picture, size)
    # Most readers lack the app's own typeface, and would otherwise fall back on a serif one.
    return bytes(buffer.data().data()).replace(
        b'font-family="Inter"', b'font-family="Inter, Arial, sans-serif"'
    )
