"""Gives each word of a map its box, in a pane of some size."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QFont, QFontMetricsF

from ...engine.maps.tidy import tidy_middles
from ...engine.maps.word_map import PASSING, Place, WordMap, word_of
from ...engine.words.letters import capitals
from ...printing.typeface import font
from ..widgets.painting import SEMIBOLD

MORE = "+"
"""This stands where a word would, for the button that opens a layer's folded words."""
WORD_HEIGHT = 26
MARGIN = 12
_PADDING = 10
_CENTRE_SIZE, _STUB_SIZE, _MORE_SIZE = 1.4, 0.8, 0.88
_WORD_GAP, _BRANCH_GAP, _ROOMY_PITCH = 6, 12, 128
_LINE_PITCH, _WIDEST_PICTURE = WORD_HEIGHT + 4, 1000
_LEAST_LADDER_GAP, _LEAST_CHOP_GAP, _MOST_LAYER_GAP = 16, 21, 46
_ROOM_FOR_CAPTIONS = 190
_MOST_STRETCH = 1.4
_CROWDED_LINKS = 12


class Scales(NamedTuple):
    """A map is shrunk below full size only if that lets it fit, across or down."""

    most: float
    least_across: float = 0
    least_down: float = 0


def word_font() -> QFont:
    return font(13, SEMIBOLD)


