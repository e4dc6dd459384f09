"""Shows the words that have been visited, each as a way back."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from ...engine.words.letters import capitals
from ..widgets.controls import STRETCH, button, label, restyle, row

_MOST_SHOWN = 6
_MOST_IN_THE_MENU = 25


class Trail(QWidget):
    chosen = Signal(int)
    """This sends the word's place in the trail."""

    def __init__(self) -> None:
        super().__init__()
        self._words: Sequence[str] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.earlier = button("…", self._offer_earlier, "link", "Earlier words")
        self._steps = [
            (label("›", "muted"), button("", partial(self._go_back, steps), "link"))
            for steps in reversed(range(_MOST_SHOWN))
        ]
        parts = (part for step in self._steps for part in step)
        self.setLayout(row(STRETCH, self.earlier, *parts, spacing=2))
        restyle(self._steps[-1][1], "here", True)
        self._fit()

    @property
    def links(self) -> list[QPushButton]:
        return [link for _, link in self._steps if not link.isHidden()]

    def show_words(self, words: Sequence[str]) -> None:
        """Show the trail, which ends at the word on show. One word alone is no trail."""
        self._words = words if words[1:] else ()
        self._fit()

    def _fit(self) -> None:
        """Show as many of the latest words as there is room for."""
        room, left = self.width() - self.earlier.sizeHint().width(), list(self._words)
        for arrow, link in reversed(self._steps):
            link.setText(capitals(left[-1]) if left else "")
            link.setAccessibleName(f"Back to {link.text()}")
            room -= link.sizeHint().width() + arrow.sizeHint().width() + 4
            link.setVisible(is_shown := bool(left) and room > 0)
            del left[len(left) - is_shown :]
            arrow.setVisible(is_shown and bool(left))
        self.earlier.setVisible(bool(left))

    def _go_back(self, steps: int) -> None:
        self.chosen.emit(len(self._words) - 1 - steps)

    def _offer_earlier(self) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for place in range(len(self._words) - len(self.links))[::-1][:_MOST_IN_THE_MENU]:
            menu.addAction(capitals(self._words[place]), partial(self.chosen.emit, place))
        menu.popup(self.earlier.mapToGlobal(self.earlier.rect().bottomLeft()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
