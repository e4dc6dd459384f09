"""What the two printing dialogs share: the page's settings, its preview, Print and Save as PDF."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, QStandardPaths, Qt
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QCheckBox, QDialog, QFileDialog, QLineEdit, QWidget

from ...engine import Budget, Lexicon
from ...engine.maker.printout import Printout, missing_clues
from ...library.documents import as_flag, as_text
from ...printing.marks import Page
from ...printing.output import save_sheet
from ...printing.printer import print_pages
from ...printing.sheet import PAPERS, Sheet, lay_out, usual_title
from ..shell.workspace import Result, Workspace
from ..widgets.controls import (
    STRETCH,
    Banner,
    Part,
    button,
    card,
    chooser,
    column,
    holder,
    label,
    row,
    show_text,
)
from .preview import Preview

_CONTENT, _PREVIEW, _OUTPUT = "print content", "print preview", "print output"
_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
_LONGEST_NAME = 60


class Content(NamedTuple):
    printouts: tuple[Printout, ...]
    warning: str


def file_name(sheet: Sheet) -> str:
    """From the title, without the marks that some system forbids in a name."""
    name = re.sub(r'[\x00-\x1f<>:"?*]', " ", re.sub(r"[/\\|]", "-", sheet.title))
    name = " ".join(name.split())[:_LONGEST_NAME].strip(" .-~")
    usual = usual_title(len(sheet.printouts))
    if name in ("", usual):
        name = sheet.printouts[0].puzzle.heading if len(sheet.printouts) == 1 else usual
    return f"{name}.pdf"


class SheetDialog(QDialog):
    def __init__(
        self, workspace: Workspace, parent: QWidget | None, heading: str, title: str, *above: Part
    ) -> None:
        """`above` are the controls that choose the puzzles."""
        super().__init__(parent)
        self.workspace = workspace
        self.printouts: tuple[Printout, ...] = ()
        self._warning = ""
        self.setWindowTitle(heading)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._make_settings(title)
        self._shows_outcome = False
        self.message = Banner()
        self.message.hide()
        self.preview = Preview()
        self.save_button = button("Save as PDF…", self._choose_file)
        self.print_button = button("Print…", self._choose_printer, "primary")

        titled = column(label("Title"), self.title, spacing=6)
        paper = column(label("Paper"), self.paper, spacing=6)
        settings = holder(
            column(
                label(heading, "title"),
                *above,
                row(titled, paper),
                column(self.clues, self.clueless, self.answers, spacing=2),
                STRETCH,
                row(button("Close", self.reject), STRETCH, self.save_button, self.print_button),
                spacing=14,
            )
        )
        settings.setFixedWidth(360)
        shown = card(column(self.message, self.preview, spacing=10, margins=(14, 14, 14, 12)))
        self.setLayout(row(settings, shown, spacing=24, margins=(26, 20, 20, 20)))
        self.resize(980, min(760, self.screen().availableSize().height() - 60))
        self.finished.connect(self._cancel_work)

    def _make_settings(self, title: str) -> None:
        settings = self.workspace.settings
        self.title = QLineEdit(title)
        self.title.setAccessibleName("Title")
        self.paper = chooser("Paper")
        self.paper.setFixedWidth(96)
        for name in PAPERS:
            self.paper.addItem(name.capitalize(), name)
        usual = "letter" if QLocale.system().territory() in _LETTER_COUNTRIES else "a4"
        paper = settings.read("print_paper", as_text, usual)
        self.paper.setCurrentIndex(max(0, self.paper.findData(paper)))
        self.clues = QCheckBox("A clue for each rung")
        self.clues.setChecked(settings.read("print_clues", as_flag, False))
        self.clueless = label(role="small", wrap=True)
        self.clueless.setIndent(26)
        self.clueless.hide()
        self.answers = QCheckBox("Answers on a page of their own")
        self.answers.setChecked(settings.read("print_answers", as_flag, True))
        self.title.textChanged.connect(self._update_preview)
        for changed in self.paper.currentIndexChanged, self.clues.toggled, self.answers.toggled:
            changed.connect(self._settings_changed)

    def fetch(
        self,
        work: Callable[[Lexicon, Budget], Result],
        waiting: str,
        on_done: Callable[[Result], object],
    ) -> None:
        """Holds back printing until `on_done` calls `show_content`."""
        self.workspace.cancel(_PREVIEW)
        self.printouts = ()
        self._allow_output(False)
        self.preview.place.setText(waiting)
        self.workspace.run(
            _CONTENT, work, on_done, label="", on_bad_input=lambda e: self._refuse(str(e))
        )

    def show_content(self, content: Content) -> None:
        self.printouts, self._warning = content
        if not self.printouts:
            self._refuse(self._warning)
            return
        has_clues = any(any(printout.clues) for printout in self.printouts)
        self.clues.setEnabled(has_clues)
        self.clues.setText("A clue for each rung" + ("" if has_clues else " (none to give)"))
        self._update_preview()

    def sheet(self) -> Sheet:
        clues, answers = self.clues.isChecked(), self.answers.isChecked()
        return Sheet(self.printouts, self.title.text(), self.paper.currentData(), clues, answers)

    def _settings_changed(self) -> None:
        sheet, settings = self.sheet(), self.workspace.settings
        settings.write("print_paper", sheet.paper)
        settings.write("print_clues", sheet.clues)
        settings.write("print_answers", sheet.answers)
        self._update_preview()

    def _update_preview(self) -> None:
        self._shows_outcome = False
        if self.printouts:
            sheet = self.sheet()
            is_clued = sheet.clues and self.clues.isEnabled()
            show_text(self.clueless, missing_clues(sheet.printouts) if is_clued else "")
            self.workspace.jobs.run(
                _PREVIEW,
                lambda _: lay_out(sheet),
                self._show_pages,
                label="",
                on_bad_input=lambda error: self._refuse(str(error)),
            )

    def _show_pages(self, pages: tuple[Page, ...]) -> None:
        self.preview.show_pages(pages)
        self._allow_output(True)
        if not self._shows_outcome:  # a late preview must not hide how a save went
            self.message.say(self._warning, tone="warning")
            self.message.setVisible(bool(self._warning))

    def _refuse(self, reason: str) -> None:
        self.preview.show_pages(())
        self.clueless.hide()
        self._allow_output(False)
        self.message.say(reason, tone="warning")

    def _allow_output(self, allow: bool) -> None:
        self.save_button.setEnabled(allow)
        self.print_button.setEnabled(allow)

    def _choose_file(self) -> None:
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        folder = self.workspace.settings.read("print_folder", as_text, documents)
        picker = QFileDialog(self, "Save as PDF", folder, "PDF files (*.pdf)")
        picker.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        picker.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        picker.setDefaultSuffix("pdf")
        picker.selectFile(file_name(self.sheet()))
        picker.fileSelected.connect(self.save_to)
        picker.open()

    def save_to(self, path: str) -> None:
        sheet = self.sheet()
        self.workspace.settings.write("print_folder", str(Path(path).parent))
        self._send(lambda: save_sheet(sheet, path), f"Saved as {Path(path).name}.")

    def _choose_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(QPageSize(PAPERS[self.sheet().paper]))
        printer.setDocName(file_name(self.sheet()))  # Print to File makes a path of it
        picker = QPrintDialog(printer, self)
        picker.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        picker.setMinMax(1, len(self.preview.pages))
        picker.finished.connect(lambda accepted: self.print_on(printer) if accepted else None)
        QDialog.open(picker)  # QPrintDialog's own `open` hides this one

    def print_on(self, printer: QPrinter) -> None:
        sheet = self.sheet()
        self._send(lambda: print_pages(printer, lay_out(sheet)), "Sent to the printer.")

    def _send(self, work: Callable[[], None], done: str) -> None:
        self._shows_outcome = True
        self.workspace.jobs.run(
            _OUTPUT,
            lambda _: work(),
            lambda _: self.message.say(done, tone="good"),
            label="",
            on_bad_input=lambda error: self.message.say(str(error), tone="warning"),
        )

    def _cancel_work(self) -> None:
        self.workspace.cancel(_CONTENT, _PREVIEW, _OUTPUT)
