"""Letters to click, for playing without a keyboard."""

import string
from collections import Counter
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from ...engine.budget import Budget
from ...engine.games.keys import Key, Press
from ...engine.words.letters import capitals
from ...engine.words.lexicon import Lexicon
from ..shell.workspace import Workspace
from ..widgets.controls import button, clear_layout
from ..widgets.scale import scaled

_MOST_LETTERS = 58
_KEYS_A_ROW = 14


def _alphabet(lexicon: Lexicon, _: Budget) -> list[str]:
    if lexicon.is_english:
        return [*string.ascii_lowercase]
    short = (
        word for length in lexicon.lengths[:8] for word in lexicon.table(length).words[:20_000]
    )
    return sorted(letter for letter, _ in Counter("".join(short)).most_common(_MOST_LETTERS))


class LetterPad(QWidget):
    pressed = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._is_needed, self._word = workspace, True, ""
        self._keys = QGridLayout(self)
        scaled(self._keys.setSpacing, 3)
        self._keys.setContentsMargins(0, 0, 0, 0)
        self.switch = button(
            "Letters", workspace.shows_letters.toggle, "link", "Show or hide letters to click"
        )
        self.switch.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        workspace.shows_letters.changed.connect(self._refresh)
        workspace.lexicon_changed.connect(self._fetch)
        self.hide()

    def set_needed(self, is_needed: bool) -> None:
        self._is_needed = is_needed
        self.switch.setVisible(is_needed)
        self._refresh()

    def keep_to(self, word: str) -> None:
        """Offer only this word's letters, or with no word, the whole alphabet."""
        if word != self._word:
            self._word = word
            self._fetch()
        self._refresh()

    def _refresh(self) -> None:
        self.setVisible(self._is_needed and self._workspace.shows_letters.is_on)

    def showEvent(self, event: QShowEvent) -> None:
        self._fetch()

    def _fetch(self) -> None:
        job = f"alphabet {id(self)}"
        if self._word:
            self._workspace.cancel(job)
            self._fill([*dict.fromkeys(self._word)])
        elif self.isVisible():
            self._workspace.run(job, _alphabet, self._fill, label="")

    def _fill(self, letters: list[str]) -> None:
        clear_layout(self._keys)
        keys: list[tuple[str, Press, str]] = [(capitals(each), each, "") for each in letters]
        keys += ("←", Key.BACKSPACE, "Rub out"), ("↵", Key.ENTER, "Enter")
        for number, (text, key, name) in enumerate(keys):
            each = button(text, partial(self.pressed.emit, key), "key", name)
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._keys.addWidget(each, *divmod(number, _KEYS_A_ROW))
