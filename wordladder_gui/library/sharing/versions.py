"""Recognises the same work in two libraries, and remembers which versions have come and gone.

A row's id is no use for that, since an entry gets a new one when it is changed.
"""

import hashlib
import json
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from ..codec import DAMAGE
from ..database import change, new_id
from ..library import Library
from ..schema import Changes, Stored

Row = tuple[str, Stored]
"""A table's name, and one of its rows."""
SENT, BROUGHT = "versions sent", "versions brought in"
_ENTRY_TABLES = "attempts", "worksheets"
# These can change when a puzzle is only opened, so they make no new version of it.
_NOT_WORK = {
    "started",
    "seconds",
    "cursor",
    "is_mid_word",
    "is_second_try",
    "is_practice",
    "earlier_hints",
    "list_id",
    "origin",
}


def version_of(table: str, row: Stored) -> str:
    """Return a name that two rows share only if they hold the same work."""
    # A list is the same under any id or title, and its data is a sum of its words.
    key = "" if table in (*_ENTRY_TABLES, "lists") else row.id
    content: object = row.data if table == "marks" else ""
    if table not in ("marks", "list_words"):
        with suppress(*DAMAGE):
            content = _work_in(json.loads(row.data or ""))
    summed = json.dumps([table, key, content], sort_keys=True, default=str).encode()
    return hashlib.sha256(summed).hexdigest()[:16]


def identity_of(table: str, row: Stored) -> tuple[str, object]:
    """Return what every version of one try, worksheet, list, mark or setting has in common."""
    if table in _ENTRY_TABLES:
        with suppress(*DAMAGE, AttributeError):
            return table, float(json.loads(row.data or "").get("started", row.touched))
    return table, row.id


def _work_in(saved: Any) -> Any:
    """Leave out empty fields too, since one release may write a field that another does not."""
    if isinstance(saved, dict):
        return {key: _work_in(each) for key, each in saved.items() if each and key not in _NOT_WORK}
    return [*map(_work_in, saved)] if isinstance(saved, list) else saved


def noted(library: Library, heading: str) -> set[str]:
    rows = library.database.rows("settings", name=heading)
    return {version for row in rows for version in str(row.data).strip('"').split()}


def noting(library: Library, heading: str, versions: Iterable[str]) -> Changes:
    """Return a row for those not yet noted. It is a new one, so two windows cannot clash."""
    if not (new := sorted(set(versions) - noted(library, heading))):
        return {}
    row = Stored(f"{heading} {new_id()}", heading, time.time(), json.dumps(" ".join(new)))
    return change("settings", row)
