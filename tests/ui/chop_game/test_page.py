from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.conftest import TODAY
from tests.ui.in_play.conftest import close, print_dialog, shared
from tests.ui.user import User
from wordladder_gui.engine import Budget
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.games.chop.shape import tree_shape
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.engine.maker.chops import good_chops
from wordladder_gui.engine.maker.daily import daily_chop
from wordladder_gui.printing.marks import Style
from wordladder_gui.printing.tree_grids import tree_strip
from wordladder_gui.ui.chop_game.places import fitted
from wordladder_gui.ui.puzzles.opening import open_daily


@pytest.fixture
def play(user, monkeypatch):
    """play(word) opens a chop in a small list. CART's words are CART, CAT, ART, AT and A."""
    user.use_list(monkeypatch, "cart car cat art at a tar ta")

    def open_one(word="cart", **rules):
        user.window.workspace.play(ChopPuzzle(word, **rules))
        user.wait()
        return user.window.board("chop")

    return open_one


def click(user, word, *places):
    board = user.window.board("chop").board
    for place in places:
        at = board.tile_rect(word, place).center().toPoint()
        QTest.mouseClick(board.viewport(), Qt.MouseButton.LeftButton, pos=at)
        user.wait()


def test_a_chain_solves_it_and_every_word_completes_it(user, play):
    page = play()
    user.type("cat at a ")
    assert "Solved!" in user.sees and "4 of 5 words" in user.sees
    assert "4 of 5 words · no hints" in shared(user) and "🟩⬜" in shared(user)
    user.press("Return")
    user.enter_words("car art")
    assert "Complete!" in user.sees and "CAR  (a dead end)" in user.sees
    assert "Complete, 5 of 5 words" in shared(user) and not page.undo.isEnabled()
    user.press("Ctrl+1")
    model = user.window.puzzles_tab.saved.model
    assert model.index(0, 2).data().startswith("✓ Complete, no hints")


def test_the_days_card_says_complete(user, british):
    open_daily(user.window.workspace, Daily(DailyKind.CHOP, TODAY))
    user.wait()
    assert "Today’s chop: find every word in" in user.sees
    user.type(" ".join(daily_chop(british, TODAY, Budget()).words[:0:-1]) + " ")
    user.press("Ctrl+1")
    assert user.window.puzzles_tab.cards[2].note.text().startswith("✓ Complete")


def test_it_is_played_by_mouse_and_kept(user, play, open_window, settle):
    page = play(rearranges=True)
    click(user, "cart", 0, 0, 3, 1, 2)
    click(user, "tar", 2)
    click(user, "cat", 0)  # It is still blank.
    user.click("Letters")
    for key in "A", "T", "↵":
        user.click(key)
    assert page.play.attempt.found == ("art", "tar", "ta", "at")
    user.click("Undo")
    assert not page.line.letters
    to_find = page.play.attempt.to_find
    user.window.close()
    again = User(open_window(), settle)
    assert again.copied("Ctrl+Shift+C") == "CART › ART › TA"
    assert again.window.board("chop").play.attempt.to_find == to_find


def test_hints_and_the_clock_go_on_until_it_is_complete(user, play):
    page = play()
    user.enter_words("cat at a")
    page.play.tick(100)
    user.click("Hint")
    assert "Chop a letter from the first half of CART." in user.sees
    user.press(*["Ctrl+I"] * 5)
    page.play.tick(100)
    score = page.play.score
    assert score.is_complete and score.hints == 4 and 100 <= score.seconds < 200


