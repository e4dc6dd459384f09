"""Makes large print fit a small screen: panes stack, buttons fold into a menu, and pages scroll."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QBoxLayout,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QStackedWidget,
    QWidget,
)

from .controls import NO_MARGINS, Margins, Part, button, holder, row
from .scale import px

_CHANGES_OF_ROOM = QEvent.Type.LayoutRequest, QEvent.Type.Resize
_LEAST_SCROLLING_HEIGHT, _LEAST_STACKED_HEIGHT = 18, 240


class Stacking(QWidget):
    """Sets its parts side by side where they fit, and otherwise one above another."""

    def __init__(self, *parts: Part, spacing: int = 8, margins: Margins = NO_MARGINS) -> None:
        super().__init__()
        self.box = row(*parts, spacing=spacing, margins=margins)
        self.setLayout(self.box)

    def _least_widths(self) -> list[int]:
        # PySide would crash on an item that Qt had since deleted, so parts must never be taken out.
        items = filter(None, map(self.box.itemAt, range(self.box.count())))
        return [item.minimumSize().width() for item in items if not item.isEmpty()]

    def minimumSizeHint(self) -> QSize:
        trim = self.box.contentsMargins()
        widest = max(self._least_widths(), default=0) + trim.left() + trim.right()
        return QSize(widest, self.box.minimumSize().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in _CHANGES_OF_ROOM:
            trim, ways = self.box.contentsMargins(), QBoxLayout.Direction
            room = self.width() - trim.left() - trim.right()
            fits = _fit_across(self._least_widths(), self.box.spacing(), room)
            if (way := ways.LeftToRight if fits else ways.TopToBottom) != self.box.direction():
                self.box.setDirection(way)
                self.updateGeometry()
        return super().event(event)


class Panes(QSplitter):
    """Two panes with a handle between them. They stack where they do not fit side by side."""

    def __init__(self, first: QWidget, second: QWidget, shares: tuple[int, int]) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=12)
        self._panes = first, second
        for pane in self._panes:
            self.addWidget(pane)
        self._shares = [share * 1000 for share in shares]
        self.setSizes(self._shares)

    def _least_widths(self) -> list[int]:
        shown = (pane for pane in self._panes if not pane.isHidden())
        return [pane.minimumWidth() or pane.minimumSizeHint().width() for pane in shown]

    def minimumSizeHint(self) -> QSize:
        widths, tall = self._least_widths(), super().minimumSizeHint().height()
        if self.orientation() == Qt.Orientation.Vertical:
            tall += px(_LEAST_STACKED_HEIGHT)  # or a pane that can scroll would shrink to a line
        return QSize(max(widths, default=0), tall)

    def event(self, event: QEvent) -> bool:
        if event.type() in _CHANGES_OF_ROOM:
            fits = _fit_across(self._least_widths(), self.handleWidth(), self.width())
            way = Qt.Orientation.Horizontal if fits else Qt.Orientation.Vertical
            if way != self.orientation():
                self.setOrientation(way)
                self.setSizes(self._shares)
                self.updateGeometry()
        return super().event(event)


def _fit_across(widths: Sequence[int], gap: int, room: int) -> bool:
    return sum(widths) + gap * (len(widths) - 1) <= room


class Toolbar(QWidget):
    """A row of buttons. Where it is short of room, the last ones fold into a menu."""

    def __init__(self, *buttons: QAbstractButton, spacing: int = 8, role: str = "square") -> None:
        super().__init__()
        self._buttons, self._spacing = buttons, spacing
        # Folding hides a button's slot, so that its owner may still show and hide the button.
        self._slots = [holder(row(each)) for each in buttons]
        self.more = button("…", self._offer_folded, role, "More")
        self._row = row(*self._slots, self.more, spacing=spacing)
        self._row.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.more.hide()
        for each in buttons:
            each.installEventFilter(self)

    def _widths(self) -> dict[QAbstractButton, int]:
        """Return the room that each button on offer takes, with the gap after it."""
        return {
            each: max(each.sizeHint().width(), each.minimumWidth()) + self._spacing
            for each in self._buttons
            if not each.isHidden()
        }

    def sizeHint(self) -> QSize:
        wide = max(sum(self._widths().values()) - self._spacing, 0)
        return QSize(wide, self._row.sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(self.more.sizeHint().width(), self.maximumHeight()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self.updateGeometry()
            self._fold()
        return False

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            # Showing a button now would restart the layout that is in the middle of resizing us.
            QApplication.postEvent(self, QEvent(QEvent.Type.LayoutRequest))
        elif event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._fold()
        return super().event(event)

    def _fold(self) -> None:
        # The room may only be on its way, and folding for a moment would cost a button the focus.
        outer = self.parentWidget()
        while outer and self._is_short():
            if layout := outer.layout():
                layout.activate()
            outer = outer.parentWidget()
        shown, is_short = self._widths(), self._is_short()
        while is_short and shown and sum(shown.values()) > self._room_beside_menu():
            shown.popitem()
        for each, slot in zip(self._buttons, self._slots, strict=True):
            slot.setVisible(each in shown)
        self.more.setVisible(is_short)

    def _is_short(self) -> bool:
        return self.isVisible() and self.sizeHint().width() > self.width()

    def _room_beside_menu(self) -> int:
        return self.width() - self.more.sizeHint().width()

    @cached_property
    def _menu(self) -> QMenu:
        return QMenu(self)

    def _offer_folded(self) -> None:
        menu = self._menu
        menu.clear()
        for each in self._widths():
            if each.isVisible():
                continue
            text = each.text()
            if not any(map(str.isalnum, text)):
                text = each.accessibleName()
            action = menu.addAction(text)
            action.setEnabled(each.isEnabled())
            action.setCheckable(each.isCheckable())
            action.setChecked(each.isChecked())
            if isinstance(each, QPushButton) and each.menu():
                action.setMenu(each.menu())
            else:
                action.triggered.connect(each.click)
        menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))


class Pages(QStackedWidget):
    """Shows one page at a time, and asks for no more room than that page needs."""

    def __init__(self, *pages: QWidget) -> None:
        super().__init__()
        for page in pages:
            self.addWidget(page)
        self.currentChanged.connect(self.updateGeometry)

    def minimumSizeHint(self) -> QSize:
        page = self.currentWidget()
        return page.minimumSizeHint().expandedTo(page.minimumSize()) if page else QSize()


class Overflow(QScrollArea):
    """Fills its room with a layout, and scrolls down only if the least that it needs is more."""

    def __init__(
        self, layout: QLayout, name: str = "Page", least: int = _LEAST_SCROLLING_HEIGHT
    ) -> None:
        """It may be squeezed to the height `least`, at the usual size."""
        super().__init__()
        self._least = least
        self.setAccessibleName(name)
        self._inside = holder(layout)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setViewport(QWidget())
        self.setWidget(self._inside)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._show_focus)

    def sizeHint(self) -> QSize:
        hint, tall = self._inside.sizeHint(), self._inside.heightForWidth(self.width())
        return QSize(hint.width(), hint.height() if tall < 0 else tall)

    def minimumSizeHint(self) -> QSize:
        least, bar = self._inside.minimumSizeHint(), self.verticalScrollBar()
        wide = least.width() + (bar.width() if bar.isVisible() else 0)
        # As a last resort it scrolls sideways, rather than push the window off the screen.
        most = QSize(self.screen().availableGeometry().width(), px(self._least))
        return QSize(wide, least.height()).boundedTo(most)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and watched is self._inside:
            self._fit()
        return super().eventFilter(watched, event)

    def _fit(self) -> None:
        # Not `widgetResizable`, which would scroll rather than squeeze what can give way.
        least, whole = self._inside.minimumSizeHint(), self.maximumViewportSize()
        self._inside.resize(
            least.expandedTo(whole if least.boundedTo(whole) == least else self.viewport().size())
        )
        # The keyboard can reach text that has no control of its own, in order to scroll it.
        policy = Qt.FocusPolicy
        self.setFocusPolicy(
            policy.TabFocus if self.verticalScrollBar().maximum() else policy.NoFocus
        )
        self.updateGeometry()

    def _show_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused and self.verticalScrollBar().maximum() and self._inside.isAncestorOf(focused):
            for corner in focused.rect().bottomLeft(), focused.rect().topLeft():
                at = focused.mapTo(self._inside, corner)
                self.ensureVisible(at.x(), at.y(), 0, 1)


def fitted(layout: QLayout, name: str, least: int = _LEAST_SCROLLING_HEIGHT) -> Overflow:
    """Return an area that is as tall as the layout, and scrolls only when it is squeezed."""
    area = Overflow(layout, name, least)
    area.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    return area
