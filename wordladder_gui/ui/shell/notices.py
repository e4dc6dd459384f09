"""The banner at the top of the window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ..widgets.controls import button, label, row


class Notices(QFrame):
    """Trouble that the user must see, above the tabs until it is dismissed."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("tone", "warning")
        self._messages: list[str] = []
        self._passing = self._unsaved = ""
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = row(self.text, button("Dismiss", self._dismiss, "link"), margins=(14, 6, 10, 6))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def add(self, message: str) -> None:
        if message not in self._messages:
            self._messages = [*self._messages[-2:], message]
        self._refresh()

    def add_passing(self, message: str) -> None:
        self._passing = message
        self._refresh()

    def show_unsaved(self, cause: str) -> None:
        """It stays for as long as saving fails."""
        self._unsaved = (
            cause and f"{cause} It is still here, and will be saved as soon as it can be."
        )
        self._refresh()

    def drop_passing(self) -> None:
        self.add_passing("")

    def _dismiss(self) -> None:
        self._messages.clear()
        self._unsaved = ""
        self.drop_passing()

    def _refresh(self) -> None:
        self.text.setText("\n".join(filter(None, [*self._messages, self._unsaved, self._passing])))
        self.setVisible(bool(self.text.text()))
