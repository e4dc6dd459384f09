"""Holds the window's contents, and scrolls them only if the screen is too small for their size."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget


class Overflow(QScrollArea):
    def __init__(self, inside: QWidget) -> None:
        super().__init__()
        self._inside = inside
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setViewport(QWidget())
        self.setWidget(inside)
        inside.installEventFilter(self)

    def minimumSizeHint(self) -> QSize:
        return self._inside.minimumSizeHint().boundedTo(self.screen().availableSize() * 0.85)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
            self.updateGeometry()
        return super().eventFilter(watched, event)

    def _fit(self) -> None:
        # Not `widgetResizable`, which would scroll rather than squeeze what can give way.
        least, whole = self._inside.minimumSizeHint(), self.maximumViewportSize()
        self._inside.resize(
            least.expandedTo(whole if least.boundedTo(whole) == least else self.viewport().size())
        )
