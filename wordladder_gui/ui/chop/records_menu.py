"""Offers a menu of the list's most choppable words, counted when it is first opened."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from ...engine.chop import ChopRecords, chop_records
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted
from ..shell.workspace import Workspace


class RecordsMenu(QMenu):
    word_chosen = Signal(str)

    def __init__(
        self, workspace: Workspace, any_letter: Callable[[], bool], parent: QWidget
    ) -> None:
        super().__init__("Ideas", parent)
        self._workspace, self._any_letter = workspace, any_letter
        self.longest = self.addMenu("Longest words")
        self.most_chains = self.addMenu("Most chains")
        self.aboutToShow.connect(self._count)

    def _count(self) -> None:
        self._say("Counting…")
        any_letter = self._any_letter()
        self._workspace.run(
            "chop records",
            lambda lexicon, budget: chop_records(lexicon, budget, any_letter),
            self._fill,
            label="Chopping every word…",
        )

    def _say(self, text: str) -> None:
        for menu in self.longest, self.most_chains:
            menu.clear()
            menu.addAction(text).setEnabled(False)

    def _fill(self, records: ChopRecords) -> None:
        if not records.longest:
            self._say("No word in this list has a chain")
            return
        for menu, best in (self.longest, records.longest), (self.most_chains, records.most_chains):
            menu.clear()
            for record in best:
                text = f"{capitals(record.word)}\t{counted(record.chains, 'chain')}"
                menu.addAction(text, partial(self.word_chosen.emit, record.word))