class Placing:
    """`size` and `boxes` are in the map's own units, and `scale` is the one to open it at."""

    def __init__(
        self, word_map: WordMap, pane: QSizeF | None, scales: Scales, folds_growth: bool = False
    ) -> None:
        """With no pane, the map takes the room that it needs."""
        self._map, self._metrics = word_map, QFontMetricsF(word_font())
        self._least_gap = _LEAST_LADDER_GAP if word_map.centre is None else _LEAST_CHOP_GAP
        self.labels: dict[Place, str] = {}
        self._sizes: dict[Place, QSizeF] = {}
        widest = (
            pane.width() / scales.least_across if pane and scales.least_across else _WIDEST_PICTURE
        )
        self._lines = [self._wrapped(depth, widest) for depth in range(len(word_map.layers))]
        if any(lines[1:] for lines in self._lines):
            scales = scales._replace(least_down=scales.least_across)
        self.first_layer = 0
        """Earlier layers, all on the growing side, are left out for want of height."""
        centre = word_map.centre or 0
        while pane and folds_growth and self.first_layer < centre and self._height > pane.height():
            self.first_layer += 1
        rows = [line for lines in self._lines[self.first_layer :] for line in lines]
        branches = self._branches() if word_map.is_tree else {}
        width = self._width(rows, branches)
        pane = pane or QSizeF(width * 1.2, self._height + len(rows) * 20)
        across, down = pane.width() / width, pane.height() / self._height
        self.scale = min(
            scales.most,
            across if across >= scales.least_across or not word_map.is_tree else 1,
            down if down >= scales.least_down else 1,
        )
        stretch = min(max(pane.width() / self.scale / width, 1), _MOST_STRETCH)
        self._in_sight = pane.width() / self.scale - 2 * MARGIN
        width = max(width, pane.width() / self.scale)
        gaps = self._gaps(max(pane.height() / self.scale - self._height, 0))
        self.boxes: dict[Place, QRectF] = {}
        top = MARGIN + 0.0
        for row, gap in zip(rows, gaps, strict=True):
            middles = (
                [branches[at] * stretch for at in row] if branches else self._spread(row, width)
            )
            for place, middle in zip(row, middles, strict=True):
                box = self.boxes[place] = QRectF(0, 0, 0, 0)
                box.setSize(self._sizes[place])
                drop = (WORD_HEIGHT - box.height()) / 2 if place[1] == MORE else 0
                box.moveTo(width / 2 + middle - box.width() / 2, top + drop)
            top += WORD_HEIGHT * self._size_of(row[0][0]) + gap
        self.size = QSizeF(width, top)
        if word_map.is_growing:
            for box in self.boxes.values():
                box.moveBottom(self.size.height() - box.top())
        if centre and self.first_layer == centre:
            self._offer_growth(centre)

    @property
    def _height(self) -> float:
        depths = range(self.first_layer, len(self._map.layers))
        words = sum(map(self._size_of, depths)) * WORD_HEIGHT
        wrapping = sum(len(self._lines[depth]) - 1 for depth in depths) * _LINE_PITCH
        return words + wrapping + (len(depths) - 1) * self._least_gap + 2 * MARGIN

    def _gaps(self, spare: float) -> list[float]:
        """Return the gap under each line of words. Crowded links get more of the spare height."""
        links = Counter(depth for depth, _, _ in self._map.links)
        depths = range(self.first_layer, len(self._map.layers) - 1)
        needs = [
            1 if self._map.is_tree else max(links[at] / _CROWDED_LINKS, 1) ** 2 for at in depths
        ]
        share = min(spare / (sum(needs) + 0.3), _MOST_LAYER_GAP - self._least_gap)
        between = [min(self._least_gap + share * need, 2 * _MOST_LAYER_GAP) for need in needs]
        gaps: list[float] = []
        for lines, gap in zip(self._lines[self.first_layer :], [*between, MARGIN], strict=True):
            gaps += [_LINE_PITCH - WORD_HEIGHT] * (len(lines) - 1) + [gap]
        return gaps

    def _size_of(self, depth: int) -> float:
        return _CENTRE_SIZE if depth == self._map.centre else 1

    def _measure(self, place: Place, label: str, size: float) -> None:
        width = max(self._metrics.horizontalAdvance(label) + 2 * _PADDING, WORD_HEIGHT + 4)
        self.labels[place], self._sizes[place] = label, QSizeF(width, WORD_HEIGHT) * size

    def _row(self, depth: int) -> list[Place]:
        """Measure a layer's words and its button, and return their places."""
        row = [(depth, word) for word in self._map.layers[depth]]
        for place in row:
            name = place[1]
            label = ("× " if name in self._map.stuck else "") + capitals(word_of(name))
            size = _STUB_SIZE if name in self._map.stubs else self._size_of(depth)
            self._measure(place, "" if name.startswith(PASSING) else label, size)
        if self._map.folded and self._map.folded[depth]:
            row.append((depth, MORE))
            self._measure(row[-1], f"+{self._map.folded[depth]:,} more", _MORE_SIZE)
        return row

    def _wrapped(self, depth: int, widest: float) -> list[list[Place]]:
        """Deal a layer onto as few lines as will hold it, so that each word keeps its side."""
        row = self._row(depth)
        words = set(self._map.layers[depth]) - self._map.stubs
        count, most = 1, 1 if self._map.is_tree else len(words)
        while count < most and any(
            self._width_of(row[line::count]) + 2 * MARGIN > widest for line in range(count)
        ):
            count += 1
        lines = (row[line::count] for line in range(count))
        return sorted(lines, key=lambda line: line[-1][1] == MORE)

    def _width_of(self, row: list[Place]) -> float:
        return sum(self._sizes[place].width() + _WORD_GAP for place in row)

    def _branches(self) -> dict[Place, float]:
        widths = {name: size.width() + _BRANCH_GAP for (_, name), size in self._sizes.items()}
        by_name = tidy_middles(self._map, widths)
        middles: dict[Place, float] = {}
        for (row,) in self._lines:
            right = max(by_name[name] + widths[name] / 2 for _, name in row if name != MORE)
            middles |= {at: by_name.get(at[1], right + self._sizes[at].width() / 2) for at in row}
        left = min(middle - self._sizes[at].width() / 2 for at, middle in middles.items())
        right = max(middle + self._sizes[at].width() / 2 for at, middle in middles.items())
        return {place: middle - (left + right) / 2 for place, middle in middles.items()}

    def _width(self, rows: list[list[Place]], branches: dict[Place, float]) -> float:
        widths = list(map(self._width_of, rows))
        widths += (2 * middle + self._sizes[at].width() for at, middle in branches.items())
        if self._map.centre:
            centre = self._map.centre, self._map.layers[self._map.centre][0]
            widths.append(self._sizes[centre].width() + 2 * _ROOM_FOR_CAPTIONS)
        return max(widths) + 2 * MARGIN

    def _spread(self, row: list[Place], width: float) -> list[float]:
        """Return the middles: words evenly about the centre, and stubs under their own words."""
        widths = {place: self._sizes[place].width() for place in row}
        inside = max(self._in_sight, sum(widths.values()) + len(row) * _WORD_GAP)
        words = [at for at in row if at[1] != MORE and at[1] not in self._map.stubs]
        mean = fmean(widths[place] for place in words)
        gap = min((inside - sum(widths.values())) / len(row), max(_ROOMY_PITCH - mean, 24))
        rights = list(accumulate(widths[place] + gap for place in words))
        wanted = {
            place: right - (widths[place] + gap + rights[-1]) / 2
            for place, right in zip(words, rights, strict=True)
        }
        for depth, upper, lower in self._map.links if self._map.stubs else ():
            if lower in self._map.stubs and (depth + 1, lower) in widths:
                wanted[depth + 1, lower] = self.boxes[depth, upper].center().x() - width / 2
        order = sorted(wanted, key=lambda place: (wanted[place], place))
        if row[-1][1] == MORE:
            order.append(row[-1])
            wanted[row[-1]] = wanted[order[-2]] + (widths[order[-2]] + widths[row[-1]]) / 2 + gap
        room = [widths[place] + min(gap, 4 * _WORD_GAP) for place in order]
        middles = dict(zip(order, _apart([wanted[at] for at in order], room, inside), strict=True))
        return [middles[place] for place in row]

    def _offer_growth(self, centre: int) -> None:
        """Put one button beside the centre, in place of the whole growing side."""
        place, count = (centre - 1, MORE), len(self._map.layers[centre - 1])
        self._measure(place, f"+{count + self._map.folded[centre - 1]:,} more", _MORE_SIZE)
        beside = self.boxes[centre, self._map.layers[centre][0]]
        box = self.boxes[place] = QRectF(beside.topLeft(), self._sizes[place])
        box.moveCenter(beside.center())
        box.moveLeft(MARGIN + 76)


def _apart(wanted: Sequence[float], widths: Sequence[float], room: float) -> list[float]:
    """Return middles near those wanted, in the same order, with no overlap and within the room."""
    packed = [right - width / 2 for right, width in zip(accumulate(widths), widths, strict=True)]
    # Things that would overlap form a group, which moves as one by the mean of their wishes.
    groups: list[list[float]] = []
    for wish, middle in zip(wanted, packed, strict=True):
        groups.append([wish - middle])
        while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    most = room / 2 - sum(widths)
    shifts = (min(max(fmean(group), -room / 2), most) for group in groups for _ in group)
    return [middle + shift for middle, shift in zip(packed, shifts, strict=True)]
