"""Draws a drop puzzle: rows of words with their clues, and the columns of spare letters."""

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)

from ...engine.games.drop.attempt import DropAttempt
from ...engine.games.drop.judge import DropJudgement
from ...engine.games.keys import Cursor
from ...engine.ladder.pattern import UNKNOWN
from ...engine.words.letters import face, runs_leftwards
from ...printing.typeface import font
from ..board.geometry import EDGE, SIGN_WIDTH, SIGNS
from ..board.painting import ink_of
from ..board.speech import tile_cells, verdict_on, word_or_length
from ..board.typing_area import TypingArea
from ..screen_reader.announcing import as_sentences
from ..screen_reader.reading import Reading, Row
from ..widgets.painting import LEFT, SEMIBOLD, paint_box, paint_text, painter_on
from ..widgets.scale import px
from ..widgets.theme import colours
from ..widgets.tiles import Tile, paint_tile
from .geometry import column_title, fitted_to

_WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


class DropBoard(TypingArea):
    word_menu_requested = Signal(str, QPoint)

    def __init__(self, attempt: DropAttempt) -> None:
        super().__init__("Drop puzzle board")
        self.cursor_at: Cursor | None = None
        self.show_attempt(attempt, DropJudgement(), None)

    def show_attempt(
        self, attempt: DropAttempt, judgement: DropJudgement, cursor: Cursor | None
    ) -> None:
        has_moved = cursor != self.cursor_at
        self.attempt, self.judgement, self.cursor_at = attempt, judgement, cursor
        self.rescale()
        if has_moved:
            self._follow_cursor()

    def reading(self) -> Reading:
        """Each word and each column of spare letters is a row, since each has its own clue."""
        shown, cursor = self.attempt.shown, self.cursor_at
        verdicts = ((word, self.judgement.verdict_on(entry)) for entry, word in enumerate(shown))
        news = [verdict_on(word, each) for word, each in verdicts if each and UNKNOWN not in word]
        rows = [self._row(entry, word) for entry, word in enumerate(shown)]
        return Reading(rows, cursor or (0, 0), news, is_walked=cursor is None)

    def _row(self, entry: int, word: str) -> Row:
        tiles = [
            (letter.strip(UNKNOWN), self._style_of(Cursor(entry, place)))
            for place, letter in enumerate(word)
        ]
        clue, verdict = self.attempt.clues[entry], self.judgement.verdict_on(entry)
        title = self.attempt.name_of(entry)
        name = as_sentences(
            f"{title[0].upper()}{title[1:]}, {word_or_length(tiles)}",
            clue and f"Clue: {clue}",
            verdict.text if verdict else "",
        )
        return Row(name, tile_cells(tiles, lambda place: self.tile_rect(Cursor(entry, place))))

    def rescale(self) -> None:
        places = fitted_to(self.attempt, self.width(), self.height())
        self.runs_leftwards = runs_leftwards("".join(self.attempt.guesses))
        self._places = places.mirrored() if self.runs_leftwards else places
        self.scroll_over(places.width, places.height, places.tile)
        self.viewport().update()

    def tile_rect(self, tile: Cursor) -> QRectF:
        return self._places.tiles[tile].translated(-self.scrolled())

    def typing_tile(self) -> QRectF | None:
        return self.tile_rect(self.cursor_at) if self.cursor_at else None

    def _follow_cursor(self) -> None:
        if tile := self.cursor_at:
            reach = self._places.rows[self.attempt.row_of(tile)].height() + EDGE
            self.bring_into_view(self._places.tiles[tile].adjusted(-EDGE, -reach, EDGE, reach))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()
        self._follow_cursor()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.reader.follow()
        attempt, places, scheme = self.attempt, self._places, colours()
        shown, pad = attempt.shown, px(5)
        with painter_on(self.viewport()) as painter:
            painter.translate(-self.scrolled())
            for column in attempt.column_entries:
                first, last = (places.tiles[Cursor(column, attempt.rows[end])] for end in (0, -1))
                band = first.united(last).adjusted(-pad, -pad, pad, pad)
                paint_box(painter, band, px(9), scheme.accent_tint)
            figures = font(places.text_size - 1, SEMIBOLD)
            side = Qt.AlignmentFlag.AlignRight if self.runs_leftwards else LEFT
            for row, rect in enumerate(places.rows, 1):
                beside = QRectF(rect.left(), rect.top(), rect.width(), places.tile)
                paint_text(
                    painter,
                    beside,
                    str(row),
                    scheme.muted,
                    figures,
                    side | Qt.AlignmentFlag.AlignVCenter,
                )
            for tile, rect in places.tiles.items():
                paint_tile(painter, rect, face(shown[tile.row], tile.place), self._style_of(tile))
            for entry, rect in places.clues.items():
                self._paint_clue(painter, entry, rect)
            if self.cursor_at:
                self.paint_cursor(painter, places.tiles[self.cursor_at])

    def _style_of(self, tile: Cursor) -> Tile:
        judgement, is_spare = self.judgement, tile.row in self.attempt.column_entries
        if judgement.is_won:
            return Tile.WON_CHANGED if is_spare else Tile.WON
        if tile in judgement.clashes or (tile.row in judgement.wrong and not is_spare):
            return Tile.WRONG
        is_filled_in = (
            is_spare
            and self.attempt.found_spares(tile.place)[self.attempt.column_entries.index(tile.row)]
        )
        return Tile.CHANGED if is_filled_in else Tile.PLAIN

    def _paint_clue(self, painter: QPainter, entry: int, rect: QRectF) -> None:
        """Paint an entry's clue, with its mark straight after it."""
        attempt, scheme, size = self.attempt, colours(), self._places.text_size
        is_column = entry in attempt.column_entries
        text = column_title(attempt, entry) if is_column else attempt.clues[entry]
        is_current = self.cursor_at and self.cursor_at.row == entry
        ink = scheme.accent_text if is_current or is_column else scheme.text
        room = rect.adjusted(0, 0, 0 if is_column else -px(SIGN_WIDTH), 0)
        paint_text(painter, room, text, ink, font(size), _WRAPPED)
        if verdict := self.judgement.verdict_on(entry):
            used = QFontMetrics(font(size)).boundingRect(room.toRect(), _WRAPPED, text).width()
            after = QRectF(room.left() + used + px(6), room.top(), px(SIGN_WIDTH), size * 1.25)
            paint_text(
                painter,
                after,
                SIGNS[verdict.mark],
                ink_of(verdict.mark),
                font(size, SEMIBOLD),
                LEFT,
            )

    def _tile_at(self, point: QPointF) -> Cursor | None:
        """Return the tile at a point. A clue stands for the first tile of its entry."""
        point += self.scrolled()
        clues = ((Cursor(entry, 0), rect) for entry, rect in self._places.clues.items())
        found = (
            tile for tile, rect in (*self._places.tiles.items(), *clues) if rect.contains(point)
        )
        return next(found, None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (
            tile := self._tile_at(event.position())
        ):
            self.pressed.emit(tile)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        tile, at = self._tile_at(QPointF(event.pos())), event.globalPos()
        if event.reason() == QContextMenuEvent.Reason.Keyboard and (tile := self.cursor_at):
            at = self.viewport().mapToGlobal(self.tile_rect(tile).bottomLeft().toPoint())
        if tile and UNKNOWN not in (word := self.attempt.shown[tile.row]):
            self.word_menu_requested.emit(word, at)
