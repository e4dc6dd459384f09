"""The Guide and About windows."""

from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPlainTextEdit, QTextBrowser, QWidget

from ... import __version__
from ...paths import shipped
from ..shell.commands import with_local_keys
from ..widgets.controls import STRETCH, button, card, chooser, column, label, named, row
from ..widgets.dialog import Dialog
from ..widgets.scale import px, scaled
from ..widgets.theme import colours


class Guide(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Word Ladder guide", 660, 580)
        self.page = named(QTextBrowser(), "Guide")
        self.page.document().setDocumentMargin(18)
        self.page.document().setDefaultStyleSheet(
            f"h2 {{ font-size: {px(17)}px; margin-top: 20px; margin-bottom: 4px; }}"
            "p, li { line-height: 125%; }"
            "td { padding: 3px 22px 3px 0; }"
            f".keys {{ color: {colours().accent_text}; font-weight: 600; }}"
        )
        text = shipped("resources", "guide.html").read_text("utf-8")
        self.page.setHtml(with_local_keys(text))
        close = row(STRETCH, button("Close", self.close, "primary"))
        self.arrange(card(column(self.page, margins=(4,) * 4)), foot=close)


class About(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "About Word Ladder", 660, 540)
        icon = label()
        icon.setPixmap(QIcon(str(shipped("resources", "icon.png"))).pixmap(56))
        name = column(
            label("Word Ladder", "title"),
            label(f"Version {__version__}. Free software under the MIT licence.", "muted"),
            spacing=2,
        )
        credit = label(
            "The words come from SCOWL, by Kevin Atkinson, which includes the UK Advanced Cryptics "
            "Dictionary, by J Ross Beresford. The meanings of common words are model-written, and "
            "the rest come from WordNet, by Princeton University. The window is built with Qt and "
            "PySide6, used under the LGPL version 3. Lewis Carroll invented the puzzle.",
            wrap=True,
        )
        self._files = sorted(shipped("resources", "licences").glob("*.txt"), key=_ukacd_first)
        self.subject = chooser("Licence", (file.stem for file in self._files))
        scaled(self.subject.setMinimumWidth, 240)
        self.licence = named(QPlainTextEdit(readOnly=True), "Licence text")
        self.licence.setTabChangesFocus(True)
        self.subject.currentIndexChanged.connect(self._show_licence)
        self._show_licence(0)
        close = button("Close", self.accept, "primary")
        self.arrange(
            row(icon, name, STRETCH, spacing=14),
            credit,
            card(column(self.licence, margins=(12, 10, 4, 10))),
            foot=row(label("Licences"), self.subject, STRETCH, close),
        )

    def _show_licence(self, index: int) -> None:
        self.licence.setPlainText(self._files[index].read_text("utf-8"))


def _ukacd_first(file: Path) -> tuple[bool, str]:
    """Sort UKACD first, since its terms ask for its notice to be displayed prominently."""
    return file.stem != "UKACD", file.stem.lower()


def show_guide(_workspace: object, parent: QWidget) -> None:
    Guide(parent).show()


def show_about(_workspace: object, parent: QWidget) -> None:
    About(parent).open()
