"""Makes ladders that hold a class's spellings, joined by everyday words."""

import heapq
import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from ..budget import Budget, Outcome
from ..graph.steps import CHANGE_ONLY, Moves
from ..ladder.puzzle import Ladder, Puzzle
from ..ladder.rules import Rules
from ..limits import BadInput
from ..words.letters import alphabet_in_use, as_texts, as_tiles, typed_word
from ..words.lexicon import Lexicon
from ..words.phrases import spelt, word_list
from .batch import require_sizes, seeded
from .difficulty import score
from .fairness import FairLadders
from .made import Batch, MadePuzzle, drawn
from .setting import with_one_answer

MOST_SPELLINGS = 200
_USUAL_STEPS = range(2, 8)
_BEST_STEPS = 4
_MOST_NEARBY_STARTS = 80
_LADDERS_A_KIND = 6
# Each blemish costs this many points.
_A_RIVAL_ANSWER, _A_STEP_OFF, _NO_SPELLING_TO_WRITE, _A_WORD_USED_BEFORE = 14, 5, 12, 6


class _Candidate(NamedTuple):
    answer: Ladder
    blemishes: int
    uses: frozenset[str]


def typed_spellings(text: str) -> list[str]:
    """Return the words of a list as a teacher types it: numbered or not, in lines or commas."""
    text = re.sub(r"(?mi)^[^\n:,]*:|^\W*(?:week|year|list) \d+\W*$", "", text)  # headings
    entries = re.findall(r"[^\s\d,;:.()|•*/]+", alphabet_in_use().read(text))
    return [*dict.fromkeys(typed_word(each, "spellings") for each in entries if each.strip("-–—"))]


def from_spellings(
    lexicon: Lexicon,
    words: Sequence[str],
    *,
    count: int,
    steps: int | None = None,
    moves: Moves = CHANGE_ONLY,
    seed: int | None = None,
    besides: Collection[Ladder] = (),
    budget: Budget | None = None,
) -> tuple[Batch, list[str]]:
    """Return puzzles that hold as many of the words as they can, and notes on those left out."""
    require_sizes(None, steps, count)
    if not 0 < len(words) <= MOST_SPELLINGS:
        raise BadInput(f"A spelling list has 1 to {MOST_SPELLINGS} words.", "spellings")
    lexicon, seed = seeded(lexicon, seed)
    budget = (budget or Budget()).for_work_that_ends()
    words = [*dict.fromkeys(map(lexicon.spell, as_tiles(words)))]
    lexicon = lexicon.amended(word for word in words if word not in lexicon)
    wanted, candidates = range(steps, steps + 1) if steps else _USUAL_STEPS, list[_Candidate]()
    for length in sorted({*map(len, words)}):
        own = [word for word in words if len(word) == length]
        fair = FairLadders(lexicon, length, budget, moves)
        candidates += _candidates(fair, own, wanted, _MOST_NEARBY_STARTS // len(words), budget)
    held = frozenset[str]().union(*(each.uses for each in candidates))
    everyday, made = lexicon.everyday_only(), []
    candidates = drawn(candidates, seed, lambda each: str(as_texts(each.answer)))
    for answer in islice(_covering(candidates, besides), count):
        blank = Puzzle(answer[0], answer[-1], None, Rules(moves=moves)).hiding(answer)
        rungs = with_one_answer(lexicon, blank, budget.fresh(math.inf)).rungs or ()
        made.append(MadePuzzle(answer, score(answer, everyday), rungs=rungs, moves=moves))
    used, notes = set(chain(*besides, *(as_tiles(each.answer) for each in made))), []
    if alone := [word for word in words if word not in held]:
        length_asked = f"{steps} steps in " if steps else ""
        notes.append(f"No ladder of {length_asked}everyday words can hold {word_list(alone)}.")
    if spare := [word for word in words if word in held - used]:
        notes.append(f"More puzzles are needed to hold {word_list(spare)}.")
    if len(made) == count:
        return Batch(Outcome.FOUND, (*made,), seed), notes
    reason = f"These words give {'only ' if made else ''}{spelt(len(made), 'puzzle')}."
    return Batch(Outcome.NONE, (*made,), seed, reason), notes


def _candidates(
    fair: FairLadders, words: Sequence[str], steps: range, nearby: int, budget: Budget
) -> Iterator[_Candidate]:
    """Yield shortest ladders from each spelling, and from near words so that it can be a rung."""
    graph, facts = fair.graph, fair.graph.facts
    own = {graph.index[word] for word in words}
    usable = fair.usable.copy()
    usable[[*own]] = True
    costs = (2 * facts["grade"] + 5 * facts["s_form"] + 3 * facts["inflected"]).tolist()
    starts = set(own)
    for word in own:
        near = np.flatnonzero(graph.distances(word, usable, 2) > 0).tolist()
        starts.update(sorted(near, key=lambda other: (costs[other], facts["rank"][other]))[:nearby])
    kinds: dict[object, list[_Candidate]] = defaultdict(list)
    for start in sorted(starts):
        # For each word: its number of shortest ladders, and the best that uses everyday words.
        ways, seen = {start: 1}, {start}
        best: dict[int, tuple[int, int, tuple[int, ...]]] = {
            start: (-(start in own), 2 * costs[start], (start,))
        }
        for depth in range(1, steps.stop):
            budget.check_cancelled()
            above, ways = ways, defaultdict(int)
            for word, count in above.items():
                for other in set(graph.adjacent[word]) - seen:
                    ways[other] += count
                    if word in best and usable[other]:
                        held, cost, path = best[word]
                        offer = held - (other in own), cost + costs[other], (*path, other)
                        best[other] = min(offer, best.get(other, offer))
            seen.update(ways)
            for end in ways.keys() & best if depth in steps else ():
                held, cost, path = best[end]
                if held:
                    cost += costs[end] + _A_RIVAL_ANSWER * (ways[end] > 1)
                    cost += _A_STEP_OFF * abs(depth - _BEST_STEPS)
                    cost += _NO_SPELLING_TO_WRITE * own.isdisjoint(path[1:-1])
                    answer = tuple(graph.words[word] for word in path)
                    uses = frozenset(words).intersection(answer)
                    kinds[uses, start].append(_Candidate(answer, cost, uses))
    for alike in kinds.values():
        yield from heapq.nsmallest(
            _LADDERS_A_KIND, alike, key=lambda each: (each.blemishes, each.answer)
        )


def _covering(candidates: list[_Candidate], besides: Collection[Ladder]) -> Iterator[Ladder]:
    """Yield ladders, each with the most spellings not yet used, and then the fewest blemishes."""
    used, taken = Counter(chain(*besides)), {frozenset((each[0], each[-1])) for each in besides}

    def order(each: _Candidate) -> tuple[int, int]:
        repeats = sum(used[word] for word in each.answer)
        new = sum(not used[word] for word in each.uses)
        return -new, each.blemishes + _A_WORD_USED_BEFORE * repeats

    while candidates := [
        each for each in candidates if frozenset((each.answer[0], each.answer[-1])) not in taken
    ]:
        answer = min(candidates, key=order).answer
        used.update(answer)
        taken.add(frozenset((answer[0], answer[-1])))
        yield answer
