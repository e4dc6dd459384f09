"""Makes new puzzles: fair ones only, and of those the ones that a puzzle editor would pick.

A seed gives the same puzzles everywhere: chance comes from a hash, every sort is on whole numbers
with no ties, and the search is bounded by work rather than time.
"""

import hashlib
import heapq
import secrets
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from ..arrays import Ints, np
from ..budget import Budget, Outcome, OutOfBudget
from ..limits import BadInput
from ..words.ages import require_age
from ..words.lexicon import Lexicon
from ..words.phrases import counted
from .difficulty import Difficulty, difficulty_named, most_steps, score
from .fairness import FairLadders
from .made import Batch, MadePuzzle

LENGTHS = range(3, 7)
STEPS = range(3, 11)
USUAL_LENGTH = 4
USUAL_STEPS = 5
MOST_PUZZLES = 1000

_WORK = 4_000_000
_WORK_TO_SCORE = 25
_STEPS_AIMED_AT = {Difficulty.EASY: (4,), Difficulty.MEDIUM: (5, 6), Difficulty.HARD: (7, 8, 9)}
_STARTS_TO_COMPARE = 12
_MORE_STARTS_A_PUZZLE = 4
_LADDERS_A_START = 3

# Each blemish costs points, and the ladder with the fewest points is chosen.
_BY_GRADE = 0, 1, 4
_SELDOM_WRITTEN = 2
_S_FORM = 6
_OTHER_INFLECTION = 3
_INFLECTED_END = 30
_LETTER_THE_ENDS_SHARE = 3
_STEP_OFF_THE_AIM = 8
_WORD_USED_BEFORE = 10
# Chance adds a few points, so that the same ideal end words do not win under every seed.
_MOST_BAD_LUCK = 7


def make_puzzles(
    lexicon: Lexicon,
    *,
    length: int = USUAL_LENGTH,
    steps: int | None = None,
    difficulty: str | None = None,
    count: int = 1,
    seed: int | None = None,
    besides: Collection[MadePuzzle] = (),
    budget: Budget | None = None,
    age: int | None = None,
) -> Batch:
    """Return fair puzzles whose pairs of ends differ from each other's and from `besides`.

    There are 5 steps unless `steps` or `difficulty` is given; given both, a puzzle meets both.
    With a seed, the user's "never suggest" and "always allow" words are ignored.
    """
    level = None if difficulty is None else difficulty_named(difficulty)
    if steps is None and level is None:
        steps = USUAL_STEPS
    require_sizes(length, steps, count)
    require_age(lexicon, age)
    lexicon, seed = seeded(lexicon, seed)
    allowance = (budget or Budget()).for_work_that_ends(_WORK)
    taken = {made.ends for made in besides}
    fair = FairLadders(lexicon, length, allowance, age=age)
    search = _Search(fair, steps, level, seed, taken, allowance)
    try:
        search.gather(count)
        shortfall = Outcome.NONE
    except OutOfBudget:
        shortfall = Outcome.UNDECIDED
    used = {word for made in besides for word in made.answer}
    puzzles = tuple(
        replace(made, age=age) for made in _choose([*search.found.values()], count, used)
    )
    if len(puzzles) == count:
        return Batch(Outcome.FOUND, puzzles, seed)
    kind = " ".join(filter(None, ("other" if besides else "", "fair", level, "puzzle")))
    return Batch(shortfall, puzzles, seed, _reason(shortfall, len(puzzles), kind, length, steps))


def require_sizes(length: int | None, steps: int | None, count: int) -> None:
    if length is not None:
        _require(length, LENGTHS, "A made puzzle has words of {} letters.", "length")
    if steps is not None:
        _require(steps, STEPS, "A made puzzle has {} steps.", "steps")
    _require(count, range(1, MOST_PUZZLES + 1), "A batch has {} puzzles.", "count")


def seeded(lexicon: Lexicon, seed: int | None) -> tuple[Lexicon, int]:
    return (lexicon, secrets.randbelow(10**9)) if seed is None else (lexicon.unamended, seed)


def _require(number: int, allowed: range, sentence: str, field: str) -> None:
    if not isinstance(number, int) or number not in allowed:
        raise BadInput(sentence.format(f"{allowed[0]} to {allowed[-1]:,}"), field)


class _Candidate(NamedTuple):
    blemishes: int
    made: MadePuzzle


