"""Makes new puzzles: fair ones only, and of those the ones that a puzzle editor would pick.

A seed gives the same puzzles everywhere: chance comes from a hash, every sort is on whole numbers
with no ties, and the search is bounded by work rather than time.
"""

import hashlib
import heapq
import secrets
from collections import Counter
from collections.abc import Collection, Iterator, Sequence, Sized
from itertools import islice
from typing import NamedTuple

from ..arrays import Ints, np
from ..budget import Budget, Outcome, OutOfBudget
from ..ladder.puzzle import Ladder
from ..limits import BadInput
from ..words.ages import AGES, childs_clue, for_whom, known_by, picture_words, require_age
from ..words.lexicon import Lexicon
from .difficulty import Difficulty, difficulty_named, most_steps, score
from .fairness import FairLadders, Rivals
from .made import ONE_IN_THIS_LIST, THE_ONLY_ANSWER, Batch, MadePuzzle, how_few
from .suggestions import holds_word

LENGTHS = range(3, 7)
STEPS = range(3, 11)
USUAL_LENGTH = 4
USUAL_STEPS = 5
MOST_PUZZLES = 1000

_USUAL_STEPS_BY_AGE: dict[int | None, int] = {7: 3, 9: 4}
_WORK = 4_000_000
_WORK_TO_SCORE = 25
_STEPS_AIMED_AT = {Difficulty.EASY: (4,), Difficulty.MEDIUM: (5, 6), Difficulty.HARD: (7, 8, 9)}
_STARTS_TO_COMPARE = 12
_MORE_STARTS_A_PUZZLE = 4
_LADDERS_A_START = 3
# The youngest have few good puzzles, so more are compared, and chance counts for more.
_BREADTH_FOR_THE_YOUNGEST = 3

# Each blemish costs points, and the ladder with the fewest points is chosen.
_BY_GRADE = 0, 1, 4
_SELDOM_WRITTEN = 2
_S_FORM = 6
_OTHER_INFLECTION = 3
_INFLECTED_END = 30
_LETTER_THE_ENDS_SHARE = 3
_STEP_OFF_THE_AIM = 8
_WORD_USED_BEFORE = 10
_WORD_A_CHILD_HAS_HAD = 20
_SECOND_ANSWER = 20
_LEARNT_LATER = 1
_HARD_TO_PICTURE = {7: 5, 9: 3, 11: 1}
_POOR_CLUE = 12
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

    There are 5 steps, or fewer for a young child, unless `steps` or `difficulty` is given. Given
    both, a puzzle meets both. With an `age`, every word is one that such a child knows.
    With a seed, the user's "never suggest" and "always allow" words are ignored.
    """
    level = difficulty_named(difficulty)
    if steps is None and level is None:
        steps = _USUAL_STEPS_BY_AGE.get(age, USUAL_STEPS)
    require_sizes(count, length=length, steps=steps)
    require_age(lexicon, age)
    lexicon, seed = seeded(lexicon, seed)
    allowance = (budget or Budget()).for_work_that_ends(_WORK)
    taken = {made.ends for made in besides}
    search = _Search(lexicon, length, steps, level, age, seed, taken, allowance)
    try:
        search.gather(count)
        shortfall = Outcome.NONE
    except OutOfBudget:
        shortfall = Outcome.UNDECIDED
    used = Counter(word for made in besides for word in made.answer)
    puzzles = tuple(_choose(list(search.found.values()), count, used))
    if len(puzzles) == count:
        return Batch(Outcome.FOUND, puzzles, seed)
    kind = " ".join(filter(None, ("other" if besides else "", "fair", level, "puzzle")))
    reason = _reason(shortfall, puzzles, kind, length, steps, age)
    return Batch(shortfall, puzzles, seed, reason)


def require_sizes(count: int, *, length: int | None = None, steps: int | None = None) -> None:
    if length is not None:
        _require(length, LENGTHS, "A made puzzle has words of {} letters.", "length")
    if steps is not None:
        _require(steps, STEPS, "A made puzzle has {} steps.", "steps")
    _require(count, range(1, MOST_PUZZLES + 1), "A batch has {} puzzles.", "count")


def seeded(lexicon: Lexicon, seed: int | None) -> tuple[Lexicon, int]:
    """Return the list and the seed to use. A seed that is given sets the user's marks aside."""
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
        lexicon: Lexicon,
        length: int,
        steps: int | None,
        level: Difficulty | None,
        age: int | None,
        seed: int,
        taken: Collection[frozenset[str]],
        budget: Budget,
    ) -> None:
        self.found: dict[frozenset[str], _Candidate] = {}
        self._level, self._age, self._taken, self._budget = level, age, taken, budget
        self._fair = fair = FairLadders(lexicon, length, budget, age=age)
        self._breadth = _BREADTH_FOR_THE_YOUNGEST if age == AGES[0] else 1
        self._rivals = Rivals(lexicon, length, budget)
        self._if_alone = THE_ONLY_ANSWER if lexicon.is_bundled else ONE_IN_THIS_LIST
        most = min(steps or STEPS[-1], most_steps(level, length))
        self._steps = range(steps or STEPS[0], most + 1)
        self._aims = _STEPS_AIMED_AT[level] if level and steps is None else self._steps
        facts = fair.graph.facts
        chance = hashlib.shake_128(f"{seed:x} {steps} {level}".encode()).digest(4 * len(facts))
        self._lots = np.frombuffer(chance, "<u4").astype(np.int64)
        self._inflected = facts["s_form"] | facts["inflected"]
        rarity = np.take(_BY_GRADE, facts["grade"], mode="clip")
        rarity += _SELDOM_WRITTEN * (rarity > 0) * (facts["rank"] == facts["rank"].max(initial=0))
        if age:
            rarity += _for_a_child(fair.graph.words, age)
        form = np.where(facts["s_form"], _S_FORM, _OTHER_INFLECTION * facts["inflected"])
        self._as_rung = rarity + form
        bad_luck = self._lots % (self._breadth * _MOST_BAD_LUCK + 1)
        self._as_end = self._as_rung + rarity + _INFLECTED_END * self._inflected + bad_luck

    def gather(self, count: int) -> None:
        """Fill `found` until there is plenty to choose from, or every fair puzzle is seen."""
        if not self._steps:
            return
        starts = np.flatnonzero(self._fair.usable & (self._fair.graph.degrees > 0))
        starts = starts[np.lexsort((starts, self._lots[starts], self._inflected[starts]))]
        fruitful: list[int] = []
        plenty = self._breadth * (_STARTS_TO_COMPARE + _MORE_STARTS_A_PUZZLE * (count - 1))
        for start in starts.tolist():
            # Ladders between two inflected ends are a last resort.
            if (len(fruitful) >= plenty or self._inflected[start]) and len(self.found) >= count:
                return
            if self._keep(start, _LADDERS_A_START * self._breadth):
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
        layers = [*self._fair.starting_at(start, self._steps[-1])][self._steps[0] - 1 :]
        if not layers:
            return
        words = self._fair.graph.words
        fewest, counts = self._rivals.from_word(start, layers[-1].shape[1] - 1)
        ranked: list[tuple[int, int, bool, list[int]]] = []
        for layer in layers:
            self._budget.spend(len(layer))
            ladders = layer[fewest[layer[:, -1]] == layer.shape[1] - 1]
            others = counts[ladders[:, -1]] - 1
            lots = self._lots[ladders[:, -1]] ^ self._lots[start]
            blemishes = self._blemishes(start, ladders) + _SECOND_ANSWER * (others > 0) + others
            columns = blemishes, lots, others == 0, ladders
            ranked += zip(*(column.tolist() for column in columns), strict=True)
        for points, _, is_alone, numbers in sorted(ranked):
            self._budget.spend(_WORK_TO_SCORE)
            answer = tuple(words[number] for number in numbers)
            remark = self._if_alone if is_alone else ONE_IN_THIS_LIST
            made = MadePuzzle(answer, score(answer, self._fair), age=self._age, remark=remark)
            if self._level in (None, made.difficulty) and made.ends not in self._taken:
                yield _Candidate(points + (_poor_clues(answer) if self._age else 0), made)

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


