"""Makes ladders whose rungs are a class's spellings, joined by words that the class knows."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, compress, pairwise, product
from typing import NamedTuple
from zlib import crc32

from ...budget import Budget, Outcome
from ...graph.instructions import speaks_of_a_step
from ...ladder.puzzle import Ladder
from ...limits import BadInput
from ...words.ages import childs_clue, for_whom, known_by, require_age
from ...words.letters import as_texts, as_tiles, to_text
from ...words.lexicon import Lexicon
from ...words.phrases import counted, spelt, word_list
from ..batch import require_sizes, seeded
from ..difficulty import score
from ..fairness import fair_words
from ..made import Batch, Item, MadePuzzle, shipped_lines
from ..setting import with_one_answer
from ..suggestions import bank_clues, holds_word
from .mixed_steps import MOST_LETTERS_MOVED, Steps, effort, instruction_for

MOST_SPELLINGS = 200
_FOR_WANT_OF_A_CLUE = "One of your spelling words"
_INFANTS, _JUNIORS = 7, 9
_USUAL_RUNGS = range(1, 5)
_BEST_RUNGS = 3
_BEAM, _WORDS_TRIED = 24, 12
_MOST_SPARE_NAMED = 12
# Each blemish costs points, and the ladder with the fewest is chosen.
_A_NEW_SPELLING, _A_SPELLING_SHOWN, _USED_BEFORE, _INFLECTED = -16, 5, 5, 5
_A_LETTER_MOVED, _A_RUNG_OFF, _A_SHORT_CUT, _MOST_BAD_LUCK = 3, 6, 14, 5

_Nearest = Callable[[str], list[tuple[int, str]]]
"""This gives the best words that are a step from a word, each with its cost."""


class SpellingLadders(NamedTuple):
    batch: Batch
    unused: tuple[str, ...]
    """These are the spellings that no puzzle has the pupil write."""
    notes: list[str]


def from_spellings(
    lexicon: Lexicon,
    words: Sequence[str],
    *,
    count: int,
    steps: int | None = None,
    mixed: bool = False,
    age: int | None = None,
    seed: int | None = None,
    besides: Collection[Ladder] = (),
    budget: Budget | None = None,
) -> SpellingLadders:
    """Return puzzles that each have a spelling as a rung, and between them as many as they can."""
    require_sizes(None, steps, count)
    require_age(lexicon, age)
    if not 0 < len(words) <= MOST_SPELLINGS:
        raise BadInput(f"A spelling list has 1 to {MOST_SPELLINGS} words.", "spellings")
    lexicon, seed = seeded(lexicon, seed)
    budget = budget or Budget()
    words = [*dict.fromkeys(map(lexicon.spell, as_tiles(words)))]
    if age is None and lexicon.is_bundled:
        age = _INFANTS if known_by(_INFANTS).issuperset(words) else _JUNIORS
    lexicon = lexicon.amended(word for word in words if word not in lexicon)
    graph = Steps({*words, *_joining_words(lexicon, age)}, MOST_LETTERS_MOVED if mixed else 0)
    search = _Search(lexicon, graph, words, steps, seed, budget)
    for answer in besides:
        search.take(answer)
    made: list[MadePuzzle] = []
    while len(made) < count and (answer := search.best()):
        search.take(answer)
        made.append(replace(_set(lexicon, answer, graph if mixed else None, budget), age=age))
    unused = [word for word in words if not search.written[word]]
    notes = [*_notes(unused, search.hopeless, steps, age)]
    if search.hopeless.intersection(unused) and not mixed:
        notes.append("Steps of mixed kinds may hold more.")
    batch = Batch(Outcome.FOUND, (*made,), seed)
    if len(made) < count:
        found = f"{'only ' if made else ''}{spelt(len(made), 'puzzle')}"
        outcome = Outcome.NONE if search.saw_all else Outcome.UNDECIDED
        batch = replace(batch, outcome=outcome, reason=f"The search found {found} for these words.")
    return SpellingLadders(batch, as_texts(unused), notes)


def needs_word_bank(puzzles: Collection[MadePuzzle]) -> bool:
    """Return whether some rung's clue says only that it is a spelling."""
    return any(_FOR_WANT_OF_A_CLUE in made.clues for made in puzzles)


