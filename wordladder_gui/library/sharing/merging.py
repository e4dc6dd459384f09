"""Works out what a backup adds to a library. Nothing that is there is ever replaced."""

import json
import zlib
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ...engine.budget import Budget
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted, joined
from ..catalogue import OwnList, list_rows, own_list
from ..codec import DAMAGE, encode
from ..database import Unreadable, new_id
from ..library import Library, mark_in
from ..records import Record
from ..schema import FORMAT, Changes, Stored
from ..worksheets import Worksheet
from .backup import TRAVELLING_SETTINGS
from .versions import BROUGHT, SENT, Row, identity_of, noted, noting, version_of

# Lists come before the puzzles, which name them.
_NOUNS = {
    "lists": "word list",
    "attempts": "puzzle",
    "worksheets": "worksheet",
    "marks": "marked word",
    "settings": "setting",
}
_MOST_NAMED = 5


@dataclass
class Arrivals:
    """What a file has for the library. `Library.take_in` saves its `changes`."""

    changes: Changes = field(default_factory=dict)
    added: Counter[str] = field(default_factory=Counter)
    doubled: int = 0
    """How many puzzles and worksheets are here in another version too."""
    deleted: int = 0
    """How many things were brought in before and then deleted, and so are left out."""
    unreadable: int = 0
    clashing_marks: list[str] = field(default_factory=list)
    renamed: list[str] = field(default_factory=list)
    worksheets: list[Worksheet] = field(default_factory=list)
    """The library's version of each worksheet in the file, whether it is new or not."""

    def report(self, name: str) -> str:
        added = [counted(count, noun) for noun, count in self.added.items()]
        lines = [
            f"Brought in from {name}: {joined(added)}." if added else f"{name} has nothing new."
        ]
        if self.doubled:
            lines.append(f"Both versions are kept of {self.doubled:,} that you have here too.")
        if words := self.clashing_marks:
            which = joined(words) if len(words) <= _MOST_NAMED else counted(len(words), "word")
            lines.append(f"You have marked {which} differently here, and that stands.")
        lines += self.renamed
        if self.unreadable:
            lost = counted(self.unreadable, "item")
            lines.append(f"{lost} could not be read, being damaged or from a later release.")
        return " ".join(lines)


def arrivals(library: Library, rows: list[Row], budget: Budget, *, undeletes: bool) -> Arrivals:
    """Compare a file's rows with the library's. This changes nothing, so it can be cancelled."""
    merge, versions = _Merge(library, rows, budget), []
    brought, sent = noted(library, BROUGHT), noted(library, SENT)
    rows = [(table, row) for table in _NOUNS for its, row in rows if its == table]
    for done, (table, row) in enumerate(rows):
        budget.progress(done / len(rows))
        version, other = version_of(table, row), merge.by_identity.get(identity_of(table, row))
        try:
            if same := merge.by_version.get(version):
                merge.pass_over(table, row, same)
            elif other and (version in brought or version in sent):  # it has since been changed
                merge.pass_over(table, row, other)
            elif version in brought and not undeletes:
                is_here = table == "attempts" and merge.is_unplayed_copy(Record.read(row))
                merge.found.deleted += not is_here
            else:
                # With its version as its id, two windows at once cannot bring a row in twice.
                merge.add(table, row, new_id() if version in brought else version, other)
            versions.append(version)
        except Unreadable:  # which is our library's trouble, and not the row's
            raise
        except (*DAMAGE, AttributeError):
            merge.found.unreadable += 1
    merge.found.changes |= noting(library, BROUGHT, versions)
    return merge.found


class _Merge:
    def __init__(self, library: Library, rows: list[Row], budget: Budget) -> None:
        self.found, self._library = Arrivals(), library
        library.lists.refresh()
        self._words = {row.id: str(row.data) for table, row in rows if table == "list_words"}
        self._list_ids: dict[str, str] = {}
        """For each list in the file, its id here."""
        self._titles: list[str] = []
        self.by_version: dict[str, Stored] = {}
        self.by_identity: dict[tuple[str, object], Stored] = {}
        for table in _NOUNS.keys() & {table for table, _ in rows}:
            for row in library.database.rows(table):
                budget.check_cancelled()
                self.by_version[version_of(table, row)] = row
                if table != "attempts" or row.status:  # a deleted daily leaves a row with none
                    self.by_identity.setdefault(identity_of(table, row), row)

    def pass_over(self, table: str, row: Stored, ours: Stored) -> None:
        if table == "lists":
            self._list_ids[row.id] = ours.id
        elif table == "worksheets":
            self.found.worksheets.append(Worksheet.read(ours))

    def add(self, table: str, row: Stored, free_id: str, other: Stored | None) -> None:
        """Add a row, beside any `other` version. Raise one of DAMAGE if it makes no sense."""
        noun, found = _NOUNS[table], self.found
        if row.format != FORMAT:
            raise ValueError(row)
        if table == "lists":
            self._add_list(own_list(row), free_id, is_id_taken=other is not None)
        elif table == "marks":
            word, _ = mark_in(row)
            if other:
                found.clashing_marks.append(capitals(word))
                return
            found.changes[table, row.id] = row
        elif table == "settings":
            if other or row.id not in TRAVELLING_SETTINGS:
                return
            found.changes[table, row.id] = row
        else:
            row = self._with_list_id(row._replace(id=free_id))
            entry = Record.read(row) if table == "attempts" else Worksheet.read(row)
            if isinstance(entry, Record) and self.is_unplayed_copy(entry):
                return
            found.changes[table, free_id] = entry.stored()._replace(data=row.data)
            if isinstance(entry, Worksheet):
                found.worksheets.append(entry)
            elif entry.is_deleted:
                noun, other = "deleted daily’s score", None
            found.doubled += other is not None
        found.added[noun] += 1

    def is_unplayed_copy(self, record: Record[Any]) -> bool:
        """Say whether this is only an unplayed copy of a puzzle that is here."""
        if record.score.has_work:
            return False
        ours = self._library.records(kind=record.attempt.kind, name=record.summary.name)
        blank = encode(record.attempt.afresh())
        return any(encode(each.attempt.afresh()) == blank for each in ours)

    def _add_list(self, own: OwnList, free_id: str, *, is_id_taken: bool) -> None:
        body = self._words[own.id].encode()
        if zlib.crc32(body) != own.crc32:
            raise ValueError(own)
        is_free = own.id.startswith("own-") and not is_id_taken
        self._list_ids[own.id] = list_id = own.id if is_free else f"own-{free_id}"
        self._titles.append(title := self._library.lists.free_title(own.title, self._titles))
        if title != own.title:
            self.found.renamed.append(f"The list “{own.title}” is called “{title}” here.")
        self.found.changes |= list_rows(list_id, title, own.words, body)

    def _with_list_id(self, row: Stored) -> Stored:
        saved = json.loads(row.data or "")
        # A worksheet keeps its list's id in its sheet.
        holder = saved.get("sheet", saved)
        if holder.get("list_id") not in self._list_ids:
            return row
        holder["list_id"] = self._list_ids[holder["list_id"]]
        return row._replace(data=json.dumps(saved))