class _Search:
    """Tries start words in a seeded order, keeping the best few ladders from each."""

    def __init__(
        self,
        fair: FairLadders,
        steps: int | None,
        level: Difficulty | None,
        seed: int,
        taken: Collection[frozenset[str]],
        budget: Budget,
    ) -> None:
        self.found: dict[frozenset[str], _Candidate] = {}
        self._fair, self._level, self._taken, self._budget = fair, level, taken, budget
        most = min(steps or STEPS[-1], most_steps(level, fair.letters.shape[1]))
        self._steps = range(steps or STEPS[0], most + 1)
        self._aims = _STEPS_AIMED_AT[level] if level and steps is None else self._steps
        facts = fair.graph.facts
        chance = hashlib.shake_128(f"{seed:x} {steps} {level}".encode()).digest(4 * len(facts))
        self._lots = np.frombuffer(chance, "<u4").astype(np.int64)
        self._inflected = facts["s_form"] | facts["inflected"]
        rarity = np.take(_BY_GRADE, facts["grade"], mode="clip")
        rarity += _SELDOM_WRITTEN * (rarity > 0) * (facts["rank"] == facts["rank"].max(initial=0))
        form = np.where(facts["s_form"], _S_FORM, _OTHER_INFLECTION * facts["inflected"])
        self._as_rung = rarity + form
        bad_luck = self._lots % (_MOST_BAD_LUCK + 1)
        self._as_end = self._as_rung + rarity + _INFLECTED_END * self._inflected + bad_luck

    def gather(self, count: int) -> None:
        """Fill `found` until there is plenty to choose from, or every fair puzzle is seen."""
        if not self._steps:
            return
        starts = np.flatnonzero(self._fair.usable & (self._fair.graph.degrees > 0))
        starts = starts[np.lexsort((starts, self._lots[starts], self._inflected[starts]))]
        fruitful: list[int] = []
        plenty = _STARTS_TO_COMPARE + _MORE_STARTS_A_PUZZLE * (count - 1)
        for start in starts.tolist():
            # Ladders between two inflected ends are a last resort.
            if (len(fruitful) >= plenty or self._inflected[start]) and len(self.found) >= count:
                return
            if self._keep(start, _LADDERS_A_START):
                fruitful.append(start)
        for start in fruitful:
            if len(self.found) >= count:
                return
            self._keep(start, count)

    def _keep(self, start: int, most: int) -> bool:
        candidates = list(islice(self._best_first(start), most))
        for candidate in candidates:
            self.found.setdefault(candidate.made.ends, candidate)
        return bool(candidates)

    def _best_first(self, start: int) -> Iterator[_Candidate]:
        ranked: list[tuple[int, int, list[int]]] = []
        for ladders in islice(
            self._fair.starting_at(start, self._steps[-1]), self._steps[0] - 1, None
        ):
            self._budget.spend(len(ladders))
            lots = self._lots[ladders[:, -1]] ^ self._lots[start]
            blemishes = self._blemishes(start, ladders)
            ranked += zip(blemishes.tolist(), lots.tolist(), ladders.tolist(), strict=True)
        words = self._fair.graph.words
        for points, _, numbers in sorted(ranked):
            self._budget.spend(_WORK_TO_SCORE)
            answer = tuple(words[number] for number in numbers)
            made = MadePuzzle(answer, score(answer, self._fair))
            if self._level in (None, made.difficulty) and made.ends not in self._taken:
                yield _Candidate(points, made)

    def _blemishes(self, start: int, ladders: Ints) -> Ints:
        letters, ends, steps = self._fair.letters, ladders[:, -1], ladders.shape[1] - 1
        shared = (letters[ends] == letters[start]).sum(axis=1)
        aim = self._aims[int(self._lots[start] >> 8) % len(self._aims)]
        # Scale to the usual length, or a short ladder would always beat a long one.
        rungs = self._as_rung[ladders[:, 1:-1]].sum(axis=1) * (USUAL_STEPS - 1) // (steps - 1)
        points: Ints = (
            rungs
            + self._as_end[ends]
            + self._as_end[start]
            + _LETTER_THE_ENDS_SHARE * shared
            + _STEP_OFF_THE_AIM * abs(steps - aim)
        )
        return points


def _choose(candidates: list[_Candidate], count: int, used: set[str]) -> Iterator[MadePuzzle]:
    """Yield the best puzzles. A word that an earlier puzzle used is one more blemish."""
    heap = sorted((candidate.blemishes, place) for place, candidate in enumerate(candidates))
    while heap and count:
        before, place = heapq.heappop(heap)
        blemishes, made = candidates[place]
        now = blemishes + _WORD_USED_BEFORE * len(used.intersection(made.answer))
        if now > before:
            heapq.heappush(heap, (now, place))
        else:
            used.update(made.answer)
            count -= 1
            yield made


def _reason(outcome: Outcome, found: int, kind: str, length: int, steps: int | None) -> str:
    how_many = f"only {counted(found, kind)}" if found else f"no {kind}"
    shape = f"of {length}-letter words" + (f" in {steps} steps" if steps else "")
    if outcome is Outcome.UNDECIDED:
        rest = "More" if found else "One"
        return f"The search found {how_many} {shape} before it had to stop. {rest} may still exist."
    other = "number of steps" if steps else "difficulty"
    advice = "Ask for fewer, or try" if found else "Try"
    return f"This word list has {how_many} {shape}. {advice} another word length or {other}."
