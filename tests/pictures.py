"""Retakes the pictures in docs/images. It needs a display. Arguments choose pictures by name."""

import sys
import tempfile
import time
from collections import Counter
from datetime import date, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from PySide6.QtGui import QCursor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.ui.user import User
from wordladder_gui.engine import Budget, Puzzle
from wordladder_gui.engine.games.drop.reading import read_drop
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.engine.maker.daily import daily_chop, daily_clued, daily_ladder
from wordladder_gui.ui.how_it_works.window import show_how_it_works
from wordladder_gui.ui.main_window import MainWindow
from wordladder_gui.ui.publishing import open_worksheet
from wordladder_gui.ui.puzzles.opening import open_daily

IMAGES = Path(__file__).parents[1] / "docs" / "images"
TODAY, SEED = date(2026, 12, 31), 7
JUMBLED = """LAMP
____
____
____
____
Clues (mixed up):
Hours and minutes
Limping
Rise and fall of the sea
Green citrus fruit"""
IN_ORDER = """CAT
___ A baby's bed
___ A small round mark
DOG"""
BRACER = """Bracer
1. Pester; Restrain; Get better
2. Danger; Soil; Use one's ears
3. Get one's bearings; Pavarotti, for one; Tenant's monthly cost
4. Agitated state; Valentine symbol; Opposite of love
5. Posted; Means of mass communication; Plan or suggestion"""


class Day(date):
    """The app's date, which the pictures choose."""

    chosen = TODAY

    @classmethod
    def today(cls):
        return cls.chosen

    @classmethod
    def fromtimestamp(cls, _):
        return cls.chosen


def about_noon():
    return datetime.fromisoformat(f"{Day.chosen}T12:00").timestamp() + time.process_time()


def settle(workspace):
    QTest.qWait(20)
    while not workspace.jobs.is_idle:
        QApplication.processEvents()
        time.sleep(0.005)


def think(user, seconds):
    user.window.page.play.tick(seconds)


def ladder(user):
    user.enter("cold", "warm", "Ctrl+Return")


def by_hand(user):
    user.window.workspace.play(Puzzle("head", "tail").with_steps(5))
    user.wait()
    think(user, 48)
    user.type("healheel")
    user.press("Ctrl+I")


def clues(user):
    user.paste(JUMBLED)
    think(user, 35)
    user.type("timelame")
    user.press("Up", "Alt+Up", "Ctrl+I")


def large_print(user):
    user.window.workspace.settings.write("text_size", 200)
    user.window.appearance.set_high_contrast(True)
    user.window.resize(1366, 690)
    user.paste(IN_ORDER)
    think(user, 12)
    user.type("cot")


def editing(user):
    user.enter("head", "tail", "Ctrl+Return")
    user.press("Ctrl+K")
    user.click("Suggest clues")


def drop(user):
    user.window.workspace.play(read_drop(BRACER, (6, 5, 4)))
    user.wait()
    think(user, 154)
    user.type("hassleleashhealthreatearthhearorient")
    user.press("Ctrl+I")


def chop_tree(user):
    user.window.workspace.chop_requested.emit("plant")


def whole_tree(user):
    user.press("Ctrl+3")
    user.type("planet")
    user.press("Ctrl+B")
    think(user, 71)
    user.enter_words("plane lane plant plan pan an a")
    user.type("pa")


def word_list(user):
    user.window.workspace.look_up_requested.emit("cold")


def how_it_works(user):
    window = show_how_it_works(user.window.workspace, user.window, None)
    user.wait()
    for _ in range(7):
        window.step_button.click()
        user.wait()
    return window


def worksheet(user):
    dialog = open_worksheet(user.window.workspace, user.window)
    dialog.title.selectAll()
    QTest.keyClicks(dialog.title, "Friday ladders")
    form = dialog.new_form
    form.form.age.buttons[0].click()
    form.form.length.buttons[0].click()
    form.add.click()
    return dialog


def puzzles(user):
    """Play for three weeks, with a few days missed, and leave today's clued ladder unfinished."""
    workspace = user.window.workspace

    def play(kind, words):
        open_daily(workspace, Daily(kind, Day.chosen))
        user.wait()
        think(user, 40 + 7 * len(words) + Day.chosen.day)
        user.enter_words(" ".join(words))

    for ago in range(20, -1, -1):
        Day.chosen = TODAY - timedelta(ago)
        workspace._look_at_date()
        given = workspace.lexicon, Day.chosen, Budget()
        if ago not in (7, 15, 16):
            play(DailyKind.LADDER, daily_ladder(*given).answer[1:-1])
        if ago in (2, 3, 9, 10, 17):
            play(DailyKind.CLUED, daily_clued(*given).answer[1:-1])
        if ago in (1, 2, 3, 5, 9, 10, 13, 17):
            play(DailyKind.CHOP, daily_chop(*given).chain[1:])
    play(DailyKind.CLUED, daily_clued(*given).answer[1:2])
    user.press("Ctrl+1")


SCENES = (
    ladder, by_hand, clues, editing, drop, chop_tree, whole_tree, word_list, how_it_works,
    worksheet, puzzles, large_print,
)  # fmt: skip


def in_few_colours(image):
    """Keep the commonest colours, and one of each rarer hue, so that a lone tick stays green."""
    colours = [rgb for rgb, _ in Counter(image.constBits().cast("I")).most_common()]
    hues = {}
    for rgb in colours:
        hues.setdefault(rgb & 0xE0E0E0, rgb)
    kept = [*dict.fromkeys([*colours[:100], *hues.values(), *colours])][:256]
    return image.convertToFormat(QImage.Format.Format_Indexed8, kept)


def take(scene, path):
    """Set the scene in a new library. A scene returns the window to show, if not the main one."""
    with tempfile.TemporaryDirectory() as home:
        window = MainWindow(Path(home))
        settings = {"text_size": 100, "high_contrast": False, "knows_rule": True, "knows_par": True}
        for key, value in settings.items():
            window.workspace.settings.write(key, value)
        window.appearance.set_theme("light")
        window.resize(1100, 720)
        window.show()
        window.activateWindow()
        QTest.qWaitForWindowActive(window)
        user = User(window, settle)
        user.wait()
        if dialog := scene(user):
            dialog.resize(1100, 720)
        user.wait()
        if isinstance(field := QApplication.focusWidget(), QLineEdit):
            field.deselect()
            field.setReadOnly(True)  # This hides its caret.
        window.status_line.confirmation.clear()
        QTest.qWait(500)  # so that a map has stopped gliding
        in_few_colours((dialog or window).grab().toImage()).save(str(path), quality=0)
        if dialog:
            dialog.close()
        window.close()


def main(names):
    app = QApplication(["pictures", "-style", "Fusion"])
    QCursor.setPos(app.primaryScreen().geometry().bottomRight())
    with (
        patch("wordladder_gui.ui.shell.workspace.date", Day),
        patch("wordladder_gui.playing.in_play.date", Day),
        patch("time.time", about_noon),
        patch("wordladder_gui.ui.board.clock._LONGEST_TICK_SECONDS", 0),  # Only `think` takes time.
        patch("secrets.randbelow", return_value=SEED),
    ):
        for scene in SCENES:
            name = scene.__name__.replace("_", "-")
            if name in names or not names:
                take(scene, IMAGES / f"{name}.png")


if __name__ == "__main__":
    main(sys.argv[1:])
