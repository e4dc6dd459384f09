import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from wordladder_gui.engine import Lexicon, Move, Puzzle, Rules
from wordladder_gui.library.library import WordMark
from wordladder_gui.ui.how_it_works import player
from wordladder_gui.ui.how_it_works.painting import rows_to_show
from wordladder_gui.ui.how_it_works.window import HowItWorks, show_how_it_works


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


@pytest.fixture
def watch(workspace, settle, parent):
    def show(puzzle, words=None):
        if words:
            workspace.lexicon = Lexicon.from_words(words)
        window = show_how_it_works(workspace, parent, puzzle)
        settle(workspace)
        return window

    return show


@pytest.fixture
def press(qtbot, workspace, settle):
    def click(control):
        qtbot.mouseClick(control, Qt.MouseButton.LeftButton)
        settle(workspace)
        control.window().repaint()

    return click


def heading(method):
    return method.says.heading.text()


def test_stepping_shows_the_ladder_grow_and_shrink(watch, press):
    window = watch(Puzzle("cat", "dog"), ["cat", "cab", "cot", "cog", "ban", "bat"])
    seen = []
    press(window.step_button)
    while window.step_button.isEnabled():
        seen.append((heading(window.backtracking), window.ladder.accessibleDescription()))
        if len(seen) == 4:
            assert "BAN was a dead end" in window.backtracking.says.text.text()
            swaps = window.candidates.accessibleDescription()
            assert "led nowhere (1): BAN" in swaps
            assert "already in the ladder (1): CAT" in swaps
        press(window.step_button)
    assert seen[:7] == [
        ("Try CAT", "CAT"),
        ("Try BAT", "CAT, BAT"),
        ("Try BAN", "CAT, BAT, BAN"),
        ("Back up to BAT", "CAT, BAT"),
        ("Back up to CAT", "CAT"),
        ("Try COT", "CAT, COT"),
        ("Try COG", "CAT, COT, COG"),
    ]
    for method in window.backtracking, window.breadth_first:
        assert heading(method) == "Found: 3 steps, 2 words between"
    assert (window.backtracking.tried.text(), window.breadth_first.tried.text()) == ("5", "6")


def test_the_example_ends_with_both_lengths_and_a_lower_limit_matches_them(watch, press):
    window = watch(None)
    press(window.skip_button)
    shortest = len(window.player.moment.breadth_first.ladder)
    assert len(window.player.moment.backtracking.ladder) > shortest
    assert f"Lower the limit to {shortest} words" in window.comparison.text()
    window.limit.setValue(shortest)
    press(window.skip_button)
    assert heading(window.backtracking) == heading(window.breadth_first)
    window.limit.setValue(shortest - 1)
    press(window.skip_button)
    assert heading(window.backtracking) == "No ladder"
    assert f"a limit of at least {shortest} words" in window.comparison.text()


def test_play_keeps_the_searches_level_until_paused(qtbot, workspace, watch, press):
    window = watch(None)
    qtbot.keyClick(window.speed, Qt.Key.Key_End)
    qtbot.keyClick(window.speed, Qt.Key.Key_Left)
    press(window.play_button)
    qtbot.waitUntil(lambda: window.player.moment.backtracking.tried > 20)
    assert window.play_button.text() == "Pause"
    press(window.play_button)
    paused = window.player.moment
    assert paused.breadth_first.outcome or paused.breadth_first.tried == paused.backtracking.tried
    qtbot.wait(150)
    assert window.player.moment is paused
    press(window.again_button)
    assert heading(window.backtracking) == "Ready"


def test_replay_starts_from_the_beginning(watch, press):
    window = watch(Puzzle("cold", "warm"))
    press(window.skip_button)
    assert window.play_button.text() == "Replay"
    press(window.play_button)
    assert window.player.is_playing
    assert window.player.moment.backtracking.outcome is None


def test_a_hopeless_search_ends_as_undecided(watch, press, monkeypatch):
    window = watch(Puzzle("cold", "qqqq"))
    monkeypatch.setattr(player, "SEARCH_SECONDS", 0.2)
    press(window.skip_button)
    assert heading(window.backtracking) == "Undecided"
    assert "QQQQ is not in this word list" in window.note.text()


