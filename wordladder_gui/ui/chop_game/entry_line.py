"""The word that is being typed, in tiles, or else a line of text."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from ...engine.words.letters import capitals, faces, runs_leftwards
from ..screen_reader.announcing import News
from ..widgets.controls import restyle
from ..widgets.painting import paint_box, painter_on
from ..widgets.scale import px, scaled
from ..widgets.theme import colours
from ..widgets.tiles import corner_radius, paint_tile

_HEIGHT = 38


class EntryLine(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.letters, self._replies = "", News()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        scaled(self.setMinimumSize, 140, _HEIGHT)

    def show_entry(self, letters: str, text: str, role: str) -> None:
        self.letters = letters
        self.setText("" if letters else text)
        self.setAccessibleName(f"Your word: {capitals(letters)}" if letters else text)
        self._replies.tell(() if role == "muted" else [self.text()])
        restyle(self, "role", role)
        self.update()

    def _tiles(self) -> list[tuple[str, QRectF]]:
        """Return each letter with its tile, and an empty one for the next."""
        shown = faces(self.letters)
        shown.insert(0 if runs_leftwards(self.letters) else len(shown), "")
        pitch = min(px(_HEIGHT), (self.width() - 4) // len(shown))
        left, tile = (self.width() - pitch * len(shown)) // 2, max(pitch - px(4), 2)
        top = (self.height() - tile) // 2
        return [(each, QRectF(left + n * pitch, top, tile, tile)) for n, each in enumerate(shown)]

    def next_tile(self) -> QRectF:
        """Return where the next letter goes. Before the first, that is clear of the text."""
        tile = next(rect for letter, rect in self._tiles() if not letter)
        return tile if self.letters else tile.translated(-tile.left(), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.letters:
            super().paintEvent(event)
            return
        with painter_on(self) as painter:
            for letter, rect in self._tiles():
                if letter:
                    paint_tile(painter, rect, letter)
                else:
                    ink = colours().accent_text
                    paint_box(painter, rect, corner_radius(rect), edge=ink, thickness=px(2))
