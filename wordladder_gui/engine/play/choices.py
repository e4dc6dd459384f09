"""The words that could go on the cursor's rung."""

from contextlib import suppress
from dataclasses import dataclass

from ..budget import Budget, OutOfBudget
from ..ladder.pattern import Pattern
from ..ladder.search.entry import candidates, nearest_ladder
from ..ladder.search.usable_words import usable_words
from ..ladder.why_none import given_fault
from ..words.lexicon import Lexicon
from .attempt import Attempt
from .finishing import sized_to_finish

MOST_WORDS_LISTED = 60


@dataclass(frozen=True)
class WordChoices:
    words: tuple[str, ...] = ()
    """Most familiar first."""
    is_whole: bool = True
    beside: str = ""
    """The word on the board that they are one step from, if they were chosen for that."""


def words_one_step_away(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> WordChoices:
    """From one neighbour only, since the words that join both would be the answer."""
    rung = attempt.cursor.rung
    attempt = attempt.spelt_for(lexicon).without([rung])
    beside = attempt.rows[rung].word or attempt.rows[rung + 2].word
    if not beside:
        return WordChoices()
    usable = usable_words(lexicon, attempt.puzzle, budget)
    near = (usable.graph.words[n] for n in usable.graph.one_step_from(beside) if usable.usable[n])
    words = [w for w in near if attempt.givens[rung].matches(w) and w not in attempt.words]
    listed = tuple(lexicon.by_familiarity(words)[:MOST_WORDS_LISTED])
    return WordChoices(listed, len(listed) == len(words), beside)


def words_that_finish(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> WordChoices:
    """Those with which the whole ladder can be finished: with no printed length, in fewest steps.

    Letters typed on the rung narrow the choice, but a finished guess does not.
    """
    attempt = attempt.spelt_for(lexicon)
    if attempt.entries[attempt.cursor.rung].word:
        attempt = attempt.without([attempt.cursor.rung])
    fitting: list[str] = []
    with suppress(OutOfBudget):
        attempt = sized_to_finish(lexicon, attempt, budget)
        grid, rung = attempt.grid.with_rungs(attempt.entries), attempt.cursor.rung
        if given_fault(lexicon, grid):
            return WordChoices()
        for word in lexicon.by_familiarity(candidates(lexicon, grid, rung, budget)):
            if len(fitting) == MOST_WORDS_LISTED:
                break
            entries = (*attempt.entries[:rung], Pattern(word), *attempt.entries[rung + 1 :])
            if nearest_ladder(lexicon, grid.with_rungs(entries), entries, budget):
                fitting.append(word)
        else:
            return WordChoices(tuple(fitting))
    return WordChoices(tuple(fitting), is_whole=False)
