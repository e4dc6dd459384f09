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
from ...words.letters import as_texts, as_tiles
from ...words.lexicon import Lexicon
from ...words.phrases import spelt, word_list
from ..batch import require_sizes, seeded
from ..difficulty import score
from ..fairness import fair_words
from ..made import ONE_IN_THIS_LIST, Batch, MadePuzzle, shipped_lines
from ..setting import with_one_answer
from ..suggestions import bank_clues, holds_word
from .first_letters import first_letters
from .mixed_steps import MOST_LETTERS_MOVED, Steps, effort, instruction_for
from .spelling_search import SpellingSearch

MOST_SPELLINGS = 200
FOR_WANT_OF_A_CLUE = "One of your spelling words"
_MOST_NAMED = 6
_INFANTS, _JUNIORS = 7, 9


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
    refused: Collection[Ladder] = (),
    names: Collection[str] = (),
    budget: Budget | None = None,
) -> SpellingLadders:
    """Return puzzles that each have a spelling as a rung, and between them as many as they can.

    They add to the puzzles in `besides`, and differ from those in `refused`. `names` has the
    spellings that begin with a capital.
    """
    require_sizes(count, steps=steps)
    require_age(lexicon, age)
    if not 0 < len(words) <= MOST_SPELLINGS:
        raise BadInput(f"A spelling list has 1 to {MOST_SPELLINGS} words.", "spellings")
    lexicon, seed = seeded(lexicon, seed)
    budget = (budget or Budget()).fresh(math.inf)
    words = [*dict.fromkeys(map(lexicon.spell, as_tiles(words)))]
    if age is None and lexicon.is_bundled:
        age = _INFANTS if known_by(_INFANTS).issuperset(words) else _JUNIORS
    lexicon = lexicon.amended(word for word in words if word not in lexicon)
    graph = Steps({*words, *_joining_words(lexicon, age)}, MOST_LETTERS_MOVED if mixed else 0, age)
    search = SpellingSearch(lexicon, graph, words, steps, seed, budget)
    for answer in besides:
        search.take(answer)
    for answer in refused:
        search.avoid(answer)
    made: list[MadePuzzle] = []
    while len(made) < count and (answer := search.best()):
        if mixed:
            puzzle = _mixed_puzzle(lexicon, answer, graph, names, budget)
        else:
            puzzle = _plain_puzzle(lexicon, answer, budget)
        if puzzle:
            search.take(answer)
            made.append(replace(puzzle, age=age, remark=ONE_IN_THIS_LIST))
        else:
            search.refuse(answer)
    unused, notes = [word for word in words if not search.written[word]], []
    if alone := [word for word in unused if word in search.hopeless]:
        ladder = f"ladder of {steps} steps" if steps else "ladder"
        notes.append(
            f"The search found no {ladder}{for_whom(age)} that has the pupil write "
            f"{word_list(alone)}.{'' if mixed else ' Mixed steps may hold more.'}"
        )
    if spare := [word for word in unused if word not in search.hopeless]:
        named = word_list(spare) if len(spare) <= _MOST_NAMED else f"{len(spare)} other words"
        notes.append(f"More puzzles are needed to hold {named}.")
    batch = Batch(Outcome.FOUND, (*made,), seed)
    if len(made) < count:
        found = f"{'only ' if made else ''}{spelt(len(made), 'puzzle')}"
        outcome = Outcome.NONE if search.saw_all and not search.refusals else Outcome.UNDECIDED
        batch = replace(batch, outcome=outcome, reason=f"The search found {found} for these words.")
    return SpellingLadders(batch, as_texts(unused), notes)


def _joining_words(lexicon: Lexicon, age: int | None) -> Iterator[str]:
    if age:
        yield from filter(lexicon.__contains__, known_by(age))
        return
    for table in map(lexicon.table, lexicon.lengths):
        yield from compress(table.words, fair_words(table, None))


def _plain_puzzle(lexicon: Lexicon, answer: Ladder, budget: Budget) -> MadePuzzle:
    made = MadePuzzle(answer, score(answer, lexicon.everyday_only()))
    grid = with_one_answer(lexicon, made.puzzle.hiding(answer), budget)
    return replace(made, rungs=grid.rungs or ())


def _mixed_puzzle(
    lexicon: Lexicon, answer: Ladder, graph: Steps, names: Collection[str], budget: Budget
) -> MadePuzzle | None:
    """Return the puzzle with instructions and clues, if first letters can leave only its answer."""
    rules = [graph.beside(before)[word] for before, word in pairwise(answer)]
    # A row with a clue accepts rare words and names, so they are ruled out too if they can be.
    lists = lexicon.for_clues().with_hidden, lexicon.with_hidden
    tries = (first_letters(each, answer, rules, budget) for each in lists)
    if not (rungs := next(filter(None, tries), None)):
        return None
    words = as_texts(answer)
    return MadePuzzle(
        answer,
        sum(map(effort, rules)),
        clues=tuple(
            spelling_clue(word, words, names) for word in words[1:-1] if lexicon.is_english
        ),
        rungs=rungs,
        instructions=tuple(map(instruction_for, rules)),
    )


@cache
def _spelling_clues() -> dict[str, str]:
    lines = (line.partition(": ") for line in shipped_lines("spelling-clues"))
    return {word: clue for word, _, clue in lines}


def is_a_name(word: str) -> bool:
    """Return whether we have a clue for the word with a capital, as we have for March."""
    return word.capitalize() in _spelling_clues()


def spelling_clue(word: str, answer: Ladder, names: Collection[str]) -> str:
    """Return the simplest clue that we have, and if we can, one that gives away no rung."""
    written = word.capitalize() if word in names and is_a_name(word) else word
    offers = _spelling_clues().get(written), childs_clue(word), *bank_clues(word)
    clues = [clue for clue in offers if clue and not speaks_of_a_step(clue)]
    fair = (clue for clue in clues if not any(holds_word(clue, rung) for rung in answer[1:-1]))
    return next(chain(fair, clues), FOR_WANT_OF_A_CLUE)
