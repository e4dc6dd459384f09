"""A worksheet, as the library keeps and lists it."""

import json
from dataclasses import dataclass, field, replace
from typing import Self

from ..engine.sheets.worksheet import Sheet
from ..engine.words.letters import as_texts
from .codec import decode
from .records import Entry, unique_time
from .schema import Stored


@dataclass(frozen=True)
class Worksheet(Entry):
    table = "worksheets"
    sheet: Sheet
    started: float = field(default_factory=unique_time, compare=False)
    """Every version of one worksheet has the same, on any computer."""

    @classmethod
    def read(cls, row: Stored) -> Self:
        saved = {"started": row.touched, **json.loads(row.data or "")}
        return replace(decode(cls, saved), id=row.id, touched=row.touched)

    def stored(self) -> Stored:
        words = (word for each in self.sheet.printouts for word in as_texts(each.answer))
        return super().stored()._replace(words=" ".join((self.sheet.title, *words)))

    def duplicate(self) -> "Worksheet":
        return Worksheet(replace(self.sheet, title=f"{self.sheet.title} (copy)".strip()))
