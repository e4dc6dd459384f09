"""How an attempt has gone, in figures and in a few words."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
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
    earlier_hints: int = 0
    """The hints that were taken on other, unfinished tries at this puzzle."""
    won_at: float | None = None
    shown_at: float | None = None
    """When the answer was first looked at. After the win, only if more was left to find."""
    solved_on: date | None = None
    """The day that the win counts for."""
    par: int | None = None
    over_par: int | None = None
    seconds: float = 0
    is_second_try: bool = False
    is_complete: bool = False
    """Whether every word was found with no look, in a game that goes on after its win."""
    is_practice: bool = False
    """Whether another try at this daily puzzle was won first."""
    had_help: bool | None = None
    """Whether help was ever on. None before the first move, and in tries from older releases."""

    @property
    def is_won(self) -> bool:
        return self.won_at is not None

    @property
    def all_hints(self) -> int:
        return self.hints + self.earlier_hints

    @property
    def status(self) -> Status:
        if self.shown_at is not None and (self.won_at is None or self.shown_at <= self.won_at):
            return Status.SHOWN
        return Status.SOLVED if self.is_won else Status.OPEN

    @property
    def has_work(self) -> bool:
        return self.is_begun or self.status is not Status.OPEN

    @property
    def finished_at(self) -> float:
        """When the win or the look came, whichever was first. It is infinite until then."""
        return min(math.inf if each is None else each for each in (self.won_at, self.shown_at))

    @property
    def is_unaided(self) -> bool:
        """Whether No help has been on since the first move."""
        return self.had_help is False and not self.hints and self.status is not Status.SHOWN

    @property
    def is_helped(self) -> bool:
        """Whether it is too late for this try to be unaided."""
        return self.has_work if self.had_help is None else self.had_help

    @property
    def is_old_win(self) -> bool:
        """Whether it was won in a release that had no practice, and counted every try."""
        return self.is_won and self.had_help is None


def helped(score: Score) -> Score:
    return score if score.is_helped else replace(score, had_help=True)


def is_at_stake(summary: Summary, score: Score) -> bool:
    """Say whether a look would cost something: the win, or the chance to complete the puzzle."""
    has_more = summary.is_whole is False and not score.is_complete
    return score.shown_at is None and (has_more or not score.is_won)


def looked_at(score: Score) -> Score:
    """Record the first look at a puzzle that has something at stake. A win stays a win."""
    if score.shown_at is not None or score.is_complete:
        return score
    return replace(score, shown_at=max(time.time(), (score.won_at or 0) + 1e-3))


def _how_much(summary: Summary, score: Score) -> list[str]:
    """Say how much of a won puzzle has been found, if it has more to find than the win."""
    if score.is_complete or summary.is_whole is None or not summary.so_far:
        return []
    is_seen = score.shown_at is not None and score.status is Status.SOLVED
    return [summary.so_far, *["tree shown"] * is_seen]


def against_par(over: int) -> str:
    if not over:
        return "at par"
    return f"{spelt(abs(over), '').split()[0]} {'over' if over > 0 else 'under'} par"


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


def help_taken(score: Score) -> str:
    if score.is_unaided:
        return "no help"
    return counted(score.all_hints, "hint") if score.all_hints else "no hints"


def _which_try(score: Score) -> list[str]:
    return ["practice"] if score.is_practice else ["second try"] if score.is_second_try else []


def progress(summary: Summary, score: Score, *, with_time: bool = False) -> str:
    """Say how far an attempt has got, for a list of puzzles."""
    if score.status is Status.SHOWN:
        return "Solved, answer shown" if score.is_won else "Answer shown"
    facts = _which_try(score)
    if score.is_won:
        won = "complete" if score.is_complete else "solved"
        won += " another way" * summary.is_another_way
        facts.append(won if score.over_par is None else against_par(score.over_par))
        facts += [*(part := _how_much(summary, score)), help_taken(score)]
        facts += [clock(score.seconds)] if with_time and round(score.seconds) and not part else []
    else:
        facts.append(summary.so_far or (help_taken(score) if score.all_hints else "not begun"))
    return ("✓ " if score.is_won else "") + ", ".join(facts).capitalize()


def win_title(summary: Summary, score: Score) -> str:
    if score.status is Status.SHOWN:
        return "Solved, after a look at the answer"
    title, over = "Complete" if score.is_complete else "Solved", score.over_par
    if summary.is_another_way:
        title += " another way"
    elif over is not None:
        title += f"{',' if over else ''} {against_par(over)}"
    if score.is_unaided:
        title += ", with no help" if " " in title else " with no help"
    if score.is_practice:
        return f"Practice: {title.lower()}"
    if score.is_second_try:
        return f"{title}, on a second try"
    return title if " " in title else f"{title}!"


def win_figures(
    summary: Summary, score: Score, run: int, *, with_time: bool
) -> Iterator[tuple[str, str]]:
    """Yield each figure of a win, and the words that go under it."""
    if summary.steps is not None:
        yield str(summary.steps), f"steps, par {score.par}" if score.par else "steps"
    yield str(score.all_hints), "hint" if score.all_hints == 1 else "hints"
    if with_time:
        yield clock(score.seconds), "time"
    if run:
        yield str(run), "day running" if run == 1 else "days running"


def result_to_share(summary: Summary, score: Score, name: str, run: int, *, with_time: bool) -> str:
    """Write a win as a few lines that hold no word of the puzzle."""
    facts = _which_try(score) + ["another way"] * summary.is_another_way
    if score.par:
        facts.append(f"{counted(score.par + (score.over_par or 0), 'step')}, par {score.par}")
    elif summary.steps is not None:
        facts.append(counted(summary.steps, "step"))
    facts += [f"Complete, {summary.so_far}"] if score.is_complete else _how_much(summary, score)
    facts.append(help_taken(score))
    facts += [clock(score.seconds)] if with_time else []
    facts += [f"{counted(run, 'day')} running"] if run else []
    facts += ["answer shown"] if score.status is Status.SHOWN else []
    squares = summary.squares if len(summary.squares) <= _MOST_ROWS_OF_SQUARES else ()
    return "\n".join([f"Word Ladder: {name}", " · ".join(facts), *squares])
