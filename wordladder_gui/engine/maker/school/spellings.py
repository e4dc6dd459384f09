"""Makes ladders whose rungs are a class's spellings, joined by words that the class knows."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, compress, pairwise
from typing import NamedTuple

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
from ..made import ONE_IN_THIS_LIST, Batch, MadePuzzle, shipped_lines
from ..setting import with_one_answer
from ..suggestions import bank_clues, holds_word
from .mixed_steps import MOST_LETTERS_MOVED, Steps, effort, instruction_for, within_reach
from .spelling_search import SpellingSearch

MOST_SPELLINGS = 200
_FOR_WANT_OF_A_CLUE = "One of your spelling words"
_INFANTS, _JUNIORS = 7, 9
_MOST_SPARE_NAMED = 12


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
    budget = (budget or Budget()).fresh(math.inf)
    words = [*dict.fromkeys(map(lexicon.spell, as_tiles(words)))]
    if age is None and lexicon.is_bundled:
        age = _INFANTS if known_by(_INFANTS).issuperset(words) else _JUNIORS
    lexicon = lexicon.amended(word for word in words if word not in lexicon)
    graph = Steps({*words, *_joining_words(lexicon, age)}, MOST_LETTERS_MOVED if mixed else 0)
    search = SpellingSearch(lexicon, graph, words, steps, seed, budget)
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
        kind = f"ladder{f' of {steps} steps' if steps else ''}{for_whom(age)}"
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
        # A row with a clue accepts rare words and names, so they are ruled out too.
        rivals = within_reach(lexicon.for_clues().with_hidden, answer[0], rules[:-1], budget)
        lexicon = Lexicon.from_words(as_texts([*answer, *rivals]))
    grid = with_one_answer(lexicon, made.puzzle.hiding(answer), budget)
    has_clues = mixed and lexicon.is_english
    clues = tuple(_clue(to_text(word), made.answer) for word in answer[1:-1]) if has_clues else ()
    return replace(made, rungs=grid.rungs or (), clues=clues, remark=ONE_IN_THIS_LIST)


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
