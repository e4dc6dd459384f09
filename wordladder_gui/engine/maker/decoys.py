"""Adds wrong words to a word bank that would otherwise give its answer away."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

from ..arrays import np
from ..budget import Budget, OutOfBudget
from ..clues.clueing import NO_CLUES
from ..ladder.rules import Vocabulary
from ..ladder.search.entry import search
from ..words.ages import picture_words
from ..words.letters import as_texts
from ..words.lexicon import Lexicon
from .fairness import fair_words
from .printout import Printout

_FEWEST_WORDS_TO_HIDE_AN_ANSWER = 3
_FEWEST_DECOYS, _MOST_DECOYS = 3, 6
_TRIES_A_ROW = 30


def with_decoys(lexicon: Lexicon, printout: Printout) -> Printout:
    """Give the word bank decoys if it needs them. Call this once the grid is as it will print."""
    rows, decoys = printout.rows_to_fill, list[str]()
    if printout.drop or printout.tree or not _gives_away([printout.answer[row] for row in rows]):
        return printout
    offers = [_tempting(lexicon, printout, row) for row in rows]
    answers = _answers_among(printout, ())

    def is_safe(word: str) -> bool:
        is_new = word not in (*printout.answer, *decoys)
        return (
            is_new and answers is not None and _answers_among(printout, [*decoys, word]) == answers
        )

    for words in islice(cycle(offers), min(max(len(rows), _FEWEST_DECOYS), _MOST_DECOYS)):
        decoys += islice(filter(is_safe, words), 1)
    return replace(printout, decoys=tuple(decoys))


def _gives_away(missing: list[str]) -> bool:
    """Say whether the words can be placed without solving: by luck, by order or by length."""
    return bool(missing) and (
        len(missing) < _FEWEST_WORDS_TO_HIDE_AN_ANSWER
        or sorted(missing) in (missing, missing[::-1])
        or len({*map(len, missing)}) == len(missing)
    )


def _tempting(lexicon: Lexicon, printout: Printout, row: int) -> Iterator[str]:
    """Return words for this row, first the plain ones that are most like the word before."""
    table = lexicon.table(len(printout.answer[row]))
    if not len(table):
        return iter(())
    before = np.array([*map(ord, printout.answer[row - 1 if row else 1])])
    letters, facts = table.codes(), table.facts
    likeness = np.isin(letters, before).sum(axis=1)
    if len(before) == table.length:
        likeness += 3 * (letters == before).sum(axis=1)
    merit = likeness - facts["grade"] - 2 * (facts["s_form"] | facts["inflected"])
    if printout.age:
        merit += 2 * np.array([word in picture_words() for word in table.words])
    best = np.lexsort((facts["rank"], -merit))
    fair = best[fair_words(table, printout.age if lexicon.is_english else None)[best]]
    return (table.words[place] for place in fair[:_TRIES_A_ROW].tolist())


def _answers_among(printout: Printout, decoys: Sequence[str]) -> int | None:
    """Count the grid's answers that use only the bank's words, or return None if undecided."""
    bank = Lexicon.from_words(as_texts((*printout.answer, *decoys)))
    grid = printout.puzzle.with_rules(vocabulary=Vocabulary.LISTED)
    try:
        found = search(bank, grid, Budget(), clueing=NO_CLUES)
    except OutOfBudget:
        return None
    return found.count if found and found.count_is_exact else None
