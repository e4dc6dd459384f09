"""Shows the longest words that chop down to one letter, and those with the most chains."""

from PySide6.QtWidgets import QWidget

from ...engine.chop import ChopRecords
from ..shell.word_labels import text_label
from ..shell.workspace import Workspace
from ..widgets.controls import Growing, column, label, row
from .table import WordTable


class ChopPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.note = text_label(role="muted")
        self.longest = WordTable(workspace, "Longest words", ("Longest", "Letters", "Chains"), 0)
        self.most_chains = WordTable(
            workspace, "Words with the most chains", ("Most chains", "Letters", "Chains"), 0
        )
        for table in self.longest, self.most_chains:
            table.chosen.connect(lambda chip: workspace.chop_requested.emit(chip[0]))
        title = label("Words that chop to one letter", "heading")
        heading = column(title, self.note, spacing=4, margins=(8, 0, 8, 0))
        tables = Growing(self.longest), Growing(self.most_chains)
        layout = column(row(heading), *tables, margins=(12, 16, 12, 12))
        layout.addStretch(0)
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
