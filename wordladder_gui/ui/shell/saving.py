"""The one way in which the window saves a file, and copies a picture."""

import os
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QMimeData, QStandardPaths
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from ...engine.budget import Budget
from ...engine.limits import BadInput
from ...files import write_whole
from ...library.sharing.kinds import BACKUP_SUFFIX, PUZZLE_SUFFIX
from ...printing.marks import Drawable
from ...printing.pictures import as_image, as_png, as_svg
from ..widgets.dialog import file_picker
from .workspace import Workspace

_KINDS = {
    "pdf": "PDF document",
    "png": "PNG picture",
    "svg": "SVG drawing",
    PUZZLE_SUFFIX: "Puzzle",
    BACKUP_SUFFIX: "Word Ladder file",
}
_LONGEST_NAME = 60
_FOLDER = "print_folder"

Writers = Mapping[str, Callable[[], bytes]]
"""Each suffix has a function that makes the file's bytes, on a worker."""


def file_name(title: str) -> str:
    """Return the title without the marks that some system forbids in a name."""
    name = re.sub(r'[\x00-\x1f<>:"?*]', " ", re.sub(r"[/\\|]", "-", title))
    return " ".join(name.split())[:_LONGEST_NAME].strip(" .-~")


def last_folder(workspace: Workspace) -> str:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    # A dialog would take a missing folder for the name of a file.
    folders = workspace.settings.read(_FOLDER, documents), documents
    return next(filter(os.path.isdir, folders), QDir.homePath())


def tell_window(workspace: Workspace, news: str, is_good: bool) -> None:
    """Tell the main window how a save went, in place of any news of the last file."""
    workspace.setback.emit("" if is_good else news)
    workspace.status.emit(news if is_good else "")


def save_as(
    workspace: Workspace,
    parent: QWidget,
    name: str,
    writers: Writers,
    tell: Callable[[str, bool], object] | None = None,
) -> None:
    """`tell` hears how it went, in place of the main window."""
    suffixes = {f"{_KINDS[suffix]} (*.{suffix})": suffix for suffix in writers}
    picker = file_picker(parent, "Save", last_folder(workspace), *suffixes)
    picker.setFileMode(QFileDialog.FileMode.AnyFile)
    picker.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The dialog adds the suffix, so that it is the whole name that it asks about replacing.
    picker.setDefaultSuffix(next(iter(writers)))
    picker.selectFile(
        f"{name}.{picker.defaultSuffix()}" if "." in name or len(writers) == 1 else name
    )
    # GTK's dialog can report an empty filter.
    picker.filterSelected.connect(
        lambda kind: picker.setDefaultSuffix(suffixes.get(kind, picker.defaultSuffix()))
    )
    picker.fileSelected.connect(lambda path: save_to(workspace, path, writers, tell))
    picker.open()


def save_to(
    workspace: Workspace,
    path: str,
    writers: Writers,
    tell: Callable[[str, bool], object] | None = None,
) -> None:
    report = tell or partial(tell_window, workspace)

    def work(_: Budget) -> None:
        if (write := writers.get(Path(path).suffix.lower()[1:])) is None:
            endings = " or ".join(f".{suffix}" for suffix in writers)
            raise BadInput(f"Could not save {path}: the name must end in {endings}.")
        write_whole(path, write())

    workspace.settings.write(_FOLDER, str(Path(path).parent))
    workspace.jobs.run(
        f"save {path}",
        work,
        lambda _: report(f"Saved as {Path(path).name}.", True),
        label="",
        on_bad_input=lambda error: report(str(error), False),
    )


def picture_writers(draw: Callable[[], Drawable], pixels_a_unit: float = 1) -> Writers:
    return {"png": lambda: as_png(draw(), pixels_a_unit), "svg": lambda: as_svg(draw())}


def copy_picture(
    workspace: Workspace, draw: Callable[[], Drawable], then: Callable[[], object]
) -> None:
    """Copy the picture as both PNG and SVG, for the program that pastes it to choose."""

    def put(made: tuple[QImage, bytes]) -> None:
        data = QMimeData()
        data.setImageData(made[0])
        data.setData("image/svg+xml", made[1])
        QGuiApplication.clipboard().setMimeData(data)
        then()

    workspace.jobs.run(
        "picture", lambda _: (as_image(draw(), 1).copy(), as_svg(draw())), put, label=""
    )
