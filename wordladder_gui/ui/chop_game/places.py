"""Works out where each word of the board goes, and how large its tiles are."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from ...engine.words.letters import runs_leftwards
from ..widgets.scale import px

_LARGEST_TILE, _COMFORTABLE_TILE, _SMALLEST_TILE = 40, 20, 16
_TILE_BESIDE_COUNTS = 27
_EDGE = 7  # This leaves room for the outline of a hinted word.
# These are in tiles.
_PITCH = 1.12
_LEAST_WORD_GAP, _MOST_WORD_GAP = 0.55, 1.5
_LEAST_ROW_GAP, _MOST_ROW_GAP = 0.6, 1.5
_LINE_GAP = 0.3


class Places(NamedTuple):
    tile: int
    words: dict[str, QRectF]
    tops: list[float]
    """Where each layer begins."""
    height: int

    def tile_rect(self, word: str, place: int) -> QRectF:
        box, column = self.words[word], len(word) - 1 - place if runs_leftwards(word) else place
        return QRectF(box.left() + column * round(self.tile * _PITCH), box.top(), *[self.tile] * 2)


def fitted(layers: Sequence[Sequence[str]], width: int, height: int, *, left: int = 0) -> Places:
    """Set the layers out in this room. With a `left` margin they begin there, and may scroll."""
    edge = px(_EDGE)
    room, tall = width - left - 2 * edge, height - 2 * edge
    longest = max((len(layer[0]) for layer in layers if layer), default=1)
    tile = px(_TILE_BESIDE_COUNTS) if left else _best_tile(layers, room, tall)
    tile = max(min(tile, int(room / longest / _PITCH) - 1), 4)
    lines = [_lines(layer, tile, room) for layer in layers]
    spare = (tall - _height(lines, tile, 0)) / max(len(layers) - 1, 1)
    gap = _LEAST_ROW_GAP * tile if left else min(spare, _MOST_ROW_GAP * tile)
    gap = max(gap, _LEAST_ROW_GAP * tile)
    whole = _height(lines, tile, gap)
    top, words, tops = edge + (0 if left else max(tall - whole, 0) / 2), {}, []
    for layer in lines:
        tops.append(top)
        for line in layer:
            wide = _word_width(len(line[0]), tile) if line else 0
            between = (room - wide * len(line)) / max(len(line) - 1, 1)
            step = wide + min(between, tile * (_LEAST_WORD_GAP if left else _MOST_WORD_GAP))
            start = edge + (left or (room - step * (len(line) - 1) - wide) / 2)
            for number, word in enumerate(line):
                words[word] = QRectF(round(start + number * step), round(top), wide, tile)
            top += tile * (1 + _LINE_GAP)
        top += gap - tile * _LINE_GAP
    return Places(tile, words, tops, round(whole) + 2 * edge)


def _best_tile(layers: Sequence[Sequence[str]], room: int, tall: int) -> int:
    """Return the largest comfortable size that wraps fewest layers, or else any that fits."""

    def merit(tile: int) -> tuple[bool, bool, int, int]:
        lines = [_lines(layer, tile, room) for layer in layers]
        fits = _height(lines, tile, _LEAST_ROW_GAP * tile) <= tall
        is_comfortable = fits and tile >= px(_COMFORTABLE_TILE)
        return fits, is_comfortable, -sum(map(len, lines)), tile if fits else -tile

    # In large print it scrolls sooner than use tiles too small for the window's text.
    smallest = max(px(_SMALLEST_TILE), px(_SMALLEST_TILE + 12) - 12)
    return max(range(smallest, px(_LARGEST_TILE) + 1), key=merit)


def _word_width(letters: int, tile: int) -> int:
    return (letters - 1) * round(tile * _PITCH) + tile


def _lines(layer: Sequence[str], tile: int, room: int) -> list[Sequence[str]]:
    """Deal a layer's words onto as few lines as will hold them, so that each keeps its side."""
    if not layer:
        return [()]
    gap = _LEAST_WORD_GAP * tile
    most = max(int((room + gap) // (_word_width(len(layer[0]), tile) + gap)), 1)
    count = ceil(len(layer) / most)
    return [layer[line::count] for line in range(count)]


def _height(lines: Sequence[Sequence[object]], tile: int, gap: float) -> float:
    extra_lines = sum(len(layer) - 1 for layer in lines)
    return len(lines) * (tile + gap) - gap + extra_lines * tile * (1 + _LINE_GAP)
