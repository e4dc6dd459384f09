"""The small box in which some text on a page is changed."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from ...engine.limits import BadInput
from ..widgets.controls import column, label, named, show_text
from ..widgets.scale import px

_WIDTH, _LINES = 400, 3


class TextEditor(QFrame):
    """Enter, or a click elsewhere, gives the text to `keep`, which may refuse it with BadInput."""

    def __init__(self, parent: QWidget, name: str, text: str, keep: Callable[[str], None]) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "editor")
        self._settled, self._keep = text, keep
        self.field = named(QPlainTextEdit(text), name)
        self.field.setFixedHeight(_LINES * self.fontMetrics().lineSpacing() + px(28))
        self.field.selectAll()
        self.field.installEventFilter(self)
        self.refusal = label(role="error", wrap=True)
        self.refusal.hide()
        keys = label("Enter keeps the change. Esc cancels it.", "small")
        self.setLayout(
            column(
                label(name, "strong"), self.field, self.refusal, keys, spacing=6, margins=(12,) * 4
            )
        )
        self.setFixedWidth(px(_WIDTH))

    def open_at(self, corner: QPoint) -> None:
        """Open with the field's corner at this point on the screen, or as near as fits."""
        self.adjustSize()
        corner, room = corner - self.field.pos(), self.screen().availableGeometry()
        self.move(
            max(min(corner.x(), room.right() - self.width()), room.left()),
            max(min(corner.y(), room.bottom() - self.height()), room.top()),
        )
        self.show()
        self.field.setFocus()

    def _is_kept(self) -> bool:
        text = " ".join(self.field.toPlainText().splitlines())
        if text != self._settled:
            try:
                self._keep(text)
            except BadInput as error:
                show_text(self.refusal, str(error))
                self.field.setAccessibleDescription(str(error))
                return False
        self._settled = text
        return True

    def _finish(self) -> None:
        if self._is_kept():
            self.close()
        else:
            self.open_at(self.field.mapToGlobal(QPoint()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() == Qt.Key.Key_Escape:
            self.field.setPlainText(self._settled)
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab):
            return False
        self._finish()
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.rect().contains(event.position().toPoint()):
            self._finish()

    def hideEvent(self, event: QHideEvent) -> None:
        self._is_kept()  # since the system closes a pop-up when another window comes forward
