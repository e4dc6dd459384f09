"""The jumbled clues of the puzzle being solved, to place by keyboard, by a click or by dragging."""

from itertools import zip_longest

from PySide6.QtCore import QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import QDrag, QMouseEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from ...engine.games.ladder.attempt import Attempt
from ..board.view import CLUE_MIME
from ..shell.word_labels import text_label
from ..widgets.controls import STRETCH, Button, column, label, restyle, row


class _ClueButton(Button):
    def __init__(self, number: int) -> None:
        super().__init__()
        self._number, self._pressed_at = number, QPoint()
        self.setProperty("role", "clue")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.clue, self.place = text_label(), label(role="small")
        inside = row(self.clue, self.place, margins=(12, 5, 12, 5))
        inside.setStretch(0, 1)
        self.setLayout(inside)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved = (event.position().toPoint() - self._pressed_at).manhattanLength()
        if self.isDown() and moved >= QApplication.startDragDistance():
            self.setDown(False)
            data, drag = QMimeData(), QDrag(self)
            data.setData(CLUE_MIME, str(self._number).encode())
            drag.setMimeData(data)
            drag.setPixmap(self.clue.grab())
            drag.exec(Qt.DropAction.MoveAction)


class ClueList(QWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[_ClueButton] = []
        self._left = label(role="small")
        self._list = column(spacing=4)
        how = label("Click one, or type its number, to put it on your row.", "small", wrap=True)
        heading = row(label("Clues, in any order", "heading"), STRETCH, self._left)
        self.setLayout(column(heading, self._list, how))

    def show_clues(self, attempt: Attempt, hinted: str) -> None:
        clues = attempt.puzzle.clueing.loose
        for number in range(len(self.buttons), len(clues)):
            self.buttons.append(each := _ClueButton(number))
            each.clicked.connect(lambda _=False, number=number: self.chosen.emit(number))
            self._list.addWidget(each)
        left = len(attempt.clueing.loose)
        self._left.setText(f"{left} left" if left else "All placed")
        for number, (each, clue, home) in enumerate(
            zip_longest(self.buttons, clues, attempt.placed), 1
        ):
            each.setVisible(clue is not None)
            each.clue.setText(f"{number}.  {clue}")
            each.place.setText("" if home is None else attempt.name_of(home).removeprefix("the "))
            each.setAccessibleName(f"{each.clue.text()} {each.place.text()}")
            restyle(
                each, "state", "placed" if home is not None else "hinted" if clue == hinted else ""
            )
            restyle(each.clue, "role", "" if home is None else "muted")
