"""Adds wrong words to a word bank that would otherwise give its answer away."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

from ..arrays import np
from ..budget import Budget, OutOfBudget
from ..clues.clueing import NO_CLUES
from ..ladder.rules import Vocabulary
from ..ladder.search.entry import search
from ..maker.fairness import fair_words
from ..maker.made import drawn
from ..words.ages import LONGEST_WITH_AN_AGE, picture_words
from ..words.letters import as_texts
from ..words.lexicon import Lexicon
from .printout import Printout

_FEWEST_WORDS_TO_HIDE_AN_ANSWER = 3
_FEWEST_DECOYS, _MOST_DECOYS = 3, 6
_TRIES_A_ROW = 30


def with_decoys(lexicon: Lexicon, printout: Printout, spellings: Sequence[str] = ()) -> Printout:
    """Give the word bank decoys if it needs them, from among the `spellings` where they fit.

    Call this once the grid is as it will print.
    """
    rows, decoys = printout.rows_to_fill, list[str]()
    missing = [printout.answer[row] for row in rows]
    if printout.drop or printout.tree or not rows:
        return printout
    # A word is given away if no other fits its row's length and given letters.
    plain = [row for row in rows if sum(map(printout.puzzle.rows[row].matches, missing)) == 1]
    if len(rows) < _FEWEST_WORDS_TO_HIDE_AN_ANSWER or sorted(missing) in (missing, missing[::-1]):
        plain += (row for row in rows if row not in plain)
    offers = [_tempting(lexicon, printout, row, spellings) for row in plain]
    answers = _answers_among(printout, ()) if offers else None

    def is_safe(word: str) -> bool:
        is_new = word not in (*printout.answer, *decoys)
        return (
            is_new and answers is not None and _answers_among(printout, [*decoys, word]) == answers
        )

    for words in islice(cycle(offers), min(max(len(plain), _FEWEST_DECOYS), _MOST_DECOYS)):
        decoys += islice(filter(is_safe, words), 1)
    return replace(printout, decoys=tuple(decoys))


def _tempting(
    lexicon: Lexicon, printout: Printout, row: int, spellings: Sequence[str]
) -> Iterator[str]:
    """Return words of this row's length, first those that have its given letters."""
    length, given = len(printout.answer[row]), printout.puzzle.rows[row]
    words = [word for word in drawn(spellings, printout.answer) if len(word) == length]
    words += _plain_words(lexicon, printout, row)
    return islice(sorted(words, key=lambda word: not given.matches(word)), _TRIES_A_ROW)


def _plain_words(lexicon: Lexicon, printout: Printout, row: int) -> list[str]:
    """Return the fair words of this row's length, first those most like the word before."""
    table = lexicon.table(len(printout.answer[row]))
    if not len(table):
        return []
    before = np.array([*map(ord, printout.answer[row - 1 if row else 1])])
    letters, facts = table.codes(), table.facts
    likeness = np.isin(letters, before).sum(axis=1)
    if len(before) == table.length:
        likeness += 3 * (letters == before).sum(axis=1)
    merit = likeness - facts["grade"] - 2 * (facts["s_form"] | facts["inflected"])
    age = printout.age if lexicon.is_english else None
    if age:
        merit += 2 * np.array([word in picture_words() for word in table.words])
    best = np.lexsort((facts["rank"], -merit))
    fair = best[fair_words(table, age)[best]]
    if age and table.length > LONGEST_WITH_AN_AGE:
        # Long words have no age, so a child gets the commonest.
        best = np.argsort(facts["rank"], kind="stable")
        fair = best[fair_words(table, None)[best]][:_TRIES_A_ROW]
    return [table.words[place] for place in fair.tolist()]


def _answers_among(printout: Printout, decoys: Sequence[str]) -> int | None:
    """Count the grid's answers that use only the bank's words, or return None if undecided."""
    bank = Lexicon.from_words(as_texts((*printout.answer, *decoys)))
    grid = printout.puzzle.with_rules(vocabulary=Vocabulary.LISTED)
    try:
        found = search(bank, grid, Budget(), clueing=NO_CLUES)
    except OutOfBudget:
        return None
    return found.count if found and found.count_is_exact else None
