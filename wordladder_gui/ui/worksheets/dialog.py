"""A worksheet: its puzzles, their order and its page. Each change is kept in the library."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import islice
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QMenu, QPushButton, QTabWidget, QWidget

from ...engine.budget import Budget
from ...engine.games.game import AnyAttempt
from ...engine.games.run import Daily, DailyKind
from ...engine.limits import BadInput
from ...engine.maker.classics import Classic
from ...engine.maker.suggestions import giveaway
from ...engine.sheets.editing import Spot, edited, name_of
from ...engine.sheets.printout import Printout, answered, solved_printout
from ...engine.sheets.spellings import another_spelling_puzzle
from ...engine.sheets.worksheet import Options, OurClues, Sheet, usual_clues, usual_title
from ...engine.words.ages import AGES
from ...engine.words.lexicon import Lexicon
from ...engine.words.phrases import counted, word_list
from ...library.records import Record
from ...library.sharing.backup import worksheet_file
from ...library.sharing.kinds import BACKUP_SUFFIX
from ...library.worksheets import Worksheet
from ...playing.days import day_puzzle
from ..shell.commands import local_key, with_local_keys
from ..shell.puzzle_choices import fill_with_classics, worksheet_entry
from ..shell.saving import file_name, save_as
from ..shell.workspace import STAYS_COVERED, Workspace
from ..widgets.controls import (
    STRETCH,
    EmptyState,
    Growing,
    button,
    card,
    column,
    holder,
    label,
    literal,
    named,
    restyle,
    row,
)
from ..widgets.reflow import Overflow, Toolbar
from .adding import ADDING, Maker, NewPuzzlesForm, SpellingsForm
from .options_form import usual_options
from .print_dialog import NO_NEWS, News, Proof
from .pupils_form import PupilsForm
from .sheet_dialog import SheetDialog
from .sheet_list import list_opener
from .text_editor import TextEditor

_OPTIONS, _PRESENTING = "worksheet_options", "present worksheet"
_MOST_IN_A_MENU = 20
_HOW_TO_EDIT = "Click shaded text to change it, or a blank row to give it a clue. By keyboard, F2."
_IS_A_COPY = (
    "Added a copy, which will not follow changes to the original. Click its clues to change them."
)


class WorksheetDialog(SheetDialog):
    present_asked = Signal(object, int)
    """This sends the sheet, ready for print, and the place of the puzzle to begin with."""

    def __init__(
        self, workspace: Workspace, parent: QWidget | None, worksheet: Worksheet | None = None
    ) -> None:
        super().__init__(workspace, parent, "Worksheet")
        self.list = named(QListWidget(), "Puzzles on the worksheet")
        self.list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.new_form, self.spellings_form = NewPuzzlesForm(workspace), SpellingsForm(workspace)
        self.pupils = PupilsForm(workspace)
        self.present_button = button(
            "Present", self._present, name=with_local_keys("Present to a class (F11)")
        )
        self.undo_button = button("Undo", self.undo, "link")
        self.extras.addWidget(self.present_button)
        self.add_button = self._menu_button("Add", self._fill_add_menu)
        self.sheets_button = self._menu_button("Worksheets", self._fill_sheets_menu)
        self.up = button("↑", partial(self._move, -1), "square", "Move up")
        self.down = button("↓", partial(self._move, 1), "square", "Move down")
        self.replace = button("Replace", self._replace, "link", "Replace with another like it")
        self.remove = button("Remove", self._remove, "link")
        self._starts = EmptyState(
            "No puzzles yet",
            "The Add button also offers the classics and your own puzzles.",
            [
                ("New puzzles", partial(self._show_form, self.new_form)),
                ("A spelling list", partial(self._show_form, self.spellings_form)),
            ],
        )
        commands = row(
            self.add_button,
            STRETCH,
            Toolbar(self.replace, self.remove, self.up, self.down, spacing=6),
        )
        self.views = named(QTabWidget(), "Views of the sheet")
        self.views.tabBar().setAccessibleName("Puzzles or page")
        self.views.addTab(
            holder(
                column(
                    card(column(self.list, self._starts, margins=(6,) * 4)),
                    commands,
                    margins=(0, 10, 0, 0),
                )
            ),
            "Puzzles",
        )
        self.views.addTab(Overflow(column(self.form, STRETCH, margins=(0, 10, 0, 0))), "Page")
        self._pages = self.views, self.new_form, self.spellings_form
        self.controls.addLayout(
            column(
                row(label("Worksheet", "title"), STRETCH, self.undo_button, self.sheets_button),
                self.title,
                self.pupils,
                *map(Growing, self._pages),
            )
        )
        for form in self.new_form, self.spellings_form:
            form.asked.connect(self.add)
            form.cancelled.connect(partial(self._show_form, self.views))
        self.spellings_form.refused.connect(
            lambda text: self.show_sheet(self.sheet, News(text, False))
        )
        self.spellings_form.edited.connect(
            lambda text: self._change(
                replace(self.sheet, spellings=text), typed_in=self.spellings_form
            )
        )
        self.title.textEdited.connect(
            lambda title: self._change(replace(self.sheet, title=title), typed_in=self.title)
        )
        self.pupils.age.activated.connect(lambda: self._set_age(self.pupils.age.currentData()))
        self.new_form.form.changed.connect(lambda: self._set_age(self.new_form.form.choices().age))
        self.pupils.word_list.activated.connect(self._list_chosen)
        self.preview.allow_editing(with_local_keys(_HOW_TO_EDIT))
        self.preview.paper.edit_asked.connect(self._edit)
        self.form.changed.connect(self._options_changed)
        self.list.currentRowChanged.connect(self._enable)
        self.list.currentRowChanged.connect(self._follow)
        self.list.model().rowsMoved.connect(self._dragged, Qt.ConnectionType.QueuedConnection)
        for keys, act in (
            ("Del", self._remove),
            ("Ctrl+Up", self.up.click),
            ("Ctrl+Down", self.down.click),
        ):
            QShortcut(QKeySequence(keys), self.list, act).setContext(
                Qt.ShortcutContext.WidgetShortcut
            )
        QShortcut(QKeySequence.StandardKey.Undo, self, self.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, self.redo)
        QShortcut(local_key("F2"), self, self.preview.paper.setFocus)
        QShortcut(local_key("F11"), self, self.present_button.click)
        self.finished.connect(lambda: workspace.cancel(ADDING, _PRESENTING, "worksheet menus"))
        self.finished.connect(workspace.entries_changed)
        self._others: list[Worksheet] = []
        self._recent: list[Record[Any]] = []
        self._seen: set[Printout] = set()
        self._earlier: list[Sheet] = []
        self._later: list[Sheet] = []
        self._typed_in: QWidget | None = None
        self._waits_to_edit = False
        self._followed: tuple[int, Printout | None] | None = None
        self._open(worksheet)

    @property
    def sheet(self) -> Sheet:
        return self.worksheet.sheet

    def pictured(self, *, is_answer: bool = False) -> Printout | None:
        return (
            self.sheet.printouts[max(self.list.currentRow(), 0)] if self.sheet.printouts else None
        )

    def note_look(self, printouts: Sequence[Printout]) -> None:
        """Record a look at any daily puzzle among these. Any other key is a setter's business."""
        new = set(printouts) - self._seen
        self._seen |= new
        for kind in {each.kind for each in new}:
            answers = [each.answer for each in new if each.kind == kind]
            days = {each.day for each in new if each.day}
            self.workspace.desk.note_look_at_dailies(kind, answers, days)

    def add(self, make: Maker, place: int | None = None, *, is_own: bool = False) -> None:
        """Make puzzles on a worker, and put them at the end or in place of one.

        They come from the sheet's word list. The user's own come from the window's.
        """
        sheet, list_id = self.sheet, self.sheet.list_id or self.workspace.list_id
        open_list = list_opener(self.workspace, "" if is_own else list_id)

        def done(found: tuple[list[Printout], str]) -> None:
            printouts, news = found
            try:
                changed = (
                    self.sheet.adding(printouts)
                    if place is None
                    else self.sheet.replacing(place, *printouts)
                )
            except BadInput as error:
                printouts, news = [], str(error)
            if printouts:
                self._show_form(self.views)
                current = len(self.sheet.printouts) if place is None else place
                self._change(replace(changed, list_id=list_id), current, News(news, is_own))
            else:
                self.tell(news, False)

        self.preview.place.setText("Making puzzles…")
        self.workspace.run(
            ADDING,
            lambda chosen, budget: make(sheet, open_list(chosen, budget), budget),
            done,
            label="",
            on_bad_input=lambda error: done(([], str(error))),
        )

    def add_printout(self, printout: Printout, news: str = _IS_A_COPY) -> None:
        self.add(lambda *_: ([printout], news), is_own=True)

    def add_record(self, record: Record[Any], chosen: AnyAttempt | None = None) -> None:
        """Add a puzzle with its own answer, or the one `chosen`. The guesses play no part."""
        if self.workspace.refuses_paused(record):
            self.tell(STAYS_COVERED, False)
            return
        attempt = chosen or record.begun_afresh().attempt
        day = record.daily.day if record.daily else None

        def make(_: Sheet, lexicon: Lexicon, budget: Budget) -> tuple[list[Printout], str]:
            return [replace(answered(lexicon, attempt, budget), day=day)], _IS_A_COPY

        self.add(make, is_own=True)

    def add_day(self, day: date) -> None:
        library, list_id = self.workspace.library, self.workspace.list_id

        def make(_: Sheet, lexicon: Lexicon, budget: Budget) -> tuple[list[Printout], str]:
            dailies = (Daily(kind, day) for kind in DailyKind)
            found = (day_puzzle(library, each, list_id, lexicon, budget).record for each in dailies)
            puzzles = (record.attempt.puzzle for record in found if record)
            printouts = (solved_printout(lexicon, each, budget.fresh()) for each in puzzles)
            return [replace(each, day=day) for each in printouts], ""

        # A player prints the day's puzzles to solve them, so the answers start off the page.
        options = replace(self.sheet.options, answers=False, word_bank=False)
        self._open(Worksheet(Sheet((), f"Puzzles for {day.day} {day:%B}", options)))
        self.add(make)

    def undo(self) -> None:
        self._travel(self._earlier, self._later)

    def redo(self) -> None:
        self._travel(self._later, self._earlier)

    def _travel(self, source: list[Sheet], back: list[Sheet]) -> None:
        self.workspace.cancel(ADDING)
        if source:
            back.append(self.sheet)
            self._typed_in = None
            self._keep(source.pop())
            self._show(self.list.currentRow())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.views.isHidden():
            self._show_form(self.views)
        else:
            super().keyPressEvent(event)

    def _open(self, worksheet: Worksheet | None) -> None:
        options = usual_options(self.workspace.settings, _OPTIONS, Options(name_line=True))
        age = self.new_form.form.choices().age
        blank = Sheet((), usual_title(2), options, spellings=self.spellings_form.last_typed())
        self.worksheet = worksheet or Worksheet(blank.for_age(age))
        self._earlier, self._later, self._typed_in = [], [], None
        self._show_form(self.views)
        self._show(0)
        library, opened = self.workspace.library, self.worksheet.id

        def take(found: tuple[list[Worksheet], list[Record[Any]]]) -> None:
            sheets, self._recent = found
            self._others = [each for each in sheets if each.id not in (opened, self.worksheet.id)]

        self.workspace.jobs.run(
            "worksheet menus",
            lambda _: (library.worksheets(), [*islice(library.records(), _MOST_IN_A_MENU)]),
            take,
            label="",
        )

    def _change(
        self,
        sheet: Sheet,
        current: int | None = None,
        news: News = NO_NEWS,
        typed_in: QWidget | None = None,
    ) -> None:
        """A run of typing in one field is undone as one change."""
        if typed_in is None or typed_in is not self._typed_in:
            self._earlier.append(self.sheet)
        self._later, self._typed_in = [], typed_in
        self._keep(sheet)
        self._show(self.list.currentRow() if current is None else current, news)

    def _keep(self, sheet: Sheet) -> None:
        self.worksheet = replace(self.worksheet, sheet=sheet)
        if sheet.printouts or sheet.taken_off or self.worksheet.touched is not None:
            self.worksheet = self.workspace.library.keep(self.worksheet)

    def _show(self, current: int, news: News = NO_NEWS) -> None:
        sheet, printouts = self.sheet, self.sheet.printouts
        if self.title.text() != sheet.title:
            self.title.setText(sheet.title)
        self.form.show_options(sheet.options, sheet.is_lower_case)
        self.pupils.show_sheet(sheet)
        self.spellings_form.show_list(sheet.spellings)
        self.new_form.form.age.buttons[(*AGES, None).index(sheet.age)].setChecked(True)
        self.undo_button.setVisible(bool(self._earlier))
        self.present_button.setEnabled(any(each.answer for each in printouts))
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems(
                [f"{number}.  {_named(each)}" for number, each in enumerate(printouts, 1)]
            )
            self.list.setCurrentRow(min(max(current, 0), len(printouts) - 1))
        self.list.setVisible(bool(printouts))
        self._starts.setVisible(not printouts)
        self._enable()
        self.show_sheet(self.sheet, news)

    def _enable(self) -> None:
        place, printouts = self.list.currentRow(), self.sheet.printouts
        is_chosen = 0 <= place < len(printouts)
        self.up.setEnabled(place > 0)
        self.down.setEnabled(is_chosen and place < len(printouts) - 1)
        self.remove.setEnabled(is_chosen)
        self.replace.setEnabled(
            is_chosen and bool(printouts[place].made_by or printouts[place].spellings)
        )

    def _follow(self) -> None:
        """Turn the preview to the chosen puzzle, if that has changed and the pages are ready."""
        chosen = self.list.currentRow(), self.pictured()
        if chosen != self._followed and self.print_button.isEnabled():
            self._followed = chosen
            self.preview.turn_to_puzzle(chosen[0])

    def _show_form(self, page: QWidget) -> None:
        self.workspace.cancel(ADDING)
        for each in self._pages:
            each.hide()
        for part in self.title, self.pupils:
            part.setVisible(page is not self.new_form)  # which is tall, and has its own age
        page.show()
        (self.add_button if page is self.views else page).setFocus()
        restyle(self.print_button, "role", "primary" if page is self.views else "")

    def _options_changed(self) -> None:
        options = self.form.options()
        # What follows from this sheet's age is not kept for the next sheet.
        clues = OurClues.NONE if options.clues is usual_clues(self.sheet.age) else options.clues
        usual = replace(options, instructions="", lower_case=None, clues=clues)
        self.workspace.settings.write(_OPTIONS, usual)
        is_typing = options.instructions != self.sheet.options.instructions
        self._change(
            replace(self.sheet, options=options), typed_in=self.form if is_typing else None
        )

    def _set_age(self, age: int | None) -> None:
        if age != self.sheet.age:
            self.workspace.cancel(ADDING)
            self._change(self.sheet.for_age(age))

    def _list_chosen(self) -> None:
        self.workspace.cancel(ADDING)
        self._change(self.sheet.with_list(self.pupils.word_list.currentData()))

    def _edit(self) -> None:
        """Open the chosen text for editing, as soon as the page is up to date."""
        paper = self.preview.paper
        self._waits_to_edit = not self.print_button.isEnabled()
        if paper.chosen and not self._waits_to_edit:
            self.workspace.cancel(ADDING)
            spot, text, area = paper.chosen
            editor = TextEditor(paper, name_of(self.sheet, spot), text, partial(self._write, spot))
            editor.open_at(paper.viewport().mapToGlobal(paper.mapFromScene(area.topLeft())))

    def _write(self, spot: Spot, text: str) -> None:
        sheet = edited(self.sheet, spot, text)
        printout = None if spot.puzzle is None else sheet.printouts[spot.puzzle]
        news = giveaway(printout.puzzle, printout.answer) if printout else ""
        self._change(sheet, spot.puzzle, News(news))

    def _show_proof(self, proof: Proof | None) -> None:
        super()._show_proof(proof)
        if proof:
            self._follow()
            if self._waits_to_edit:
                self._edit()

    def _present(self) -> None:
        sheet, open_list = self.sheet, self.list_for(self.sheet)
        self.workspace.run(
            _PRESENTING,
            lambda chosen, budget: sheet.ready(open_list(chosen, budget)[0]),
            lambda ready: self.present_asked.emit(ready, self.list.currentRow()),
            label="",
        )

    def _move(self, by: int) -> None:
        self.workspace.cancel(ADDING)
        place = self.list.currentRow()
        self._change(self.sheet.moving(place, place + by), place + by)

    def _dragged(self) -> None:
        places = (
            int(self.list.item(row).text().partition(".")[0]) - 1
            for row in range(self.list.count())
        )
        self._change(
            replace(self.sheet, printouts=tuple(self.sheet.printouts[place] for place in places))
        )

    def _remove(self) -> None:
        self.workspace.cancel(ADDING)
        if self.sheet.printouts:
            self._change(self.sheet.replacing(self.list.currentRow()))

    def _replace(self) -> None:
        place = self.list.currentRow()
        if recipe := self.sheet.printouts[place].made_by:
            self.add(lambda sheet, lexicon, budget: sheet.more(lexicon, recipe, 1, budget), place)
        else:
            self.add(lambda sheet, *rest: another_spelling_puzzle(sheet, place, *rest), place)

    def _menu_button(self, text: str, fill: Callable[[QMenu], object]) -> QPushButton:
        each, menu = button(text, role="menu"), QMenu(self)
        each.setMenu(menu)
        menu.aboutToShow.connect(menu.clear)
        menu.aboutToShow.connect(lambda: fill(menu))
        return each

    def _fill_add_menu(self, menu: QMenu) -> None:
        menu.addAction("&New puzzles…", partial(self._show_form, self.new_form))
        menu.addAction("From a &spelling list…", partial(self._show_form, self.spellings_form))
        classics, own, back = map(
            menu.addMenu, ("A &classic", "One of &your puzzles", "One that was &taken off")
        )

        def add_classic(classic: Classic) -> None:
            self.add(
                lambda _, lexicon, budget: (
                    [solved_printout(lexicon, classic.puzzle_for(lexicon, budget), budget.fresh())],
                    "",
                )
            )

        fill_with_classics(classics, add_classic)
        for record in self._recent:
            puzzle = record.attempt.puzzle
            about = puzzle.title[:40] or record.summary.about
            own.addAction(literal(f"{puzzle.heading}\t{about}"), partial(self.add_record, record))
        for printout in self.sheet.taken_off:
            back.addAction(literal(_named(printout)), partial(self.add_printout, printout, ""))
        for each in own, back:
            each.setEnabled(not each.isEmpty())

    def _fill_sheets_menu(self, menu: QMenu) -> None:
        menu.addAction("&New", partial(self._open, None))
        for text, act in (
            ("D&uplicate", self._duplicate),
            ("&Save for another computer…", self._save_file),
            ("&Delete", self._delete),
        ):
            menu.addAction(text, act).setEnabled(bool(self.sheet.printouts or self.sheet.taken_off))
        menu.addSeparator()
        for other in self._others[:_MOST_IN_A_MENU]:
            menu.addAction(worksheet_entry(other), partial(self._open, other))

    def _duplicate(self) -> None:
        self._open(self.workspace.library.keep(self.worksheet.duplicate()))

    def _save_file(self) -> None:
        writers = {BACKUP_SUFFIX: partial(worksheet_file, self.workspace.library, self.worksheet)}
        name = file_name(self.sheet.title) or "Worksheet"
        save_as(self.workspace, self, name, writers, self.tell)

    def _delete(self) -> None:
        self.workspace.delete(self.worksheet, self.sheet.title or "the worksheet")
        self.reject()


def _named(printout: Printout) -> str:
    clues = sum(map(bool, printout.puzzle.clues))
    size = counted(clues, "clue") if clues else counted(len(printout.puzzle.rows) - 1, "step")
    size = f"has {word_list(printout.practised)}" if printout.practised else size
    return f"{printout.heading} · {printout.puzzle.title or size}"