def test_closing_mid_search_leaves_nothing_running(qtbot, workspace, parent, watch):
    window = watch(Puzzle("cold", "qqqq"))
    window.skip_button.click()
    assert not workspace.jobs.is_idle
    qtbot.keyClick(window, Qt.Key.Key_Escape)
    workspace.lexicon_changed.emit()
    assert workspace.jobs.is_idle
    qtbot.waitUntil(lambda: not parent.findChildren(HowItWorks))


def test_it_says_which_parts_of_the_puzzle_it_uses(watch, press):
    rules = Rules(via=("cot",), avoid=("bat",))
    window = watch(Puzzle("cat", "dog", ("c??", "???"), rules), ["cat", "bat", "cot", "cog"])
    assert "given letters, fixed length and words to go via" in window.note.text()
    press(window.step_button)
    assert "against your rules (1): BAT" in window.candidates.accessibleDescription()
    assert watch(Puzzle("cat", "dogs", rules=Rules(moves={Move.ADD_REMOVE}))) is window
    assert "this is an example" in window.note.text()


def test_typed_words_are_checked_and_played(qtbot, workspace, settle, watch, press):
    window = watch(None)
    for word, note in (("cat", "must be the same length"), ("heat", "")):
        window.end.selectAll()
        qtbot.keyClicks(window.end, word)
        qtbot.keyClick(window.end, Qt.Key.Key_Return)
        settle(workspace)
        assert note in window.note.text()
        assert window.play_button.isEnabled() == window.note.isHidden() == (not note)
    press(window.step_button)
    assert "The target! (1): HEAT" in window.candidates.accessibleDescription()


def test_enter_leaves_the_cursor_where_it_was(qtbot, watch):
    window = watch(None)
    window.end.selectAll()
    qtbot.keyClicks(window.end, "warn")
    for key in Qt.Key.Key_Return, Qt.Key.Key_Backspace, Qt.Key.Key_M:
        qtbot.keyClick(window.end, key)
    assert window.end.text() == "WARM"


@pytest.mark.parametrize("button", ["step_button", "play_button", "skip_button"])
def test_no_word_is_given_away_until_a_button_is_pressed(watch, press, button):
    window = watch(Puzzle("cat", "cog"), ["cat", "cot", "cog"])

    def everything_said():
        parts = window.findChildren(QWidget)
        labels = window.findChildren(QLabel)
        return " ".join([*(p.accessibleDescription() for p in parts), *(p.text() for p in labels)])

    assert "COT" not in everything_said() and window.layers.moment.breadth_first.tried == 0
    press(getattr(window, button))
    assert "COT" in everything_said()


def test_a_click_straight_after_typing_plays_what_was_typed(qtbot, watch, press):
    window = watch(None)
    press(window.skip_button)
    for field, text in (window.end, "heal"), (window.limit, "7"):
        field.selectAll()
        qtbot.keyClicks(field, text)
    press(window.skip_button)
    assert window.ladder.accessibleDescription() == "HEAD, HEAL"
    assert window.player.moment.max_words == 7


def test_a_change_of_list_starts_again(workspace, settle, watch, press):
    window = watch(Puzzle("cold", "warm"))
    press(window.step_button)
    press(window.step_button)
    assert heading(window.backtracking) == "Try BOLD"
    workspace.mark_word("bold", WordMark.NEVER_SUGGEST)
    settle(workspace)
    press(window.step_button)
    assert heading(window.backtracking) == "Try COLD"
    press(window.step_button)
    assert heading(window.backtracking) != "Try BOLD"


@pytest.mark.parametrize("ends", [("head", "tail"), ("a", "a"), ("w" * 40, "m" * 40)])
def test_no_sentence_is_clipped_on_a_small_screen(qtbot, watch, press, ends):
    window = watch(Puzzle(*ends))
    window.resize(1024, 600)
    press(window.skip_button)
    qtbot.wait(20)
    assert window.layout().minimumSize().width() <= window.minimumWidth()
    for text in window.findChildren(QLabel):
        if text.isVisible() and text.wordWrap():
            assert text.heightForWidth(text.width()) <= text.height(), text.text()


def test_a_long_ladder_always_shows_its_ends_and_its_latest_word():
    for focus in range(1, 30):
        rows = rows_to_show(30, 10, focus)
        assert len(rows) == 10
        assert {0, focus - 1, focus, 29} <= set(rows)
