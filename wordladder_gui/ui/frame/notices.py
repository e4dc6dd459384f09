"""The banner at the top of the window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ..widgets.controls import button, label, restyle, row


class Notices(QFrame):
    """Trouble, or news of a file, which stays above the tabs until it is dismissed."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("tone", "warning")
        self._messages: list[str] = []
        self._passing = self._failure = self._dismissed_failure = ""
        self._is_of_file = self._is_good = False
        self.warns_of_quitting = False
        """Whether the user has been told, during this failure, that quitting will lose work."""
        self.text = label(wrap=True, live=True)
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
        self._passing, self._is_of_file, self._is_good = message, False, False
        self._refresh()

    def tell_of_file(self, message: str, *, is_good: bool = False) -> None:
        """Replace the passing message with one that outlasts a change of list or puzzle."""
        self._passing, self._is_of_file, self._is_good = message, True, is_good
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
        if not self._is_of_file:
            self.add_passing("")

    def _dismiss(self) -> None:
        self._messages.clear()
        self.warns_of_quitting, self._dismissed_failure = False, self._failure
        self.add_passing("")

    def _refresh(self) -> None:
        failure = "" if self._failure == self._dismissed_failure else self._failure
        warning = "Quit again to leave without saving." if self.warns_of_quitting else ""
        lines = *self._messages, failure, warning, self._passing
        self.text.setText("\n".join(filter(None, lines)))
        is_all_good = self._is_good and self.text.text() == self._passing
        restyle(self, "tone", "good" if is_all_good else "warning")
        self.setVisible(bool(self.text.text()))
