"""Sends laid-out pages to a printer or a PDF."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from ..engine import BadInput
from ..engine.sheets.worksheet import Sheet
from .marks import Drawable
from .sheet import PAPERS, lay_out


def paint_pages(device: QPagedPaintDevice, pages: Sequence[Drawable]) -> None:
    """Paint the pages on a device whose origin is the corner of the paper."""
    painter = QPainter()
    if not painter.begin(device):
        raise BadInput("Printing could not start. Check the printer, or save a PDF instead.")
    try:
        paper = QRectF(0, 0, device.width(), device.height())
        for number, page in enumerate(pages):
            if number:
                device.newPage()
            page.paint(painter, paper)
    except BaseException:
        painter.end()
        raise
    del painter  # Unlike `end`, deleting the painter frees the GIL while a PDF's fonts are written.


def sheet_as_pdf(sheet: Sheet) -> bytes:
    return as_pdf(lay_out(sheet), QPageSize(PAPERS[sheet.options.paper]), sheet.title)


def as_pdf(pages: Sequence[Drawable], paper: QPageSize, title: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Word Ladder")
    writer.setPageSize(paper)
    writer.setPageOrientation(orientation_of(pages))
    writer.setPageMargins(QMarginsF())
    paint_pages(writer, pages)
    return bytes(buffer.data().data())


def orientation_of(pages: Sequence[Drawable]) -> QPageLayout.Orientation:
    is_wide = pages[0].width > pages[0].height
    return QPageLayout.Orientation.Landscape if is_wide else QPageLayout.Orientation.Portrait
