"""The ways to get a puzzle to solve: a day's, the next, a new one or a classic."""

from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QMenu

from ...engine.budget import Budget
from ...engine.ladder.par import fewest_and_par
from ...engine.ladder.puzzle import Puzzle
from ...engine.maker.classics import Classic
from ...engine.maker.daily import daily_puzzle, no_daily
from ...engine.maker.made import Batch
from ...engine.maker.recipe import Flavour, Recipe
from ...engine.play.attempt import Attempt, Status
from ...engine.play.chopping import ChopAttempt, ChopPuzzle
from ...engine.play.run import Daily, DailyKind
from ...engine.words.lexicon import Lexicon
from ...engine.words.phrases import counted
from ...library.library import Library
from ...library.records import Origin, Record, ends_of
from ..shell.puzzle_choices import fill_with_classics, remembered_recipe
from ..shell.workspace import Workspace

# One key for every way, so the puzzle that opens is the last one asked for.
OPENING = "maker"
RECIPE = "maker_choices"
MAKING = "Making a puzzle…"


class DayPuzzle(NamedTuple):
    daily: Daily
    puzzle: Puzzle | ChopPuzzle | None
    record: Record[Any] | None
    """The attempt last worked on."""
    remark: str
    """Its par or its form, or why there is none."""


def day_puzzle(library: Library, daily: Daily, lexicon: Lexicon, budget: Budget) -> DayPuzzle:
    puzzle = daily_puzzle(lexicon, daily, budget.fresh())
    if puzzle is None:
        return DayPuzzle(daily, None, None, no_daily(daily.kind, lexicon.is_english))
    ends = sorted(ends_of(puzzle).split())
    own = (
        old
        for old in library.attempts_at(daily)
        if sorted(ends_of(old.attempt.puzzle).split()) == ends
    )
    if isinstance(puzzle, ChopPuzzle):
        remark = "Down to one letter"
    elif puzzle.clueing:
        remark = counted(sum(map(bool, puzzle.clues)), "clue") + (
            ", jumbled" if puzzle.jumbled else ""
        )
    else:
        remark = f"Par {fewest_and_par(lexicon.standard, puzzle, budget.fresh())[1]}"
    return DayPuzzle(
        daily, puzzle, max(own, key=lambda old: old.attempt.has_work, default=None), remark
    )


def open_day_puzzle(workspace: Workspace, found: DayPuzzle) -> None:
    if found.puzzle is None:
        workspace.setback.emit(found.remark)
        return
    record = found.record
    if record is None:
        begin: Any = ChopAttempt.begin if isinstance(found.puzzle, ChopPuzzle) else Attempt.begin
        workspace.library.add(
            record := Record(begin(found.puzzle), Origin.DAILY, daily=found.daily)
        )
    workspace.resume_requested.emit(record.id)


def open_daily(workspace: Workspace, daily: Daily) -> None:
    work = partial(day_puzzle, workspace.library, daily)
    workspace.run(OPENING, work, partial(open_day_puzzle, workspace), label=MAKING)


def open_next(workspace: Workspace, won: Record[Any]) -> None:
    """The same day's next puzzle, or else one more of the kind last made."""
    if won.daily is None:
        recipe = remembered_recipe(workspace.settings, RECIPE)
        if isinstance(won.attempt, ChopAttempt) != (recipe.flavour is Flavour.CHOP):
            recipe = Recipe(
                flavour=Flavour.CHOP if isinstance(won.attempt, ChopAttempt) else Flavour.THEMED
            )
        workspace.run(OPENING, recipe.make, partial(play_made, workspace, recipe), label=MAKING)
        return
    day = won.daily.day

    def work(lexicon: Lexicon, budget: Budget) -> DayPuzzle | None:
        solved = workspace.library.standing().solved
        dailies = (Daily(kind, day) for kind in DailyKind)
        left = (
            day_puzzle(workspace.library, each, lexicon, budget)
            for each in dailies
            if each not in solved
        )
        return next(
            (
                each
                for each in left
                if each.puzzle
                and not (each.record and each.record.attempt.status is not Status.OPEN)
            ),
            None,
        )

    def show(found: DayPuzzle | None) -> None:
        if found:
            open_day_puzzle(workspace, found)
        else:
            workspace.puzzles_requested.emit()
            workspace.status.emit(
                "That is the day’s puzzles done. Try an earlier day, or a new puzzle."
            )

    workspace.run(OPENING, work, show, label=MAKING)


def play_made(workspace: Workspace, recipe: Recipe, batch: Batch) -> None:
    if batch.reason:
        workspace.setback.emit(batch.reason)
    for made in batch.puzzles:
        workspace.play_requested.emit(recipe.to_play(made), Origin.MADE)


def fill_classics_menu(menu: QMenu, workspace: Workspace) -> None:
    def play(classic: Classic) -> None:
        workspace.run(
            OPENING,
            classic.puzzle_for,
            lambda puzzle: workspace.play_requested.emit(puzzle, Origin.CLASSIC),
        )

    fill_with_classics(menu, play)
