"""The controls for a worksheet's age and word list."""

from PySide6.QtWidgets import QWidget

from ...engine.sheets.worksheet import Sheet
from ...engine.words.ages import AGES
from ..shell.workspace import Workspace
from ..widgets.controls import Growing, chooser, row
from ..widgets.scale import scaled


class PupilsForm(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.age, self.word_list = chooser("Whom it is for"), chooser("The worksheet’s word list")
        for age in *AGES, None:
            self.age.addItem(f"For ages up to {age}" if age else "For adults", age)
        scaled(self.word_list.setMinimumWidth, 120)
        self.setLayout(row(Growing(self.age), Growing(self.word_list)))

    def show_sheet(self, sheet: Sheet) -> None:
        self.age.setCurrentIndex((*AGES, None).index(sheet.age))
        list_id, titles = (
            sheet.list_id or self._workspace.list_id,
            self._workspace.library.lists.titles(),
        )
        self.word_list.clear()
        for each, title in ({list_id: "A list that has gone"} | titles).items():
            self.word_list.addItem(title, each)
        self.word_list.setCurrentIndex(self.word_list.findData(list_id))
