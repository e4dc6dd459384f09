"""Works the real window in a process of its own, and prints one measurement as JSON."""

import gc
import itertools
import json
import random
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from wordladder_gui.engine import Lexicon, Puzzle, Rules
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.games.drop.reading import read_drop
from wordladder_gui.library.library import Library
from wordladder_gui.library.records import Origin
from wordladder_gui.ui.main_window import MainWindow
from wordladder_gui.ui.own_lists.opening import add_list
from wordladder_gui.ui.shell.pages import TabName

from .measuring import megabytes, timed


def settle(window):
    loop, poll = QEventLoop(), QTimer(interval=1)
    poll.timeout.connect(lambda: window.workspace.jobs.is_idle and loop.quit())
    poll.start()
    loop.exec()


def tour(window, list_id):
    """Uses every tab. Yields after each request, for the caller to wait on."""
    workspace = window.workspace
    yield workspace.choose_list(list_id)
    for puzzle in (
        Puzzle("cold", "warm"),
        Puzzle("black", "white").with_steps(14),
        Puzzle("iron", "lead", None, Rules(moves={"change", "add-remove", "rearrange"})),
    ):
        yield workspace.solve_requested.emit(puzzle)
    yield workspace.play(Puzzle("head", "tail").with_steps(9), Origin.TYPED)
    yield window.ladder_tab.solving.give_hint()
    yield window.ladder_tab.solving.list_choices()
    yield workspace.chop_requested.emit("startling")
    yield workspace.look_up_requested.emit("cold")


def add_own_list(window, path):
    dialog = add_list(window.workspace, window, Path(path))
    yield
    yield dialog.add.click()


def peak_memory_with_clues(window):
    peak_memory(window, "british")
    clues = ["Small duck", "Get better", "Lofty", "Relate", "Top of the body"]
    for length in range(3, 8):
        blank = "?" * length
        puzzle = Puzzle(blank, blank, (blank,) * 5, jumbled=True, ends_clue="Two opposites")
        window.workspace.solve_requested.emit(puzzle.with_clues(clues))
        settle(window)
    pane = window.word_list_tab.look_up_pane
    pane.clue.setText("Small duck")
    pane.field.clear()
    pane.clue.returnPressed.emit()
    settle(window)
    return megabytes("VmHWM")


def peak_memory(window, list_id):
    for _ in tour(window, list_id):
        settle(window)
    return megabytes("VmHWM")


def _longest_pause(window, requests):
    """The longest time from one repaint of the whole window to the next, while a worker is busy."""
    pauses, last = [0.0], None

    def repaint():
        nonlocal last
        window.repaint()
        now = time.perf_counter()
        if last is not None:
            pauses.append(now - last)
        last = now

    timer = QTimer(interval=1)
    timer.timeout.connect(repaint)
    for _ in requests:
        last = None
        timer.start()
        settle(window)
        timer.stop()
    return max(pauses)


def _show_every_tab(window):
    """Building a tab is neither a search nor a load, so it is done beforehand."""
    for _ in tour(window, "american"):
        settle(window)
    window.workspace.chop_requested.emit("planet")
    settle(window)


def longest_pause(window, path):
    _show_every_tab(window)
    requests = itertools.chain(
        tour(window, "british"), tour(window, "large"), add_own_list(window, path)
    )
    return _longest_pause(window, requests)


def pause_while_exporting(window, folder):
    """A long map, saved in each form."""
    # Imported here, or they would count in the peak memory.
    from PySide6.QtGui import QPageSize

    from wordladder_gui.printing.output import as_pdf
    from wordladder_gui.printing.sheet import PAPERS
    from wordladder_gui.ui.map.export import MapPicture
    from wordladder_gui.ui.shell.saving import picture_writers, save_to
    from wordladder_gui.ui.worksheets.screen_dialog import map_form

    window.workspace.solve_requested.emit(Puzzle("black", "white").with_steps(60))
    settle(window)
    view = window.ladder_tab.answers.map.view
    word_map, path = view.drawing.word_map, view.path
    writers = dict(picture_writers(lambda: MapPicture(word_map, path), 2))
    (pages,) = map_form(word_map, path).values()
    writers["pdf"] = lambda: as_pdf(pages("Map", "a4"), QPageSize(PAPERS["a4"]), "Map")
    saves = (save_to(window.workspace, f"{folder}/map.{suffix}", writers) for suffix in writers)
    return _longest_pause(window, saves)


def pause_while_loading(window, path):
    window.workspace.solve_requested.emit(Puzzle("cold", "warm"))
    settle(window)
    return _longest_pause(window, add_own_list(window, path))


