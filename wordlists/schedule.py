"""Writes the themed pairs and the daily schedule in wordlists/data: python -m wordlists.schedule

A day keeps its puzzle for as long as that is fair, so mending one day moves no other.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path

from wordladder_gui.engine.games.run import DailyKind
from wordladder_gui.engine.maker.chops import FairChop
from wordladder_gui.engine.maker.daily import CLUED_WEEK, REARRANGING_DAYS
from wordladder_gui.engine.maker.difficulty import score
from wordladder_gui.engine.maker.made import MadePuzzle, drawn
from wordladder_gui.engine.maker.schedule import DAYS_TO_COME_ROUND, schedule

from . import curation
from .pairs import Pair, read_pairs
from .puzzles import childrens_words, chops, memorable_words, themed

FIRST_DAY, LAST_DAY = date(2027, 1, 1), date(2029, 7, 1)
_DATA = Path(__file__).resolve().parent / "data"
_WEEKDAYS = "mon", "tue", "wed", "thu", "fri", "sat", "sun"
_PARS = (3, 4), (3, 4), (4, 5), (5,), (5, 6), (6, 7), (7, 8)
"""The ladder's pars, from Monday to Sunday."""
_HOLIDAYS = {
    (1, 1): "new-year", (2, 14): "valentine", (4, 1): "april-fool", (6, 21): "midsummer",
    (10, 31): "halloween", (12, 24): "christmas-eve", (12, 25): "christmas",
    (12, 31): "new-years-eve",
}  # fmt: skip
_EASTERS = date(2027, 3, 28), date(2028, 4, 16), date(2029, 4, 1)
_DAYS_BETWEEN_KINDS, _DAYS_TO_REST_A_WORD = 365, 21
_PLACES_A_REPEAT = 12
_SPARE_CHOPS = 1.1


@dataclass(frozen=True)
class Choice:
    ends: frozenset[str]
    """The words that a player would know the puzzle by."""
    line: str
    words: frozenset[str] = frozenset()
    """A player would notice if these came again soon."""


@dataclass
class Calendar:
    """One kind's schedule as it is filled. `other` is the kind that may share its pairs."""

    other: "Calendar | None" = None
    spares_of_other: Collection[frozenset[str]] = ()
    """These may be taken only once the other kind has, so that it keeps some for mending."""
    days: dict[date, Choice] = field(default_factory=dict)
    uses: dict[frozenset[str], list[date]] = field(default_factory=lambda: defaultdict(list))

    def put(self, day: date, choice: Choice) -> None:
        self.days[day] = choice
        self.uses[choice.ends].append(day)

    def allows(self, day: date, choice: Choice) -> bool:
        shared = self.other.uses[choice.ends] if self.other else ()
        if choice.ends in self.spares_of_other and not shared:
            return False
        # Dates outside the schedule wrap round, so the kinds must keep apart across the join too.
        gaps = ((day - used).days % DAYS_TO_COME_ROUND for used in shared)
        return all(
            abs((day - used).days) >= DAYS_TO_COME_ROUND for used in self.uses[choice.ends]
        ) and all(min(gap, DAYS_TO_COME_ROUND - gap) >= _DAYS_BETWEEN_KINDS for gap in gaps)

    def fill(self, day: date, choices: Iterable[Choice]) -> None:
        """Take the first choice that is allowed, but prefer words that have had a rest."""
        near = [day + timedelta(n) for n in range(-_DAYS_TO_REST_A_WORD, _DAYS_TO_REST_A_WORD + 1)]
        calendars = filter(None, (self, self.other))
        recent = {
            word
            for each in calendars
            for d in near
            if d in each.days
            for word in each.days[d].words
        }
        if not (allowed := [choice for choice in choices if self.allows(day, choice)]):
            raise SystemExit(f"No puzzle is left for {day:%A %d %B %Y}. Write more pairs or clues.")
        places = range(len(allowed))
        best = min(places, key=lambda n: n + _PLACES_A_REPEAT * len(allowed[n].words & recent))
        self.put(day, allowed[best])


Pools = Mapping[tuple[str, int], Sequence[Choice]]
"""The choices for each occasion and weekday. An ordinary day's occasion is ""."""


def occasion_of(day: date) -> str:
    return "easter" if day in _EASTERS else _HOLIDAYS.get((day.month, day.day), "")


def kept(old: Mapping[date, Choice], pools: Pools) -> Calendar:
    """Keep each old day whose puzzle is still in its pool, even if it has been reworded."""
    calendar = Calendar()
    for day, was in old.items():
        pool = pools[occasion_of(day), day.weekday()]
        choice = next((each for each in pool if each.ends == was.ends), None)
        if choice and calendar.allows(day, choice):
            calendar.put(day, choice)
    return calendar


def fill_gaps(calendar: Calendar, pools: Pools) -> None:
    for day in (FIRST_DAY + timedelta(n) for n in range((LAST_DAY - FIRST_DAY).days + 1)):
        if day not in calendar.days:
            calendar.fill(day, pools[occasion_of(day), day.weekday()])


