"""The words that could go on the cursor's row."""

from contextlib import suppress
from dataclasses import dataclass

from ...budget import Budget, OutOfBudget
from ...ladder.par import is_fit
from ...ladder.pattern import Pattern
from ...ladder.search.entry import candidates, nearest_ladder
from ...ladder.search.usable_words import usable_words
from ...words.lexicon import Lexicon
from ..hint import Hint, HintKind
from .attempt import Attempt
from .clue_reading import by_fit
from .faults import is_sound
from .finishing import sized_to_finish

MOST_WORDS_LISTED = 60


@dataclass(frozen=True)
class WordChoices:
    words: tuple[str, ...] = ()
    """Best first."""
    is_whole: bool = True
    beside: str = ""
    """The word on the board that they are one step from, if they were chosen for that."""
    is_fewest: bool = False


def words_one_step_away(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> WordChoices:
    """List the words a step from one neighbour. Those that join both would be the answer."""
    row = attempt.cursor.row
    attempt = attempt.spelt_for(lexicon).without([row])
    beside = attempt.word_beside(row)
    if not beside:
        return WordChoices()
    usable = usable_words(lexicon, attempt.puzzle, budget, clueing=attempt.clueing)
    if ruling := attempt.ruling:
        is_above = row > 0 and attempt.rows[row - 1].word == beside
        rules = ruling.possible_rules(row if is_above else row + 1)
        rules = rules if is_above else [rule.inverse for rule in rules]
        lengths = attempt.puzzle.word_lengths[row]
        rules = [rule for rule in rules if len(beside) + rule.gain in lengths]
        numbers = usable.graph.reached_by(rules, beside, budget)
    else:
        numbers = usable.graph.one_step_from(beside)
    is_open = usable.usable & usable.open_to(row, "")
    near = (usable.graph.words[n] for n in numbers if is_open[n])
    words = [w for w in near if attempt.givens[row].matches(w) and w not in attempt.words]
    words = _fit_ones(lexicon, attempt, words)
    listed = tuple(lexicon.by_familiarity(words)[:MOST_WORDS_LISTED])
    return WordChoices(listed, len(listed) == len(words), beside)


def words_that_finish(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> WordChoices:
    """List the words for the cursor's row with which the whole ladder can be finished.

    Letters typed on the row narrow the choice, but a finished guess does not.
    """
    attempt = attempt.spelt_for(lexicon)
    if attempt.rows[attempt.cursor.row].word:
        attempt = attempt.without([attempt.cursor.row])
    fitting: list[str] = []
    is_whole = False
    with suppress(OutOfBudget):
        attempt = sized_to_finish(lexicon, attempt, budget)
        if not is_sound(lexicon, attempt):
            return WordChoices()
        row = attempt.cursor.row
        words = lexicon.by_familiarity(
            candidates(lexicon, attempt.as_grid, row, budget, attempt.clueing)
        )
        for word in by_fit(lexicon, words, attempt.clueing.fixed[row]):
            if len(fitting) == MOST_WORDS_LISTED:
                break
            tried = attempt.with_row(row, Pattern(word))
            if nearest_ladder(lexicon, tried.as_grid, tried.rows, budget, attempt.clueing):
                fitting.append(word)
        else:
            is_whole = True
    listed = tuple(_fit_ones(lexicon, attempt, fitting))
    return WordChoices(listed, is_whole, is_fewest=is_whole and attempt.has_any_length)


def _fit_ones(lexicon: Lexicon, attempt: Attempt, words: list[str]) -> list[str]:
    return [word for word in words if is_fit(lexicon, attempt.puzzle, (word,))] or words


def having_seen_finishers(attempt: Attempt) -> Attempt:
    """Count a look at the words that finish the ladder as a hint, since they give it away."""
    hint = Hint(HintKind.FINISHERS, "", place=attempt.cursor.row)
    return attempt if hint in attempt.hints else attempt.with_hint(hint)