def soak(window):
    """Memory after each of four rounds of 1,000 searches, with a change of list every 20."""
    rng, lists = random.Random(1), itertools.cycle(["american", "large", "british"])
    words = [Lexicon.bundled().table(length).words for length in (3, 4, 5)]
    levels = []
    for search in range(1, 4001):
        if search % 20 == 0:
            window.workspace.choose_list(next(lists))
        if search % 4:
            window.workspace.solve_requested.emit(Puzzle(*rng.sample(rng.choice(words), 2)))
        else:
            window.workspace.chop_requested.emit(rng.choice(words[-1]))
        settle(window)
        if search % 1000 == 0:
            levels.append(megabytes("VmRSS"))
    return levels


def typing(_window, home):
    """The median time for a key, in the end words and on the board, in a window on this folder."""
    window = MainWindow(Path(home))
    window.show()
    tab, seconds = window.ladder_tab, []

    def key(widget, press):
        QTest.keyClick(widget, press)
        while not window.workspace.jobs.is_idle:
            QApplication.processEvents()
        window.repaint()
        window.workspace.save()

    settle(window)
    tab.bar.end.selectAll()
    for widget, word in [(tab.bar.end, "heat"), *[(tab.board, w) for w in ("hold", "held")]] * 5:
        if widget is tab.board:
            tab.solve_by_hand()
        for press in [*word, *[Qt.Key.Key_Backspace] * 4 * (widget is tab.board)]:
            seconds.append(timed(lambda widget=widget, press=press: key(widget, press))[0])
        tab.bar.end.selectAll()
    window.close()
    return statistics.median(seconds)


def puzzles_tab(_window, home):
    """From the Ladder tab to the new tab painted, and to its puzzles and list painted."""
    library = Library(Path(home), print)
    library.open()
    library.settings.write("page", TabName.LADDER)
    library.save()
    window = MainWindow(Path(home))
    window.show()
    settle(window)
    assert "wordladder_gui.ui.puzzles.tab" not in sys.modules
    painted, _ = timed(lambda: (window.show_tab(TabName.PUZZLES), window.repaint()))
    filled, _ = timed(lambda: (settle(window), window.repaint()))
    window.close()
    return painted, painted + filled


def _wander(window, list_id):
    """Yields the map's view and the seconds to paint it, at each move with rearranging on."""
    window.resize(1100, 720)
    window.workspace.choose_list(list_id)
    window.workspace.chop_requested.emit("planet")
    tab, rng = window.chop_tab, random.Random(1)
    tab.rearrange.set(True)
    settle(window)
    explorer, view = tab.explorer, tab.explorer.map.view

    def move(word):
        shown = explorer.answer
        view.word_entered.emit(word)
        while explorer.answer is shown:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            if tab.guard.isVisible():  # the word is today's chop
                tab.guard.examples[1].click()
        window.repaint()

    for start in "startling", "planet", "stare", "creations":
        word = start
        for _ in range(10):
            yield view, timed(partial(move, word))[0]
            view.motion.setCurrentTime(view.motion.duration())
            settle(window)
            drawn = sorted(word for layer in view.drawing.word_map.layers for word in layer)
            word = rng.choice([each for each in drawn if len(each) > 3 and each != word])


def moving(window, list_id):
    return [seconds for _, seconds in _wander(window, list_id)]


def gliding(window):
    """The time to paint each frame of each glide."""
    frames = []
    for view, _ in _wander(window, "large"):
        view.motion.pause()
        for moment in range(0, view.motion.duration(), 16):
            QApplication.processEvents()  # so that meanings are being looked up, as in use
            view.motion.setCurrentTime(moment)
            frames.append(timed(view.viewport().repaint)[0])
        assert view.glide
    return frames


def restyling(window):
    """The time to change the theme or the size and repaint, with every page built."""
    for _ in tour(window, "british"):
        settle(window)
    window.workspace.play(ChopPuzzle("planet"))
    window.workspace.play(read_drop("Fortress; Fish plate; Shoe string", (6, 5, 4)))
    for name in TabName:
        window.show_tab(name)
        settle(window)

    def change(act, *choice):
        act(*choice)
        for _ in range(3):  # Wrapped text takes a few rounds of layout.
            QApplication.processEvents()
        window.repaint()

    times = {"theme": [], "size": []}
    for name, (mode, notches) in itertools.product(TabName, (("dark", 1), ("light", 0))):
        window.show_tab(name)
        settle(window)
        times["theme"].append(timed(partial(change, window.appearance.set_theme, mode))[0])
        times["size"].append(timed(partial(change, window.change_size, notches))[0])
    return times


if __name__ == "__main__":
    app = QApplication(["wordladder", "-style", "Fusion"])
    with tempfile.TemporaryDirectory() as home:
        library = Library(Path(home), print)
        library.open()
        library.settings.write("page", TabName.LADDER)
        library.save()
        opened = MainWindow(Path(home))
        opened.show()
        gc.freeze()  # as the app does
        settle(opened)
        print(json.dumps(globals()[sys.argv[1]](opened, *sys.argv[2:])))
        opened.close()
