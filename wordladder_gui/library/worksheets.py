"""A worksheet, as the library keeps and lists it."""

from dataclasses import dataclass, replace

from ..engine.maker.worksheet import Sheet
from ..engine.words.letters import as_texts
from .records import Entry
from .schema import Stored


@dataclass(frozen=True)
class Worksheet(Entry):
    table = "worksheets"
    sheet: Sheet

    def stored(self) -> Stored:
        words = (word for each in self.sheet.printouts for word in as_texts(each.answer))
        return super().stored()._replace(words=" ".join((self.sheet.title, *words)))

    def duplicate(self) -> "Worksheet":
        return Worksheet(replace(self.sheet, title=f"{self.sheet.title} (copy)".strip()))
