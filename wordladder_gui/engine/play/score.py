"""How an attempt went, in figures and in a few words."""

from collections.abc import Iterator

from ..words.letters import capitals
from ..words.phrases import counted, spelt
from .attempt import Attempt, Status
from .chopping import ChopAttempt
from .run import Daily

AnyAttempt = Attempt | ChopAttempt


def over_par(attempt: AnyAttempt) -> int | None:
    if isinstance(attempt, Attempt) and attempt.par and attempt.status is Status.SOLVED:
        return len(attempt.words) - 1 - attempt.par
    return None


def against_par(over: int) -> str:
    return (
        f"{spelt(abs(over), '').split()[0]} {'over' if over > 0 else 'under'} par"
        if over
        else "at par"
    )


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


def hints_taken(attempt: AnyAttempt) -> str:
    return counted(len(attempt.hints), "hint") if attempt.hints else "no hints"


def progress(attempt: AnyAttempt, *, with_time: bool = False) -> str:
    """For a list of puzzles."""
    if attempt.status is Status.SOLVED:
        over = over_par(attempt)
        how = "Solved" if over is None else against_par(over).capitalize()
        return f"✓ {how}, {hints_taken(attempt)}" + (
            f", {clock(attempt.seconds)}" if with_time and attempt.seconds else ""
        )
    if attempt.status is Status.SHOWN:
        return "Answer shown"
    if not attempt.has_guesses:
        return "Not begun"
    if isinstance(attempt, ChopAttempt):
        return f"{counted(len({word for _, word in attempt.links}), 'word')} so far"
    done, wanted = len(attempt.guessed_rows), sum(not given.word for given in attempt.givens)
    return (
        f"{counted(done, 'word')} so far"
        if attempt.has_any_length
        else f"{done} of {counted(wanted, 'word')}"
    )


def win_title(attempt: AnyAttempt) -> str:
    if attempt.status is Status.SHOWN:
        return "Solved, after a look at the answer"
    if isinstance(attempt, Attempt) and attempt.strays:
        return "Solved another way"
    over = over_par(attempt)
    return "Solved!" if over is None else f"Solved{',' if over else ''} {against_par(over)}"


def win_figures(attempt: AnyAttempt, run: int, *, with_time: bool) -> Iterator[tuple[str, str]]:
    """Each figure, and the words that go under it."""
    if isinstance(attempt, Attempt):
        yield str(len(attempt.words) - 1), f"steps, par {attempt.par}" if attempt.par else "steps"
    yield str(len(attempt.hints)), "hint" if len(attempt.hints) == 1 else "hints"
    if with_time:
        yield clock(attempt.seconds), "time"
    if run:
        yield str(run), "day running" if run == 1 else "days running"


def result_to_share(attempt: AnyAttempt, daily: Daily | None, run: int, *, with_time: bool) -> str:
    """It has no word of the puzzle. A green square is a letter that the last word has there."""
    name = (
        f"the daily {daily.kind.noun} for {daily.day.day} {daily.day:%B %Y}"
        if daily
        else "a puzzle"
    )
    facts = [hints_taken(attempt), *([clock(attempt.seconds)] if with_time else [])]
    if isinstance(attempt, Attempt):
        last, steps = attempt.words[-1], counted(len(attempt.words) - 1, "step")
        facts.insert(0, f"{steps}, par {attempt.par}" if attempt.par else steps)
        squares = [
            "".join("🟩" if last[i : i + 1] == letter else "⬜" for i, letter in enumerate(word))
            for word in attempt.words
        ]
    else:
        squares = ["🟩" * len(word) for word in attempt.path]
    facts += [f"{counted(run, 'day')} running"] if run else []
    facts += ["answer shown"] if attempt.status is Status.SHOWN else []
    return "\n".join(
        [f"Word Ladder: {name}", " · ".join(facts), *(squares if len(squares) < 12 else [])]
    )


def heading_of(attempt: AnyAttempt) -> str:
    """Ends that were hidden show once they have been found."""
    if isinstance(attempt, Attempt) and attempt.status is Status.SOLVED:
        return f"{capitals(attempt.words[0])} to {capitals(attempt.words[-1])}"
    return attempt.puzzle.heading
