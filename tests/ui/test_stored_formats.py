"""The window on stored work: as released versions wrote it, and spoilt in every place."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.library.test_stored_formats import STORED
from wordladder_gui.engine import Budget, Puzzle, Rules
from wordladder_gui.engine.games.ladder.hints import hints_by_row
from wordladder_gui.engine.games.ladder.judge import judge
from wordladder_gui.library.codec import DAMAGE
from wordladder_gui.library.format_2 import upgraded
from wordladder_gui.library.library import Library
from wordladder_gui.library.records import Record
from wordladder_gui.library.schema import FORMAT, Stored
from wordladder_gui.paths import shipped
from wordladder_gui.ui.shell.pages import TabName

from .user import User

HOSTILE = [2**31, -1, 1e400, "\ud800", "x" * 50, "", None, [], [[]], {}, True]


def test_format_1_opens_whole(open_window, settle, tmp_path):
    shutil.copytree(STORED / "format-1", tmp_path / "home")
    for _launch in range(2):
        user = User(open_window(), settle)
        window, workspace = user.window, user.window.workspace
        assert not window.notices.isVisible()
        assert (window.appearance.theme, window.list_chooser.currentText()) == (
            "dark",
            "Club words, café",
        )
        assert workspace.library.marks == {"word": "never", "hell": "always"}
        words = "café card cold cord head heal hell tail tall teal tell ward warm"
        assert " ".join(workspace.lexicon) == words

        puzzle = Puzzle.parse("head ???? t??? ???? ???l tail", Rules(via="tell", no_s_forms=True))
        earlier = Puzzle(
            "cold", "warm", None, Rules(moves={"change", "add-remove", "rearrange"}, avoid="bold")
        )
        assert [each.attempt.puzzle for each in workspace.library.records()] == [puzzle, earlier]
        assert (
            user.board == "head heal t??? ???? ???l tail"
            and not user.window.workspace.gives_help.is_on
        )
        assert (
            "From the paper" in user.sees and "It means: a small duck; a blue-green." in user.sees
        )

        window.show_tab(TabName.CHOP)
        settle(workspace)
        assert window.chop_tab.field.text() == "HEAL"
        window.show_tab(TabName.LADDER)
        window.close()


def test_format_2_opens_where_it_was_left(open_window, settle, tmp_path):
    shutil.copytree(STORED / "format-2", tmp_path / "home")
    user = User(open_window(), settle)
    assert user.board == "head hear ??i? ???? ???? tail" and "It means" in user.sees


def spoilt(value, hostile):
    """Copies of a JSON value, each with one part replaced."""
    yield hostile
    parts = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value[:1])
        if isinstance(value, list)
        else ()
    )
    for key, part in parts:
        for other in spoilt(part, hostile):
            yield {**value, key: other} if isinstance(value, dict) else [other, *value[1:]]


@pytest.mark.parametrize("hostile", HOSTILE, ids=ascii)
def test_no_value_in_format_1_stops_the_library_opening(tmp_path, british, hostile):
    state = json.loads((STORED / "format-1-varied/state.json").read_text())
    for damaged in spoilt(state, hostile):
        (tmp_path / "state.json").write_text(json.dumps(damaged))
        library = Library(tmp_path, lambda _: None)
        library.open()
        for record in [*library.records()][:1]:
            judge(british, record.attempt, Budget()), hints_by_row(british, record.attempt)
        assert len(library.worksheets()) <= 2 and all(map(str.isalpha, library.marks))


@pytest.mark.parametrize("is_upgraded", [False, True])
@pytest.mark.parametrize("hostile", HOSTILE, ids=ascii)
def test_no_value_in_an_attempt_stops_it_being_read_or_refused(british, hostile, is_upgraded):
    path = f"file:{STORED}/format-2-varied/library.sqlite?mode=ro"
    with closing(sqlite3.connect(path, uri=True)) as file:
        rows = file.execute("SELECT * FROM attempts WHERE name IN ('side kick', 'crane')")
        rows = [("attempts", Stored.checked(row)) for row in rows]
    refused = 0
    for table, row in upgraded(rows) if is_upgraded else rows:
        for damaged in spoilt(json.loads(row.data), hostile):
            ((_, new),) = upgraded([(table, row._replace(data=json.dumps(damaged)))])
            try:
                record = Record.read(new)
            except DAMAGE:
                refused += 1
            else:
                assert new.format == FORMAT and record.stored()
                record.game.judge(british, record.attempt, Budget(), with_help=True)
                record.game.hint(british, record.attempt, Budget())
    assert refused > 10


@pytest.mark.parametrize("hostile", HOSTILE, ids=ascii)
def test_no_setting_stops_a_launch(open_window, settle, tmp_path, hostile):
    source = "".join(
        path.read_text("utf-8")
        for path in shipped("resources").parent.glob("wordladder_gui/ui/**/*.py")
    )
    keys = {
        *re.findall(r'read\(\s*"([\w ]+)"', source),
        *re.findall(r'"(\w+_split|maker_\w+)"', source),
    }
    assert {"page", "ladder setup", "geometry", "chop_word"} <= keys
    keys |= {"tab", "ladder", "chop_record", "ladder draft", "chop draft"}
    (tmp_path / "home").mkdir()
    state = {"format": 1, "never_suggest": [hostile], "always_allow": [hostile]}
    (tmp_path / "home/state.json").write_text(json.dumps(dict.fromkeys(keys, hostile) | state))
    user = User(open_window(), settle)
    user.press("Ctrl+3", "Ctrl+4")
    user.enter("cold", "warm", "Ctrl+Return")
    assert user.board.startswith("cold cord") and user.window.workspace.save() == ""
