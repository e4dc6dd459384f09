import gc
import itertools
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from tests.engine.brute_force import diamonds
from tests.ui.user import User
from wordladder_gui.engine import Move, Puzzle, Rules
from wordladder_gui.engine.games.verdict import Mark
from wordladder_gui.engine.ladder.solve import solve
from wordladder_gui.library.records import Origin
from wordladder_gui.ui.shell.word_menu import word_menu
from wordladder_gui.ui.widgets.tiles import Tile


def test_go_shows_the_ladder_its_count_and_its_changed_letters(user):
    user.enter("Cold ", "warm")
    assert "4 steps, 3 words between" in user.sees and "6 ladders are this short" in user.sees
    cord = user.tab.board.rows[1]
    assert cord.tiles[2] == ("r", Tile.CHANGED) and "rope" in cord.note
    assert user.copied("Ctrl+Shift+C") == user.board.upper().replace(" ", ", ")
    first = user.board
    user.click("›")
    assert "2 of 6" in user.sees and user.board != first
    user.click("↔")
    assert user.board.startswith("warm") and user.tab.bar.start.text() == "WARM"


def test_the_map_the_list_and_the_board_follow_each_other(user):
    user.enter("cold", "warm")
    answers = user.tab.answers
    viewport = answers.map.view.viewport()
    QTest.mouseClick(viewport, Qt.MouseButton.LeftButton, pos=answers.map.position_of(1, "wold"))
    user.wait()
    assert user.tab.board.rows[1].word == "wold"
    assert user.tab.board.rows[1].badge == "less familiar"
    assert "WOLD†" in answers.list.currentIndex().data()
    through_wold = viewport.grab().toImage()
    answers.list.setCurrentIndex(answers.model.index(0))
    user.wait()
    assert user.tab.board.rows[1].word == "cord"
    assert viewport.grab().toImage() != through_wold


def test_one_click_shows_the_shorter_ladder_of_rarer_words(user):
    user.enter("gate", "open")
    assert "10 steps" in user.sees and "With rarer words it takes only 5 steps." in user.sees
    user.click("Show that ladder")
    assert "5 steps, 4 words between" in user.sees
    user.click("Rarer words too  ×")
    assert "10 steps" in user.sees


@pytest.mark.parametrize(
    ("start", "end", "sentence"),
    [
        ("cold", "hot", "must be the same length"),
        ("c0ld", "warm", "has a digit"),
        ("cold", "", "Type a word to end on,"),
        ("a" * 41, "warm", "at most 40"),
        ("<b>x</b>", "warm", "“<B>X</B>” has “<” in it"),
    ],
)
def test_bad_input_gets_a_sentence_and_stays(user, start, end, sentence):
    user.enter(start, end)
    assert sentence in user.sees
    assert user.tab.bar.ends() == (start, end)
    assert user.tab.bar.error.textFormat() == Qt.TextFormat.PlainText


def test_a_slip_is_mended_with_one_click(user):
    user.enter("cold", "wram")
    user.click("Use WARM")
    assert user.board.endswith("warm") and "not in this word list" not in user.sees


def test_a_count_past_64_bits_is_shown_whole(user, monkeypatch):
    words, start, end = diamonds(45)
    user.use_list(monkeypatch, words)
    user.window.workspace.solve_requested.emit(Puzzle(start, end))
    user.wait()
    assert f"{3**45:,} ladders" in user.sees
    for _ in range(50):
        user.press("Ctrl+]")
    assert "51 of many" in user.sees


