"""Plays by what AT-SPI says alone. Nothing here reads the screen, the clipboard or a file."""

import re

import pytest
from jeepney import DBusErrorResponse

from wordladder_gui.ui.screen_reader.older_linux import drops_announcements

from .conftest import require
from .screen_reader import BUS_LAUNCHER, screen_reader

CLUED = "LAMP\n____ Limping\n____ Green citrus fruit\n____ Hours and minutes\nTIDE"
# This is all that the player knows.
ANSWERS = {"Limping": "lame", "Green citrus fruit": "lime", "Hours and minutes": "time"}
VOCABULARY = "plane", "plant", "plan", "pant", "lane", "pan", "ant", "an", "at", "a"
DIALOGS = (
    "Print…",
    "Make a worksheet…",
    "New puzzle…",
    "Copy in a drop puzzle…",
    "Statistics…",
    "Your word lists…",
    "Your words…",
    "Guide",
    "How it works",
    "Present",
    "About Word Ladder",
)


class Player:
    def __init__(self, app, reader):
        self.app, self.reader = app, reader
        self.press, self.type = app.press, app.type

    def wait_for(self, look, wanted=bool):
        def look_unless_gone():
            try:
                return look()
            except (DBusErrorResponse, StopIteration):  # The window is changing as it is read.
                return ""

        return self.app.wait_for(look_unless_gone, wanted)

    def hears(self, pattern):
        return self.wait_for(lambda: self.reader.heard, re.compile(pattern).search)

    def focus_is(self, pattern):
        """Waits until the focus is on what has this row, name and description, and returns it."""

        def spoken():
            if not (node := self.reader.focus):
                return ""
            row = node.parent.row_names()[node.position[0]] if node.role == "cell" else ""
            return f"{row} | {node.name} | {node.description}"

        return self.wait_for(spoken, re.compile(pattern).search)

    @property
    def table(self):
        return self.reader.focus.parent

    def open_chop_tree(self, word):
        self.press("ctrl+3")
        self.focus_is("Word to explore")
        self.type(word)


@pytest.fixture
def reader(launch):
    require("dbus-daemon", BUS_LAUNCHER)
    with screen_reader() as reader:
        yield reader


@pytest.fixture
def player(launch, reader, program):
    reader.switch_on()
    player = Player(launch(program, **reader.variables), reader)
    player.focus_is("Play: Today’s ladder")
    return player


def test_a_clued_ladder_is_solved(player):
    player.app.paste(CLUED)
    player.focus_is(r"Word 1, 4 letters. After LAMP. Clue: Limping. \| blank \| Letter 1 of 4")
    assert (player.table.role, player.table.name) == ("table", "Ladder board")
    assert player.table.cell_names(0) == ["First word, LAMP.", *(f"{x}, given" for x in "LAMP")]
    player.type("lamx")
    player.hears("LAMX is not in the word list")
    player.press("Up", "Right")
    player.focus_is(r"Word 1, LAMX.* not in the word list. \| A, wrong \| Letter 2 of 4")
    player.press("ctrl+i")
    player.hears("Hint for word 1: Take out LAMX")

    player.press("Tab")
    player.focus_is("Hint|Accept")
    player.press("shift+Tab")
    player.focus_is("Word 1, LAMX")
    assert "focused" in player.reader.focus.states
    table = player.table
    player.press("F9")
    player.focus_is("Resume")
    assert table.row_names() == []
    player.press("F9")
    player.focus_is("Word 1, LAMX")

    player.press("Home")
    for number in 1, 2, 3:
        row = player.focus_is(rf"Word {number},.*Letter 1 of 4")
        word = ANSWERS[re.search(r"Clue: (.*?)\.", row)[1]]
        player.type(word)
        player.hears(f"{word.upper()}: Fits its clue")
    heard = player.hears("Solved")
    notes = [
        each.name for each in player.reader.windows()[0].children if each.role == "notification"
    ]
    assert any("Solved" in note for note in notes) == drops_announcements()
    assert player.table.cell_names(2)[1:] == ["L", "I, changed", "M", "E"]
    for news in "LAMX is not in the word list", "Hint for word 1", "LAME: Fits", "Solved":
        assert heard.count(news) == 1, heard
    player.app.quit()


def test_a_chop_is_solved(player):
    player.open_chop_tree("planet")
    player.press("ctrl+b")
    player.focus_is("Your word")
    player.wait_for(lambda: len(player.table.row_names()) > 1)
    word = player.table.cell_names(1)[1].lower()
    assert {*player.table.cell_names(2)[1:]} == {"blank"}
    player.type("plnet\r")
    player.hears("PLNET is not")
    player.press("ctrl+i")
    player.hears("Chop a letter")
    for row in range(2, len(player.table.row_names())):
        chops = {word[:n] + word[n + 1 :] for n in range(len(word))}
        word = next(each for each in VOCABULARY if each in chops)
        player.type(f"{word}\r")
        player.hears(rf"✓ {word.upper()}\b")
        assert word.upper() in player.table.cell_names(row)
    assert player.hears("Solved").count("Solved") == 1
    player.press("Down")
    player.focus_is(r"6 letters, 1 of 1 found \| PLANET \| Chops to .*PLANE")
    player.app.quit()


def test_a_map_is_walked_word_by_word(player):
    player.open_chop_tree("planets\r")
    player.hears("chains from PLANETS")
    window = player.reader.windows()[0]
    table = player.wait_for(lambda: next(n for n in window.showing() if n.role == "table"))
    table.parent.parent.call("org.a11y.atspi.Action", "DoAction", "i", 0)  # takes the focus
    player.focus_is(r"PLANETS, 7 letters, 1 of 1 \| .*Chops to .*PLANES")
    player.press("Down")
    player.focus_is(r"6 letters, \d of \d \| From PLANETS. Chops to [A-Z]{5}")
    player.app.quit()


def test_whatever_takes_the_focus_has_a_name(player):
    def look_round(window):
        def look():
            return [(node.name, node.states, node) for node in window.showing()]

        seen = player.wait_for(look)
        nameless = (node for name, states, node in seen if "focusable" in states and not name)
        assert [node.get("Accessible", "AccessibleId") for node in nameless] == []

    (main,) = player.reader.windows()
    look_round(main)
    player.press("ctrl+4")
    player.wait_for(lambda: any(node.name.startswith("Chart") for node in main.showing()))
    look_round(main)
    player.open_chop_tree("planets\r")
    player.hears("chains from PLANETS")
    look_round(main)
    player.press("ctrl+l")
    player.type("cold\twarm\r")
    player.hears("COLD, .* and WARM")
    look_round(main)
    for name in DIALOGS:
        main.choose_from_menus(name)
        dialog = player.wait_for(lambda: next(w for w in player.reader.windows() if w != main))
        look_round(dialog)
        player.app.focus(f"^{dialog.name}$")
        player.press("Escape")
        player.wait_for(lambda: player.reader.windows() == [main])
        player.app.focus()
    player.app.quit()


def test_a_screen_reader_may_be_started_in_the_middle_of_a_puzzle(launch, reader, program):
    player = Player(launch(program, **reader.variables), reader)
    player.app.paste(CLUED)
    player.app.wait_for(player.app.saved)
    assert reader.windows() == []
    reader.switch_on()
    player.wait_for(reader.windows)
    player.press("Down")
    player.focus_is("Clue: Green citrus fruit")
    player.app.quit()
