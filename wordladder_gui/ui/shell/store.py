"""What survives a restart: one JSON file with a format version, saved soon after each change."""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QByteArray, QObject, QTimer, Signal
from PySide6.QtWidgets import QSplitter

from ...engine import BadInput
from ...files import write_whole

FORMAT = 1
Value = TypeVar("Value")
Default = TypeVar("Default")
_SAVE_AFTER_MS = 100


def exactly(kind: type[Value]) -> Callable[[Any], Value]:
    """A parser for `Store.read` that takes only this JSON type."""

    def parse(value: Any) -> Value:
        if type(value) is not kind:
            raise TypeError(value)
        return value

    return parse


def strings(value: Any) -> tuple[str, ...]:
    return tuple(map(exactly(str), exactly(list)(value)))


class Store(QObject):
    trouble = Signal(str)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = folder
        self._path = folder / "state.json"
        self._changed: set[str] = set()
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._timer.timeout.connect(self.save)
        try:
            self._values = self._load()
        except OSError as error:
            self._values = {}
            self._report(f"Your saved work in {self._path} could not be read: {error.strerror}.")

    def read(self, key: str, parse: Callable[[Any], Value], default: Default) -> Value | Default:
        """The saved value. If `parse` rejects it, the file counts as damaged."""
        if self._values.get(key) is None:
            return default
        try:
            return parse(self._values[key])
        except (ValueError, TypeError, LookupError):
            self._values[key] = None
            try:
                if self._path.exists():  # unless another damaged part has moved it already
                    self._set_aside("is partly damaged", "The rest of it has been restored.")
            except OSError as error:
                self._report(f"Your saved work in {self._path} is damaged: {error.strerror}.")
            else:
                self._changed.update(self._values)
                self._timer.start()
            return default

    def write(self, key: str, value: Any) -> None:
        if self._values.get(key) != value:
            self._values[key] = value
            self._changed.add(key)
            if not self._timer.isActive():
                self._timer.start()

    def save(self) -> None:
        self._timer.stop()
        if not self._changed:
            return
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            # Read again, so that what a second window saved meanwhile is kept.
            changes = {key: self._values[key] for key in self._changed}
            values = {**self._values, **self._load(), **changes, "format": FORMAT}
            write_whole(self._path, json.dumps(values, indent=1).encode())
            self._changed.clear()
        except OSError as error:
            self._report(f"Your work could not be saved in {self.folder}: {error.strerror}.")
        except BadInput as error:
            self._report(f"Your work could not be saved. {error}")

    def _load(self) -> dict[str, Any]:
        if not self._path.exists():
            return {}
        try:
            values = exactly(dict)(json.loads(self._path.read_bytes()))
            if exactly(int)(values["format"]) <= FORMAT:
                return values
            fault = "was written by a newer Word Ladder"
        except (ValueError, TypeError, LookupError, RecursionError):
            fault = "is damaged"
        self._set_aside(fault, "This is a fresh start.")
        return {}

    def _set_aside(self, fault: str, outcome: str) -> None:
        names = (self._path.with_name(f"state-kept-{number}.json") for number in count(1))
        kept = next(path for path in names if not path.exists())
        self._path.rename(kept)
        self._report(f"Your saved work {fault}, so the file has been kept as {kept}. {outcome}")

    def _report(self, message: str) -> None:
        # Later, because the window is not yet listening while the store opens.
        QTimer.singleShot(0, self, lambda: self.trouble.emit(message))


def remember_sizes(splitter: QSplitter, store: Store, key: str) -> None:
    splitter.restoreState(QByteArray(store.read(key, bytes.fromhex, b"")))
    splitter.splitterMoved.connect(
        lambda: store.write(key, bytes(splitter.saveState().data()).hex())
    )