def test_head_to_tail_by_keyboard_and_a_new_process_finds_the_grid(user, tmp_path):
    user.enter("head", "tail", "Ctrl+B")
    assert user.board == "head ???? ???? ???? ???? tail"
    assert not user.tab.answers.views.isVisible()
    user.type("heal")
    user.press("Return", "Down", "Down")
    user.type("hall")
    wrong = user.tab.board.rows[4]
    assert (wrong.mark, wrong.note) == (Mark.WRONG, "HALL to TAIL changes two letters")
    assert "Take out HALL and the ladder can be finished." in user.sees
    user.press("Ctrl+Z")
    assert user.board == "head heal ???? ???? ???? tail" and "On track" in user.sees
    user.press("Up", "Up", "Ctrl+I")
    assert "Change the" in user.sees and user.board == "head heal ???? ???? ???? tail"
    user.type("te")

    home = tmp_path / "home"
    script = f"""
from pathlib import Path
from PySide6.QtWidgets import QApplication
from wordladder_gui.ui.main_window import MainWindow
app = QApplication([])
window = MainWindow(Path({str(home)!r}))
print(*("".join(t[0] or "?" for t in row.tiles) for row in window.ladder_tab.board.rows))
window.workspace.jobs.close()
"""
    QTest.qWait(300)  # the window is never closed, as after a kill
    found = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert found.strip() == "head heal te?? ???? ???? tail"

    user.type("altelltall")
    assert "Solved" in user.sees and "at par" in user.sees


def test_the_papers_letters_are_locked_kept_and_the_only_ones_copied(user):
    user.paste("head ???? t??? ???? ???l tail")
    user.type("healeal")
    assert user.board == "head heal teal ???? ???l tail"
    assert user.copied("Ctrl+Shift+K") == "head ???? t??? ???? ???l tail"
    user.click("Clear")
    assert user.board == "head ???? t??? ???? ???l tail"
    user.click("Undo")
    user.click("Show the answer")
    user.click("Show it")
    assert user.board.startswith("head heal teal") and "?" not in user.board
    user.press("Ctrl+Z")
    assert user.board == "head heal teal ???? ???l tail" and "Clear" in user.buttons()


def test_go_completes_a_typed_grid_and_tells_the_users_letters_apart(user):
    user.enter("cold", "warm", "Tab")
    user.choose_between(4)
    user.click_tile(1)
    user.type("w")
    user.click("Go!")
    user.click("Show it")
    assert [style for _, style in user.tab.board.rows[1].tiles][:2] == [
        Tile.GIVEN_CHANGED,
        Tile.PLAIN,
    ]
    user.press("Ctrl+Z")
    assert user.board == "cold w??? ???? ???? ???? warm"


def test_a_grid_that_is_too_short_offers_a_rung_without_spoilers(user):
    user.paste("wet ??? ??? ??? dry")
    assert "It is possible with rarer words" in user.sees and "WAT" not in user.sees
    user.click("Add one rung")
    assert user.board == "wet ??? ??? ??? ??? dry" and "Ready" in user.sees


def test_the_live_line_can_be_turned_off_but_a_win_still_shows(user):
    user.enter("cat", "dog", "Ctrl+B")
    user.window.workspace.gives_help.set(False)
    user.type("bat")
    assert "track" not in user.sees
    user.paste("CAT, COT, COG, DOG")
    assert "Solved" in user.sees


def test_rules_are_set_shown_and_let_rungs_grow(user):
    user.enter("cat", "coast")
    popup = user.tab.bar.popup
    user.click("Rules")
    popup.moves[Move.ADD_REMOVE].setChecked(True)
    popup.via.setText("coat")
    popup.avoid.setText("coat")
    QTest.keyClick(popup.via, Qt.Key.Key_Return)
    assert popup.isVisible() and "both" in popup.error.text()
    popup.avoid.clear()
    QTest.keyClick(popup.via, Qt.Key.Key_Return)
    user.window.activateWindow()
    user.wait()
    assert {"Via COAT  ×", "Add or remove one letter  ×"} <= user.buttons().keys()
    user.click("Solve by hand")
    user.type("coa")
    assert user.tab.board.rows[1].mark is None
    user.type("t")
    assert "Solved" in user.sees


def test_mending_an_end_word_keeps_the_board(user):
    user.paste("hare ???? h??? ???? s??? ???? ???? sopu")
    user.press("Ctrl+B")
    user.type("hark")
    user.click("Use SOUP")
    assert user.board == "hare hark h??? ???? s??? ???? ???? soup"


