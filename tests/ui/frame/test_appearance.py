import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from wordladder_gui.ui.frame import appearance
from wordladder_gui.ui.widgets.colours import BLACK_ON_WHITE, DARK, LIGHT, WHITE_ON_BLACK
from wordladder_gui.ui.widgets.scale import set_percent
from wordladder_gui.ui.widgets.theme import apply_theme, colours


@pytest.fixture
def change_system(monkeypatch, user):
    def change(times=1.0, high_contrast=False):
        font = QFont()
        font.setPointSizeF(appearance._USUAL_POINTS * times)
        monkeypatch.setattr(QFontDatabase, "systemFont", lambda _: font)
        monkeypatch.setattr(appearance, "system_has_high_contrast", lambda: high_contrast)
        QApplication.sendEvent(user.window, QEvent(QEvent.Type.ThemeChange))
        user.wait()

    yield change
    set_percent(100)
    apply_theme("light")


def test_the_text_follows_the_systems_size_until_the_user_chooses(user, change_system):
    def size():
        return user.tab.bar.go.font().pixelSize()

    for times, pixels in (0.8, 13), (2.25, 26), (1.5, 20):
        change_system(times)
        assert size() == pixels
    user.press("Ctrl+-")
    change_system(2)
    assert size() == 16
    user.press("Ctrl+0")
    assert size() == 26


def test_high_contrast_follows_the_system_until_the_user_chooses(user, change_system):
    look = user.window.appearance
    change_system(high_contrast=True)
    assert colours() is BLACK_ON_WHITE
    look.set_theme("dark")
    assert colours() is WHITE_ON_BLACK
    look.set_high_contrast(False)
    assert colours() is DARK
    look.set_high_contrast(True)
    look.set_theme("light")
    change_system(high_contrast=False)
    assert colours() is LIGHT
