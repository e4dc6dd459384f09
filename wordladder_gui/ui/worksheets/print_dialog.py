"""What every printing dialog has: a preview, Print and Save as PDF."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QComboBox, QDialog, QWidget
from shiboken6 import isValid

from ...engine.budget import Budget
from ...engine.limits import BadInput
from ...engine.words.lexicon import Lexicon
from ...library.settings import Settings
from ...printing.marks import Drawable
from ...printing.output import as_pdf, orientation_of
from ...printing.printer import print_pages
from ...printing.sheet import PAPERS
from ..shell.saving import file_name, save_as
from ..shell.workspace import Workspace
from ..widgets.controls import (
    STRETCH,
    Banner,
    Growing,
    button,
    card,
    chooser,
    column,
    holder,
    row,
)
from ..widgets.dialog import Dialog
from ..widgets.reflow import Stacking, fitted
from ..widgets.scale import scaled
from .preview import Preview

_PREVIEW, _OUTPUT = "print preview", "print output"
_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


class Proof(NamedTuple):
    pages: tuple[Drawable, ...]
    title: str
    paper: str
    warning: str = ""


class News(NamedTuple):
    text: str = ""
    is_good: bool = False


NO_NEWS = News()


def usual_paper(settings: Settings) -> str:
    if (paper := settings.read("print_paper", "")) in PAPERS:
        return paper
    return "letter" if QLocale.system().territory() in _LETTER_COUNTRIES else "a4"


def paper_chooser(settings: Settings) -> QComboBox:
    box = chooser("Paper")
    for name in PAPERS:
        box.addItem(name.capitalize(), name)
    box.setCurrentIndex(box.findData(usual_paper(settings)))
    box.activated.connect(lambda: settings.write("print_paper", box.currentData()))
    return box


class PrintDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget | None, heading: str) -> None:
        super().__init__(parent, heading, 1000, 740)
        self.workspace = workspace
        self.proof: Proof | None = None
        self.controls = column(spacing=10)
        self.message, self.preview, self._news = Banner(), Preview(), NO_NEWS
        self._message_area = fitted(column(self.message), "Message")
        scaled(self._message_area.setMaximumHeight, 100)
        self.save_button = button("Save as PDF…", self._choose_file)
        self.print_button = button("Print…", self._choose_printer, "primary")
        self.extras = row()
        left = holder(self.controls)
        scaled(left.setFixedWidth, 370)
        shown = card(column(self._message_area, self.preview, spacing=10, margins=(14, 14, 14, 10)))
        buttons = row(
            self.extras, STRETCH, button("Close", self.reject), self.save_button, self.print_button
        )
        self.arrange(Stacking(left, Growing(shown), spacing=20), foot=buttons)
        self.finished.connect(lambda: workspace.cancel(_PREVIEW, _OUTPUT))
        self._show_proof(None)

    def prove(self, work: Callable[[Lexicon, Budget], Proof], news: News = NO_NEWS) -> None:
        """Hold back printing until the new pages are in. `news` stays up beside them."""

        def refused(error: BadInput) -> None:
            self._show_proof(None)
            self.tell(str(error), False)

        self._news = news
        self._allow_output(False)
        self.workspace.run(_PREVIEW, work, self._show_proof, label="", on_bad_input=refused)

    def tell(self, text: str, is_good: bool) -> None:
        if isValid(self):
            self.message.say(text, tone="good" if is_good else "warning")
            for part in self.message, self._message_area:
                part.setVisible(bool(text))

    def _show_proof(self, proof: Proof | None) -> None:
        self.proof = proof
        self.preview.show_pages(proof.pages if proof else ())
        self._allow_output(bool(proof and proof.pages))
        text = f"{self._news.text} {proof.warning}".strip() if proof else ""
        self.tell(text, self._news.is_good and not (proof and proof.warning))

    def _allow_output(self, allow: bool) -> None:
        self.save_button.setEnabled(allow)
        self.print_button.setEnabled(allow)

    def _choose_file(self) -> None:
        assert self.proof
        pages, title, paper, _ = self.proof
        write = partial(as_pdf, pages, QPageSize(PAPERS[paper]), title)
        save_as(self.workspace, self, file_name(title) or "Word ladder", {"pdf": write}, self.tell)

    def _choose_printer(self) -> None:
        assert self.proof
        if not QPrinterInfo.availablePrinterNames():
            self.tell("No printer is set up on this computer, so save a PDF instead.", False)
            self._choose_file()
            return
        pages, title, paper, _ = self.proof
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(QPageSize(PAPERS[paper]))
        printer.setPageOrientation(orientation_of(pages))
        # Print to File makes a path of this name.
        printer.setDocName(f"{file_name(title) or 'Word ladder'}.pdf")
        picker = QPrintDialog(printer, self)
        picker.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        picker.setMinMax(1, len(pages))
        picker.finished.connect(
            lambda accepted: self._print_on(printer, pages) if accepted else None
        )
        QDialog.open(picker)  # QPrintDialog's own `open` hides this one

    def _print_on(self, printer: QPrinter, pages: Sequence[Drawable]) -> None:
        def done(_: None = None) -> None:
            self.tell("Sent to the printer.", True)

        def failed(error: BadInput) -> None:
            self.tell(str(error), False)

        if sys.platform != "darwin":
            self.workspace.jobs.run(
                _OUTPUT, lambda _: print_pages(printer, pages), done, label="", on_bad_input=failed
            )
            return
        # "Open in Preview" needs the pages before the print call returns.
        try:
            print_pages(printer, pages)
            done()
        except BadInput as error:
            failed(error)
