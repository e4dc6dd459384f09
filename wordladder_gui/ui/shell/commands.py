"""Every command, declared once. The menus and their keys are made from this."""

import re
import sys
from collections.abc import Callable
from enum import Enum

from PySide6.QtGui import QKeySequence

# On a Mac, Qt's Ctrl is Command, its Alt is Option and its Meta is Control.
_ON_A_MAC = {
    "F2": "Ctrl+Alt+E",  # Without fn, F2 sets the brightness and F9 skips a song.
    "F9": "Ctrl+Alt+P",
    "F11": "Ctrl+Meta+F",  # F11 shows the desktop.
    "Alt+Left": "Ctrl+[",  # Option and an arrow move by a word.
    "Alt+Right": "Ctrl+]",
    "Ctrl+[": "Ctrl+Shift+G",  # The brackets are Back and Forward.
    "Ctrl+]": "Ctrl+G",
}
_KEY_IN_TEXT = re.compile(r"\bF\d+\b|((Ctrl|Alt|Shift)\+)+(\w+|\S)")


def local_key(key: str) -> QKeySequence:
    """Return the key that this system uses in place of a Windows or Linux one."""
    return QKeySequence(_ON_A_MAC.get(key, key) if sys.platform == "darwin" else key)


def with_local_keys(text: str) -> str:
    """Return the text with each key that it names written as this system's menus show it."""
    native = QKeySequence.SequenceFormat.NativeText
    return _KEY_IN_TEXT.sub(lambda key: local_key(key[0]).toString(native), text)


class Command(Enum):
    """Each has its menu text, then its keys. A key that begins with : is one of Qt's standard."""

    OPEN = "&Open or bring in…", ":Open"
    SAVE_PUZZLE = "&Save puzzle…", ":Save"
    BACK_UP = ("&Back up…",)
    YOUR_LISTS = ("Your word &lists…",)
    PRINT = "&Print…", ":Print"
    PRINT_MAP = ("Print the &map…",)
    WORKSHEET = "Make a &worksheet…", "Ctrl+Shift+P"
    ADD_TO_WORKSHEET = ("Add this puzzle to a works&heet…",)
    SAVE_MAP = ("Sa&ve the map…",)
    QUIT = "&Quit", "Ctrl+Q"

    UNDO = "&Undo", ":Undo"
    REDO = "&Redo", "Ctrl+Shift+Z", ":Redo", "Ctrl+Y"
    COPY = "&Copy", ":Copy", "Ctrl+Shift+C"
    COPY_PUZZLE = "Copy pu&zzle", "Ctrl+Shift+K"
    PASTE = "&Paste", ":Paste"
    CLEAR = ("C&lear the rungs",)
    YOUR_WORDS = ("Your &words…",)

    NEW_PUZZLE = "&New puzzle…", ":New"
    TODAY = "&Today’s ladder", "Ctrl+T"
    YOUR_PUZZLES = "&Your puzzles", "Ctrl+J"
    STATISTICS = ("Statistics…",)
    TYPE_ENDS = "Type two w&ords", "Ctrl+L"
    COPY_IN_DROP = ("Copy in a &drop puzzle…",)
    BY_HAND = "Solve &by hand", "Ctrl+B"
    EDIT = "&Edit the puzzle, or stop", "F2"
    MAKE_PUZZLE = "&Make this ladder a puzzle", "Ctrl+K"
    SWAP = "&Swap the ends", "Ctrl+R"
    RULES = "House &rules…", "Ctrl+Shift+R"
    PAUSE = "Pa&use, or resume", "F9", "Pause"
    HINT = "Give me a h&int", "Ctrl+I"
    WORDS_THAT_FIT = "Words that &fit", "Ctrl+F"
    SHOW_ANSWER = "Show the &answer", "Ctrl+Return", "Ctrl+Enter"
    NEXT_ANSWER = "Ne&xt ladder", "Ctrl+]"
    PREVIOUS_ANSWER = "&Previous ladder", "Ctrl+["

    PUZZLES_TAB = "&Puzzles", "Ctrl+1"
    LADDER_TAB = "&Ladder", "Ctrl+2"
    CHOP_TAB = "&Chop tree", "Ctrl+3"
    WORDS_TAB = "&Word list", "Ctrl+4"
    BACK = "&Back", "Alt+Left"
    FORWARD = "&Forward", "Alt+Right"
    FIND = "Fin&d a word", "Ctrl+F"
    EXPAND = "&Expand all", "Ctrl+E"
    COLLAPSE = "Collapse &all", "Ctrl+Shift+E"
    LARGER = "&Larger", ":ZoomIn", "Ctrl+="
    SMALLER = "S&maller", ":ZoomOut"
    USUAL_SIZE = "&Usual size", "Ctrl+0"
    PRESENT = "Prese&nt", "F11"

    GUIDE = "&Guide", ":HelpContents", "F1"
    HOW_IT_WORKS = ("&How it works",)
    ABOUT = ("&About Word Ladder",)


Commands = dict[Command, Callable[[], object]]
"""The commands that can be given just now, and what each does."""

_C = Command
# Each menu's commands, in groups with a line between them.
MENUS = {
    "&File": [
        [_C.OPEN, _C.SAVE_PUZZLE, _C.BACK_UP, _C.YOUR_LISTS],
        [_C.PRINT, _C.PRINT_MAP, _C.WORKSHEET, _C.ADD_TO_WORKSHEET, _C.SAVE_MAP],
        [_C.QUIT],
    ],
    "&Edit": [[_C.UNDO, _C.REDO], [_C.COPY, _C.COPY_PUZZLE, _C.PASTE, _C.CLEAR], [_C.YOUR_WORDS]],
    "&Puzzle": [
        [_C.NEW_PUZZLE, _C.COPY_IN_DROP, _C.TODAY, _C.YOUR_PUZZLES, _C.STATISTICS],
        [_C.TYPE_ENDS, _C.BY_HAND, _C.EDIT, _C.MAKE_PUZZLE, _C.SWAP, _C.RULES],
        [_C.PAUSE, _C.HINT, _C.WORDS_THAT_FIT, _C.SHOW_ANSWER],
        [_C.NEXT_ANSWER, _C.PREVIOUS_ANSWER],
    ],
    "&View": [
        [_C.PUZZLES_TAB, _C.LADDER_TAB, _C.CHOP_TAB, _C.WORDS_TAB],
        [_C.BACK, _C.FORWARD, _C.FIND, _C.EXPAND, _C.COLLAPSE],
        [_C.LARGER, _C.SMALLER, _C.USUAL_SIZE, _C.PRESENT],
    ],
    "&Help": [[_C.GUIDE, _C.HOW_IT_WORKS], [_C.ABOUT]],
}
