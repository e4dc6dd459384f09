"""Loads the typeface of the window and its printing, and another for young readers."""

from functools import cache

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QFont, QFontDatabase

from ..paths import shipped

PRIMER = "Ladder Primer"
"""This typeface has the single-storey a and g that children are taught to write."""


@cache
def _load_fonts(family: str) -> None:
    # Qt names each font that lacks a script, by the hundred. It holds its font lock meanwhile, so
    # with a message handler in Python, as pytest-qt has, a worker deadlocks with painting.
    QLoggingCategory.setFilterRules("qt.text.font.db.info=false")
    for file in sorted(shipped("resources", "fonts").glob(f"{family.replace(' ', '')}-*")):
        QFontDatabase.addApplicationFont(str(file))


def font(
    pixels: int = 13, weight: QFont.Weight = QFont.Weight.Normal, *, is_primer: bool = False
) -> QFont:
    _load_fonts("Inter")
    chosen = QFont("Inter")
    if is_primer:
        _load_fonts(PRIMER)
        chosen.setFamilies([PRIMER, "Inter"])
    chosen.setPixelSize(pixels)
    chosen.setWeight(weight)
    chosen.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    chosen.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return chosen
