"""The word lists that the user can choose from."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ..engine import Budget, Lexicon
from ..engine.bundled import TITLES

DEFAULT_LIST = "british"


class Catalogue(QObject):
    changed = Signal()

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = folder

    def titles(self) -> dict[str, str]:
        """Each list's title by its id, in the chooser's order."""
        return dict(TITLES)

    def load(self, list_id: str, allow_offensive: bool, budget: Budget) -> Lexicon:
        """Runs on a worker. Raises BadInput if the list cannot be opened."""
        return Lexicon.bundled(list_id, allow_offensive=allow_offensive)
