"""The window: its launch, its pauses and its memory."""

import os
import random
import statistics
import time
from functools import partial

from wordladder_gui.engine import Lexicon, Puzzle
from wordladder_gui.engine.games.ladder.attempt import Attempt
from wordladder_gui.engine.games.ladder.pressing import press
from wordladder_gui.engine.games.score import Score
from wordladder_gui.library.library import Library
from wordladder_gui.library.records import Record

from .measuring import Row, python, span, under
from .searches import write_in_alphabets

_LAUNCHES = 31
_BARE_WINDOW = """
import os, time
import numpy
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

class Label(QLabel):
    def paintEvent(self, event):
        super().paintEvent(event)
        print(time.time(), flush=True)
        os._exit(0)

app = QApplication([])
window = QMainWindow()
window.setCentralWidget(Label("COLD"))
window.resize(1100, 720)
window.show()
app.exec()
"""
# The real entry point. Only one widget's painting is watched.
_LAUNCH = """
import os, sys, time
from wordladder_gui.__main__ import main

def watch(widget, event):
    paint(widget, event)
    if {condition}:
        print(time.time(), flush=True)
        os._exit(0)

class Watcher:
    def find_spec(name, *_):
        global paint
        kind = getattr(sys.modules.get("wordladder_gui.ui.{module}"), "{kind}", None)
        if kind and kind.paintEvent is not watch:
            paint, kind.paintEvent = kind.paintEvent, watch

sys.meta_path.insert(0, Watcher)
main()
"""
_BOARD = partial(_LAUNCH.format, module="board.view", kind="Board")
_FIRST_ANSWER = _BOARD(condition="len(widget.rows) == 5 and all(row.word for row in widget.rows)")
_SAVED_GRID = _BOARD(condition="len(widget.rows) == 5")
_PUZZLES = partial(_LAUNCH.format, module="puzzles.day_card", kind="_Ends")


def _drive(*arguments):
    return python("-m", "tests.benchmarks.drive", *arguments)


def _library_with(folder, others, view):
    """A folder that opens on COLD to WARM, and holds so many other attempts."""
    library, words = Library(folder, print), Lexicon.bundled().table(4).words
    library.open()
    rng, attempt = random.Random(1), Attempt.begin(Puzzle("cold", "warm"))
    for _ in range(others):
        other = Attempt.begin(Puzzle(*rng.sample(words, 2)).with_steps(5))
        library.keep(Record(press(other, rng.choice(words))))
    score = Score(shown_at=time.time() if view == "answers" else None)
    library.leave_open("ladder", library.keep(Record(attempt, score=score)))
    library.settings.write("ladder state", view)
    library.settings.write("page", "Ladder")
    library.save()
    return folder


def _launch_seconds(script, folder):
    os.environ["WORDLADDER_HOME"] = str(folder)
    began = time.time()
    return python("-c", script) - began


def _medians(runs, *measures):
    """Taken in turn, so that a slow spell falls on all alike."""
    taken = [[measure() for measure in measures] for _ in range(runs)]
    return map(statistics.median, zip(*taken, strict=True))


def launch(folder):
    answers, grid = (_library_with(folder / view, 0, view) for view in ("answers", "solving"))
    launches = (
        ("the saved grid", _SAVED_GRID, grid, 1.2),
        ("the Puzzles tab", _PUZZLES(condition="True"), folder / "new", 1.2),
        ("a first answer, searched for and", _FIRST_ANSWER, answers, 1.5),
    )
    measures = [partial(_launch_seconds, script, home) for _, script, home, _ in launches]
    bare, *medians = _medians(_LAUNCHES, partial(_launch_seconds, _BARE_WINDOW, folder), *measures)
    for (what, *_, most), ours in zip(launches, medians, strict=True):
        measured = f"{span(ours)}; a bare window {span(bare)}: **{ours / bare:.2f}×**"
        yield Row(f"Launch to {what} painted", measured, f"within {most}×", ours / bare <= most)


def full_library(folder):
    homes = [_library_with(folder / str(others), others, "answers") for others in (20_000, 0)]
    for work, runs, measure in (
        ("Launch", _LAUNCHES, partial(_launch_seconds, _FIRST_ANSWER)),
        ("A key press, judged, painted and saved,", 5, partial(_drive, "typing")),
    ):
        full, empty = _medians(runs, *(partial(measure, home) for home in homes))
        measured = f"{span(full)}; with none {span(empty)}: **{full / empty:.2f}×**"
        yield Row(f"{work} with 20,000 attempts", measured, "within 1.1×", full / empty <= 1.1)


def puzzles_tab(folder):
    home = _library_with(folder, 20_000, "answers")
    painted, filled = map(
        statistics.median, zip(*(_drive("puzzles_tab", home) for _ in range(7)), strict=True)
    )
    row = under("Opening the Puzzles tab for the first time, with 20,000 attempts", painted, 0.1)
    yield row._replace(measured=f"{row.measured}; filled in by {span(filled)}")


def pauses(folder):
    path = folder / "large.txt"
    path.write_text("\n".join(sorted(Lexicon.bundled("large"))))
    longest = statistics.median(_drive("longest_pause", path) for _ in range(3))
    yield under("Longest pause of a repainting window, lists up to `large`", longest, 0.033)
    exporting = statistics.median(_drive("pause_while_exporting", folder) for _ in range(3))
    yield under("The same while a 60-step map is saved as PNG, SVG and PDF", exporting, 0.05)
    loading = _drive("pause_while_loading", write_in_alphabets(folder / "ten.txt", 10))
    yield Row(
        "The same while the ten-alphabet list loads",
        f"**{span(loading)}**",
        "responsive: 250 ms",
        loading < 0.25,
    )


def memory(_folder):
    for name, limit in ("british", 150), ("large", 300):
        peak = _drive("peak_memory", name)
        yield Row(f"Peak memory, `{name}`", f"**{peak:.0f} MB**", f"{limit} MB", peak <= limit)
    peak = _drive("peak_memory_with_clues")
    yield Row("Peak memory, `british` with clues", f"**{peak:.0f} MB**", "230 MB", peak <= 230)
    levels = _drive("soak")
    yield Row(
        "Memory after each 1,000 searches and 50 changes of list",
        ", ".join(f"{level:.0f}" for level in levels) + " MB",
        "level: within 5% of the first",
        max(levels) < levels[0] * 1.05,
    )


def _nearly_all(work, times, limit):
    """A row for the time that 19 in 20 are within."""
    row = under(f"{work}, 19 times in 20", statistics.quantiles(times, n=20)[-1], limit)
    others = f"median {span(statistics.median(times))}, slowest {span(max(times))}"
    return row._replace(measured=f"{row.measured}; {others}")


def maps(_folder):
    for name, limit in ("british", 0.1), ("large", 0.3):
        work = f"Moving to a word and painting its map, `{name}` with rearranging"
        yield _nearly_all(work, _drive("moving", name), limit)
    yield _nearly_all("A frame of the glide", _drive("gliding"), 0.016)


def restyling(_folder):
    for what, times in _drive("restyling").items():
        row = under(f"Changing the {what}, with every page built", statistics.median(times), 0.2)
        yield row._replace(measured=f"{row.measured}; slowest {span(max(times))}")
