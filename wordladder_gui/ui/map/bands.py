"""Marks a layer that takes several lines, so that it is not taken for several layers."""

from collections.abc import Iterable
from functools import reduce

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ..widgets.colours import Colours
from ..widgets.painting import paint_box


def wrapped_layers(layers: Iterable[list[QRectF]]) -> list[list[QRectF]]:
    return [
        boxes for boxes in layers if max(map(QRectF.top, boxes)) > min(map(QRectF.bottom, boxes))
    ]


def paint_bands(painter: QPainter, layers: Iterable[list[QRectF]], colours: Colours) -> None:
    for boxes in layers:
        paint_box(painter, reduce(QRectF.united, boxes).adjusted(-5, -4, 5, 4), 10, colours.subtle)
