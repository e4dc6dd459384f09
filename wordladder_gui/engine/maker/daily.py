"""The day's three puzzles: scheduled for the bundled lists, and made for any other."""

import math
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import islice
from weakref import WeakKeyDictionary

from ..arrays import np
from ..budget import Budget
from ..games.chop.attempt import ChopPuzzle
from ..games.game import AnyPuzzle
from ..games.run import Daily, DailyKind
from ..ladder.par import fewest_and_par
from ..ladder.puzzle import Puzzle
from ..words.lexicon import Lexicon
from ..words.phrases import counted
from .batch import make_puzzles
from .chops import FairChop, good_chops
from .clued import clued
from .difficulty import score
from .fairness import FairLadders
from .made import NOT_ENGLISH, Clues, MadePuzzle, drawn
from .schedule import scheduled

_DAYS_APART = 7 * 53
# Clues and steps, from Monday to Sunday.
CLUED_WEEK = (
    (Clues.IN_ORDER, 4), (Clues.IN_ORDER, 5), (Clues.JUMBLED, 4), (Clues.JUMBLED, 5),
    (Clues.JUMBLED, 6), (Clues.ENDS_HIDDEN, 5), (Clues.JUMBLED_ENDS_HIDDEN, 6),
)  # fmt: skip
_OWN_LIST_STEPS = 3, 4, 4, 5, 5, 6, 7
_OWN_LIST_LENGTHS = 4, 5, 3, 6
_MOST_TO_TRY_CLUES_ON = 12
REARRANGING_DAYS = range(4, 7)
_made: WeakKeyDictionary[Lexicon, dict[Daily, AnyPuzzle | None]] = WeakKeyDictionary()


def daily_ladder(lexicon: Lexicon, day: date, budget: Budget) -> MadePuzzle | None:
    if lexicon.is_bundled:
        return MadePuzzle.from_line(scheduled(DailyKind.LADDER, day))
    return next(_made_for(lexicon.standard, day, _OWN_LIST_STEPS[day.weekday()], budget), None)


def daily_clued(lexicon: Lexicon, day: date, budget: Budget) -> MadePuzzle | None:
    if lexicon.is_bundled:
        return MadePuzzle.from_line(scheduled(DailyKind.CLUED, day))
    if not lexicon.is_english:
        return None
    form, steps = CLUED_WEEK[day.weekday()]
    form, lexicon = Clues.JUMBLED if form.hide_ends else form, lexicon.standard
    # It takes the ends of a day half a year off, so that it differs from the plain ladder.
    other_day = day + timedelta(_DAYS_APART // 2) if day.year < 9999 else day
    made = islice(_made_for(lexicon, other_day, steps, budget), _MOST_TO_TRY_CLUES_ON)
    tried = (clued(lexicon, each, form, day.toordinal(), budget) for each in made)
    return next(filter(None, tried), None)


def daily_chop(lexicon: Lexicon, day: date, budget: Budget) -> FairChop | None:
    if lexicon.is_bundled:
        return FairChop.from_line(scheduled(DailyKind.CHOP, day))
    rearranges = day.weekday() in REARRANGING_DAYS
    chops = good_chops(lexicon.standard, rearranges, budget)
    weekdays = REARRANGING_DAYS if rearranges else range(REARRANGING_DAYS.start)
    return _of_the_day(chops, day, weekdays) if chops else None


def daily_puzzle(lexicon: Lexicon, daily: Daily, budget: Budget) -> AnyPuzzle | None:
    """Return a day's puzzle, if this list gives one. A slow computer gets all the time it needs."""
    made = _made.setdefault(lexicon.standard, {})
    if daily not in made:
        made[daily] = _daily_puzzle(lexicon, daily, budget.fresh(math.inf))
    return made[daily]


def daily_remark(lexicon: Lexicon, puzzle: AnyPuzzle, budget: Budget) -> str:
    """Say what a daily puzzle asks for: its par, its clues, or its words."""
    if isinstance(puzzle, ChopPuzzle):
        words = counted(len(puzzle.words), "word") if puzzle.words else "Down to one letter"
        return words + (", rearranged" if puzzle.rearranges else "")
    assert isinstance(puzzle, Puzzle)
    if puzzle.clueing:
        clues = counted(sum(map(bool, puzzle.clues)), "clue")
        return f"{clues}, jumbled" if puzzle.jumbled else clues
    return f"Par {fewest_and_par(lexicon.standard, puzzle, budget.fresh(math.inf))[1]}"


def _daily_puzzle(lexicon: Lexicon, daily: Daily, budget: Budget) -> AnyPuzzle | None:
    if daily.kind is DailyKind.CHOP:
        chop = daily_chop(lexicon, daily.day, budget)
        return chop.puzzle if chop else None
    if daily.kind is DailyKind.CLUED:
        made = daily_clued(lexicon, daily.day, budget)
        return made.puzzle if made else None
    made = daily_ladder(lexicon, daily.day, budget)
    return made.puzzle.with_steps(None) if made else None


def _of_the_day(easiest_first: Sequence[FairChop], day: date, weekdays: range) -> FairChop:
    """Pick a day's chop. Each weekday has an equal share, and uses it all before any repeats."""
    share, week = len(easiest_first) // len(weekdays), (day.toordinal() - 1) // 7
    if not share:
        return easiest_first[day.toordinal() % len(easiest_first)]
    own = easiest_first[weekdays.index(day.weekday()) * share :][:share]
    return drawn(own, "daily")[week % share]


def _made_for(lexicon: Lexicon, day: date, steps: int, budget: Budget) -> Iterator[MadePuzzle]:
    """Yield a day's ladders. Each pair of ends has one day a year, unless the list is too small."""
    year, slot = divmod(day.toordinal(), _DAYS_APART)
    spare: list[MadePuzzle] = []
    for length in _OWN_LIST_LENGTHS:
        fair = FairLadders(lexicon, length, budget.fresh(math.inf))
        words = fair.graph.words
        for start in drawn(np.flatnonzero(fair.usable)[slot::_DAYS_APART].tolist(), year):
            ladders = [
                [words[n] for n in row]
                for rows in islice(fair.starting_at(start, steps), 2, None)
                for row in rows.tolist()
            ]
            for answer in sorted(drawn(ladders, year), key=len, reverse=True):
                # Only one way up, or the other end's day could have it too.
                if drawn((answer[0], answer[-1]), "way up")[0] == answer[0]:
                    made = MadePuzzle(tuple(answer), score(tuple(answer), fair))
                    if made.steps == steps:
                        yield made
                    else:
                        spare.append(made)
    yield from spare
    for length in _OWN_LIST_LENGTHS:
        yield from make_puzzles(
            lexicon, length=length, steps=3, seed=day.toordinal(), budget=budget
        ).puzzles


def no_daily(kind: DailyKind, is_english: bool) -> str:
    if kind is DailyKind.CLUED and not is_english:
        return NOT_ENGLISH
    return f"No fair {kind.noun} was found in this word list. Try another list."