def test_retyping_a_puzzle_carries_on_and_another_length_loses_nothing(user):
    user.enter("four", "five", "Ctrl+B")
    user.type("foul")
    user.enter("pig", "sty")
    user.enter("four", "five")
    assert user.board.startswith("four foul ????")
    user.paste("four ???? ???? ???? ???? ???? ???? ???? ???? five")
    user.press("Ctrl+B")
    user.type("d")
    assert [str(each.attempt.rows[1]) for each in user.window.workspace.library.records()] == [
        "d???",
        "foul",
    ]


def test_typing_carries_on_after_a_hinted_word(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.press(*["Ctrl+I"] * 4)
    user.type("word")
    assert user.board == "cold cord word ???? warm"


def test_guesses_move_with_the_papers_letters_when_rungs_are_added(user):
    user.paste("head ???? t??? ???? ???? tail")
    user.press("Ctrl+B", "Down")
    user.type("tealtelltall")
    user.choose_between(5)
    assert user.board == "head ???? ???? teal tell tall tail"
    user.paste("wet ??? ??? d?? dry")
    user.press("Ctrl+B", "Down", "Down")
    user.type("day")
    user.click("Add one rung")
    assert user.board == "wet ??? ??? day ??? dry"


def test_a_win_with_rare_words_is_among_all_the_ladders(user):
    user.paste("wet ??? ??? ??? dry")
    user.press("Ctrl+B")
    user.type("betbeydey")
    user.click("Show mine on the map")
    assert user.board == "wet bet bey dey dry" and "This one is yours" in user.sees


def test_a_detour_between_neighbours_is_set_beside_one_step(user):
    user.paste("cat cot")
    user.press("Ctrl+B")
    user.type("cut")
    user.click("Show mine on the map")
    assert "This one is yours. The others have 1 step." in user.sees


def test_enter_finishes_the_last_free_rung(user):
    user.tab.bar.rules_chosen.emit(Rules(moves={"change", "add-remove", "rearrange"}))
    user.paste("cat * coast")
    user.press("Ctrl+B")
    user.type("coax")
    user.press("Return")
    assert user.tab.board.rows[1].mark is Mark.WRONG


def test_a_missed_via_word_is_named_and_does_not_follow_into_the_next_puzzle(user):
    user.tab.bar.rules_chosen.emit(Rules(via=("card",)))
    user.enter("cold", "warm", "Ctrl+B")
    user.type("cordwordward")
    assert "The ladder must go through CARD." in user.sees
    user.enter("tears", "smile")
    assert user.board.startswith("tears") and not user.tab.play.attempt.puzzle.rules.via


def test_typing_a_number_of_words_between_gives_that_number(user):
    user.enter("head", "tail", "Tab")
    user.type("12")
    assert user.tab.bar.between.currentText() == "12"
    user.type("4")
    assert user.board == "head ???? ???? ???? ???? tail"


def test_a_new_puzzle_starts_the_cursor_at_its_first_tile(user):
    user.paste("head ???? ???? ???? tail")
    user.type("hea")
    user.enter("cold", "warm", "Tab")
    assert user.tab.board.cursor_at == (1, 0)


def test_undo_takes_back_unused_ends_and_nothing_else(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.type("cord")
    user.press("Ctrl+L")
    user.type("bold")
    user.press("Tab", "Ctrl+Z")
    assert (user.tab.bar.ends(), user.board) == (("cold", "warm"), "cold cord ???? ???? warm")


def test_swapping_keeps_guesses_while_the_length_is_unknown(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.type("cord")
    user.tab.bar.rules_chosen.emit(Rules(no_s_forms=True))
    user.click("↔")
    assert user.board == "warm ???? ???? cord cold"


def test_a_hint_leaves_a_half_typed_free_rung_open(user):
    user.tab.bar.rules_chosen.emit(Rules(moves={"change", "add-remove", "rearrange"}))
    user.paste("iron * * * * * lead")
    user.press("Ctrl+B")
    user.type("ion")
    user.press("Return")
    user.type("to")
    user.press("Ctrl+I")
    assert "It means" in user.sees and "On track" in user.sees
    user.type("n")
    assert user.tab.board.rows[2].word == "ton"


def test_the_everyday_ladder_leads_and_one_click_shows_the_shorter(user):
    user.enter("love", "hate")
    assert "hove" not in user.board and not any(row.badge for row in user.tab.board.rows)
    assert "With less familiar words it takes only 3 steps." in user.sees
    user.tab.answers.take_offer(user.tab.answers._shorter.puzzle)
    user.wait()
    assert user.board == "love hove have hate"


def test_words_unfit_for_a_family_paper_are_left_out_and_counted(user, british):
    user.enter("black", "white")
    drawn = {word for _, word in user.tab.answers.map.view.drawing.boxes}
    assert "chink" not in drawn
    every = solve(british, Puzzle("black", "white")).ladders(999)
    unfit = sum(any(british.facts(word)["double"] for word in each) for each in every)
    assert f"{unfit} more ladders are left out" in user.sees
    user.window.workspace.chop_requested.emit("chinks")
    user.wait()
    assert (
        "chink" not in user.window.chop_tab.explorer.answer.tree.links and "left out" in user.sees
    )


@pytest.mark.parametrize(
    ("ends", "unfit"), [("cook dock", "cock"), ("drink sober", "chink"), ("pork torn", "porn")]
)
def test_a_longer_ladder_leads_when_every_shortest_is_unfit(user, ends, unfit):
    user.enter(*ends.split())
    assert unfit not in user.board and "A shorter ladder is left out" in user.sees
    assert unfit not in {word for _, word in user.tab.answers.map.view.drawing.boxes}
    # DOOK is in the large list, and only PORN joins PORK to TORN.
    assert ("takes only 2 steps" in user.sees) == (ends == "cook dock")


def test_an_unfit_word_is_shown_where_the_printed_length_needs_it(user):
    user.window.workspace.solve_requested.emit(Puzzle("cook", "dock").with_steps(2))
    user.wait()
    assert user.board == "cook cock dock"


def test_a_clued_puzzles_length_does_not_pass_to_the_next_words(user):
    clued = Puzzle("cat", "dog").with_steps(3).with_clues(["Crib", "Speck"])
    user.window.workspace.solve_requested.emit(clued)
    user.wait()
    user.enter("cold", "warm")
    assert user.tab.play.attempt.puzzle.rungs is None


@pytest.mark.parametrize("title", ["", "Pets"])
def test_correcting_an_end_while_editing_keeps_the_clues(user, title):
    clued = Puzzle("cat", "dog", title=title).with_steps(3).with_clues(["Crib", "Speck"])
    user.window.workspace.solve_requested.emit(clued)
    user.wait()
    user.press("F2")
    user.tab.bar.end.take_focus()
    user.type("hen")
    user.press("Tab")
    puzzle = user.tab.play.attempt.puzzle
    assert (puzzle.end, puzzle.clues) == ("hen", ("", "Crib", "Speck", ""))


def test_a_puzzle_is_resumed_with_the_list_that_it_was_played_in(user):
    workspace = user.window.workspace
    user.enter("cold", "warm", "Ctrl+B")
    user.type("cord")
    english = user.tab.play.record
    workspace.choose_list(own := workspace.library.lists.add("Mine", ["zab", "zob", "zoc"]))
    user.wait()
    user.enter("zab", "zoc", "Ctrl+B")
    user.type("zob")
    mine = user.tab.play.record
    for record, list_id in (english, "british"), (mine, own):
        workspace.resume(record)
        user.wait()
        assert workspace.list_id == list_id and "not in" not in user.sees
    workspace.choose_list("large")
    user.wait()
    workspace.resume(english)
    user.wait()
    assert workspace.list_id == "large"


def test_the_map_follows_the_row_that_the_board_is_on(user):
    user.enter("cold", "warm")
    user.click_tile(2)
    user.press("Down")
    assert user.tab.answers.map.view.current == (3, user.board.split()[3])


def test_the_hint_button_stays_under_the_pointer(user):
    user.window.resize(1100, 720)
    user.enter("head", "tail", "Ctrl+B")
    button = user.tab.solving.coach.hint_button
    before = button.mapTo(user.window, button.rect().center())
    user.press("Ctrl+I", "Ctrl+I")
    assert button.mapTo(user.window, button.rect().center()) == before


def test_a_setback_goes_when_a_puzzle_opens(user, monkeypatch):
    user.use_list(monkeypatch, ["cat", "dog"])
    user.press("Ctrl+T")
    assert "No fair ladder" in user.sees
    user.window.workspace.play(Puzzle("cat", "cot"), Origin.TYPED)
    assert "No fair ladder" not in user.sees


def test_a_paste_that_is_no_puzzle_says_so(user):
    user.paste("head t4il")
    assert "could not be pasted" in user.sees


def test_marked_words_the_list_and_puzzles_survive_a_restart(user, open_window, settle):
    user.enter("head", "tail", "Ctrl+B")
    user.type("heal")
    user.window.workspace.solve_requested.emit(Puzzle("cold", "warm"))
    menu = word_menu(user.window.workspace, "cord", user.window)
    next(action for action in menu.actions() if "Never" in action.text()).trigger()
    user.window.workspace.choose_list("american")
    user.wait()
    user.window.close()

    again = User(open_window(), settle)
    assert again.window.list_chooser.currentText() == "American English"
    assert again.board.startswith("cold") and "cord" not in again.board
    again.enter("head", "tail", "Ctrl+B")
    assert again.board == "head heal ???? ???? ???? tail"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b'{"format": 1, "sheet"', "is damaged"),
        (b"\xff\xfe\x00", "is damaged"),
        (b"[]", "is damaged"),
        (b'{"format": 2, "list": "large"}', "newer"),
        (b'{"format": 1, "sheet": {"start": 5}, "theme": []}', "partly damaged"),
        (b'{"format": 1, "never_suggest": "cord"}', "partly damaged"),
    ],
)
def test_a_damaged_or_newer_file_is_named_once_and_left(
    open_window, settle, tmp_path, content, said
):
    home = tmp_path / "home"
    home.mkdir()
    (home / "state.json").write_bytes(content)
    user = User(open_window(), settle)
    user.enter("cold", "warm")
    assert said in user.sees and "No such file" not in user.sees
    user.window.close()
    assert (home / "state.json").read_bytes() == content
    again = User(open_window(), settle)
    assert again.board.startswith("cold") and said not in again.sees


