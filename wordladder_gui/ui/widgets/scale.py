"""Sets how large the window draws everything."""

from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QLayout, QWidget

PERCENTS = (80, 90, 100, 110, 125, 150, 175, 200)
_USUAL = "usual "
_factor = 1.0


def factor() -> float:
    return _factor


def px(usual: float) -> int:
    """Convert pixels at the usual size to pixels at the size that the user has chosen."""
    return round(usual * _factor)


def scaled(setter: Any, *usual: int) -> None:
    """Call a widget's or a layout's setter with these pixels, now and at each change of size."""
    setter(*map(px, usual))
    if any(usual):
        setter.__self__.setProperty(_USUAL + setter.__name__, " ".join(map(str, usual)))


def set_percent(percent: int) -> bool:
    """Rescale every window, and say whether the size has changed.

    A widget that works out its own sizes has its `rescale` called.
    """
    global _factor
    if _factor == percent / 100:
        return False
    _factor = percent / 100
    for window in QApplication.topLevelWidgets():
        for each in window, *window.findChildren(QObject):
            for name in (bytes(name.data()).decode() for name in each.dynamicPropertyNames()):
                if name.startswith(_USUAL):
                    getattr(each, name.removeprefix(_USUAL))(
                        *(px(int(n)) for n in each.property(name).split())
                    )
            if hasattr(each, "rescale"):
                each.rescale()
    return True


def measure_again() -> None:
    """Redo every layout after a change of font, or hidden pages would keep their old sizes."""
    for window in QApplication.topLevelWidgets():
        for widget in reversed(window.findChildren(QWidget)):
            if layout := widget.layout():
                for each in layout, *layout.findChildren(QLayout):
                    each.invalidate()
                layout.activate()
            widget.updateGeometry()
