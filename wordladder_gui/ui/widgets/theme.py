"""Sets the window's colours and type, light and dark."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from ...paths import shipped
from ...printing.typeface import font
from .colours import BLACK_ON_WHITE, DARK, LIGHT, WHITE_ON_BLACK, Colours
from .scale import px

MODES = ("system", "light", "dark")
_scheme = LIGHT


def colours() -> Colours:
    """Return the current theme's colours. Call this when painting, so as to follow a change."""
    return _scheme


def apply_theme(mode: str, *, high_contrast: bool = False) -> None:
    """Set the app's colours to one of MODES, and its font to the user's size. Then `dress`."""
    global _scheme
    light, dark = (BLACK_ON_WHITE, WHITE_ON_BLACK) if high_contrast else (LIGHT, DARK)
    system_is_dark = _system_is_dark()
    _scheme = dark if mode == "dark" or (mode == "system" and system_is_dark) else light
    with _no_collecting():
        if QApplication.font() != font(px(13)):
            QApplication.setFont(font(px(13)))
        QApplication.setPalette(_palette(_scheme))


def dress(window: QWidget) -> None:
    """Style a window and its dialogs in the current theme and size.

    The sheet is not set on the app, where changing it takes several times as long.
    """
    sheet = Template(shipped("resources", "style.qss").read_text("utf-8")).safe_substitute(
        _scheme._asdict(),
        icons=shipped("resources", "icons").as_posix(),
        tick="black-tick" if _scheme is WHITE_ON_BLACK else "tick",
    )
    sheet = re.sub(r"(font-size|width|height): (\d+)px", _resized, sheet)
    if sheet != window.styleSheet():
        with _no_collecting():
            window.setStyleSheet(sheet)


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Qt walks a list of widgets, so the collector must not destroy one meanwhile."""
    was_collecting = gc.isenabled()
    gc.disable()
    yield
    if was_collecting:
        gc.enable()


def _system_is_dark() -> bool:
    """In high contrast Windows names no scheme, so its own palette has to tell."""
    named, was_dark = QApplication.styleHints().colorScheme(), _first_palette_was_dark()
    return was_dark if named == Qt.ColorScheme.Unknown else named == Qt.ColorScheme.Dark


@cache
def _first_palette_was_dark() -> bool:
    """The answer is kept, since our palette then takes the place of the system's."""
    return QApplication.palette().window().color().lightness() < 128


def _resized(length: re.Match[str]) -> str:
    """Text takes the user's size. Controls grow half as much and gaps not at all, to save room."""
    name, usual = length[1], int(length[2])
    halfway = min(px(usual), (usual + px(usual)) // 2)
    return f"{name}: {px(usual) if name == 'font-size' else halfway}px"


def _palette(scheme: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(scheme.card), QColor(scheme.window))
    for colour, roles in (
        (scheme.card, (role.Base, role.Button, role.ToolTipBase)),
        (scheme.subtle, (role.AlternateBase,)),
        (scheme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (scheme.muted, (role.PlaceholderText,)),
        (scheme.accent, (role.Highlight, role.Accent)),
        (scheme.on_accent, (role.HighlightedText,)),
        (scheme.accent_text, (role.Link,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(scheme.disabled))
    return palette
