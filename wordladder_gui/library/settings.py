"""The user's choices, each a JSON value under a key of its own."""

import json
import time
from typing import Any, TypeVar

from .database import Database, Stored
from .documents import DAMAGE, Parser, Value

Default = TypeVar("Default")


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._texts = {row.id: row.data for row in database.rows("settings")}

    def read(self, key: str, parse: Parser[Value], default: Default) -> Value | Default:
        """A value that `parse` rejects is reported once, and kept under another key."""
        if (saved := self._texts.get(key)) is None:
            return default
        try:
            value = json.loads(saved)
            return default if value is None else parse(value)
        except DAMAGE:
            self._put(f"damaged {key}", saved)
            self._put(key, "null")
            self._database.report(f"The saved setting “{key}” is damaged, so it has been reset.")
            return default

    def write(self, key: str, value: Any) -> None:
        self._put(key, json.dumps(value))

    def _put(self, key: str, saved: str | bytes) -> None:
        if self._texts.get(key) != saved:
            self._texts[key] = saved
            self._database.put("settings", Stored(key, "", time.time(), saved))
