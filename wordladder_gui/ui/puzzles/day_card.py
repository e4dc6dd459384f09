"""One of the day's puzzles, on a card."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ...engine.games.run import DailyKind
from ...engine.games.score import Score, Status, progress
from ...engine.ladder.pattern import Pattern
from ...engine.words.letters import capitals, faces
from ...library.records import Record
from ..screen_reader.announcing import as_sentences
from ..shell.word_labels import text_label
from ..widgets.controls import STRETCH, Growing, button, column, label, restyle, row
from ..widgets.reflow import Stacking
from ..widgets.scale import px, scaled
from ..widgets.tiles import Tile, paint_tile

if TYPE_CHECKING:
    from ...playing.days import DayPuzzle

_LARGEST_TILE = 80
_USUAL_LETTERS = 6


class _Ends(QWidget):
    """The first and the last row, as tiles."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: Sequence[Pattern] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        scaled(self.setMinimumSize, 100, 50)
        scaled(self.setMaximumHeight, 2 * _LARGEST_TILE + 8)

    def show_rows(self, rows: Sequence[Pattern]) -> None:
        self._rows = rows
        self.setAccessibleName(" to ".join(capitals(each.word) or "a blank" for each in rows))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        across = max((len(each.letters) for each in self._rows), default=1)
        pitch = min(self.width() // max(across, _USUAL_LETTERS), self.height() // 2)
        with QPainter(self) as painter:
            for number, pattern in enumerate(self._rows):
                for place, letter in enumerate(faces(pattern.letters)):
                    rect = QRectF(place * pitch, number * (pitch + 1), pitch - px(3), pitch - px(3))
                    paint_tile(painter, rect, letter, Tile.END if letter else Tile.PLAIN)


class DayCard(QFrame):
    def __init__(self, kind: DailyKind, play: Callable[[DailyKind], object]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.kind = kind
        self.title = label(f"Today’s {kind.noun}", "heading")
        self.remark = label(role="muted")
        self.note, self.ends = text_label(role="muted"), _Ends()
        self.play = button("Play", lambda: play(kind))
        scaled(self.play.setMinimumWidth, 90)  # so that every card leaves its tiles the same room
        foot = row(column(self.ends, self.note, spacing=2), column(STRETCH, self.play))
        foot.setStretch(0, 1)
        self.setLayout(
            column(
                Stacking(Growing(self.title), self.remark, spacing=2),
                Growing(foot),
                spacing=6,
                margins=(18, 12, 16, 12),
            )
        )

    def show_puzzle(
        self,
        found: "DayPuzzle",
        result: Record[Any] | None,
        today: date,
        *,
        is_next: bool,
        with_time: bool,
    ) -> None:
        """Show the day's result if there is one. The button leads to any practice under way."""
        record, noun = found.record, self.kind.noun
        self.title.setText(f"Today’s {noun}" if found.daily.day == today else noun.capitalize())
        self.remark.setText(found.remark if record else "")
        score = record.score if record else Score()
        scored = result or record
        note, entries = found.remark, scored.summary.entries if scored else ()
        if scored and scored.score.has_work:
            note = progress(scored.summary, scored.score, with_time=with_time)
        elif record:
            note = record.attempt.puzzle.title or record.summary.ends_clue
        self.ends.show_rows([Pattern.parse(each) for each in (*entries[:1], *entries[-1:])])
        self.note.setText(note[:1].upper() + note[1:])
        is_solved = scored and scored.score.status is Status.SOLVED
        restyle(self.note, "role", "good" if is_solved else "muted")
        if score.status is not Status.OPEN:
            self.play.setText("View")
        else:
            self.play.setText("Practise" if result else "Resume" if score.has_work else "Play")
        self.play.setAccessibleName(f"{self.play.text()}: {found.daily.name(today)}")
        about = self.ends.accessibleName(), self.remark.text(), self.note.text()
        self.play.setAccessibleDescription(as_sentences(*about))
        self.play.setEnabled(record is not None)
        restyle(self.play, "role", "primary" if is_next else "")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.play.click()
