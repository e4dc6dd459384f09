"""The user's choices, each a JSON value under a key of its own."""

import json
import time
from collections.abc import Container, Iterable
from typing import Any, TypeVar

from .codec import DAMAGE, decode, dumps
from .database import Database, change
from .schema import Stored

Value = TypeVar("Value")


class Settings:
    """They are held in memory, so reading and writing never wait."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._texts: dict[str, str | bytes | None] = {}
        self._is_loaded = False

    def load(self, rows: Iterable[Stored]) -> None:
        """Take the stored values. Until then none is saved, or a default could overwrite one."""
        early, stored = self._texts, {row.id: row.data for row in rows}
        self._texts, self._is_loaded = stored, True
        for key in early.keys() - stored.keys():
            self._put(key, early[key])

    def take(self, rows: Iterable[Stored]) -> None:
        """Hold some values that have just been saved."""
        self._texts |= {row.id: row.data for row in rows}

    def read(
        self, key: str, default: Value, kind: Any = None, among: Container[Value] | None = None
    ) -> Value:
        """Return a value of the default's type, or of `kind`.

        A damaged one is reported once, and kept under another key.
        """
        if (saved := self._texts.get(key)) is None:
            return default
        try:
            if (plain := json.loads(saved)) is None:
                return default
            value: Value = decode(kind or type(default), plain)
            if among is not None and value not in among:
                raise ValueError(value)
        except DAMAGE:
            self._put(f"damaged {key}", saved)
            self._put(key, "null")
            self._database.report(f"The saved setting “{key}” is damaged, so it has been reset.")
            return default
        return value

    def write(self, key: str, value: object) -> None:
        self._put(key, dumps(value))

    def _put(self, key: str, saved: str | bytes | None) -> None:
        if self._texts.get(key) != saved:
            self._texts[key] = saved
            if self._is_loaded:
                self._database.put(change("settings", Stored(key, "", time.time(), saved)))