@pytest.mark.parametrize(("first", "status"), [("cat", "shown"), ("cat at a", "solved")])
def test_the_tree_is_shown_after_asking_and_can_then_never_be_completed(user, play, first, status):
    page = play()
    user.enter_words(first)
    user.click("Show the tree…")
    user.click("Keep playing")
    assert page.play.score.shown_at is None and not page.board.scene.shows_missing
    user.click("Show the tree…")
    user.click("Show the tree")
    assert page.board.scene.shows_missing
    user.enter_words("art at a")
    assert (page.play.score.status, page.play.score.is_complete) == (status, False)
    user.click("Play again")
    assert not page.board.scene.shows_missing
    user.enter_words("cat art at a")
    assert page.play.score.is_won and "Complete" not in user.sees + shared(user)
    user.click("Explore the tree")
    assert not page.isVisible()


def test_a_look_in_a_second_try_keeps_the_first_from_being_completed(user, play):
    page = play()
    user.enter_words("cat at a")
    first = page.play.record
    page.play.replay()
    user.wait()
    user.click("Show the tree…")
    user.window.workspace.resume(first)
    user.wait()
    user.enter_words("art")
    assert not page.play.attempt.missing
    assert (page.play.score.status, page.play.score.is_complete) == ("solved", False)


def test_exploring_a_solved_word_asks_and_keeps_it_from_being_completed(user, play):
    page = play()
    user.enter_words("cat at a")
    user.window.workspace.chop_requested.emit("cart")
    user.wait()
    user.click("Show the tree anyway")
    play()
    user.enter_words("art")
    assert not page.play.attempt.missing
    assert (page.play.score.status, page.play.score.is_complete) == ("solved", False)


def test_a_word_is_grown_as_whole_words(user, play):
    page = play("a", is_growing=True)
    user.enter_words("ta")
    click(user, "a", 0)
    user.enter_words("at")
    assert page.board.scene.found == ("a", "at") and "2 of 4 letters" in user.sees
    user.enter_words("cat cart")
    assert "Solved!" in user.sees


def test_a_tree_too_big_to_draw_is_counted_by_length(user):
    user.window.workspace.play(ChopPuzzle("startling", rearranges=True))
    user.wait()
    user.enter_words("string")
    board = user.window.board("chop").board
    assert [*board.places.words] == ["startling", "string"]
    assert any("6 letters, 1 of " in row.name for row in board.reading().rows)


def test_the_whole_tree_is_printed_blank_with_guesses_or_filled_in(user, play):
    def letters():
        strip = tree_strip(dialog.pictured(), 100, Style(36))
        return sorted(getattr(mark, "letter", "") or "." for mark in strip.marks)

    page = play()
    user.enter_words("art")
    dialog = print_dialog(user)
    assert letters() == sorted("CART" + "." * (9 + 5))  # Nine boxes and five lines.
    dialog.showing.setCurrentText("With my guesses")
    assert letters() == sorted("CARTART" + "." * (6 + 5)) and page.play.score.shown_at is None
    dialog.showing.setCurrentText("With the answer filled in")
    assert letters() == sorted("CARTARTCATATA" + "." * 5) and page.play.score.status == "shown"
    close(user, dialog)


@pytest.mark.parametrize("rearranges", [False, True])
def test_the_largest_new_puzzles_fit_a_small_window(user, play, british, rearranges):
    user.window.resize(1024, 600)
    board = play().board
    for chop in good_chops(british, rearranges, Budget())[-60:]:
        layers = tree_shape(chop.words, rearranges).layers
        places = fitted(layers, board.room, board.height())
        boxes = places.words.values()
        assert places.height <= board.height() and places.tile >= 20
        assert all(box.left() >= 0 and box.right() <= board.room for box in boxes)
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_a_layer_keeps_to_one_line_if_it_can_and_leaves_room_for_a_hints_outline():
    layers = [
        ["train"],
        ["rain", "rant"],
        ["air", "ant", "art", "ran", "rat", "tan"],
        ["an"],
        ["a"],
    ]
    for width in range(600, 800, 10):
        places = fitted(layers, width, 380)
        assert len({places.words[word].top() for word in layers[2]}) == 1
        assert min(box.left() for box in places.words.values()) >= places.tile * 0.11 + 1
