"""Saves a puzzle or a backup, and opens any file that is chosen or dropped."""

from functools import partial
from pathlib import Path
from typing import Any, Protocol, cast

from PySide6.QtWidgets import QWidget

from ..engine import BadInput, Budget, Lexicon
from ..engine.chop.tree import ChopTree, endings
from ..engine.games.chop.attempt import ChopPuzzle
from ..engine.games.game import AnyPuzzle
from ..library.records import Record
from ..library.sharing.backup import library_backup, read_backup
from ..library.sharing.kinds import BACKUP_SUFFIX, PUZZLE_SUFFIX, FileKind, head_of, kind_of
from ..library.sharing.merging import Arrivals, arrivals
from ..library.sharing.puzzle_file import as_ipuz, name_for, read_ipuz
from ..playing.desk import OPENING
from ..playing.receiving import received
from .own_lists.opening import add_list
from .shell.pages import OnShow
from .shell.preference import Preference
from .shell.saving import file_name, last_folder, save_as, tell_window
from .shell.way_back import WayBack
from .shell.workspace import Workspace
from .widgets.dialog import file_picker

_FILTERS = [
    f"Puzzles, worksheets and backups (*.{PUZZLE_SUFFIX} *.{BACKUP_SUFFIX})",
    "All files (*)",
]


class _Banner(Protocol):
    def tell_of_file(self, message: str, *, is_good: bool = False) -> None: ...


def save_puzzle(workspace: Workspace, window: QWidget, shown: OnShow) -> None:
    lexicon = workspace.lexicon
    source: AnyPuzzle | ChopTree | None = shown.play.attempt.puzzle if shown.play else shown.tree
    if source is None or lexicon is None:
        workspace.status.emit("There is nothing to save yet. Type or open a puzzle first.")
        return
    caution, daily = "", shown.play.current.daily if shown.play else None

    def write() -> bytes:
        nonlocal caution
        puzzle = _chop_of(source, lexicon) if isinstance(source, ChopTree) else source
        data, caution = as_ipuz(lexicon, puzzle, Budget(), daily)
        return data

    def tell(news: str, has_worked: bool) -> None:
        news += f" {caution}" if has_worked and caution else ""
        tell_window(workspace, news, has_worked and not caution)

    name = shown.title if isinstance(source, ChopTree) else name_for(source, daily)
    save_as(workspace, window, file_name(name) or "Word ladder", {PUZZLE_SUFFIX: write}, tell)


def _chop_of(tree: ChopTree, lexicon: Lexicon) -> ChopPuzzle:
    """Return the puzzle whose rules give the tree that is being explored."""
    last = {word for word in tree.layers[-1] if tree.chains_from(word)}
    any_letter = not (tree.is_growing or last <= endings(lexicon))
    return ChopPuzzle(tree.root, tree.is_growing, any_letter, tree.rearranges)


def back_up(workspace: Workspace, window: QWidget) -> None:
    for play in workspace.desk.plays.values():
        play.save_time()
    writers = {BACKUP_SUFFIX: partial(library_backup, workspace.library)}
    save_as(workspace, window, f"Word Ladder backup {workspace.today}", writers)


def choose_file(workspace: Workspace, window: QWidget) -> None:
    picker = file_picker(window, "Open or bring in", last_folder(workspace), *_FILTERS)
    picker.fileSelected.connect(lambda name: open_file(workspace, window, Path(name)))
    picker.open()


def open_file(workspace: Workspace, window: QWidget, path: Path) -> None:
    """Open a puzzle, bring in a backup or a worksheet, or else preview the file as a word list."""
    banner: _Banner = cast(Any, window).notices
    workspace.setback.emit("")  # The last file's news is over.

    def look(_: Budget) -> tuple[bytes, FileKind]:
        head = head_of(path)
        return head, kind_of(head, path.name)

    def take(found: tuple[bytes, FileKind]) -> None:
        head, kind = found
        if kind is FileKind.PUZZLE:
            _open_puzzle(workspace, head, path.name)
        elif kind is FileKind.OTHER:
            add_list(workspace, window, path)
        else:
            _bring_in(workspace, banner, path, kind)

    def refuse(error: BadInput) -> None:
        workspace.setback.emit(str(error))

    workspace.jobs.run("open file", look, take, label="Opening…", on_bad_input=refuse)


def _open_puzzle(workspace: Workspace, data: bytes, name: str) -> None:
    library, today, list_id = workspace.library, workspace.today, workspace.list_id

    def work(lexicon: Lexicon, budget: Budget) -> tuple[Record[Any], list[str]]:
        return received(library, read_ipuz(data, name), today, list_id, lexicon, budget)

    def show(found: tuple[Record[Any], list[str]]) -> None:
        record, notes = found
        workspace.desk.open(record)
        workspace.board_requested.emit(record.attempt.kind)
        workspace.setback.emit(" ".join(notes))

    workspace.run(OPENING, work, show, label="Opening…", on_failed=workspace.setback.emit)


def _bring_in(
    workspace: Workspace, banner: _Banner, path: Path, kind: FileKind, *, undeletes: bool = False
) -> None:
    library, jobs = workspace.library, workspace.jobs

    def compare(budget: Budget) -> Arrivals:
        return arrivals(library, read_backup(path, kind, budget), budget, undeletes=undeletes)

    def save(found: Arrivals) -> None:
        # It has no label, and so no Cancel, since a save cannot be stopped halfway.
        jobs.run(
            f"bring in {path}",
            lambda _: library.take_in(found.changes),
            lambda _: show(found),
            label="",
            on_bad_input=lambda error: refuse(f"Nothing has been brought in. {error}"),
        )

    def refuse(reason: BadInput | str) -> None:
        workspace.setback.emit(str(reason))

    def show(found: Arrivals) -> None:
        _catch_up(workspace, {table for table, _ in found.changes})
        banner.tell_of_file(found.report(path.name), is_good=not found.unreadable)
        if found.deleted:
            news = f"Left out {found.deleted:,} that you brought in before and then deleted."
            again = partial(_bring_in, workspace, banner, path, kind, undeletes=True)
            workspace.way_back.emit(WayBack(news, "Bring in again", again, is_undo=False))
        if kind is FileKind.WORKSHEET and found.worksheets:
            workspace.worksheet_requested.emit(found.worksheets[0])
        elif found.added:
            workspace.puzzles_requested.emit()

    jobs.run("open file", compare, save, label="Bringing in…", on_bad_input=refuse)


def _catch_up(workspace: Workspace, changed_tables: set[str]) -> None:
    for preference in workspace.findChildren(Preference):
        preference.reload()
    for play in workspace.desk.plays.values():
        if play.record:
            play.recall()  # since a look on the other computer counts here too
    if "marks" in changed_tables:
        workspace.choose_list(workspace.list_id)
    workspace.lists_changed.emit()
    workspace.entries_changed.emit()