def test_slow_work_shows_cancel_and_closing_stops_it(user, qtbot):
    jobs, turns = user.window.workspace.jobs, itertools.count()

    def endless(budget):
        while next(turns) >= 0:
            budget.check_cancelled()

    jobs.run("slow", endless, pytest.fail)
    assert "Cancel" not in user.buttons()
    qtbot.waitUntil(lambda: "Cancel" in user.buttons())
    user.click("Cancel")
    assert jobs.is_idle and "Cancel" not in user.buttons()
    jobs.run("slow", endless, pytest.fail)
    user.window.close()
    before = next(turns)
    QTest.qWait(50)
    assert next(turns) == before + 1


def test_garbage_is_collected_but_never_on_a_worker(user):
    seen = []
    user.window.workspace.jobs.run("look", lambda _: gc.isenabled(), seen.append)
    user.wait()
    assert seen == [False] and gc.isenabled()


def test_a_grid_with_no_rungs_takes_every_request(user):
    user.enter("cat", "cot")
    user.choose_between(0)
    user.press("Ctrl+B", "Ctrl+F", "Ctrl+I")
    assert user.board == "cat cot" and "Solved" in user.sees


def test_a_new_search_replaces_the_old(user):
    results = []
    for number in range(200):
        user.window.workspace.jobs.run("same", lambda _, n=number: n, results.append)
    user.wait()
    assert results == [199]


def test_every_page_fits_a_small_screen(user):
    user.enter("cold", "warm")
    for page in "123":
        user.press(f"Ctrl+{page}")
        assert user.window.page.size() == user.window.tabs.currentWidget().size()
    assert {label.font().family() for label in user.window.findChildren(QLabel)} == {"Inter"}
    least = user.window.minimumSizeHint()
    assert least.width() <= 1024 and least.height() <= 600
