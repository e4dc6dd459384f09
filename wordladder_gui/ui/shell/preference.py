"""A remembered choice that is either on or off."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from ...library.settings import Settings


class Preference(QObject):
    changed = Signal(bool)

    def __init__(self, settings: Settings, key: str, usual: bool, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._key = settings, key
        self.is_on = settings.read(key, usual)

    def reload(self) -> None:
        self.set(self._settings.read(self._key, self.is_on))

    def set(self, on: bool) -> None:
        if on != self.is_on:
            self.is_on = on
            self._settings.write(self._key, on)
            self.changed.emit(on)

    def toggle(self) -> None:
        self.set(not self.is_on)

    def add_to(self, menu: QMenu, text: str) -> QAction:
        action = menu.addAction(text)
        action.setCheckable(True)
        action.setChecked(self.is_on)
        action.toggled.connect(self.set)
        self.changed.connect(action.setChecked)
        return action
