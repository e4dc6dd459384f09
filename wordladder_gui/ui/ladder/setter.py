"""The panel beside a puzzle that is being edited, for someone who is setting it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QSizePolicy, QWidget

from ...engine.budget import Budget
from ...engine.games.ladder.attempt import Attempt
from ...engine.games.ladder.editing import with_clue
from ...engine.games.ladder.faults import is_true_ladder
from ...engine.ladder.puzzle import Puzzle
from ...engine.limits import MAX_CLUE_LENGTH
from ...engine.maker.setting import Soundness, soundness, with_answer, with_one_answer
from ...engine.maker.suggestions import as_offered, giveaway, suggestions, with_suggestions
from ...engine.words.letters import capitals
from ...engine.words.lexicon import Lexicon
from ...library.worksheets import Worksheet
from ..shell.puzzle_choices import worksheet_entry
from ..shell.workspace import Workspace
from ..widgets.controls import (
    CARD_MARGINS,
    STRETCH,
    Banner,
    Growing,
    button,
    column,
    holder,
    label,
    named,
    row,
    show_text,
)
from ..widgets.fields import BoardField
from ..widgets.reflow import Stacking
from ..widgets.scale import scaled

_SOUNDNESS, _SETTING = "soundness", "setting"


class SetterPanel(QWidget):
    revised = Signal(object)
    """The changed Puzzle."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._attempt: Attempt | None = None
        self._offered: list[list[str]] = []
        self._sheets: list[Worksheet] = []
        self._row = 1
        self.verdict, self.warning = Banner(), label(role="error", wrap=True)
        self.hide_words = button("Hide these words, to make it a puzzle")
        self.one_answer = button("Give it one answer", self._give_one_answer)
        self.suggest = button("Suggest clues", partial(self._suggest, instructions=False))
        self._tools = holder(row(self.one_answer, self.suggest, STRETCH))
        self._about = label(role="strong")
        instruct = button(
            "Instructions on every row", partial(self._suggest, instructions=True), "link"
        )
        self.choices = named(QListWidget(), "Clues to choose from")
        self.choices.setWordWrap(True)
        self.choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.choices.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        scaled(self.choices.setMinimumHeight, 60)
        self._choosing = holder(
            column(
                Stacking(Growing(self._about), row(instruct, STRETCH), spacing=2),
                Growing(self.choices),
                spacing=2,
            )
        )
        self.title = BoardField("Title", "Title, if it has one")
        self.title.setMaxLength(MAX_CLUE_LENGTH)
        self.add_button = button("Add to a worksheet", role="menu")
        self.add_button.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(partial(self._fill_menu, menu))
        inside = column(
            label("Setting it for someone else?", "heading"),
            self.verdict,
            self.hide_words,
            self._tools,
            self.warning,
            Growing(self._choosing, 1000),
            STRETCH,
            self.title,
            row(self.add_button, button("Print…", workspace.print_requested.emit), STRETCH),
            margins=(*CARD_MARGINS[:3], 16),
        )
        self.setLayout(inside)
        for chosen in self.choices.itemClicked, self.choices.itemActivated:
            chosen.connect(self._choose)
        workspace.entries_changed.connect(self._list_sheets)
        self._list_sheets()
        for each in self.hide_words, self.warning, self._choosing:
            each.hide()

    @property
    def _puzzle(self) -> Puzzle:
        assert self._attempt
        return self._attempt.puzzle

    def show_attempt(self, attempt: Attempt) -> None:
        self._attempt, puzzle = attempt, attempt.puzzle
        self._workspace.cancel(_SETTING)
        if self.title.text() != puzzle.title:
            self.title.setText(puzzle.title)

        def work(lexicon: Lexicon, budget: Budget) -> Callable[[], None]:
            is_whole = len(attempt.words) == len(attempt.rows) > 2
            answer = puzzle.answer_tiles or (attempt.words if is_whole else ())
            # Without an answer of its own it may be a solver's copy, which must not be spoilt.
            warning = giveaway(puzzle.hiding(answer), answer) if answer and puzzle.clues else ""
            can_offer = puzzle.answer and not puzzle.jumbled
            offered = suggestions(lexicon, puzzle.answer_tiles) if can_offer else []
            found = soundness(lexicon, puzzle, budget)
            can_hide = is_whole and is_true_ladder(lexicon, attempt.spelt_for(lexicon))
            return partial(self._show, found, warning, offered, can_hide)

        self._workspace.run(_SOUNDNESS, work, lambda show: show(), label="")

    def _list_sheets(self) -> None:
        def take(sheets: list[Worksheet]) -> None:
            self._sheets = sheets

        self._workspace.jobs.run(
            "sheets to add to", lambda _: self._workspace.library.worksheets(), take, label=""
        )

    def stop(self) -> None:
        self._workspace.cancel(_SOUNDNESS, _SETTING)

    def turn_to(self, row: int) -> None:
        self._row = row
        is_shown = row < len(self._offered) == len(self._puzzle.answer_tiles)
        self._choosing.setVisible(is_shown)
        if is_shown:
            self._about.setText(f"Clues for {capitals(self._puzzle.answer_tiles[row])}")
            self.choices.clear()
            self.choices.addItems(self._offered[row])
            if (clue := self._puzzle.row_clues[row]) in self._offered[row]:
                self.choices.setCurrentRow(self._offered[row].index(clue))

    def _show(
        self, found: Soundness, warning: str, offered: list[list[str]], can_hide: bool
    ) -> None:
        self.verdict.say(found.text, found.heading, "good" if found.is_sound else "warning")
        show_text(self.warning, warning)
        self.hide_words.setVisible(can_hide)
        self._tools.setVisible(not can_hide)
        self.one_answer.setEnabled(found.count > 1)
        self.suggest.setEnabled(found.count > 0)
        self._offered = offered
        self.turn_to(self._row)

    def _set(self, change: Callable[[Lexicon, Puzzle, Budget], Puzzle]) -> None:
        puzzle = self._puzzle
        self._workspace.run(
            _SETTING,
            lambda lexicon, budget: change(lexicon, puzzle, budget),
            self.revised.emit,
            on_failed=partial(show_text, self.warning),
        )

    def _give_one_answer(self) -> None:
        self._set(with_one_answer)

    def _suggest(self, *, instructions: bool) -> None:
        def change(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Puzzle:
            puzzle = with_answer(lexicon, puzzle, budget)
            return with_suggestions(
                puzzle, suggestions(lexicon, puzzle.answer_tiles), instructions=instructions
            )

        self._set(change)

    def _choose(self, item: QListWidgetItem) -> None:
        assert self._attempt
        text = as_offered(self._puzzle, self._row, item.text())
        self.revised.emit(with_clue(self._attempt, self._row, text).puzzle)

    def _fill_menu(self, menu: QMenu) -> None:
        menu.clear()
        menu.addAction("A new worksheet", partial(self._workspace.add_requested.emit, None))
        for each in self._sheets[:20]:
            menu.addAction(worksheet_entry(each), partial(self._workspace.add_requested.emit, each))
