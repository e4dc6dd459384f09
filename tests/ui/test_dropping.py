"""Files that are dragged onto the window, with the events that the system would send."""

import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from wordladder_gui.ui.map.view import MapView
from wordladder_gui.ui.own_lists.preview import PreviewDialog

# Qt 6.8 has no other way to make these events.
pytestmark = pytest.mark.filterwarnings("ignore:Function. 'QDrag:DeprecationWarning")
COPY, MOVE = Qt.DropAction.CopyAction, Qt.DropAction.MoveAction


def drag(user, data, onto, keys=Qt.KeyboardModifier.NoModifier):
    """Return what the program that began the drag is told to do with its data."""
    point = onto.mapTo(user.window, onto.rect().center())
    for kind in QDragEnterEvent, QDragMoveEvent, QDropEvent:
        event = kind(point, COPY | MOVE, data, Qt.MouseButton.LeftButton, keys)
        QApplication.sendEvent(user.window.windowHandle(), event)
    user.wait()
    return event.dropAction() if event.isAccepted() else None


@pytest.fixture
def file(tmp_path):
    (tmp_path / "pets.txt").write_text("cat\ndog\n")
    data, url = QMimeData(), QUrl.fromLocalFile(tmp_path / "pets.txt")
    data.setUrls([url])
    data.setText(url.toString())  # as the file managers of Linux and macOS do
    return data


def test_a_file_dropped_with_shift_is_not_moved_away(user, file):
    assert drag(user, file, user.window.tabs.tabBar(), Qt.KeyboardModifier.ShiftModifier) == COPY
    assert user.window.findChild(PreviewDialog)


def test_a_file_dropped_on_a_field_is_opened_and_not_typed(user, file):
    user.press("Ctrl+L")
    field = QApplication.focusWidget()
    before = field.text()
    drag(user, file, field)
    assert user.window.findChild(PreviewDialog) and field.text() == before


def test_text_can_still_be_dropped_on_a_field(user):
    user.press("Ctrl+L")
    field, data = QApplication.focusWidget(), QMimeData()
    data.setText("cold")
    drag(user, data, field)
    assert "COLD" in field.text()


def test_a_file_dropped_on_a_map_is_opened(user, file):
    user.enter("cold", "warm")
    (view,) = (each for each in user.window.findChildren(MapView) if each.isVisible())
    drag(user, file, view)
    assert user.window.findChild(PreviewDialog)
