"""The window: its launch, its pauses and its memory."""

import json
import os
import statistics
import time

from wordladder_gui.engine import Lexicon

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
# The real entry point, opening on a saved COLD to WARM. Only the board's painting is watched.
_FIRST_ANSWER = """
import os, sys, time
from wordladder_gui.__main__ import main

def watch(board, event):
    paint(board, event)
    if len(board.rows) == 5 and all(row.word for row in board.rows):
        print(time.time(), flush=True)
        os._exit(0)

class Watcher:
    def find_spec(name, *_):
        global paint
        if name == "wordladder_gui.ui.menus":
            board = sys.modules["wordladder_gui.ui.board.view"].Board
            paint, board.paintEvent = board.paintEvent, watch

sys.meta_path.insert(0, Watcher)
main()
"""


def _drive(*arguments):
    return python("-m", "tests.benchmarks.drive", *arguments)


def launch(folder):
    from wordladder_gui.ui.ladder.sheet import Mode, Sheet

    os.environ["WORDLADDER_HOME"] = str(folder)
    saved = {"format": 1, "sheet": Sheet("cold", "warm", mode=Mode.ANSWER).to_json()}
    (folder / "state.json").write_text(json.dumps(saved))

    def seconds(script):
        began = time.time()
        return python("-c", script) - began

    runs = [(seconds(_FIRST_ANSWER), seconds(_BARE_WINDOW)) for _ in range(_LAUNCHES)]
    ours, bare = map(statistics.median, zip(*runs, strict=True))
    measured = f"{span(ours)}; a bare window {span(bare)}: **{ours / bare:.2f}×**"
    yield Row("Launch to first answer painted", measured, "within 1.5×", ours / bare <= 1.5)


def pauses(folder):
    path = folder / "large.txt"
    path.write_text("\n".join(sorted(Lexicon.bundled("large"))))
    longest = statistics.median(_drive("longest_pause", path) for _ in range(3))
    yield under("Longest pause of a repainting window, lists up to `large`", longest, 0.05)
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
    levels = _drive("soak")
    yield Row(
        "Memory after each 1,000 searches and 50 changes of list",
        ", ".join(f"{level:.0f}" for level in levels) + " MB",
        "level: within 5% of the first",
        max(levels) < levels[0] * 1.05,
    )


def maps(_folder):
    words, seconds = _drive("big_map")
    yield under(f"Laying out and painting a {words}-word map", seconds, 0.1)
