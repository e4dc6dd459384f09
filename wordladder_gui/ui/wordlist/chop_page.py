"""The longest words that chop down to one letter, and those with the most chains."""

from PySide6.QtWidgets import QWidget

from ...engine.chop import ChopRecords
from ..shell.word_labels import text_label
from ..shell.workspace import Workspace
from ..widgets.controls import column, label, row
from .chips import Chip
from .table import WordTable


class ChopPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.note = text_label(role="muted")
        self.longest = WordTable(workspace, "Longest words", ("Longest", "Letters", "Chains"), 0)
        self.most_chains = WordTable(
            workspace, "Words with the most chains", ("Most chains", "Letters", "Chains"), 0
        )
        for table in self.longest, self.most_chains:
            table.chosen.connect(self._chop)
        heading = column(
            label("Words that chop to one letter", "heading"),
            self.note,
            spacing=4,
            margins=(8, 0, 8, 0),
        )
        layout = column(row(heading), self.longest, self.most_chains, margins=(12, 16, 12, 12))
        layout.addStretch(0)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_records(self, records: ChopRecords) -> None:
        self.note.setText(
            "Click one to see its tree." if records.longest else "No word in this list does."
        )
        for table, best in (self.longest, records.longest), (self.most_chains, records.most_chains):
            table.show_rows(((each.word,), len(each.word), each.chains) for each in best)
            table.setVisible(bool(best))

    def text(self) -> str:
        return f"{self.longest.text()}\n\n{self.most_chains.text()}"

    def _chop(self, chip: Chip) -> None:
        self._workspace.chop_requested.emit(chip[0])
