"""Shows an unexpected error, with details to copy."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from ..widgets.controls import CARD_MARGINS, STRETCH, button, card, column, label, row
from ..widgets.dialog import fit_to_screen
from ..widgets.scale import px
from ..widgets.theme import dress


class ErrorDialog(QDialog):
    def __init__(self, heading: str, text: str, details: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Word Ladder: unexpected error")
        self.text = label(text, wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.details = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName("Details of the error")
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        fixed.setPixelSize(px(11))
        self.details.document().setDefaultFont(fixed)
        copy = button("Copy details", lambda: QGuiApplication.clipboard().setText(details))
        close = button("Close", self.accept, "primary")
        details_card = card(column(self.details, margins=(10, 8, 4, 8)))
        parts = label(heading, "title"), self.text, details_card, row(copy, STRETCH, close)
        self.setLayout(column(*parts, spacing=12, margins=CARD_MARGINS))
        fit_to_screen(self, QSize(px(660), px(420)))
        dress(self)  # since a failed start leaves it no parent
        close.setFocus()
