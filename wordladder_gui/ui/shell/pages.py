"""The window's tabs, in order."""

from enum import StrEnum

from ...library.settings import Settings


class TabName(StrEnum):
    PUZZLES = "Puzzles"
    LADDER = "Ladder"
    CHOP = "Chop tree"
    WORDS = "Word list"

    @property
    def place(self) -> int:
        return [*TabName].index(self)


def tab_to_open(settings: Settings) -> TabName:
    """Version 1.0 had no Puzzles tab, and kept the number of one of the other three."""
    has_worked = settings.read("ladder", bool, False)
    old = settings.read("tab", lambda saved: [*TabName][range(3).index(saved) + 1], None)
    return settings.read(
        "page", TabName, old or (TabName.LADDER if has_worked else TabName.PUZZLES)
    )
