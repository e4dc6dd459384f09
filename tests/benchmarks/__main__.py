"""Prints the table in docs/performance.md. Arguments choose benchmarks by name."""

import os
import platform
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from . import ages, clues, drops, peers, searches, window

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        peers.longest_ladders,
        peers.whole_process,
        peers.graph_building,
        peers.shortest_ladders,
        searches.grids,
        searches.hard_searches,
        searches.making,
        ages.words_for_an_age,
        searches.ten_alphabets,
        clues.clue_accuracy,
        clues.many_clues,
        drops.drop_accuracy,
        drops.drop_speed,
        window.launch,
        window.full_library,
        window.puzzles_tab,
        window.maps,
        window.restyling,
        window.pauses,
        window.memory,
    )
}


def main(names):
    if unknown := set(names) - BENCHMARKS.keys():
        raise SystemExit(f"No benchmark {', '.join(unknown)}. Choose from {', '.join(BENCHMARKS)}.")
    os.environ.setdefault("QT_QPA_PLATFORM", "xcb" if os.environ.get("DISPLAY") else "offscreen")
    # The offscreen platform warns of what it lacks.
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
    # Launches are timed with compiled bytecode, as an installed program has.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    packages = ("numpy", "PySide6-Essentials", "igraph", "rustworkx", "networkx")
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores,",
        f"Qt on {os.environ['QT_QPA_PLATFORM']}, Python {platform.python_version()},",
        ", ".join(f"{package} {version(package)}" for package in packages),
    )
    print("\n| Work | Measured | Target | Met |\n|---|---|---|---|")
    for name in names or BENCHMARKS:
        with tempfile.TemporaryDirectory() as folder:
            for row in BENCHMARKS[name](Path(folder)):
                met = "yes" if row.met else "**no**"
                print(f"| {row.work} | {row.measured} | {row.target} | {met} |", flush=True)


main(sys.argv[1:])
