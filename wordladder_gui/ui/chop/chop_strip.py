"""Plays one chop in tiles: the letter drops out, and the others close up."""

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...engine.chop.tree import Chain
from ...engine.words.letters import capitals, extra_place, face, runs_leftwards
from ..shell.preference import Preference
from ..widgets.scale import px, scaled
from ..widgets.tiles import Tile, paint_tile

_TILE, _PITCH = 30, 33
_MILLISECONDS = 650


def _new_places(longer: str, shorter: str) -> list[int | None]:
    """Return each letter's place in the shorter word, or None for the chopped letter."""
    gone, free = extra_place(longer, shorter), list(enumerate(shorter))
    places: list[int | None] = []
    for place, letter in enumerate(longer):
        home = next((each for each in free if each[1] == letter and place != gone), None)
        free = [each for each in free if each != home]
        places.append(home[0] if home else None)
    return places


class ChopStrip(QWidget):
    def __init__(self, has_motion: Preference) -> None:
        super().__init__()
        self._has_motion = has_motion
        self._step: Chain = ()
        self.motion = QVariantAnimation(self)
        self.motion.setStartValue(0.0)
        self.motion.setEndValue(1.0)
        self.motion.setDuration(_MILLISECONDS)
        self.motion.valueChanged.connect(lambda: self.update())
        scaled(self.setFixedHeight, _TILE + 8)

    def show_step(self, path: Chain) -> None:
        if path[-2:] != self._step:
            self._step = path[-2:]
            self.setAccessibleName(" to ".join(map(capitals, self._step)))
            self.motion.stop()
            if len(self._step) == 2 and self._has_motion.is_on and self.isVisible():
                self.motion.start()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._step:
            return
        shorter, longer = min(self._step, key=len), max(self._step, key=len)
        is_moving = self.motion.state() == QVariantAnimation.State.Running
        done = self.motion.currentValue() if is_moving else 1.0
        is_growing = longer == self._step[-1]
        done = 1 - done if is_growing else done
        fall, closing = (min(max(2.5 * done - start, 0), 1) for start in (0.4, 1.4))
        closing = QEasingCurve(QEasingCurve.Type.InOutCubic).valueForProgress(closing)
        pitch = min(px(_PITCH), self.width() // len(longer))
        side = pitch * _TILE / _PITCH
        homes = _new_places(longer, shorter) if shorter != longer else range(len(longer))
        is_mirrored = runs_leftwards(longer)

        def tile(place: float, top: float) -> QRectF:
            return QRectF(
                (len(longer) - 1 - place if is_mirrored else place) * pitch, top, side, side
            )

        with QPainter(self) as painter:
            for place, home in enumerate(homes):
                if home is None:
                    painter.setOpacity(1 - fall)
                    style = Tile.CHANGED if is_growing else Tile.CHOPPED
                    paint_tile(painter, tile(place, 1 + fall**2 * side), face(longer, place), style)
                    painter.setOpacity(1)
                else:
                    letter = face(shorter, home) if closing > 0.5 else face(longer, place)
                    paint_tile(painter, tile(place + (home - place) * closing, 1), letter)