def _ladder(line: str) -> Choice:
    ends = MadePuzzle.from_line(line).ends
    return Choice(ends, line, ends)


def _chop(line: str) -> Choice:
    chop = FairChop.from_line(line)
    return Choice(frozenset(chop.words[:1]), line, memorable_words(chop))


def _holiday_pairs() -> list[Pair]:
    lines = (line.split(": ", 1) for line in curation.lines("holidays"))
    heads = ((head.split(), theme) for head, theme in lines)
    return [Pair(start, end, theme, occasion) for (occasion, start, end), theme in heads]


def _clued_pools(occasions: Mapping[frozenset[str], str]) -> Pools:
    pools = defaultdict(list)
    for line in drawn(curation.lines("clued"), "daily", lambda line: line.partition(":")[0]):
        head, texts = line.split(": ", 1)
        (day, *words), (theme, *clues) = head.split(), texts.split(" | ")
        weekday, answer = _WEEKDAYS.index(day), tuple(words)
        if childrens_words().issuperset(answer):
            form, points = CLUED_WEEK[weekday][0], score(answer, childrens_words())
            made = MadePuzzle(answer, points, theme, tuple(clues), form)
            pools[occasions.get(made.ends, ""), weekday].append(_ladder(made.as_line()))
    return pools


def _ladder_pools(
    pairs: Iterable[MadePuzzle],
    occasions: Mapping[frozenset[str], str],
    shared: Collection[frozenset[str]],
) -> Pools:
    """Put the pairs of each weekday's par first. Those of the nearest par are the last resort."""
    pools = defaultdict(list)
    shuffled = drawn(pairs, "daily", lambda made: " ".join(sorted(made.ends)))
    # A clued pair is free on few days, so it comes first. That leaves others spare for mending.
    shuffled.sort(key=lambda made: made.ends not in shared)
    for weekday, pars in enumerate(_PARS):
        for made in sorted(shuffled, key=lambda made: min(abs(made.steps - par) for par in pars)):
            pools[occasions.get(made.ends, ""), weekday].append(_ladder(made.as_line()))
    return pools


def _chop_pools() -> Pools:
    """Take the best chops, and give each weekday a share, from the easiest to the hardest."""
    pools: dict[tuple[str, int], Sequence[Choice]] = {}
    roots = set[str]()
    for rearranges in False, True:
        weekdays = [day for day in range(7) if (day in REARRANGING_DAYS) == rearranges]
        share = round(_SPARE_CHOPS * DAYS_TO_COME_ROUND / 7)
        free = [chop for chop in chops(rearranges) if chop.words[0] not in roots]
        best = sorted(free[: share * len(weekdays)], key=lambda chop: chop.difficulty)
        roots.update(chop.words[0] for chop in best)
        for number, weekday in enumerate(weekdays):
            own = drawn((chop.as_line() for chop in best[number * share :][:share]), "daily")
            # Any other may stay on a day that it has, so that no day moves as the shares shift.
            rest = (chop.as_line() for chop in free)
            choices = [*map(_chop, dict.fromkeys((*own, *rest)))]
            pools |= {(each, weekday): choices for each in ("", "easter", *_HOLIDAYS.values())}
    return pools


def _write(name: str, lines: Iterable[str]) -> None:
    (_DATA / f"{name}.txt").write_bytes("".join(f"{line}\n" for line in lines).encode())


def _old(kind: DailyKind) -> dict[date, Choice]:
    read = _chop if kind is DailyKind.CHOP else _ladder
    return {day: read(line) for day, line in schedule(kind).items()}


def main() -> None:
    holidays = _holiday_pairs()
    occasions = {frozenset((pair.start, pair.end)): pair.kind for pair in holidays}
    pairs = [*themed(read_pairs(*sorted((curation.FOLDER / "pairs").glob("*.txt"))))]
    _write("themed", sorted(made.as_line() for made in pairs))
    clued_pools = _clued_pools(occasions)
    shared = {each.ends for pool in clued_pools.values() for each in pool}
    pools = {
        DailyKind.CLUED: clued_pools,
        DailyKind.LADDER: _ladder_pools([*pairs, *themed(holidays)], occasions, shared),
        DailyKind.CHOP: _chop_pools(),
    }
    calendars = {kind: kept(_old(kind), pools[kind]) for kind in pools}
    clued, ladder, _ = calendars.values()
    clued.other, ladder.other, ladder.spares_of_other = ladder, clued, shared
    for kind, calendar in calendars.items():
        stayed = len(calendar.days)
        fill_gaps(calendar, pools[kind])
        days = sorted(calendar.days.items(), key=lambda each: each[0])
        _write(f"daily-{kind}", (f"{day} {choice.line}" for day, choice in days))
        print(f"{kind}: {stayed} days kept, {len(days) - stayed} filled")


if __name__ == "__main__":
    main()
