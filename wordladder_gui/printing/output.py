"""Sends laid-out pages to a printer or a PDF."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from ..engine import BadInput
from ..files import write_whole
from .marks import Page
from .sheet import PAPERS, Sheet, lay_out


def paint_pages(device: QPagedPaintDevice, pages: Sequence[Page]) -> None:
    """The device's origin must be the corner of the paper."""
    painter = QPainter()
    if not painter.begin(device):
        raise BadInput("Printing could not start. Check the printer, or save a PDF instead.")
    try:
        paper = QRectF(0, 0, device.width(), device.height())
        for number, page in enumerate(pages):
            if number:
                device.newPage()
            page.paint(painter, paper)
    finally:
        painter.end()


def save_sheet(sheet: Sheet, path: Path | str) -> None:
    save_pdf(lay_out(sheet), QPageSize(PAPERS[sheet.paper]), sheet.title, path)


def save_pdf(pages: Sequence[Page], paper: QPageSize, title: str, path: Path | str) -> None:
    """On failure it raises BadInput and any old file is untouched."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Word Ladder")
    writer.setPageSize(paper)
    writer.setPageMargins(QMarginsF())
    paint_pages(writer, pages)
    write_whole(path, bytes(buffer.data().data()))
