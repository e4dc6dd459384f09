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
        self._passing = self._failure = self._dismissed_failure = ""
        self.warns_of_quitting = False
        """Whether the user has been told, during this failure, that quitting will lose work."""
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

    def show_failure(self, failure: str) -> None:
        """Say why the library cannot be read or saved, for as long as that lasts."""
        self._failure = failure
        if not failure:
            self.warns_of_quitting, self._dismissed_failure = False, ""
        self._refresh()

    def warn_of_quitting(self, failure: str) -> None:
        self.warns_of_quitting, self._dismissed_failure = True, ""
        self.show_failure(failure)

    def drop_passing(self) -> None:
        self.add_passing("")

    def _dismiss(self) -> None:
        self._messages.clear()
        self.warns_of_quitting, self._dismissed_failure = False, self._failure
        self.drop_passing()

    def _refresh(self) -> None:
        failure = "" if self._failure == self._dismissed_failure else self._failure
        warning = "Quit again to leave without saving." if self.warns_of_quitting else ""
        lines = *self._messages, failure, warning, self._passing
        self.text.setText("\n".join(filter(None, lines)))
        self.setVisible(bool(self.text.text()))