def _joining_words(lexicon: Lexicon, age: int | None) -> Iterator[str]:
    if age:
        yield from filter(lexicon.__contains__, known_by(age))
        return
    for table in map(lexicon.table, lexicon.lengths):
        yield from compress(table.words, fair_words(table, None))


def _notes(
    unused: Sequence[str], hopeless: Collection[str], steps: int | None, age: int | None
) -> Iterator[str]:
    if alone := [word for word in unused if word in hopeless]:
        kind = " ".join(
            filter(None, ("ladder", steps and f"of {steps} steps", age and for_whom(age)))
        )
        yield f"The search found no {kind} that has the pupil write {word_list(alone)}."
    if spare := [word for word in unused if word not in hopeless]:
        is_few = len(spare) <= _MOST_SPARE_NAMED
        named = word_list(spare) if is_few else f"the other {counted(len(spare), 'word')}"
        yield f"More puzzles are needed to hold {named}."


def _set(lexicon: Lexicon, answer: Ladder, mixed: Steps | None, budget: Budget) -> MadePuzzle:
    """Return the puzzle, with any given letters that it needs to have only this answer."""
    if mixed is None:
        made = MadePuzzle(answer, score(answer, lexicon.everyday_only()))
    else:
        rules = [mixed.beside(before)[word] for before, word in pairwise(answer)]
        instructions = tuple(map(instruction_for, rules))
        made = MadePuzzle(answer, sum(map(effort, rules)), instructions=instructions)
        # A row with a clue accepts rare words, so they are ruled out too.
        lexicon = (lexicon.wider or lexicon).amended(w for w in answer if not lexicon.accepts(w))
    grid = with_one_answer(lexicon, made.puzzle.hiding(answer), budget.fresh(math.inf))
    has_clues = mixed and lexicon.is_english
    clues = tuple(_clue(to_text(word), made.answer) for word in answer[1:-1]) if has_clues else ()
    return replace(made, rungs=grid.rungs or (), clues=clues)


@cache
def _spelling_clues() -> dict[str, str]:
    lines = (line.partition(": ") for line in shipped_lines("spelling-clues"))
    return {word: clue for word, _, clue in lines}


def _clue(word: str, answer: Ladder) -> str:
    """Return the simplest clue that we have, and if we can, one that gives away no rung."""
    offers = _spelling_clues().get(word), childs_clue(word), *bank_clues(word)
    clues = [clue for clue in offers if clue and not speaks_of_a_step(clue)]
    fair = (clue for clue in clues if not any(holds_word(clue, rung) for rung in answer[1:-1]))
    return next(chain(fair, clues), _FOR_WANT_OF_A_CLUE)


