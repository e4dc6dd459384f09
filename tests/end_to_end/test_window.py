import itertools
import json
import re
import shutil
import signal
import sys
from itertools import pairwise

import pytest

from tests.engine.games.drop.test_game import ANSWER, BRACER
from tests.engine.games.ladder.test_clues import PYRAMID, SCHOOL, THROUGH_A_NAME

from .conftest import ROOT


def words_in(text):
    return re.findall(r"\b[A-Z]+\b", text)


def is_a_shortest_cold_to_warm(text):
    words = text.split(", ")
    changes = [sum(map(str.__ne__, one, other)) for one, other in pairwise(words)]
    return (words[0], words[-1], changes) == ("COLD", "WARM", [1, 1, 1, 1])


def is_a_chain_from_planet(text):
    words = words_in(text)
    return (
        words[:1] == ["PLANETS"]
        and len(words) == 7
        and all(
            shorter in {word[:i] + word[i + 1 :] for i in range(len(word))}
            for word, shorter in pairwise(words)
        )
    )


def start_by_hand(app):
    app.press("ctrl+l")
    app.type("cold\twarm")
    app.press("ctrl+b")
    app.copy_result(lambda text: text == "COLD, ????, ????, ????, WARM")
    app.type("cordca")


def is_half_done(text):
    return text == "COLD, CORD, CA??, ????, WARM"


def test_every_tab_answers(launch, run, any_program):
    longest = json.loads(run(any_program, "longest", "--json").stdout)
    pair = {word.upper() for word in longest["pairs"][0]}
    app = launch(any_program)
    app.press("ctrl+l")
    app.type("cold\twarm")
    app.press("Return")
    app.copy_result(is_a_shortest_cold_to_warm)
    app.press("ctrl+3")
    app.type("planets")  # its tree has too many plurals to be the day's chop, which asks first
    app.press("Return")
    app.copy_result(is_a_chain_from_planet)
    app.press("ctrl+4")
    app.copy_result(lambda text: f"{longest['steps']} steps" in text and pair <= {*words_in(text)})
    app.quit()


@pytest.mark.parametrize(
    ("keys", "title"),
    [
        ("F1", "guide"),
        ("alt+h a", "About"),
        ("alt+h h", "How it works"),
        ("ctrl+n", "New puzzle"),
        ("ctrl+shift+p", "orksheet"),
    ],
)
def test_windows_that_load_on_demand_open(launch, program, keys, title):
    app = launch(program)
    app.press(*keys.split())
    app.focus(title)
    app.process.terminate()
    app.expect_clean_exit()


def test_a_half_done_grid_survives_being_killed(launch, program):
    app = launch(program)
    start_by_hand(app)
    app.wait_for(app.saved, lambda puzzles: puzzles and "ca??" in puzzles[0]["entries"])
    app.kill()
    launch(program).copy_result(is_half_done)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_a_signal_saves_and_exits_cleanly(launch, program, name):
    app = launch(program)
    start_by_hand(app)
    app.copy_result(is_half_done)
    app.process.send_signal(getattr(signal, name))
    app.expect_clean_exit()
    launch(program).copy_result(is_half_done)


def test_closing_in_the_middle_of_searches_exits_cleanly(launch, program):
    app = launch(program)
    app.press("ctrl+l")
    app.type(f"cold {'???? ' * 99}warm")
    app.press("Return")
    app.wait_for(app.saved)
    app.press("ctrl+4", "ctrl+q")
    app.expect_clean_exit()
    assert len(app.saved()[0]["rows"]) == 101


def test_an_unexpected_error_is_shown_and_the_grid_is_kept(launch):
    with_a_fault = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