def _for_a_child(words: Sequence[str], age: int) -> Ints:
    """Return each word's blemishes: for being learnt late, and for being hard to picture."""
    younger, pictured = [known_by(each) for each in AGES if each < age], picture_words()
    late = np.array([sum(word not in known for known in younger) for word in words], np.int64)
    # A word such as THE, whose clue has to be a sentence with a gap, is the hardest of all.
    abstract = np.array(
        [0 if word in pictured else 1 + ("_" in childs_clue(word)) for word in words], np.int64
    )
    points: Ints = _LEARNT_LATER * late + _HARD_TO_PICTURE[age] * abstract
    return points


def _poor_clues(answer: Ladder) -> int:
    """Return the blemishes for rungs whose child's clue is missing, or gives a rung away."""
    rungs = answer[1:-1]
    return _POOR_CLUE * sum(
        not clue or any(holds_word(clue, rung) for rung in rungs)
        for clue in map(childs_clue, rungs)
    )


def _choose(candidates: list[_Candidate], count: int, used: Counter[str]) -> Iterator[MadePuzzle]:
    """Yield the best puzzles. Each earlier use of a word is one more blemish."""
    heap = sorted((candidate.blemishes, place) for place, candidate in enumerate(candidates))
    while heap and count:
        before, place = heapq.heappop(heap)
        blemishes, made = candidates[place]
        again = _WORD_A_CHILD_HAS_HAD if made.age else _WORD_USED_BEFORE
        now = blemishes + again * sum(used[word] for word in made.answer)
        if now > before:
            heapq.heappush(heap, (now, place))
        else:
            used.update(made.answer)
            count -= 1
            yield made


def _reason(
    outcome: Outcome, found: Sized, kind: str, length: int, steps: int | None, age: int | None
) -> str:
    how_many = how_few(found, kind)
    shape = f"of {length}-letter words" + (f" in {steps} steps" if steps else "") + for_whom(age)
    if outcome is Outcome.UNDECIDED:
        rest = "More" if found else "One"
        return f"The search found {how_many} {shape} before it had to stop. {rest} may still exist."
    other = "number of steps" if steps else "difficulty"
    other += ", or an older age" if age else ""
    advice = "Ask for fewer, or try" if found else "Try"
    return f"This word list has {how_many} {shape}. {advice} another word length or {other}."
