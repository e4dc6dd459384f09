"""Makes school ladders: the first word is given, and each rung has a clue and an instruction."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

from ...budget import Budget, Outcome, OutOfBudget
from ...graph.step_rule import Order, StepRule
from ...ladder.puzzle import Ladder
from ...limits import BadInput
from ...words.ages import AGES, known_by, require_age
from ...words.letters import words_in
from ...words.lexicon import Lexicon
from ..batch import require_sizes, seeded
from ..made import Batch, Clues, MadePuzzle, drawn, how_few, shipped_lines, themed_pairs
from ..suggestions import holds_word
from .mixed_steps import Steps, bad_luck, effort, instruction_for

SCHOOL_STEPS = range(6, 12)
_USUAL_STEPS = {7: (7, 8), 9: (8, 9, 10), 11: (9, 10, 11)}
_MOST_LETTERS_MOVED = 2
_MOST_CHOICES = 10
"""An instruction may leave this many of the words that the child knows."""
_LEAST_KINDS = 3
_STEPS_STEERED = 2
_TRIES_A_PAIR = 150
# Each blemish costs points, and the step with the fewest is tried first.
_A_LETTER_MOVED, _SAME_KIND_AGAIN, _INFLECTED, _USED_BEFORE = 3, 3, 8, 8


class _Clue(NamedTuple):
    text: str
    rivals: list[str]
    """These words and names fit the clue nearly as well as its own word does, or better."""


class _Pair(NamedTuple):
    foot: str
    top: str
    title: str


def make_school_ladders(
    lexicon: Lexicon,
    *,
    count: int = 1,
    steps: int | None = None,
    seed: int | None = None,
    age: int | None = None,
    besides: Collection[MadePuzzle] = (),
    budget: Budget | None = None,
) -> Batch:
    """Return school ladders whose ends differ from each other's and from `besides`.

    With no age, they are for the oldest children.
    """
    require_sizes(count)
    if steps is not None and steps not in SCHOOL_STEPS:
        raise BadInput(f"A school ladder has {SCHOOL_STEPS[0]} to {SCHOOL_STEPS[-1]} steps.")
    if not lexicon.is_english:
        raise BadInput("School ladders need clues, and this list is not English.", "clues")
    require_age(lexicon, age)
    lexicon, seed = seeded(lexicon, seed)
    budget, age = (budget or Budget()).for_work_that_ends(), age or AGES[-1]
    climber = _Climber(lexicon, age, seed, budget)
    climber.used.update(word for made in besides for word in made.answer)
    taken, puzzles = {made.ends for made in besides}, list[MadePuzzle]()
    with suppress(OutOfBudget):
        for pair in _pairs(seed):
            length = steps or drawn(_USUAL_STEPS[age], (seed, *pair))[0]
            if frozenset(pair[:2]) not in taken and (made := climber.puzzle(pair, length)):
                taken.add(made.ends)
                puzzles.append(made)
            if len(puzzles) == count:
                return Batch(Outcome.FOUND, (*puzzles,), seed)
    how_many = how_few(puzzles, "school ladder")
    reason = f"The search found {how_many} for that age in this word list."
    return Batch(Outcome.UNDECIDED, (*puzzles,), seed, reason)


@cache
def _clues() -> dict[str, _Clue]:
    lines = (line.partition(": ") for line in shipped_lines("school-clues"))
    entries = ((words.split(), text) for words, _, text in lines)
    return {words[0]: _Clue(text, words[1:]) for words, text in entries}


def _pairs(seed: int) -> Iterator[_Pair]:
    """Yield the pairs that were written for children, and then the other themed pairs."""
    lines = (line.partition(": ") for line in shipped_lines("school-pairs"))
    pairs = ((pair.split(), title) for title, _, pairs in lines for pair in pairs.split(", "))
    own = (_Pair(foot, top, title) for (foot, top), title in pairs)
    yield from drawn(own, seed, " ".join)
    for made in themed_pairs(seed):
        yield _Pair(made.answer[0], made.answer[-1], made.theme)


def _kind(rule: StepRule) -> tuple[int, int, Order]:
    return rule.out.number, rule.into.number, rule.order


class _Climber:
    """Searches depth first from the foot of a ladder, steering to the top in the last steps."""

    def __init__(self, lexicon: Lexicon, age: int, seed: int, budget: Budget) -> None:
        self.used: Counter[str] = Counter()
        self._lexicon, self._age, self._seed, self._budget = lexicon, age, seed, budget
        self._words = {word for word in known_by(age) & _clues().keys() if word in lexicon}
        self._steps = Steps(self._words, _MOST_LETTERS_MOVED, age)
        self._onward = cache(self._plain_steps)
        self._is_inflected = cache(lambda word: bool(lexicon.facts(word)["inflected"]))

    def puzzle(self, pair: _Pair, steps: int) -> MadePuzzle | None:
        is_known = pair.foot in known_by(self._age) and pair.foot in self._lexicon
        if not (is_known and pair.top in self._words and (ladder := self._ladder(pair, steps))):
            return None
        self.used.update(ladder)
        rules = self._rules(ladder)
        return MadePuzzle(
            ladder,
            sum(map(effort, rules)),
            pair.title,
            tuple(_clues()[word].text for word in ladder[1:]),
            Clues.IN_ORDER,
            age=self._age,
            instructions=tuple(map(instruction_for, rules)),
            climbs=True,
        )

    def _ladder(self, pair: _Pair, steps: int) -> Ladder | None:
        # near[n] has the words that are n steps from the top, by any route.
        near = [{pair.top}]
        for _ in range(_STEPS_STEERED):
            near.append({other for word in near[-1] for other in self._onward(word)})
        waiting: list[Ladder] = [(pair.foot,)]
        for _ in range(_TRIES_A_PAIR):
            self._budget.spend()
            if not waiting:
                break
            ladder = waiting.pop()
            left = steps - len(ladder)
            if left < 0 and len({*map(_kind, self._rules(ladder))}) >= _LEAST_KINDS:
                return ladder
            if left >= 0 and self._is_fair(ladder, pair):
                words = self._onward(ladder[-1]).keys() - {pair.top if left else "", *ladder}
                words = words & near[left] if left < len(near) else words
                choices = sorted(words, key=lambda word: self._blemishes(ladder, word))
                onward = ((*ladder, word) for word in choices)
                waiting += reversed([each for each in onward if left or self._is_fair(each, pair)])
        return None

    def _plain_steps(self, word: str) -> dict[str, StepRule]:
        """Return the steps whose instructions leave few words."""
        beside = self._steps.beside(word)
        choices = Counter(beside.values())
        return {other: rule for other, rule in beside.items() if choices[rule] <= _MOST_CHOICES}

    def _rules(self, ladder: Sequence[str]) -> list[StepRule]:
        return [self._steps.beside(before)[word] for before, word in pairwise(ladder)]

    def _is_fair(self, ladder: Ladder, pair: _Pair) -> bool:
        """Return whether the newest rung has one answer, is not given away, and is no idle step."""
        if len(ladder) < 2:
            return True
        *earlier, before, word = ladder
        rule, clue = self._steps.beside(before)[word], _clues()[word]
        page = pair.title, *(_clues()[each].text for each in ladder[1:])
        return (
            not any(rule.joins(before, rival) for rival in clue.rivals)
            and [rule] != self._rules(ladder[-3:-1])
            and {*ladder[1:], pair.top}.isdisjoint(chain(*map(words_in, page)))
            and not any(holds_word(text, pair.foot) for text in page[1:])
            # A word that is one easy step from an earlier one makes the rungs between seem idle.
            and not any(self._steps.is_easy(each, word) for each in earlier)
        )

    def _blemishes(self, ladder: Ladder, word: str) -> tuple[int, str]:
        *earlier, rule = self._rules((*ladder, word))
        points = (
            _A_LETTER_MOVED * effort(rule)
            + _SAME_KIND_AGAIN * [*map(_kind, earlier[-2:])].count(_kind(rule))
            + _INFLECTED * self._is_inflected(word)
            + _USED_BEFORE * self.used[word]
            + bad_luck((self._seed, ladder[0]), word)
        )
        return points, word
