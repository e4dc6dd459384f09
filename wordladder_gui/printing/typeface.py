"""Loads the typeface of the window and of all that it prints."""

from functools import cache

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QFont, QFontDatabase

from ..paths import shipped


@cache
def _load_fonts() -> None:
    # Qt names each font that lacks a script, by the hundred. It holds its font lock meanwhile, so
    # with a message handler in Python, as pytest-qt has, a worker deadlocks with painting.
    QLoggingCategory.setFilterRules("qt.text.font.db.info=false")
    for file in sorted(shipped("resources", "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(file))


def font(pixels: int = 13, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    _load_fonts()
    chosen = QFont("Inter")
    chosen.setPixelSize(pixels)
    chosen.setWeight(weight)
    chosen.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    chosen.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return chosen
