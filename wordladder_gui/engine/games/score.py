"""How an attempt has gone, in figures and in a few words."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from ..storable import Storable
from ..words.phrases import counted, spelt
from .game import Summary

_MOST_ROWS_OF_SQUARES = 11


class Status(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    SHOWN = "shown"


@dataclass(frozen=True)
class Score(Storable):
    """What no key, undo or change of list can take back."""

    is_begun: bool = False
    hints: int = 0
    won_at: float | None = None
    shown_at: float | None = None
    """When the answer was first looked at. A look after the win is not recorded."""
    solved_on: date | None = None
    """The day that the win counts for."""
    par: int | None = None
    over_par: int | None = None
    seconds: float = 0
    is_second_try: bool = False

    @property
    def is_won(self) -> bool:
        return self.won_at is not None

    @property
    def status(self) -> Status:
        if self.shown_at is not None:
            return Status.SHOWN
        return Status.SOLVED if self.is_won else Status.OPEN

    @property
    def has_work(self) -> bool:
        return self.is_begun or self.status is not Status.OPEN


def against_par(over: int) -> str:
    if not over:
        return "at par"
    return f"{spelt(abs(over), '').split()[0]} {'over' if over > 0 else 'under'} par"


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


def _hints_taken(score: Score) -> str:
    return counted(score.hints, "hint") if score.hints else "no hints"


def progress(summary: Summary, score: Score, *, with_time: bool = False) -> str:
    """Say how far an attempt has got, for a list of puzzles."""
    if score.status is Status.SHOWN:
        return "Solved, answer shown" if score.is_won else "Answer shown"
    facts = ["second try"] if score.is_second_try else []
    if score.is_won:
        facts.append("solved" if score.over_par is None else against_par(score.over_par))
        facts.append(_hints_taken(score))
        facts += [clock(score.seconds)] if with_time and round(score.seconds) else []
    else:
        facts.append(summary.so_far or (_hints_taken(score) if score.hints else "not begun"))
    return ("✓ " if score.is_won else "") + ", ".join(facts).capitalize()


def win_title(summary: Summary, score: Score) -> str:
    if score.status is Status.SHOWN:
        return "Solved, after a look at the answer"
    title, over = "Solved", score.over_par
    if summary.is_another_way:
        title += " another way"
    elif over is not None:
        title += f"{',' if over else ''} {against_par(over)}"
    if score.is_second_try:
        return f"{title}, on a second try"
    return "Solved!" if title == "Solved" else title


def win_figures(
    summary: Summary, score: Score, run: int, *, with_time: bool
) -> Iterator[tuple[str, str]]:
    """Yield each figure of a win, and the words that go under it."""
    if summary.steps is not None:
        yield str(summary.steps), f"steps, par {score.par}" if score.par else "steps"
    yield str(score.hints), "hint" if score.hints == 1 else "hints"
    if with_time:
        yield clock(score.seconds), "time"
    if run:
        yield str(run), "day running" if run == 1 else "days running"


def result_to_share(summary: Summary, score: Score, name: str, run: int, *, with_time: bool) -> str:
    """Write a win as a few lines that hold no word of the puzzle."""
    facts = ["second try"] if score.is_second_try else []
    if summary.steps is not None:
        facts.append(counted(summary.steps, "step") + (f", par {score.par}" if score.par else ""))
    facts.append(_hints_taken(score))
    facts += [clock(score.seconds)] if with_time else []
    facts += [f"{counted(run, 'day')} running"] if run else []
    facts += ["answer shown"] if score.status is Status.SHOWN else []
    squares = summary.squares if len(summary.squares) <= _MOST_ROWS_OF_SQUARES else ()
    return "\n".join([f"Word Ladder: {name}", " · ".join(facts), *squares])
