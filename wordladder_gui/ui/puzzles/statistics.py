"""The statistics of the daily puzzles: runs, best times, and steps against par."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from ...engine.games.run import Daily, DailyKind, Played, Statistics
from ...engine.games.score import clock, help_taken
from ...printing.typeface import font
from ..screen_reader.announcing import announce
from ..shell.workspace import Workspace
from ..widgets.controls import (
    STRETCH,
    EmptyState,
    Figures,
    Growing,
    button,
    card,
    column,
    holder,
    label,
    row,
)
from ..widgets.dialog import Dialog
from ..widgets.painting import LEFT, SEMIBOLD, paint_box, paint_text, painter_on
from ..widgets.reflow import Stacking
from ..widgets.scale import px, scaled
from ..widgets.theme import colours
from .opening import open_daily

_MARGINS = 18, 14, 18, 14
_NAME_WIDTH, _COUNT_WIDTH, _BAR_HEIGHT = 104, 44, 18


class _Bars(QWidget):
    """Each bar has its name before it and its count after it, so colour tells nothing."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        super().__init__()
        self._counts = counts
        scaled(self.setMinimumSize, 260, 24 * len(counts))
        self.setAccessibleName(", ".join(f"{name}: {count}" for name, count in counts.items()))

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, pitch = colours(), self.height() / len(self._counts)
        left, most = px(_NAME_WIDTH), max(1, *self._counts.values())
        room = self.width() - left - px(_COUNT_WIDTH)
        with painter_on(self) as painter:
            for place, (name, count) in enumerate(self._counts.items()):
                line = QRectF(0, place * pitch, self.width(), pitch)
                bar = QRectF(
                    left, 0, max(room * count / most, px(4 if count else 2)), px(_BAR_HEIGHT)
                )
                bar.moveTop(line.center().y() - bar.height() / 2)
                ink = scheme.text if count else scheme.muted
                paint_text(painter, line, name, ink, font(px(13)), LEFT)
                paint_box(painter, bar, px(4), scheme.accent if count else scheme.border)
                line.setLeft(bar.right() + px(7))
                paint_text(painter, line, f"{count:,}", ink, font(px(13), SEMIBOLD), LEFT)


def _runs(found: Statistics) -> QFrame:
    figures = Figures(live=True)
    figures.show_figures(
        [
            (f"{found.run:,}", "day running" if found.run == 1 else "days running"),
            (f"{found.longest_run:,}", "longest run"),
            (f"{found.solved:,}", "solved"),
            (f"{found.unaided:,}", "with no help"),
        ]
    )
    return card(column(figures, margins=_MARGINS))


def _best_time(kind: DailyKind, best: Played | None) -> QWidget:
    name = "Complete chop" if kind is DailyKind.CHOP else kind.noun.capitalize()
    time, note = label("–", "muted"), "None yet"
    if best:
        day = best.daily.day
        time = label(clock(best.score.seconds), "title")
        note = f"{day.day} {day:%b %Y}, {help_taken(best.score)}"
    time.setAccessibleName(f"{name}: {time.text()}" if best else "")
    return holder(
        row(
            column(STRETCH, label(name, "strong"), label(note, "small"), STRETCH, spacing=1),
            STRETCH,
            time,
        )
    )


def _section(title: str, about: str, *parts: Growing | None) -> QFrame:
    head = column(label(title, "heading"), label(about, "small"), spacing=2)
    return card(column(head, *parts, spacing=10, margins=_MARGINS))


class StatisticsDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, "Statistics", 680, 440)
        self._workspace, self._body = workspace, column(spacing=12)
        self._note = label(role="small", wrap=True)
        foot = row(Growing(self._note), button("Close", self.reject))
        self.arrange(Growing(self._body), foot=foot)
        library, today = workspace.library, workspace.today
        workspace.run(
            "statistics",
            lambda *_: library.standing().statistics(today),
            self._show,
            label="",
            on_failed=self._note.setText,
        )
        self.finished.connect(lambda: workspace.cancel("statistics"))

    def _show(self, found: Statistics) -> None:
        if not found.solved:
            text = "Solve one of the day’s puzzles, and your runs, times and steps will show here."
            empty = EmptyState("No results yet", text, [("Play today’s ladder", self._play)])
            self._body.addWidget(card(column(empty)))
            return
        self._note.setText("Your first finished try is the day’s result. Practice does not count.")
        bars = _Bars(found.against_par)
        sections = [_section("Steps against par", "Daily ladders", Growing(bars))]
        if self._workspace.shows_clock.is_on:
            times = (Growing(_best_time(*each)) for each in found.best_times.items())
            sections.append(_section("Best times", "First tries, with no look", *times))
        self._body.addWidget(_runs(found))
        announce(f"Steps against par. {bars.accessibleName()}")
        self._body.addWidget(Stacking(*map(Growing, sections, (4, 3)), spacing=12), 1)

    def _play(self) -> None:
        open_daily(self._workspace, Daily(DailyKind.LADDER, self._workspace.today))
        self.accept()


def show_statistics(workspace: Workspace, parent: QWidget) -> None:
    StatisticsDialog(workspace, parent).open()
