"""Prints the current puzzle."""

from PySide6.QtWidgets import QWidget

from ...engine import Budget, Lexicon, Puzzle
from ...engine.ladder.puzzle import Ladder
from ...engine.maker.printout import solved_printout
from ...printing.sheet import usual_title
from ..shell.workspace import Workspace
from .sheet_dialog import Content, SheetDialog


def show_print_puzzle(
    workspace: Workspace,
    parent: QWidget | None,
    puzzle: Puzzle,
    shown: Ladder | None = None,
) -> SheetDialog:
    """`shown` is the ladder on the board."""

    def work(lexicon: Lexicon, budget: Budget) -> Content:
        printout = solved_printout(lexicon, puzzle, budget, shown)
        warning = f"There is no answer to print with this puzzle. {printout.remark}"
        return Content((printout,), "" if printout.answer else warning)

    dialog = SheetDialog(workspace, parent, "Print this puzzle", usual_title(1))
    dialog.fetch(work, "Solving…", dialog.show_content)
    dialog.title.setFocus()
    dialog.title.selectAll()
    dialog.open()
    return dialog
