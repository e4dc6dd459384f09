"""Draws the tree in tiles, with blanks for the words still to find, and reports keys and clicks."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)

from ...engine.games.chop.attempt import Entry
from ...engine.games.chop.shape import Shape
from ...engine.games.keys import Cursor
from ...engine.words.letters import capitals, face
from ...engine.words.phrases import counted
from ...printing.typeface import font
from ..board.typing_area import TypingArea
from ..map.bands import paint_bands, wrapped_layers
from ..screen_reader.announcing import as_sentences
from ..screen_reader.reading import Cell, Reading, Row
from ..widgets.painting import LEFT, SEMIBOLD, paint_box, paint_text, painter_on
from ..widgets.scale import px
from ..widgets.theme import colours
from ..widgets.tiles import Tile, corner_radius, paint_tile
from .entry_line import EntryLine
from .places import fitted

_COUNTS_WIDTH = 160


class Scene(NamedTuple):
    shape: Shape = Shape()
    found: Sequence[str] = ()
    """A click on one of these is reported by its place here. The first is the puzzle's word."""
    entry: Entry = Entry()
    hinted: str = ""
    is_finished: bool = False
    shows_missing: bool = False
    is_growing: bool = False


class TreeBoard(TypingArea):
    word_menu_requested = Signal(str, QPoint)

    def __init__(self) -> None:
        super().__init__("Chop board")
        self.scene = Scene()
        self.line = EntryLine()
        """The page puts this under the board, to show the word that is being typed."""
        self._pointed_at: tuple[str, int] | None = None
        self.rescale()

    def show_scene(self, scene: Scene) -> None:
        old, self.scene = self.scene, scene
        if scene._replace(entry=old.entry) != old:
            self.rescale()
        newest = scene.hinted if scene.hinted != old.hinted else ""
        if (word := newest or scene.entry.about) in self.places.words and scene != old:
            margin = self.places.tile
            self.bring_into_view(self.places.words[word].adjusted(0, -margin, 0, margin))
        self.viewport().update()

    def reading(self) -> Reading:
        """The word that is being typed comes first, and then a row for each length."""
        typed = " ".join(map(capitals, self.scene.entry.letters))
        rows = [Row("", [Cell("Your word", typed, self.typing_tile())])]
        for layer, top in zip(self.scene.shape.layers, self.places.tops, strict=True):
            name = f"{counted(len(layer[0]), 'letter')}, {self._count(layer)} found"
            drawn = sorted(self.places.words.keys() & layer, key=layer.index)
            start = QRectF(0, top, self.room, self.places.tile).translated(-self.scrolled())
            rows.append(Row(name, [*map(self._cell, drawn)] or [Cell("none yet", "", start)]))
        return Reading(rows, is_walked=True)

    def _cell(self, word: str) -> Cell:
        scene, links = self.scene, self.scene.shape.links
        is_hinted = word == scene.hinted and not scene.is_finished
        is_missed = scene.shows_missing and word not in scene.found
        name = self._spoken([word]) + ", hinted" * is_hinted + ", not found" * is_missed
        above = self._spoken([upper for upper, lower in links if lower == word])
        below = self._spoken([lower for upper, lower in links if upper == word])
        onward = "Grows into" if scene.is_growing else "Chops to"
        about = as_sentences(above and f"From {above}", below and f"{onward} {below}")
        return Cell(name, about, self.places.words[word].translated(-self.scrolled()))

    def _spoken(self, words: Sequence[str]) -> str:
        """List the words that are written in, and only count the others."""
        names = [capitals(word) for word in words if self._is_written(word)]
        if blanks := len(words) - len(names):
            names.append("blank" if blanks == 1 else f"{blanks} blanks")
        return ", ".join(names)

    def _count(self, layer: Sequence[str]) -> str:
        return f"{len(set(self.scene.found).intersection(layer)):,} of {len(layer):,}"

    def _is_written(self, word: str) -> bool:
        return self.scene.shows_missing or word in self.scene.found

    @property
    def room(self) -> int:
        """The width for words. It leaves out the scroll bar's, so that its coming moves nothing."""
        return self.width() - self.verticalScrollBar().sizeHint().width()

    def rescale(self) -> None:
        scene = self.scene
        layers: Sequence[Sequence[str]] = scene.shape.layers
        if scene.shape.is_counted:
            layers = [
                [w for w in each if self._is_written(w) or w == scene.hinted] for each in layers
            ]
        left = px(_COUNTS_WIDTH) * scene.shape.is_counted
        self.places = fitted(layers, self.room, self.height(), left=left)
        self.scroll_over(0, self.places.height, self.places.tile)
        self.viewport().update()

    def tile_rect(self, word: str, place: int) -> QRectF:
        return self.places.tile_rect(word, place).translated(-self.scrolled())

    def typing_tile(self) -> QRectF:
        corner = self.viewport().mapFromGlobal(self.line.mapToGlobal(QPointF()))
        return self.line.next_tile().translated(corner)

    def _tile_at(self, point: QPointF | QPoint) -> tuple[str, int] | None:
        """Return the found word and the place in it that are at this point, if any are."""
        words = (word for word in self.scene.found if word in self.places.words)
        tiles = ((word, place) for word in words for place in range(len(word)))
        return next((each for each in tiles if self.tile_rect(*each).contains(point)), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.reader.follow()
        seen = QRectF(self.viewport().rect()).translated(self.scrolled())
        with painter_on(self.viewport()) as painter:
            painter.translate(-self.scrolled())
            if self.scene.shape.is_counted:
                self._paint_counts(painter)
            else:
                layers = (
                    [*map(self.places.words.__getitem__, each)] for each in self.scene.shape.layers
                )
                paint_bands(painter, wrapped_layers(layers), colours())
                self._paint_links(painter)
            for word, box in self.places.words.items():
                if box.intersects(seen):
                    self._paint_word(painter, word)

    def _paint_links(self, painter: QPainter) -> None:
        scheme, boxes, found = colours(), self.places.words, set(self.scene.found)
        ink = scheme.good if self.scene.is_finished else scheme.accent_text
        solid = QPen(QColor(ink), max(self.places.tile / 15, 1.5), c=Qt.PenCapStyle.RoundCap)
        dashed = QPen(QColor(scheme.outline), 1, Qt.PenStyle.DashLine)
        for upper, lower in sorted(self.scene.shape.links, key=found.issuperset):
            start = QPointF(boxes[upper].center().x(), boxes[upper].bottom())
            end = QPointF(boxes[lower].center().x(), boxes[lower].top())
            bend, curve = QPointF(0, (end.y() - start.y()) * 0.55), QPainterPath(start)
            curve.cubicTo(start + bend, end - bend, end)
            painter.strokePath(curve, solid if {upper, lower} <= found else dashed)

    def _paint_counts(self, painter: QPainter) -> None:
        scheme, half = colours(), px(_COUNTS_WIDTH) / 2
        for layer, top in zip(self.scene.shape.layers, self.places.tops, strict=True):
            room = QRectF(0, top, half, self.places.tile)
            length, is_done = counted(len(layer[0]), "letter"), {*layer} <= {*self.scene.found}
            paint_text(painter, room, length, scheme.muted, font(px(13)), LEFT)
            count, ink = self._count(layer), scheme.good if is_done else scheme.text
            paint_text(
                painter, room.translated(half - px(8), 0), count, ink, font(px(13), SEMIBOLD), LEFT
            )

    def _paint_word(self, painter: QPainter, word: str) -> None:
        scene, scheme, box = self.scene, colours(), self.places.words[word]
        paint_box(painter, box, corner_radius(box), scheme.card)  # Lines pass behind a whole word.
        if word in (scene.hinted, scene.entry.about) and not scene.is_finished:
            reach = self.places.tile * 0.11
            halo = box.adjusted(-reach, -reach, reach, reach)
            edge = scheme.accent_text if word == scene.hinted else ""
            paint_box(painter, halo, corner_radius(halo) + 1, scheme.accent_tint, edge, px(2))
        for place in range(len(word)):
            letter = face(word, place) if self._is_written(word) else ""
            paint_tile(
                painter, self.places.tile_rect(word, place), letter, self._style(word, place)
            )

    def _style(self, word: str, place: int) -> Tile:
        scene, entry = self.scene, self.scene.entry
        if word not in scene.found:
            return Tile.GHOST if scene.shows_missing else Tile.PLAIN
        if word == entry.source and entry.places:
            if place in entry.places:
                return Tile.CHOPPED if place == entry.places[0] else Tile.CHANGED
        elif (word, place) == self._pointed_at and len(word) > 1 and not scene.is_growing:
            return Tile.CHOPPED
        return Tile.END if word == scene.found[0] else Tile.WON if scene.is_finished else Tile.PLAIN

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (
            tile := self._tile_at(event.position())
        ):
            self._pointed_at = None
            self.pressed.emit(Cursor(self.scene.found.index(tile[0]), tile[1]))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Do nothing, since the second click would take back the first."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._tile_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _point_at(self, tile: tuple[str, int] | None) -> None:
        if tile != self._pointed_at:
            self._pointed_at, shapes = tile, Qt.CursorShape
            self.viewport().setCursor(shapes.PointingHandCursor if tile else shapes.ArrowCursor)
            self.viewport().update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard and self.scene.found:
            self.word_menu_requested.emit(self.scene.found[-1], event.globalPos())
        elif tile := self._tile_at(event.pos()):
            self.word_menu_requested.emit(tile[0], event.globalPos())
