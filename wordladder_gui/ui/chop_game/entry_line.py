"""The word that is being typed, in tiles, or else a line of text."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from ...engine.words.letters import capitals, faces, runs_leftwards
from ..widgets.controls import restyle
from ..widgets.painting import paint_box, painter_on
from ..widgets.scale import px, scaled
from ..widgets.theme import colours
from ..widgets.tiles import corner_radius, paint_tile

_HEIGHT = 38


class EntryLine(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.letters = ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        scaled(self.setMinimumSize, 140, _HEIGHT)

    def show_entry(self, letters: str, text: str, role: str) -> None:
        self.letters = letters
        self.setText("" if letters else text)
        self.setAccessibleName(f"Your word: {capitals(letters)}" if letters else text)
        restyle(self, "role", role)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.letters:
            super().paintEvent(event)
            return
        shown = faces(self.letters)
        shown.insert(0 if runs_leftwards(self.letters) else len(shown), "")
        pitch = min(px(_HEIGHT), (self.width() - 4) // len(shown))
        left, tile = (self.width() - pitch * len(shown)) // 2, max(pitch - px(4), 2)
        with painter_on(self) as painter:
            for place, letter in enumerate(shown):
                rect = QRectF(left + place * pitch, (self.height() - tile) // 2, tile, tile)
                if letter:
                    paint_tile(painter, rect, letter)
                else:
                    ink = colours().accent_text
                    paint_box(painter, rect, corner_radius(rect), edge=ink, thickness=px(2))
