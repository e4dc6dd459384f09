"""Chooses ladders that have as many spellings as they can on their rungs."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, product

from ...budget import Budget
from ...ladder.puzzle import Ladder
from ...words.lexicon import Lexicon
from ..made import Item
from .mixed_steps import Steps, bad_luck, effort

_USUAL_RUNGS = range(1, 5)
_BEST_RUNGS = 3
_BEAM, _WORDS_TRIED, _MOST_REFUSALS = 24, 12, 8
# Each blemish costs points, and the ladder with the fewest is chosen.
_A_NEW_SPELLING, _A_SPELLING_SHOWN, _USED_BEFORE, _INFLECTED = -16, 5, 5, 5
_A_LETTER_MOVED, _A_RUNG_OFF, _A_SHORT_CUT = 3, 6, 14

_Nearest = Callable[[str], list[tuple[int, str]]]
"""This gives the best words that are a step from a word, each with its cost."""


class SpellingSearch:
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
        self.refusals: Counter[str] = Counter()
        """How many ladders with each rung have been refused since one was taken."""
        self.hopeless = {word for word in spellings if len(graph.beside(word)) < 2}
        """The search has found no ladder that has one of these spellings as a rung."""
        self.saw_all = True
        """Whether the last search tried every ladder."""

    def avoid(self, answer: Ladder) -> None:
        self._taken.add(frozenset((answer[0], answer[-1])))
        self._seen.update(answer)

    def take(self, answer: Ladder) -> None:
        self.avoid(answer)
        self.written.update(answer[1:-1])
        for word in answer:
            del self.refusals[word]

    def refuse(self, answer: Ladder) -> None:
        self.avoid(answer)
        self.refusals.update(answer[1:-1])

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
        runs: dict[Ladder, int] = {
            (word,): as_rung(word) for word in spellings if self.refusals[word] < _MOST_REFUSALS
        }
        found: list[tuple[bool, int, Ladder]] = []
        for rungs in range(1, self._rungs.stop):
            self._budget.check_cancelled()
            if rungs > 1:
                longer = (each for run in runs.items() for each in self._grown(*run, onward))
                best = (each for each in sorted({*longer}) if self._can_go_on(each[1]))
                runs = {run: cost for cost, run in self._first(best, _BEAM)}
            for run, cost in runs.items() if rungs in self._rungs else ():
                is_thin = 2 * len(self._spellings.intersection(run)) < rungs
                cost += _A_RUNG_OFF * abs(rungs - _BEST_RUNGS)
                # Ends only add to the cost.
                can_win = not found or (is_thin, cost) <= min(found)[:2]
                if can_win and (ended := self._ended(run, ends)):
                    found.append((is_thin, cost + ended[0], ended[1]))
        return min(found)[-1] if found else ()

    def _grown(self, run: Ladder, cost: int, onward: _Nearest) -> Iterator[tuple[int, Ladder]]:
        """Yield each run with one more rung, which is kept the same way up as its reverse."""
        for way in {run, run[::-1]}:
            for more, word in onward(way[-1]):
                if word not in way:
                    longer = (*way, word)
                    yield cost + more + self._short_cuts(longer), min(longer, longer[::-1])

    def _can_go_on(self, run: Ladder) -> bool:
        return all(self._graph.beside(run[end]).keys() - run for end in (0, -1))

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

    def _first(self, items: Iterable[Item], most: int) -> list[Item]:
        first = list(islice(items, most + 1))
        self.saw_all &= len(first) <= most
        return first[:most]

    def _as_rung(self, word: str) -> int:
        if word not in self._spellings:
            return self._as_end(word)
        repeats = _USED_BEFORE * self._seen[word]
        return bad_luck(self._seed, word) + (
            repeats - _USED_BEFORE if self.written[word] else _A_NEW_SPELLING
        )

    def _as_end(self, word: str) -> int:
        """Return a word's cost. A spelling that is printed at an end would be there to copy."""
        is_shown = word in self._spellings and word not in self.hopeless
        cost = self._plain_cost(word) + _USED_BEFORE * self._seen[word]
        return cost + _A_SPELLING_SHOWN * is_shown

    def _cost_of_form(self, word: str) -> int:
        facts = self._lexicon.facts(word)
        return _INFLECTED * bool(facts["s_form"] or facts["inflected"]) + bad_luck(self._seed, word)
