"""What the benchmarks share: rows of the table, timers, child processes and the words."""

import gc
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]


class Row(NamedTuple):
    work: str
    measured: str
    target: str
    met: bool


def agree(ours, theirs, what):
    if ours != theirs:
        raise SystemExit(
            f"The answers differ for {what}: {str(ours)[:300]} and {str(theirs)[:300]}"
        )


def timed(work):
    """(seconds, result)."""
    began = time.perf_counter()
    result = work()
    return time.perf_counter() - began, result


def median_of(runs, work):
    """(median seconds, the last result)."""
    seconds = []
    for _ in range(runs):
        gc.collect()
        took, result = timed(work)
        seconds.append(took)
    return statistics.median(seconds), result


def percentile(values, percent):
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


def span(seconds):
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{2 if seconds < 0.001 else 1 if seconds < 0.01 else 0}f} ms"


def faster(work, ours, theirs, peer, times):
    measured = f"{span(ours)}; {peer} {span(theirs)}: **{theirs / ours:.1f}×**"
    return Row(work, measured, f"{times}×", theirs / ours >= times)


def under(work, seconds, limit):
    return Row(work, f"**{span(seconds)}**", span(limit), seconds < limit)


def python(*arguments):
    """Runs Python on these arguments, and reads the JSON that it prints."""
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode or "Traceback" in done.stderr:
        raise SystemExit(done.stderr)
    return json.loads(done.stdout)


def megabytes(field):
    """This process's VmHWM (peak) or VmRSS (current) memory. Linux only."""
    status = Path("/proc/self/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) / 1024


def reference_words():
    """(name, words): ENABLE, or `large` where the reference data is absent."""
    if folder := os.environ.get("WORDLADDER_REFERENCE_DATA"):
        return "ENABLE", Path(folder, "enable.txt").read_text().split()
    from wordladder_gui.engine import Lexicon

    return "`large`", sorted(Lexicon.bundled("large"))
