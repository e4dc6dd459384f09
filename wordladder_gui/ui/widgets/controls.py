"""Builds the small widgets that give the whole window one look. Their text is never markup."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from ..screen_reader.announcing import News, as_sentences
from .scale import px

Widget = TypeVar("Widget", bound=QWidget)
Box = TypeVar("Box", bound=QBoxLayout)
Index = QModelIndex | QPersistentModelIndex
STRETCH = None
Margins = tuple[int, int, int, int]
NO_MARGINS = (0, 0, 0, 0)
TAB_MARGINS = (16, 14, 16, 0)
CARD_MARGINS = (22, 18, 22, 18)
_CHOOSER_TRIM = 48


class Growing(NamedTuple):
    """Marks a part of a row or column that takes a share of the spare room."""

    part: QWidget | QLayout
    share: int = 1


Part = QWidget | QLayout | Growing | int | None


def _filled(layout: Box, parts: Iterable[Part], spacing: int, margins: Margins) -> Box:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins)
    for each in parts:
        part, share = each if isinstance(each, Growing) else (each, 0)
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part, share)
        else:
            layout.addWidget(part, share)
    return layout


def row(*parts: Part, spacing: int = 8, margins: Margins = NO_MARGINS) -> QHBoxLayout:
    """Return a layout of these widgets, layouts, gaps in pixels and STRETCHes, side by side."""
    return _filled(QHBoxLayout(), parts, spacing, margins)


def column(*parts: Part, spacing: int = 8, margins: Margins = NO_MARGINS) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margins)


def named(widget: Widget, name: str) -> Widget:
    """Give the widget its name for screen readers."""
    widget.setAccessibleName(name)
    return widget


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setProperty("role", "page")
    widget.setLayout(layout)
    return widget


def card(layout: QLayout) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "card")
    frame.setLayout(layout)
    return frame


def rule() -> QFrame:
    line = QFrame()
    line.setProperty("role", "rule")
    return line


class _WrappedLabel(QLabel):
    """Once it is on show, it asks for just the height of its lines at the width that it has.

    Left to Qt, one wrapped label makes a short window squeeze the board first, and cut text off.
    """

    def hasHeightForWidth(self) -> bool:
        return not self.isVisible()

    def sizeHint(self) -> QSize:
        return self._as_tall_as_its_lines(super().sizeHint())

    def minimumSizeHint(self) -> QSize:
        return self._as_tall_as_its_lines(super().minimumSizeHint())

    def _as_tall_as_its_lines(self, size: QSize) -> QSize:
        return QSize(size.width(), self.heightForWidth(self.width())) if self.isVisible() else size

    def showEvent(self, event: QShowEvent) -> None:
        self.updateGeometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()


class _LiveLabel(_WrappedLabel):
    """A screen reader announces each line of this label when it comes into view."""

    def __init__(self) -> None:
        super().__init__()
        self._news = News()

    def setText(self, text: str) -> None:
        super().setText(text)
        self._tell_soon()

    def clear(self) -> None:
        self.setText("")

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._tell_soon()

    def hideEvent(self, event: QHideEvent) -> None:
        self._tell_soon()

    def _tell_soon(self) -> None:
        """Wait till the window has settled, since a label may be hidden as soon as it is filled."""
        QTimer.singleShot(0, self, self._tell)

    def _tell(self) -> None:
        self._news.tell(self.text().splitlines() if self.isVisible() else ())


def label(text: str = "", role: str = "", *, wrap: bool = False, live: bool = False) -> QLabel:
    """Return a plain label. The roles are title, heading, strong, muted, small, error, accent.

    A screen reader announces whatever an error or a `live` label says.
    """
    widget = _LiveLabel() if live or role == "error" else _WrappedLabel() if wrap else QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    return widget


def show_text(widget: QLabel, text: str) -> None:
    widget.setText(text)
    widget.setVisible(bool(text))


def literal(text: str) -> str:
    """Return the text escaped for a button, tab or menu item, where & would mark a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """Return the text escaped for a tooltip, which would read tags as markup."""
    # A screen reader says a tooltip's tags, so a text that is safe and needs no wrapping has none.
    if "<" not in text and "&" not in text and all(len(line) < 80 for line in text.splitlines()):
        return text
    import html  # whose table of entities would slow the launch

    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>"


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            # Setting a sheet polishes it again. `style()` would make PySide build QStyle's enums.
            widget.setStyleSheet("/**/")


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


