"""Files as released versions wrote them. Add a folder for a new format; never edit an old one."""

import shutil
from pathlib import Path

from wordladder_gui.engine import Move, Puzzle, Rules


def test_format_1_opens_whole(open_window, settle, tmp_path):
    shutil.copytree(Path(__file__).parent / "stored" / "format-1", tmp_path / "home")
    window = open_window()
    workspace, tab = window.workspace, window.ladder_tab

    assert not window.notices.isVisible()
    assert (window.theme, window.list_chooser.currentText()) == ("dark", "Club words, café")
    assert (workspace.never_suggest, workspace.always_allow) == ({"word"}, {"hell"})
    words = "café card cold cord head heal hell tail tall teal tell ward warm"
    assert " ".join(workspace.lexicon) == words

    rules = Rules(via=("tell",), no_s_forms=True)
    assert tab.sheet.puzzle() == Puzzle.parse("head ???? t??? ???? ???l tail", rules)
    assert tab.sheet.entries() == ("heal", "t???", "????", "???l")
    assert (tab.is_solving_by_hand, tab.desk.coach.live_line) == (True, False)
    assert tab.sheet.caption == "From the paper"
    assert [hint.text for hint in tab.sheet.hints] == ["It means: a small duck; a blue-green."]
    earlier = Puzzle("cold", "warm", None, Rules(moves=frozenset(Move), avoid=("bold",)))
    assert [sheet.puzzle() for sheet in tab.history.recent] == [tab.sheet.puzzle(), earlier]

    window.show_tab(1)
    settle(workspace)
    assert window.chop_tab.field.text() == "HEAL"
