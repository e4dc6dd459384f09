"""Sets the window's colours and type, light and dark."""

import gc
import re
from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from ...paths import shipped
from ...printing.typeface import font
from .scale import px

MODES = ("system", "light", "dark")


class Colours(NamedTuple):
    window: str
    card: str
    subtle: str
    border: str
    outline: str
    text: str
    muted: str
    disabled: str
    accent: str
    accent_hover: str
    accent_text: str
    accent_tint: str
    on_accent: str
    good: str
    good_tint: str
    good_border: str
    bad: str
    bad_tint: str
    warning: str
    warning_tint: str
    warning_border: str


# fmt: off
LIGHT = Colours(
    window="#f3f4f6", card="#ffffff", subtle="#f1f3f6", border="#d9dde3", outline="#a9b1bd",
    text="#1d222b", muted="#616b7b", disabled="#a2a9b4",
    accent="#1f6feb", accent_hover="#195fce", accent_text="#1a63d6", accent_tint="#e3ecfd",
    on_accent="#ffffff", good="#1a7f37", good_tint="#e6f6ea", good_border="#9bd3a9",
    bad="#c4342b", bad_tint="#fdecea",
    warning="#9a5b00", warning_tint="#fdf1e1", warning_border="#ebc383",
)
DARK = Colours(
    window="#15181e", card="#1e232b", subtle="#282e38", border="#363d49", outline="#5d6777",
    text="#e8ebf0", muted="#9ca6b5", disabled="#737d8c",
    accent="#2b6fe0", accent_hover="#3f7fea", accent_text="#7db0ff", accent_tint="#22365a",
    on_accent="#ffffff", good="#62cf85", good_tint="#1a3325", good_border="#2f6843",
    bad="#ff8a80", bad_tint="#40262a",
    warning="#f0c060", warning_tint="#3a2f1b", warning_border="#7d6228",
)
# fmt: on


def colours() -> Colours:
    """Return the current theme's colours. Call this when painting, so as to follow a change."""
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def use_own_font() -> None:
    """Set the app's font. Call this before making widgets, as not all existing ones follow."""
    QApplication.setFont(font(px(13)))


def apply_theme(mode: str) -> None:
    """Style the app for one of MODES. Call this again after a change of size."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    scheme = DARK if mode == "dark" or (mode == "system" and system_is_dark) else LIGHT
    sheet = Template(shipped("resources", "style.qss").read_text("utf-8")).safe_substitute(
        scheme._asdict(), icons=shipped("resources", "icons").as_posix()
    )
    sheet = re.sub(r"(\d+)px", lambda size: f"{max(px(int(size[1])), 1)}px", sheet)
    if sheet == app.styleSheet():
        return
    # Qt walks a list of every widget, so the collector must not destroy one meanwhile.
    was_collecting = gc.isenabled()
    gc.disable()
    if app.font() != font(px(13)):
        use_own_font()
    app.setPalette(_palette(scheme))
    app.setStyleSheet(sheet)
    if was_collecting:
        gc.enable()


def _palette(scheme: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(scheme.card), QColor(scheme.window))
    for colour, roles in (
        (scheme.card, (role.Base, role.Button, role.ToolTipBase)),
        (scheme.subtle, (role.AlternateBase,)),
        (scheme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (scheme.disabled, (role.PlaceholderText,)),
        (scheme.accent, (role.Highlight, role.Accent)),
        (scheme.on_accent, (role.HighlightedText,)),
        (scheme.accent_text, (role.Link,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(scheme.disabled))
    return palette
