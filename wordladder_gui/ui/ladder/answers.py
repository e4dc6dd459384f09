"""The state that shows answers: a ladder on the board, and the others as a list and a map."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListView, QTabWidget

from ...engine import Budget, Lexicon, Outcome, Puzzle, Solution
from ...engine.clues.clueing import CANNOT_MATCH, NO_CLUES, Clueing
from ...engine.games.keys import Cursor, Key, Press
from ...engine.games.ladder.answer import PROBABLE, LadderAnswer
from ...engine.games.ladder.clue_reading import all_placed
from ...engine.games.ladder.faults import filled_in
from ...engine.ladder.answer_map import LADDER_LIMITS, ladder_map, with_ladder
from ...engine.ladder.offers import Offer
from ...engine.ladder.pattern import BLANK, Pattern
from ...engine.ladder.puzzle import Ladder
from ...engine.ladder.solve import UNSURE, offers
from ...engine.limits import MAX_STEPS
from ...engine.maps.folding import fold
from ...engine.maps.word_map import WordMap
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted, ladder_length, word_list
from ...playing.ladder_setup import LadderPlay
from ..board.card import BoardCard
from ..board.explanation import Explanation
from ..screen_reader.announcing import News
from ..shell.commands import Command, Commands
from ..shell.pages import OnShow
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace
from ..widgets.controls import CARD_MARGINS, STRETCH, button, column, holder, label, named, row
from ..widgets.reflow import Toolbar
from ..widgets.scale import scaled
from .controller import Controller
from .ladder_list import LadderList
from .rows import LESS_FAMILIAR, WordNotes, answer_rows, attempt_rows, badges_for, notes_on

if TYPE_CHECKING:
    from ..map import MapPanel

_PAGE = 40
_RUNNERS_UP = 10
_JOBS = ("ladder-extras", "more-ladders", "ladder-offers", "ladder-meanings", "ladder-map")
_LONGEST_TOTAL_IN_PAGER = 10**7


@dataclass(frozen=True)
class _Page:
    solution: Solution
    ladders: list[Ladder]
    badges: dict[str, str]
    has_more: bool


def _page(lexicon: Lexicon, solution: Solution, limit: int, budget: Budget) -> _Page:
    most = math.inf if solution.is_sure is None else _RUNNERS_UP
    limit = int(min(limit, most))
    ladders = solution.best(limit, budget.fresh(1))
    has_more = len(ladders) == limit and (limit < solution.count or not solution.count_is_exact)
    has_more = has_more and limit < most
    inner = {word for ladder in ladders for word in ladder}
    return _Page(solution, ladders, badges_for(lexicon, inner), has_more)


class Answers(Controller):
    puzzle_wanted = Signal()

    def __init__(self, workspace: Workspace, play: LadderPlay, card: BoardCard) -> None:
        super().__init__(workspace, play, card)
        self._asked: tuple[Puzzle, float] | None = None
        self._closest: Ladder | None = None
        self._shorter: Offer | None = None
        self._left_out = ""
        self.solution: Solution | None = None
        self.shown: Ladder | None = None
        self._wanted_row: int | None = None
        self.opens_on_map = False
        self.notes = WordNotes()
        self._clueing = NO_CLUES
        self._mapped: _Mapped | None = None
        self._opened: tuple[int, ...] = ()
        """The map has a layer here for each time that its "+N more" was pressed."""
        self.map: MapPanel | None = None

        self._news = News()
        self.model = LadderList()
        self.model.more_wanted.connect(self._fetch_more)
        self.list = named(QListView(uniformItemSizes=True), "Ladders")
        self.list.setModel(self.model)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.selectionModel().currentChanged.connect(self._row_chosen)
        self._legend = label(role="small", wrap=True)
        self._map_page = holder(column())
        self.views = named(QTabWidget(), "Views of the answers")
        self.views.tabBar().setAccessibleName("Views of the ladders")
        self.views.addTab(
            holder(column(self.list, self._legend, margins=(16, 10, 10, 12))), "Ladders"
        )
        self.views.addTab(self._map_page, "Map")
        self._usual_view = workspace.settings.read("ladder_view", 1, among=range(2))
        self.views.currentChanged.connect(self._view_changed)
        self.explanation = Explanation()
        self._failure_page = holder(column(self.explanation, STRETCH, margins=CARD_MARGINS))

        self.previous = button("‹", lambda: self.step(-1), "square", "Previous ladder")
        self.next = button("›", lambda: self.step(1), "square", "Next ladder")
        self.position = label()
        scaled(self.position.setMinimumWidth, 56)
        self.position.setAlignment(Qt.AlignmentFlag.AlignCenter)
        copy = button("Copy", self.copy)
        self._pager = holder(
            row(
                self.previous,
                self.position,
                self.next,
                STRETCH,
                Toolbar(button("Make it a puzzle", self.puzzle_wanted.emit), copy),
            )
        )

    def leave(self) -> None:
        self._workspace.cancel(*_JOBS)
        self._play.stop_revealing()
        self._asked = self.solution = self.shown = self._wanted_row = None
        self._card.board.lit_row = None
        self._news.tell(())

    def show(self) -> None:
        asked = self.attempt.puzzle, self._play.current.started
        # Earlier work on this puzzle may yet take its place, and the look belongs to that.
        if asked == self._asked or self._play.is_opening:
            return
        self.leave()
        self._asked = asked

        def prepare(
            lexicon: Lexicon, answer: LadderAnswer, budget: Budget
        ) -> tuple[_Page, LadderAnswer]:
            page = _page(lexicon, answer.solution, 1, budget)
            page.badges.update(badges_for(lexicon, answer.words))
            return page, answer

        def failed(reason: str) -> None:
            self.explanation.say(reason, "No search")
            self._show_no_answer()

        self._play.reveal(prepare, self._answered, failed)

    def commands(self) -> Commands:
        if self.shown is None:
            return {}
        commands: Commands = {
            Command.NEXT_ANSWER: partial(self.step, 1),
            Command.PREVIOUS_ANSWER: partial(self.step, -1),
        }
        return commands | {Command.SAVE_MAP: self.map.save_as} if self.map else commands

    def on_show(self) -> OnShow:
        assert self.shown is not None
        view = self.map.view if self.map else None
        return OnShow(
            self.attempt.puzzle.heading,
            self._play,
            filled_in(self.attempt.puzzle, self.shown)
            if 2 < len(self.shown) <= MAX_STEPS + 1
            else None,
            view="Map" if view and view.hasFocus() else "",
            drawing=(view.drawing.word_map, view.path) if view and view.drawing else None,
        )

    def press(self, key: Press) -> None:
        if key in (Key.LEFT, Key.RIGHT):
            self.step(-1 if key is Key.LEFT else 1)
        elif isinstance(key, Cursor):
            self._light(key.row)
        elif key in (Key.UP, Key.DOWN):
            lit = self._card.board.lit_row
            self._light(0 if lit is None else lit + (1 if key is Key.DOWN else -1))

    def _light(self, row: int) -> None:
        """Light this row on the board, and its word on the map."""
        if self.shown:
            board = self._card.board
            board.lit_row = min(max(row, 0), len(self.shown) - 1)
            board.scroll_to(board.lit_row, 0)
            board.viewport().update()
            self._highlight(self.shown)

    def puzzle(self) -> Puzzle:
        puzzle, steps = self.attempt.puzzle, self.solution.steps if self.solution else None
        is_drawable = puzzle.rungs is None and steps and steps <= MAX_STEPS
        return puzzle.with_steps(steps) if is_drawable else puzzle

    def _show_no_answer(self) -> None:
        puzzle = self.attempt.puzzle
        self.side, self.footer = self._failure_page, None
        self._card.head(puzzle.heading, "" if puzzle.steps is None else ladder_length(puzzle.steps))
        self._card.board.show_rows((*attempt_rows(self.attempt, {}, WordNotes()),))
        self.ready.emit()

    def _answered(self, found: tuple[_Page, LadderAnswer], note_look: Callable[[], None]) -> None:
        page, answer = found
        self._closest = answer.words if answer.is_own else None
        self._shorter, self._left_out = answer.shorter, answer.left_out
        self.solution = solution = page.solution
        self.notes = WordNotes(dict(page.badges))
        self._mapped, self._opened = None, ()
        self.model.reset(self.notes.badges, solution.puzzle)
        self.model.grow_to(page.ladders, page.has_more)
        if self.map:
            self.map.show_map(None, {})
        if solution.outcome is Outcome.FOUND:
            self.side = self.views
            with QSignalBlocker(self.views):  # the runners-up matter more than the map
                usual = self._usual_view if solution.is_sure is None else 0
                self.views.setCurrentIndex(1 if self.opens_on_map else usual)
            self.opens_on_map = False
            self._card.board.verticalScrollBar().setValue(0)
            self._show(answer.words)
            note_look()
        else:
            heading = "No ladder" if solution.outcome is Outcome.NONE else "Undecided"
            self.explanation.say(solution.reason or "", heading)
            self._show_no_answer()
        self._workspace.jobs.after_painting("ladder-extras", partial(self._fetch_extras, solution))

    def _fetch_extras(self, solution: Solution) -> None:
        self._fetch_more()
        self._draw_map()
        self._workspace.run(
            "ladder-offers",
            lambda lexicon, budget: offers(lexicon, solution, budget),
            self._show_offers,
            label="Looking at other ways…",
        )

    def _show_offers(self, found: list[Offer]) -> None:
        if self.shown is None:
            self.explanation.offer(found, self.take_offer, spoilers=True)
            return
        for offer in filter(None, (self._shorter, *found)):
            self._card.add_line(offer.text, offer.action, partial(self.take_offer, offer.puzzle))

    def _show(self, ladder: Ladder) -> None:
        assert self.solution is not None
        if is_new := ladder != self.shown:
            self._clueing = self.solution.puzzle.clueing
        self.shown, self._wanted_row = ladder, None
        number = self._number()
        is_graded = self._workspace.lexicon is not None and self._workspace.lexicon.is_english
        is_ranked = is_graded and self.solution.best_first
        is_clued = self.solution.is_sure is not None
        summary = f"{self._standing(self.solution, ladder, is_ranked)} {self._left_out}".strip()
        if CANNOT_MATCH in self.solution.notes:
            summary += f" {CANNOT_MATCH}"
        if not all(rung.is_blank for rung in self._pinned()[1:-1]):
            summary += " Pinned letters were on the board already."
        self._card.head(length := ladder_length(len(ladder) - 1), summary)
        if is_new:
            self._news.tell((word_list(ladder), length, summary))
        total = (
            f"{self.solution.count:,}" if self.solution.count < _LONGEST_TOTAL_IN_PAGER else "many"
        )
        total += "" if self.solution.count_is_exact else "+"
        total = str(min(self.solution.count, _RUNNERS_UP)) if is_clued else total
        own = "Yours" if ladder == self.attempt.words else "Chosen"
        self.position.setText(own if number is None else f"{number + 1:,} of {total}")
        self.previous.setEnabled(number != 0)
        self.next.setEnabled(number != len(self.model.ladders) - 1 or self.model.has_more)
        self.list.setCurrentIndex(self.model.index(-1 if number is None else number))
        rare = f"{LESS_FAMILIAR} A less familiar word. " if self.model.has_rare_words else ""
        order = "Best fit to the clues first." if is_clued else "Most familiar first."
        self._legend.setText(rare + order if is_ranked else rare)
        self._highlight(ladder)
        self._draw()
        clueing = self.attempt.clueing if ladder == self._closest else self.solution.puzzle.clueing

        def annotate(lexicon: Lexicon, _: Budget) -> tuple[dict[str, str], Clueing]:
            return notes_on(lexicon, ladder).meanings, all_placed(lexicon, clueing, ladder)

        self._workspace.run("ladder-meanings", annotate, self._add_notes, label="")

    def _standing(self, solution: Solution, ladder: Ladder, is_ranked: bool) -> str:
        """Say how the shown ladder stands among the others."""
        number, is_clued = self._number(), solution.is_sure is not None
        is_setters = ladder == self.attempt.puzzle.answer_tiles
        whose = "This is the setter’s." if is_setters else "This one is closest to yours."
        whose = "This one is yours." if ladder == self.attempt.words else whose
        how_many = _how_many(solution, is_plain=bool(self._shorter), is_all=not self._left_out)
        is_first_of_several = number == 0 and solution.count > 1
        if ladder == self._closest and len(ladder) - 1 != solution.steps:
            return f"{whose} The others have {counted(solution.steps or 0, 'step')}."
        if is_clued and is_first_of_several:
            why = "It fits the clues best." if solution.is_sure else UNSURE
            return whose if is_setters else f"{PROBABLE} {why}"
        if ladder == self._closest and solution.count > 1:
            return f"{how_many} {whose}"
        if is_clued and number:
            return "This is a runner-up: it fits the clues less well than the first."
        if is_ranked and is_first_of_several:
            return f"{how_many} This one has the most familiar words."
        return how_many

    def _add_notes(self, found: tuple[dict[str, str], Clueing]) -> None:
        self.notes.meanings.update(found[0])
        self._clueing = found[1]
        self._draw()

    def _number(self) -> int | None:
        ladders = self.model.ladders
        return ladders.index(self.shown) if self.shown in ladders else None

    def _pinned(self) -> tuple[Pattern, ...]:
        """For each row, the letters that were on the board and that the shown ladder keeps."""
        assert self.shown is not None
        attempt, ladder = self.attempt, self.shown
        is_theirs = ladder == self._closest and ladder != attempt.words
        if attempt.has_any_length:
            kept = {ladder[0], ladder[-1], *(attempt.words if is_theirs else ())}
            return tuple(Pattern(word) if word in kept else BLANK for word in ladder)
        rows = zip(
            attempt.rows if is_theirs else attempt.givens, attempt.givens, ladder, strict=True
        )
        return tuple(
            Pattern(word) if given.word else entry if entry.matches(word) else given
            for entry, given, word in rows
        )

    def _draw(self) -> None:
        assert self.shown is not None
        self.footer = self._pager
        self._card.board.show_rows(
            answer_rows(self.shown, self._pinned(), self.notes, self._clueing)
        )
        self.ready.emit()

    def step(self, direction: int) -> None:
        if self.shown is None:
            return
        number = self._number()
        wanted = 0 if number is None else max(number + direction, 0)
        if wanted < len(self.model.ladders):
            self._show(self.model.ladders[wanted])
        elif self.model.has_more:
            self._wanted_row = wanted
            self._fetch_more()

    def copy(self) -> None:
        if self.shown:
            copy_text(self._workspace, ", ".join(map(capitals, self.shown)), "the ladder")

    def _row_chosen(self, index: QModelIndex) -> None:
        if index.isValid() and self.solution and self.model.ladders[index.row()] != self.shown:
            self._show(self.model.ladders[index.row()])

    def _fetch_more(self) -> None:
        solution, limit = self.solution, len(self.model.ladders) + _PAGE
        if solution and self.model.has_more and not self._workspace.jobs.is_running("more-ladders"):
            self._workspace.run(
                "more-ladders",
                lambda lexicon, budget: _page(lexicon, solution, limit, budget),
                self._add_page,
                label="Listing more ladders…",
            )

    def _add_page(self, page: _Page) -> None:
        assert self.shown is not None
        self.notes.badges.update(page.badges)
        self.model.grow_to(page.ladders, page.has_more)
        wanted = self._wanted_row
        self._show(
            self.shown if wanted is None else page.ladders[min(wanted, len(page.ladders) - 1)]
        )

    def _view_changed(self, index: int) -> None:
        self._usual_view = index
        self._workspace.settings.write("ladder_view", index)
        self._draw_map()

    def _draw_map(self) -> None:
        solution, own, shown = self.solution, self._closest, self.shown or ()
        is_wanted = self.views.currentWidget() is self._map_page and not self._mapped
        if not (is_wanted and solution and solution.count):
            return

        def work(lexicon: Lexicon, budget: Budget) -> tuple[_Mapped, WordMap]:
            word_map, through = ladder_map(lexicon, solution, budget.fresh(1))
            if own:
                word_map, through = with_ladder(lexicon, word_map, through, own)
            meanings = notes_on(lexicon, {word for _, word in through}).meanings
            notes = WordNotes(badges_for(lexicon, word_map.less_familiar), meanings)
            mapped = _Mapped(word_map, through, notes)
            return mapped, fold(word_map, mapped.path_of(shown), LADDER_LIMITS)

        self._workspace.run("ladder-map", work, self._show_map, label="Drawing the map…")

    def _show_map(self, made: tuple["_Mapped", WordMap]) -> None:
        assert self.shown is not None
        if self.map is None:
            from ..map import MapPanel

            self.map = MapPanel(self._workspace, "Click any word.")
            self.map.view.word_chosen.connect(self._go_through)
            self.map.view.more_wanted.connect(lambda layer: self._fold((*self._opened, layer)))
            self.map.fold_button.clicked.connect(lambda: self._fold(()))
            layout = self._map_page.layout()
            assert layout is not None
            layout.addWidget(self.map)
        self._mapped, part = made
        self.notes.badges.update(self._mapped.notes.badges)
        self.map.show_map(part, self._mapped.notes.meanings, is_opened=bool(self._opened))
        self._highlight(self.shown)
        self.ready.emit()

    def _fold(self, opened: tuple[int, ...]) -> None:
        if (mapped := self._mapped) and self.shown:
            self._opened, path = opened, mapped.path_of(self.shown)
            self._workspace.run(
                "ladder-map",
                lambda *_: (mapped, fold(mapped.whole, path, LADDER_LIMITS, opened)),
                self._show_map,
                label="Drawing the map…",
            )

    def _highlight(self, ladder: Ladder) -> None:
        """Mark the ladder on the map, and unfold any of it that is folded away."""
        if self._mapped and self.map and self.map.view.drawing:
            path, lit = self._mapped.whole.path_of(ladder), self._card.board.lit_row
            word = ladder[lit] if lit is not None and lit < len(ladder) else ""
            self.map.view.highlight(path, (path.index(word), word) if word in path else None)
            if not self.map.view.drawing.word_map.has_path(self._mapped.path_of(ladder)):
                self._fold(self._opened)

    def _go_through(self, layer: int, word: str) -> None:
        if self.solution and self._mapped and (ladder := self._mapped.through.get((layer, word))):
            self._show(ladder)
            self._light(ladder.index(word))


@dataclass(frozen=True)
class _Mapped:
    whole: WordMap
    through: dict[tuple[int, str], Ladder]
    notes: WordNotes

    def path_of(self, ladder: Ladder) -> Ladder:
        """Return the ladder's path, or () if it is not among those that the map was made from."""
        path = self.whole.path_of(ladder)
        return path if self.whole.has_path(path) else ()


def _how_many(solution: Solution, *, is_plain: bool, is_all: bool) -> str:
    is_grid = solution.puzzle.rungs is not None
    words = " in everyday words" if is_plain else solution.where_counted
    if solution.steps == 0:
        return "The two words are the same."
    if solution.has_only_one:
        only = f"This is the only ladder {'that fits' if is_grid else 'this short'}{words}."
        return only if is_all else ""
    count = counted(solution.count, "ladder").replace(",", ",\u200b")  # so a huge one can wrap
    at_least = "" if solution.count_is_exact else "At least "
    return f"{at_least}{count} {'fit this grid' if is_grid else 'are this short'}{words}."
