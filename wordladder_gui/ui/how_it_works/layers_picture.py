"""Shows breadth-first search as rows of words, each one step further from the start."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...engine.teaching.breadth_first import BreadthFirstEvent, Layer
from ...engine.teaching.side_by_side import Moment
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted
from ...printing.typeface import font
from ..widgets.painting import SEMIBOLD
from ..widgets.theme import colours
from .painting import (
    PILL_GAP,
    PILL_HEIGHT,
    Picture,
    Pill,
    box,
    pill_width,
    pills_across,
    rows_to_show,
    write,
)

_LABEL_WIDTH = 78
_SHORTEST_ROW, _TALLEST_ROW = 36, 50
_BAR_HEIGHT, _SHORTEST_BAR = 5, 14


def _distance(steps: int) -> str:
    return counted(steps, "step") if steps else "Start"


class LayersPicture(Picture):
    def describe(self, moment: Moment) -> str:
        event = moment.breadth_first
        said = [
            f"{_distance(steps)}: {counted(layer.size, 'word')}, {layer.tried:,} tried."
            for steps, layer in enumerate(event.layers)
        ]
        return " ".join([*said, ", ".join(map(capitals, event.ladder))]).strip()

    def paint(self, painter: QPainter, moment: Moment) -> None:
        event, scheme = moment.breadth_first, colours()
        layers = event.layers
        rows = rows_to_show(len(layers), self.down // _SHORTEST_ROW, len(layers))
        pitch = min(_TALLEST_ROW, self.down // len(rows))
        width = self.across - _LABEL_WIDTH
        largest = max(layer.size for layer in layers)
        sample = [word for layer in layers for word in layer.words[:6]]
        pill = pill_width([*sample, *event.ladder], width)
        for row, steps in enumerate(rows):
            top = row * pitch
            if steps is None:
                hidden = counted(len(layers) - len(rows) + 1, "more layer")
                gap = QRectF(_LABEL_WIDTH, top, width, PILL_HEIGHT + 6)
                write(painter, gap, f"… {hidden}", scheme.muted)
                continue
            layer = layers[steps]
            name = QRectF(0, top, _LABEL_WIDTH - 4, 17)
            write(painter, name, _distance(steps), scheme.text, font(13, SEMIBOLD))
            write(
                painter, name.translated(0, 16), counted(layer.size, "word"), scheme.muted, font(11)
            )
            self._words(painter, QRectF(_LABEL_WIDTH, top, pill, PILL_HEIGHT), event, steps)
            length = max(_SHORTEST_BAR, width * layer.size / largest)
            self._bar(
                painter, QRectF(_LABEL_WIDTH, top + PILL_HEIGHT + 3, length, _BAR_HEIGHT), layer
            )

    def _words(self, painter: QPainter, rect: QRectF, event: BreadthFirstEvent, steps: int) -> None:
        scheme, layer = colours(), event.layers[steps]
        words = list(dict.fromkeys((*event.ladder[steps : steps + 1], *layer.words)))
        for word in words[: pills_across(self.across - rect.left(), rect.width())]:
            if word in event.ladder:
                look = Pill(scheme.card, scheme.good)
            elif word == event.word:
                look = Pill(scheme.on_accent, scheme.accent)
            elif event.outcome or layer.tried == layer.size:
                look = Pill(scheme.muted, scheme.subtle)
            else:
                look = Pill(scheme.accent_text, scheme.accent_tint)
            look.paint(painter, rect, word)
            rect = rect.translated(rect.width() + PILL_GAP, 0)

    def _bar(self, painter: QPainter, rect: QRectF, layer: Layer) -> None:
        """Paint a bar for the layer, filled as far as its words have been tried."""
        box(painter, rect, 2, colours().border)
        if layer.tried:
            rect.setWidth(max(_BAR_HEIGHT, rect.width() * layer.tried / layer.size))
            box(painter, rect, 2, colours().accent)
