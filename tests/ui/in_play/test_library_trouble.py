"""The window on a library that is damaged or busy, and on jobs that fail."""

import math
import shutil
import sqlite3
import threading
from contextlib import closing, contextmanager

import pytest

from tests.library.test_stored_formats import STORED
from tests.ui.user import User
from wordladder_gui.engine import Budget
from wordladder_gui.engine.maker import chops


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home / "library.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def test_a_lock_at_launch_repeats_no_upgrade_and_resets_nothing(
    open_window, settle, qtbot, tmp_path
):
    shutil.copytree(STORED / "format-1", home := tmp_path / "home")
    user = User(open_window(), settle)
    user.press("Ctrl+1")
    for word in "word", "hell":
        user.window.workspace.mark_word(word, None)
    user.click("Delete")
    user.window.close()
    with locked(home):
        user = User(open_window(as_launched=True), settle)
        qtbot.waitUntil(lambda: "another program is using the file" in user.sees)
    qtbot.waitUntil(lambda: not user.window.notices.isVisible(), timeout=10_000)
    user.wait()
    workspace = user.window.workspace
    assert (len([*workspace.library.records()]), workspace.library.marks) == (1, {})
    assert user.window.puzzles_tab.saved.model.rowCount() == 1
    assert user.window.list_chooser.currentText() == "Club words, café"
    assert user.window.appearance.theme == "dark" and not workspace.gives_help.is_on


def test_once_open_the_windows_thread_never_touches_the_file(user, monkeypatch):
    threads, connect = set(), sqlite3.connect

    def watched(*arguments, **options):
        threads.add(threading.current_thread())
        return connect(*arguments, **options)

    monkeypatch.setattr(sqlite3, "connect", watched)
    user.enter("cold", "warm", "Ctrl+B")
    user.type("cord")
    user.press("Ctrl+T", "Ctrl+3")
    user.type("planet")
    user.press("Ctrl+B", "Ctrl+1")
    user.click("Open")
    user.window.workspace.save()
    assert threads and threading.main_thread() not in threads


def test_work_done_under_a_lock_is_saved_when_it_lifts(user, saved, qtbot, tmp_path):
    user.enter("head", "tail")
    saved()
    with locked(tmp_path / "home"):
        user.enter("cold", "warm", "Ctrl+B")
        user.tab.board.pressed.emit("cord")
        assert user.board == "cold cord ???? ???? warm"
        qtbot.waitUntil(lambda: "another program" in user.sees, timeout=10_000)
    qtbot.waitUntil(lambda: "another program" not in user.sees, timeout=10_000)
    assert [each["entries"][1] for each in saved()] == ["cord", "tail"]


def test_a_long_search_is_not_taken_for_damage(user, saved, tmp_path):
    user.enter("cold", "warm")
    saved()
    user.press("Ctrl+J")
    user.window.puzzles_tab.saved.search.setText(" ".join(f"a{n}" for n in range(1200)))
    user.wait()
    assert "No puzzle matches" in user.sees and "damaged" not in user.sees
    assert [path.name for path in (tmp_path / "home").iterdir()] == ["library.sqlite"]


def test_the_days_cards_fill_however_slow_the_computer(user, monkeypatch):
    monkeypatch.setattr(Budget.fresh, "__defaults__", (0.001, math.inf))
    monkeypatch.setattr(chops, "_found", {})
    monkeypatch.setattr("wordladder_gui.engine.maker.daily._made", {}, raising=False)
    user.press("Ctrl+1")
    assert " words" in user.window.puzzles_tab.cards[2].remark.text() and "Par " in user.sees


class Panic(BaseException):
    pass


def test_a_job_that_dies_in_any_way_is_ended_and_reported(user, qtbot):
    def panic(_):
        raise Panic

    jobs, stops = user.window.workspace.jobs, []
    with qtbot.captureExceptions() as raised:
        jobs.run("panic", panic, pytest.fail, on_stopped=lambda: stops.append(True))
        qtbot.waitUntil(lambda: jobs.is_idle)
    assert stops and isinstance(raised[0][1].__cause__, Panic)


def test_a_job_that_runs_out_of_time_says_so(user):
    user.window.workspace.jobs.run("slow", lambda each: each.fresh(0).spend(), pytest.fail)
    user.wait()
    assert "reached its limit" in user.sees


def test_a_puzzle_asked_for_under_a_lock_opens_when_it_lifts(user, saved, qtbot, tmp_path):
    user.enter("head", "tail")
    saved()
    with locked(tmp_path / "home"):
        user.press("Ctrl+T")
    qtbot.waitUntil(lambda: "Today’s ladder" in user.sees, timeout=10_000)
