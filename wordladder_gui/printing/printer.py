"""Prints laid-out pages. Kept apart so that writing a PDF needs no print support."""

from collections.abc import Sequence

from PySide6.QtPrintSupport import QPrinter

from ..engine import BadInput
from ..files import write_whole
from .marks import Drawable
from .output import as_pdf, paint_pages

_WINDOWS_ASKS_FOR_A_NAME = "FILE:"


def print_pages(printer: QPrinter, pages: Sequence[Drawable]) -> None:
    """Print the pages, order and copies that were asked for in the print dialog."""
    ranges = printer.pageRanges()
    wanted = [page for n, page in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(n)]
    if not wanted:
        raise BadInput(f"Nothing was printed: the last page is page {len(pages)}.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        wanted.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    path = printer.outputFileName()
    if path and path != _WINDOWS_ASKS_FOR_A_NAME:  # Qt would not notice a full disk
        write_whole(
            path, as_pdf(wanted * copies, printer.pageLayout().pageSize(), printer.docName())
        )
        return
    printer.setFullPage(True)
    paint_pages(printer, wanted * copies)
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise BadInput("Printing failed. Check the printer, or save a PDF instead.")