class _Search:
    """Grows runs of rungs outwards from the spellings, keeps the best few, and gives them ends."""

    def __init__(
        self,
        lexicon: Lexicon,
        graph: Steps,
        spellings: Sequence[str],
        steps: int | None,
        seed: int,
        budget: Budget,
    ) -> None:
        self._lexicon, self._graph, self._seed, self._budget = lexicon, graph, seed, budget
        self._spellings = frozenset(spellings)
        self._rungs = range(steps - 1, steps) if steps else _USUAL_RUNGS
        self._taken: set[frozenset[str]] = set()
        self._seen: Counter[str] = Counter()
        self._plain_cost = cache(self._cost_of_form)
        self.written: Counter[str] = Counter()
        self.hopeless = {word for word in spellings if len(graph.beside(word)) < 2}
        """The search has found no ladder that has one of these spellings as a rung."""
        self.saw_all = True
        """Whether the last search tried every ladder."""

    def take(self, answer: Ladder) -> None:
        self._taken.add(frozenset((answer[0], answer[-1])))
        self._seen.update(answer)
        self.written.update(answer[1:-1])

    def best(self) -> Ladder:
        """Return a new ladder, or (). It has a spelling that is still to write, if it can."""
        fresh = self._spellings - self.hopeless - self.written.keys()
        if ladder := self._best_around(fresh):
            return ladder
        self.hopeless |= fresh
        return self._best_around(self._spellings)

    def _best_around(self, spellings: Collection[str]) -> Ladder:
        self.saw_all = True
        as_rung, as_end = cache(self._as_rung), cache(self._as_end)
        onward = cache(lambda word: self._nearest(word, as_rung))
        ends = cache(lambda word: self._nearest(word, as_end))
        runs: dict[Ladder, int] = {(word,): as_rung(word) for word in spellings}
        found: list[tuple[bool, int, Ladder]] = []
        for rungs in range(1, self._rungs.stop):
            self._budget.check_cancelled()
            if rungs > 1:
                longer = (each for run in runs.items() for each in self._grown(*run, onward))
                runs = {run: cost for cost, run in self._first(sorted({*longer}), _BEAM)}
            for run, cost in runs.items() if rungs in self._rungs else ():
                if ended := self._ended(run, ends):
                    is_thin = 2 * len(self._spellings.intersection(run)) < rungs
                    cost += ended[0] + _A_RUNG_OFF * abs(rungs - _BEST_RUNGS)
                    found.append((is_thin, cost, ended[1]))
        return min(found)[-1] if found else ()

    def _grown(self, run: Ladder, cost: int, onward: _Nearest) -> Iterator[tuple[int, Ladder]]:
        """Yield each run with one more rung, which is kept the same way up as its reverse."""
        for way in {run, run[::-1]}:
            for more, word in onward(way[-1]):
                if word not in way:
                    longer = (*way, word)
                    yield cost + more + self._short_cuts(longer), min(longer, longer[::-1])

    def _ended(self, run: Ladder, ends: _Nearest) -> tuple[int, Ladder] | None:
        """Return the run between the best two ends that no other puzzle has, and what they cost."""

        def beyond(way: Ladder) -> list[tuple[int, str]]:
            free = ((cost, word) for cost, word in ends(way[-1]) if word not in way)
            return sorted((cost + self._short_cuts((*way, word)), word) for cost, word in free)

        best = None
        for (first_cost, first), (last_cost, last) in product(beyond(run[::-1]), beyond(run)):
            cost = first_cost + last_cost
            if (best and cost >= best[0]) or first == last or {first, last} in self._taken:
                continue
            cost += _A_SHORT_CUT * self._graph.is_easy(first, last)
            # A pupil starts more easily from the shorter end.
            ladder = (first, *run, last) if len(first) <= len(last) else (last, *run[::-1], first)
            best = min(best or (cost, ladder), (cost, ladder))
        return best

    def _short_cuts(self, words: Ladder) -> int:
        """Return the cost of the last word being one easy step from a word further back."""
        return _A_SHORT_CUT * sum(self._graph.is_easy(each, words[-1]) for each in words[:-2])

    def _nearest(self, word: str, cost_of: Callable[[str], int]) -> list[tuple[int, str]]:
        costs = (
            (cost_of(other) + _A_LETTER_MOVED * (effort(rule) - 1), other)
            for other, rule in self._graph.beside(word).items()
        )
        return self._first(sorted(costs), _WORDS_TRIED)

    def _first(self, items: list[Item], most: int) -> list[Item]:
        self.saw_all &= len(items) <= most
        return items[:most]

    def _as_rung(self, word: str) -> int:
        if word not in self._spellings:
            return self._as_end(word)
        repeats = _USED_BEFORE * self._seen[word]
        return self._luck(word) + (
            repeats - _USED_BEFORE if self.written[word] else _A_NEW_SPELLING
        )

    def _as_end(self, word: str) -> int:
        """Return a word's cost. A spelling that is printed at an end would be there to copy."""
        is_shown = word in self._spellings and word not in self.hopeless
        cost = self._plain_cost(word) + _USED_BEFORE * self._seen[word]
        return cost + _A_SPELLING_SHOWN * is_shown

    def _cost_of_form(self, word: str) -> int:
        facts = self._lexicon.facts(word)
        return _INFLECTED * bool(facts["s_form"] or facts["inflected"]) + self._luck(word)

    def _luck(self, word: str) -> int:
        return crc32(f"{self._seed:x} {to_text(word)}".encode()) % _MOST_BAD_LUCK
