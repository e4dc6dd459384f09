"""The menu bar, made from the table of commands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar

from .shell.commands import MENUS, Command, Commands, local_key

_ROLES = {Command.QUIT: "QuitRole", Command.ABOUT: "AboutRole"}


class Menus(QObject):
    def __init__(self, bar: QMenuBar, available: Callable[[], Commands]) -> None:
        """The menus stay empty until `fill`, since the first painting needs only their titles."""
        super().__init__(bar)
        self._window, self._available = bar.window(), available
        self.actions: dict[Command, QAction] = {}
        self.named = {title: bar.addMenu(title) for title in MENUS}

    def fill(self) -> None:
        self.actions = {command: self._action(command) for command in Command}
        for title, groups in MENUS.items():
            menu = self.named[title]
            for group in groups:
                if not menu.isEmpty():
                    menu.addSeparator()
                menu.addActions([self.actions[command] for command in group])
        self._window.addActions([*self.actions.values()])
        self.update()

    def update(self) -> None:
        available = self._available() if self.actions else {}
        for command, action in self.actions.items():
            action.setEnabled(command in available)

    def _action(self, command: Command) -> QAction:
        text, *keys = command.value
        action = QAction(text, self)
        action.setShortcuts([*dict.fromkeys(each for key in keys for each in _bindings(key))])
        action.triggered.connect(partial(self._give, command))
        if command in _ROLES:
            action.setMenuRole(QAction.MenuRole[_ROLES[command]])
        return action

    def _give(self, command: Command, _checked: bool = False) -> None:
        if act := self._available().get(command):
            act()


def _bindings(key: str) -> list[QKeySequence]:
    if key.startswith(":"):
        return QKeySequence.keyBindings(QKeySequence.StandardKey[key[1:]])
    return [local_key(key)]
