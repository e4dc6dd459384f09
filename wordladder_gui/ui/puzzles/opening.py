"""The ways to get a puzzle to solve: a day's, the next, a new one or a classic."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from ...engine.budget import Budget
from ...engine.games.run import Daily, DailyKind
from ...engine.maker.classics import Classic
from ...engine.maker.made import Batch
from ...engine.maker.recipe import Recipe
from ...engine.words.lexicon import Lexicon
from ...library.records import Origin, Record
from ...playing.days import DayPuzzle, day_puzzle
from ...playing.desk import OPENING
from ...playing.results import results_of
from ..shell.puzzle_choices import fill_with_classics
from ..shell.workspace import Workspace

RECIPE = "maker_choices"
MAKING = "Making a puzzle…"


def _open_day_puzzle(workspace: Workspace, found: DayPuzzle) -> None:
    if found.record:
        workspace.resume(found.record)
    else:
        workspace.setback.emit(found.remark)


def open_daily(workspace: Workspace, daily: Daily) -> None:
    """Open the try that is under way, or else the day's result."""
    library, list_id, today = workspace.library, workspace.list_id, workspace.today

    def work(lexicon: Lexicon, budget: Budget) -> DayPuzzle:
        found = day_puzzle(library, daily, list_id, lexicon, budget)
        if found.record and found.record.score.is_practice and not found.is_to_play:
            result = results_of(library, daily.day, today).result_for(found.record)
            if result and not result.is_deleted:
                return found._replace(record=result)
        return found

    workspace.run(OPENING, work, partial(_open_day_puzzle, workspace), label=MAKING)


def open_next(workspace: Workspace, _window: object, won: Record[Any]) -> None:
    """Open the same day's next puzzle, or else one more of the kind last made."""
    if won.daily is None:
        recipe = workspace.settings.read(RECIPE, Recipe()).for_game(won.attempt.kind)
        workspace.run(OPENING, recipe.make, partial(play_made, workspace, recipe), label=MAKING)
        return
    day = won.daily.day

    def work(lexicon: Lexicon, budget: Budget) -> DayPuzzle | None:
        solved = workspace.library.standing().solved
        dailies = (daily for kind in DailyKind if (daily := Daily(kind, day)) not in solved)
        left = (
            day_puzzle(workspace.library, each, workspace.list_id, lexicon, budget)
            for each in dailies
        )
        return next((each for each in left if each.is_to_play), None)

    def show(found: DayPuzzle | None) -> None:
        if found:
            _open_day_puzzle(workspace, found)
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
        workspace.play(recipe.to_play(made), Origin.MADE)


def fill_classics_menu(menu: QMenu, workspace: Workspace) -> None:
    def play(classic: Classic) -> None:
        workspace.run(
            OPENING,
            classic.puzzle_for,
            lambda puzzle: workspace.play(puzzle, Origin.CLASSIC),
        )

    fill_with_classics(menu, play)
