"""The window's theme and the size of its text. Both follow the system until the user chooses."""

import sys
from functools import partial

from PySide6.QtGui import QActionGroup, QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from ...library.settings import Settings
from ..widgets.dialog import fit_to_screen
from ..widgets.scale import PERCENTS, measure_again, set_percent
from ..widgets.theme import MODES, apply_theme, dress

# The size of each system's own text until its user enlarges it. GNOME's is the largest on Linux.
_USUAL_POINTS = {"win32": 9, "darwin": 13}.get(sys.platform, 11)


def system_percent() -> int:
    """Return our size that is nearest to how far the user has enlarged the system's text."""
    points = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).pointSizeF()
    wanted = max(100 * points / _USUAL_POINTS, 100)
    return min(PERCENTS, key=lambda percent: abs(percent - wanted))


def system_has_high_contrast() -> bool:
    hints = QGuiApplication.styleHints()
    # Qt reports this from version 6.10.
    return hasattr(hints, "accessibility") and bool(
        hints.accessibility().contrastPreference().value
    )


class Appearance:
    def __init__(self, settings: Settings, window: QWidget) -> None:
        """Make this before any widget, since not all existing ones follow a new font."""
        self._settings, self._window = settings, window
        self._choose()

    @property
    def percent(self) -> int:
        return self._settings.read("text_size", system_percent(), among=PERCENTS)

    @property
    def theme(self) -> str:
        return self._settings.read("theme", "system", among=MODES)

    @property
    def has_high_contrast(self) -> bool:
        return self._settings.read("high_contrast", system_has_high_contrast())

    def _choose(self) -> bool:
        has_resized = set_percent(self.percent)
        apply_theme(self.theme, high_contrast=self.has_high_contrast)
        return has_resized

    def apply(self) -> None:
        has_resized = self._choose()
        dress(self._window)
        if has_resized:
            measure_again()

    def set_theme(self, mode: str) -> None:
        self._settings.write("theme", mode)
        self.apply()

    def set_high_contrast(self, is_on: bool) -> None:
        self._settings.write(
            "high_contrast", None if is_on == system_has_high_contrast() else is_on
        )
        self.apply()

    def add_themes_to(self, menu: QMenu) -> None:
        group = QActionGroup(menu)
        for mode, text in zip(MODES, ("As the &system", "&Light", "&Dark"), strict=True):
            action = group.addAction(menu.addAction(text, partial(self.set_theme, mode)))
            action.setCheckable(True)
            menu.aboutToShow.connect(lambda a=action, m=mode: a.setChecked(m == self.theme))
        menu.addSeparator()
        contrast = menu.addAction("&High contrast")
        contrast.setCheckable(True)
        contrast.triggered.connect(self.set_high_contrast)
        menu.aboutToShow.connect(lambda: contrast.setChecked(self.has_high_contrast))

    def change_size(self, notches: int) -> None:
        """Go up or down so many sizes, or with none back to the system's. The window grows too."""
        old, window = self.percent, self._window
        place = min(max(PERCENTS.index(old) + notches, 0), len(PERCENTS) - 1)
        self._settings.write("text_size", PERCENTS[place] if notches else None)
        self.apply()
        if self.percent > old and not (window.isMaximized() or window.isFullScreen()):
            fit_to_screen(window, window.size() * (self.percent / old))
