"""Prints or presents what a page has on show."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ..engine.budget import Budget
from ..engine.sheets.worksheet import Sheet
from ..library.worksheets import Worksheet
from .presenting.talk import Talk, talk_on, talk_on_answer, talks_on_sheet
from .presenting.window import Presenter
from .shell.pages import OnShow
from .shell.workspace import Workspace
from .worksheets.dialog import WorksheetDialog
from .worksheets.one_puzzle import OnePuzzleDialog
from .worksheets.screen_dialog import ScreenDialog, map_form, text_form, tree_forms


def print_page(workspace: Workspace, window: QWidget, shown: OnShow) -> None:
    if shown.day:
        open_worksheet(workspace, window).add_day(shown.day)
    elif shown.play:
        OnePuzzleDialog(workspace, window, shown.play, shown.chosen).open()
    else:
        print_screen(workspace, window, shown)


def print_screen(workspace: Workspace, window: QWidget, shown: OnShow) -> None:
    forms = map_form(*shown.drawing) if shown.drawing else {}
    forms |= tree_forms(shown.tree) if shown.tree else {}
    forms |= text_form("The words and figures", shown.lines) if shown.lines else {}
    if forms:
        ScreenDialog(workspace, window, shown.title, forms, shown.view).open()
    else:
        _say_nothing_to(workspace, "print")


def present(workspace: Workspace, window: QWidget, shown: OnShow) -> None:
    def show(talk: Talk, note_look: Callable[[], None] = lambda: None) -> None:
        presenter = Presenter([talk], window, shown.view)
        presenter.revealed.connect(lambda _: note_look(), Qt.ConnectionType.SingleShotConnection)
        _show(presenter)

    failed, printout, maps = workspace.setback.emit, shown.printout, shown.maps
    if shown.play:
        prepare = partial(talk_on_answer, shown.play.attempt)
        shown.play.reveal(prepare, show, failed, board=shown.chosen, purpose="present")
    elif maps:

        def work(_: object, budget: Budget) -> Talk:
            ready = maps(budget)
            return talk_on(printout, ready) if printout else Talk(shown.title, None, ready)

        workspace.run("present", work, show, on_failed=failed)
    else:
        _say_nothing_to(workspace, "present")


def _present_sheet(dialog: WorksheetDialog, sheet: Sheet, place: int) -> None:
    if talks := talks_on_sheet(sheet):
        first = min(bisect_left([*talks], place), len(talks) - 1)
        presenter = Presenter([*talks.values()], dialog, first_talk=first)
        presenter.revealed.connect(lambda talk: dialog.note_look([talk.printout]))
        _show(presenter)


def _show(presenter: Presenter) -> None:
    presenter.setModal(True)
    presenter.show()
    presenter.activateWindow()


def open_worksheet(
    workspace: Workspace, window: QWidget, worksheet: Worksheet | None = None
) -> WorksheetDialog:
    dialog = WorksheetDialog(workspace, window, worksheet)
    dialog.present_asked.connect(partial(_present_sheet, dialog))
    dialog.open()
    return dialog


def add_to_latest_worksheet(workspace: Workspace, window: QWidget, shown: OnShow) -> None:
    workspace.jobs.run(
        "latest sheet",
        lambda _: next(iter(workspace.library.worksheets()), None),
        partial(add_to_worksheet, workspace, window, shown),
    )


def add_to_worksheet(
    workspace: Workspace, window: QWidget, shown: OnShow, worksheet: Worksheet | None
) -> None:
    if shown.play:
        open_worksheet(workspace, window, worksheet).add_record(shown.play.current, shown.chosen)
    elif shown.printout:
        open_worksheet(workspace, window, worksheet).add_printout(shown.printout)
    else:
        _say_nothing_to(workspace, "add")


def _say_nothing_to(workspace: Workspace, verb: str) -> None:
    workspace.status.emit(f"There is nothing to {verb} yet. Type or open a puzzle first.")