class Button(QPushButton):
    """Enter presses this button, as it would in a dialog."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def button(
    text: str, on_click: Callable[[], object] | None = None, role: str = "", name: str = ""
) -> QPushButton:
    """Return a primary, link, chip, square, menu or plain button. `name` explains a symbol."""
    widget = Button(literal(text))
    widget.setProperty("role", role)
    widget.setAutoDefault(False)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    if name:
        widget.setAccessibleName(name)
        widget.setToolTip(tooltip(name))
    if on_click:
        widget.clicked.connect(lambda: on_click())
    return widget


class _Chooser(QComboBox):
    """Shortens a long choice with an ellipsis, where Qt would cut it off."""

    def showPopup(self) -> None:
        from PySide6.QtWidgets import QStyledItemDelegate

        # Qt's delegate ignores the style sheet. Setting ours builds the list, so it waits till now.
        if not self.findChild(QStyledItemDelegate):
            self.setItemDelegate(QStyledItemDelegate(self))
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics = self.fontMetrics()
        if metrics.horizontalAdvance(self.currentText()) <= self.width() - px(_CHOOSER_TRIM):
            super().paintEvent(event)
            return
        # Imported late, since these classes would slow the launch.
        from PySide6.QtWidgets import QStyle, QStyleOptionComboBox, QStylePainter

        option, box = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        room = self.style().subControlRect(
            box, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        option.currentText = metrics.elidedText(
            self.currentText(), Qt.TextElideMode.ElideMiddle, room.width() - 2
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


def chooser(name: str, items: Iterable[str] = ()) -> QComboBox:
    box = named(_Chooser(), name)
    box.setAccessibleDescription(name)  # On Linux, Qt gives the choice in place of the name.
    box.setMaxVisibleItems(14)
    box.addItems(list(items))
    return box


class Banner(QFrame):
    """Shows a message in place, in one of the tones plain, info, good and warning."""

    def __init__(self, tone: str = "plain") -> None:
        super().__init__()
        self.setProperty("tone", tone)
        self.heading = label(role="heading", wrap=True, live=True)
        self.text = label(wrap=True, live=True)
        self.setLayout(column(self.heading, self.text, spacing=5, margins=(16, 12, 16, 12)))
        self.heading.hide()

    def say(self, text: str, heading: str = "", tone: str = "") -> None:
        show_text(self.heading, heading)
        show_text(self.text, text)
        if tone:
            restyle(self, "tone", tone)
        self.show()


class EmptyState(QWidget):
    """Fills an empty pane with a sentence, and examples to click."""

    def __init__(
        self, heading: str, text: str, examples: Iterable[tuple[str, Callable[[], object]]] = ()
    ) -> None:
        super().__init__()
        self.heading = label(heading, "title", wrap=True)
        self.text = label(text, "muted", wrap=True)
        for line in self.heading, self.text:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.examples = [button(*example) for example in examples]
        examples_row = row(STRETCH, *self.examples, STRETCH)
        self.setLayout(
            column(
                STRETCH, self.heading, self.text, 10, examples_row, STRETCH, margins=CARD_MARGINS
            )
        )

    def say(self, heading: str, text: str) -> None:
        self.heading.setText(heading)
        self.text.setText(text)


class Figures(QWidget):
    def __init__(self, *, live: bool = False) -> None:
        """A screen reader announces live figures as they appear."""
        super().__init__()
        self._news = News() if live else None
        self._row = row(spacing=14)
        self.setLayout(self._row)

    def show_figures(self, figures: Sequence[tuple[str, str]]) -> None:
        clear_layout(self._row)
        self.setAccessibleName(as_sentences(*map(" ".join, figures)))
        if self._news:
            self._news.tell(map(" ".join, figures))
        for figure, meaning in figures:
            lines = label(figure, "figure"), label(meaning, "muted")
            for line in lines:
                line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._row.addWidget(holder(column(*lines, spacing=0)))
