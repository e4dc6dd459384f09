"""The window's theme and the size of its text."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from ...library.settings import Settings
from ..widgets.scale import PERCENTS, measure_again, set_percent
from ..widgets.theme import MODES, apply_theme


class Appearance:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        set_percent(self.percent)

    @property
    def percent(self) -> int:
        return self._settings.read("text_size", 100, among=PERCENTS)

    @property
    def theme(self) -> str:
        return self._settings.read("theme", "system", among=MODES)

    def apply(self) -> None:
        set_percent(self.percent)
        apply_theme(self.theme)
        measure_again()

    def set_theme(self, mode: str) -> None:
        self._settings.write("theme", mode)
        apply_theme(mode)

    def add_themes_to(self, menu: QMenu) -> None:
        group = QActionGroup(menu)
        for mode, text in zip(MODES, ("As the &system", "&Light", "&Dark"), strict=True):
            action = group.addAction(menu.addAction(text, partial(self.set_theme, mode)))
            action.setCheckable(True)
            menu.aboutToShow.connect(lambda a=action, m=mode: a.setChecked(m == self.theme))

    def change_size(self, window: QWidget, notches: int) -> None:
        """Go up or down so many sizes, or with none back to the usual one. The window grows too."""
        old = self.percent
        place = min(max(PERCENTS.index(old) + notches, 0), len(PERCENTS) - 1)
        self._settings.write("text_size", PERCENTS[place] if notches else 100)
        self.apply()
        if self.percent <= old or window.isMaximized() or window.isFullScreen():
            return
        screen, frame = window.screen().availableGeometry(), window.frameSize() - window.size()
        grown = (window.size() * (self.percent / old)).boundedTo(screen.size() - frame)
        window.resize(grown.expandedTo(window.size()))
        outside = window.frameSize()
        corner = screen.bottomRight() - QPoint(outside.width() - 1, outside.height() - 1)
        window.move(
            max(min(window.x(), corner.x()), screen.x()),
            max(min(window.y(), corner.y()), screen.y()),
        )