from wordladder_gui.__main__ import main
from wordladder_gui.playing import ladder_setup
ladder_setup.swapped = lambda attempt: 1 / 0
sys.exit(main())
"""
    app = launch(sys.executable, "-c", with_a_fault)
    start_by_hand(app)
    app.press("ctrl+r")
    app.focus("unexpected error")
    assert "ZeroDivisionError" in (app.folder / "errors.log").read_text()
    app.press("Return")
    app.wait_for(lambda: not app.windows("unexpected error"))
    app.focus()
    app.copy_result(is_half_done)
    app.press("ctrl+q")
    assert app.wait_for_exit() == 0


def test_old_work_shows_and_a_new_puzzle_is_found_again_after_100_others(launch, program, tmp_path):
    shutil.copytree(
        ROOT / "tests/library/stored/format-1-varied", tmp_path / ".local/share/WordLadder"
    )
    app = launch(program)
    app.copy_result(lambda text: text == "HEAD, HEAR, ??I?, ????, ????, TAIL")
    app.paste("poor ???? ???k ???? ???? ???? rich")
    app.copy_result(lambda text: text.startswith("POOR"))
    app.type("boor")

    def after_a_hint():
        app.press("ctrl+i")
        return app.copy_result(lambda text: text.startswith("POOR, BOOR"))

    solved = app.wait_for(after_a_hint, lambda text: "?" not in text)
    app.wait_for(app.saved, lambda puzzles: puzzles[0]["status"] == "solved")
    for first, second in itertools.product("abcdefghij", repeat=2):
        app.press("ctrl+l")
        app.type(f"{first}{second}{first}\tzoo\rz")
    app.quit()
    assert len(app.saved()) == 6 + 1 + 100

    app = launch(program)
    app.press("ctrl+j")
    app.type("poor\r")
    app.copy_result(lambda text: text == solved)
    app.quit()


def test_a_folder_saved_by_release_1_1_opens_whole(launch, program, tmp_path):
    folder = tmp_path / ".local/share/WordLadder"
    shutil.copytree(ROOT / "tests/library/stored/format-2-varied", folder)
    app = launch(program)
    app.copy_result(lambda text: text == "COLD, CORD, ????, ????, WARM")
    app.press("ctrl+3")
    app.copy_result(lambda text: words_in(text) == ["PAT", "PATH"])
    app.press("ctrl+j")
    app.type("kick\r")
    app.copy_result(lambda text: text == "SIDE, SINE, SINK, SICK, KICK")
    app.quit()
    statuses = sorted(each["status"] for each in app.saved())
    assert statuses == ["open"] * 7 + ["shown"] * 2 + ["solved"] * 2
    assert (folder / "library-before-upgrade-1.sqlite").exists()


NO_WORD_GIVEN = """????\n????\n????\n????\n????\n\nClues (mixed up):
Hours and minutes\nLimping\nRise and fall of the sea\nBedside light\nGreen citrus fruit"""


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (NO_WORD_GIVEN, "LAMP LAME LIME TIME TIDE"),
        (THROUGH_A_NAME, "HOME ROME ROLE RULE"),
        (SCHOOL, "DOG LOG LONG SONG SING STING STRING SPRING RING GRIN GRAIN"),
        (PYRAMID, "CASTLE SCALE LACE"),
    ],
    ids=["jumbled", "name", "school", "pyramid"],
)
def test_a_pasted_puzzle_is_finished_by_hints_alone(launch, program, text, answer):
    app = launch(program)
    app.paste(text)
    app.copy_result(lambda board: "???" in board)

    def after_a_hint():
        app.press("ctrl+i")
        return words_in(app.copy_result(bool))

    app.wait_for(after_a_hint, lambda words: answer.split() in (words, words[::-1]))
    app.wait_for(app.saved, lambda puzzles: puzzles[0]["status"] == "solved")
    app.quit()


def test_a_pasted_bracer_is_finished_by_hints_alone(launch, program):
    app = launch(program)
    app.press("ctrl+2")
    app.paste(BRACER)
    app.focus("drop puzzle")
    app.press("ctrl+Return")
    app.wait_for(lambda: not app.windows("drop puzzle"))
    app.focus()

    def after_some_hints():
        app.press(*["ctrl+i"] * 3)
        return app.saved()

    (saved,) = app.wait_for(after_some_hints, lambda found: found and found[0]["status"] != "open")
    assert (saved["status"], saved["entries"]) == ("solved", [*ANSWER])
    app.quit()
