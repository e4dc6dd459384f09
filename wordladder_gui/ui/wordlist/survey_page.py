"""Answers "which two words are furthest apart?", overall and for each word length."""

from PySide6.QtWidgets import QTabWidget, QWidget

from ...engine import Puzzle
from ...engine.words.phrases import counted, ladder_length
from ..shell.word_labels import text_label
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, Growing, button, column, holder, label, named, row
from ..widgets.reflow import Pages, Stacking
from ..widgets.scale import scaled
from .chart import Chart
from .chips import Chip, Chips, chip_text
from .findings import Findings, FurthestPairs
from .pair_tiles import HEIGHT, PairTiles
from .table import WordTable

QUESTION = "Which two words are furthest apart?"
_HEADINGS = ("Letters", "Words", "Links", "Groups", "Largest", "Isolated", "Steps", "Furthest pair")
_KEY = (
    "A link joins two words that are one step apart. A group is the words that ladders connect, "
    "and Largest is the size of the biggest. An isolated word has no link."
)


class SurveyPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._findings = Findings(FurthestPairs(0, 0, 0, ()), ())
        self._record = self._findings.overall
        self.question = label(role="muted")
        self.headline = label(role="title")
        self.all_lengths = button("All lengths", lambda: self.choose_length(None))
        self.show_ladder = button("Show the ladder", self._open_first, "primary")
        self.tiles = PairTiles(workspace)
        self.tied = label(role="small")
        self.pairs = Chips(workspace, "The pairs that are furthest apart")
        ties = holder(column(self.tied, self.pairs, spacing=5))
        self.no_ladder = text_label(role="muted")
        scaled(ties.setFixedHeight, HEIGHT)
        scaled(ties.setMinimumWidth, 170)
        found = Stacking(self.tiles, Growing(ties), spacing=16)
        self._answer = Pages(found, holder(column(self.no_ladder, STRETCH)))

        self.chart = Chart()
        self.table = WordTable(workspace, "The list by word length", _HEADINGS, words_at=7)
        self.views = named(QTabWidget(), "Views of the survey")
        self.views.tabBar().setAccessibleName("Chart or table")
        self.views.addTab(holder(column(self.chart, margins=(22, 14, 22, 12))), "Chart")
        key = row(text_label(_KEY, "small"), margins=(14, 0, 14, 0))
        self.views.addTab(holder(column(self.table, key, margins=(8, 2, 8, 12))), "Table")
        heading = column(self.question, self.headline, spacing=2)
        top = column(
            Stacking(Growing(heading), row(self.all_lengths, self.show_ladder, STRETCH)),
            self._answer,
            spacing=10,
            margins=(22, 18, 22, 0),
        )
        self.setLayout(column(top, Growing(self.views), spacing=2))

        self.tiles.clicked.connect(self._open_first)
        self.pairs.chosen.connect(self._open)
        self.chart.length_chosen.connect(self.choose_length)
        self.chart.opened.connect(self._open_first)
        self.table.chosen.connect(self._open)
        self.table.selectionModel().selectionChanged.connect(self._row_chosen)

    def show_findings(self, findings: Findings) -> None:
        self._findings = findings
        self.table.show_rows(
            (each.length, *each.figures, each.steps, next(iter(each.pairs), ()))
            for each in findings.rows
        )
        self.chart.show_records(findings.rows)
        self.views.setTabEnabled(0, findings.overall.steps > 0)
        self.choose_length(None)

    def choose_length(self, length: int | None) -> None:
        rows, overall = self._findings.rows, self._findings.overall
        place = next((place for place, each in enumerate(rows) if each.length == length), None)
        self._record = record = overall if place is None else rows[place]
        words = f"{record.length}-letter words" if record.length else "words"
        self.question.setText(f"Which two {words} are furthest apart?")
        self.headline.setText(ladder_length(record.steps) if record.pairs else "No ladders")
        self.no_ladder.setText(f"No two {words} in this list are one step apart.")
        self._answer.setCurrentIndex(0 if record.pairs else 1)
        self.show_ladder.setEnabled(bool(record.pairs))
        if place is None and self.all_lengths.hasFocus():
            self.views.setFocus()
        self.all_lengths.setVisible(place is not None)
        if record.pairs:
            self.tiles.show_pair(record.pairs[0])
        self.tied.setText(_tie_caption(record))
        self.pairs.show_chips(record.pairs)
        longest = [each.length for each in rows if each.steps == overall.steps]
        self.chart.mark([record.length] if record.length else longest)
        if place is None:
            self.table.selectionModel().clear()
        elif not self.table.selectionModel().isRowSelected(place):
            self.table.setCurrentIndex(self.table.model().index(place, 0))

    def text(self) -> str:
        record = self._record
        lines = [self.question.text(), self.headline.text(), *map(chip_text, record.pairs)]
        if record.pair_count > len(record.pairs):
            lines.append(_tie_caption(record))
        return "\n".join([*lines, "", self.table.text()])

    def _row_chosen(self) -> None:
        for index in self.table.selectionModel().selectedRows():
            self.choose_length(self._findings.rows[index.row()].length)

    def _open_first(self) -> None:
        if self._record.pairs:
            self._open(self._record.pairs[0])

    def _open(self, pair: Chip) -> None:
        self._workspace.solve_requested.emit(Puzzle(pair[0], pair[1]))


def _tie_caption(record: FurthestPairs) -> str:
    if record.pair_count > len(record.pairs):
        return f"{len(record.pairs):,} of the {record.pair_count:,} pairs that tie"
    if record.pair_count == 1:
        return "Only one pair is this far apart"
    return f"{counted(record.pair_count, 'pair')} are this far apart"
