"""The ways to finish an attempt that is in the list's spelling. They may raise OutOfBudget."""

from dataclasses import dataclass, replace

from ...budget import Budget, OutOfBudget
from ...clues.fit import Fit, fit_in
from ...ladder.check import via_fault
from ...ladder.par import fewest_and_par, fit_ladder, is_fit, plainest_ladder
from ...ladder.pattern import fits
from ...ladder.puzzle import Ladder, Puzzle
from ...ladder.search.entry import best_ladder, nearest_ladder
from ...ladder.search.usable_words import source_of_words
from ...ladder.why_none import given_fault
from ...limits import MAX_VIA_WORDS
from ...words.lexicon import Lexicon
from .attempt import Attempt
from .clue_reading import best_fit, fits_better, ranked_by_clues, read_clues
from .faults import faults, is_true_answer, solves
from .rungs import laid_along


@dataclass(frozen=True)
class Finish:
    ladder: Ladder
    take_out: tuple[int, ...] = ()
    """The rows whose guesses the ladder cannot keep."""
    doubted: tuple[int, ...] = ()
    """Other rows that it does not keep, only because the matcher prefers other words."""
    is_probable: bool = False


def chosen_finish(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Finish | None:
    """Choose the answer for this board, in the order that `Game.answer` promises."""
    puzzle, rows = attempt.puzzle, attempt.rows
    if given_fault(lexicon, puzzle):
        return None
    if setters := attempt.setters_answer:
        return Finish(setters, _disagreeing(attempt, setters))
    # Without clues any true ladder is right, so the setter's leads only while the guesses allow.
    if fits(rows, puzzle.answer_tiles):
        return Finish(puzzle.answer_tiles, _disagreeing(attempt, puzzle.answer_tiles))
    if attempt.homes:
        return _jumbled_finish(lexicon, attempt, budget)
    is_probable = bool(attempt.grid.clueing) and lexicon.is_english and not attempt.has_any_length
    if fits(rows, hinted := hinted_answer(attempt)) and _is_still_good(lexicon, attempt, hinted):
        return Finish(hinted, is_probable=is_probable)
    own = _closest_finish(lexicon, attempt, budget)
    return _heeding_clues(lexicon, attempt, own, budget) if own and is_probable else own


def _heeding_clues(lexicon: Lexicon, attempt: Attempt, own: Finish, budget: Budget) -> Finish:
    """Overrule the solver's words where the clues clearly prefer others, or do not fit them."""
    best, is_sure = best_fit(lexicon, attempt.puzzle, budget)
    if not (is_sure and fits_better(attempt.puzzle.clueing, best, own.ladder)):
        kept = attempt.without(own.take_out)
        doubts = read_clues(lexicon, kept, kept.guessed_rows).doubts
        other = _closest_finish(lexicon, kept.without(doubts), budget) if doubts else None
        best = (other or own).ladder
    overruled = _overruled(attempt, best)
    take_out = tuple(row for row in overruled if row in own.take_out)
    return Finish(best, take_out, tuple(row for row in overruled if row not in take_out), True)


def _jumbled_finish(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Finish | None:
    """Choose the ladder that has most of the solver's likely words, in whatever order."""
    puzzle, bare, hinted = attempt.puzzle, attempt.without(attempt.span), hinted_answer(attempt)
    ranked, is_sure = ranked_by_clues(lexicon, puzzle, budget)
    is_hinted = fits(puzzle.rows, hinted) and _is_still_good(lexicon, bare, hinted)
    ladders = [hinted, *ranked] if is_hinted else [*ranked]
    if own := _closest_finish(lexicon, attempt, budget):
        ladders.append(own.ladder)
    if not ladders:
        return None

    def is_likely(row: int) -> bool:
        clues = puzzle.clueing.loose if row in attempt.loose_rows else [puzzle.clueing.fixed[row]]
        marks = {fit_in(lexicon, clue, attempt.written_on(row).word) for clue in clues}
        return Fit.YES in marks or (Fit.UNSURE in marks and not is_sure)

    likely = [*filter(is_likely, attempt.unsized.guessed_rows)]
    best = max(ladders, key=lambda ladder: sum(attempt.agrees(row, ladder) for row in likely))
    if not puzzle.rules.via and solves(lexicon, puzzle, best[::-1]):
        best = min(
            best,
            best[::-1],
            key=lambda way: (len(_disagreeing(attempt, way)), len(_overruled(attempt, way))),
        )
    wrong = faults(lexicon, attempt.without(attempt.clashes), in_order=False)
    out = _disagreeing(attempt, best)
    return Finish(best, tuple(wrong), tuple(row for row in out if row not in wrong), True)


def _disagreeing(attempt: Attempt, ladder: Ladder) -> tuple[int, ...]:
    return tuple(row for row in attempt.span if not attempt.agrees(row, ladder))


def hinted_answer(attempt: Attempt) -> Ladder:
    return next((hint.answer for hint in reversed(attempt.hints) if hint.answer), ())


def _is_still_good(lexicon: Lexicon, attempt: Attempt, answer: Ladder) -> bool:
    """Check an earlier hint's answer, since the list or the rules may have changed."""
    rules = attempt.puzzle.rules
    listed = source_of_words(lexicon, rules.vocabulary)
    listed = listed.for_clues() if attempt.clueing else listed
    unseen = set(answer) - {*attempt.words, *rules.via_tiles}
    return (
        all(word in listed for word in unseen)
        and is_fit(lexicon, attempt.puzzle, tuple(unseen))
        and not faults(lexicon, attempt)
        and is_true_answer(lexicon, attempt.puzzle, answer)
    )


def _overruled(attempt: Attempt, ladder: Ladder) -> tuple[int, ...]:
    return tuple(i for i, entry in enumerate(attempt.rows) if not entry.matches(ladder[i]))


def _closest_finish(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Finish | None:
    """Find the best ladder among those that keep most of the guesses."""
    nearest = nearest_finish(lexicon, attempt, budget)
    if nearest is None:
        return None
    kept = attempt.without(nearest.take_out)
    if not attempt.has_any_length:
        if attempt.clueing and lexicon.is_english:
            best = best_ladder(lexicon, kept.as_grid, budget, attempt.clueing)
        else:
            best = fit_ladder(lexicon, kept.as_grid, budget)
        return replace(nearest, ladder=best or nearest.ladder)
    # So far only whole words have been heeded. Letters are too, if they lead to as fit a ladder.
    begun = _begun(kept)
    if not begun or len(nearest.ladder) < 3:
        return nearest
    sized = laid_along(kept, nearest.ladder)
    grid, has_room = sized.as_grid, len(_begun(sized)) == len(begun)
    best = fit_ladder(lexicon, grid, budget) if has_room else None
    if best and is_fit(lexicon, grid, best) >= is_fit(lexicon, grid, nearest.ladder):
        return replace(nearest, ladder=best)
    return replace(nearest, take_out=(*nearest.take_out, *begun))


def _begun(attempt: Attempt) -> list[int]:
    rows = zip(attempt.rows, attempt.givens, strict=True)
    return [i for i, (row, given) in enumerate(rows) if row != given and not row.word]


def nearest_finish(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Finish | None:
    """Find a ladder that keeps as many guesses as can be kept, or None if there is no answer."""
    if given_fault(lexicon, attempt.puzzle):
        return None
    if attempt.has_any_length:
        return _nearest_of_any_length(lexicon, attempt, budget)
    ladder = nearest_ladder(lexicon, attempt.puzzle, attempt.rows, budget)
    return None if ladder is None else Finish(ladder, _overruled(attempt, ladder))


def sized_to_finish(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Attempt:
    """Give a board of any length the fewest rungs that can join its words."""
    ladder = through_words(lexicon, attempt, budget) if attempt.has_any_length else None
    return laid_along(attempt, ladder) if ladder else attempt


def _nearest_of_any_length(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Finish | None:
    """Take out the words that are wrong in themselves, then the shortest run that is in the way."""
    wrong = tuple(faults(lexicon, attempt))
    if ladder := through_words(lexicon, attempt.without(wrong), budget):
        return Finish(ladder, wrong)
    if best_ladder(lexicon, attempt.puzzle, budget) is None:
        return None
    rest = [row for row in attempt.guessed_rows if row not in wrong]
    for size in range(1, len(rest) + 1):
        for first in range(len(rest) - size, -1, -1):
            take_out = tuple(sorted((*wrong, *rest[first : first + size])))
            if ladder := through_words(lexicon, attempt.without(take_out), budget):
                return Finish(ladder, take_out)
    return None


def through_words(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Ladder | None:
    """Find a ladder of any length that has the board's whole words, in order."""
    rows, words, rules = attempt.rows, attempt.words, attempt.puzzle.rules
    if faults(lexicon, attempt):
        return None
    gaps = [number for number, row in enumerate(rows) if not row.word]
    if not gaps:
        return None if via_fault(words, rules) else words
    top, bottom = words[: gaps[0]], words[gaps[-1] + 1 - len(rows) :]
    via = list(words[len(top) : -len(bottom)])
    for number, word in enumerate(rules.via_tiles):
        if word not in words:
            later = (via.index(other) for other in rules.via_tiles[number:] if other in via)
            via.insert(min(later, default=len(via)), word)
    if len(via) > MAX_VIA_WORDS:
        raise OutOfBudget
    inner = replace(rules, via=tuple(via), avoid=(*rules.avoid_tiles, *top[:-1], *bottom[1:]))
    gap = Puzzle(top[-1], bottom[0], None, inner)
    middle = plainest_ladder(lexicon, gap, budget)
    if middle and attempt.guessed_rows:
        # Plainer words are not worth the solver's par.
        _, par = fewest_and_par(lexicon, attempt.puzzle, budget)
        steps = len(top) + len(middle) + len(bottom) - 3
        middle = fit_ladder(lexicon, gap, budget) if steps > (par or 0) else middle
    ladder = (*top[:-1], *middle, *bottom[1:]) if middle else None
    return None if ladder is None or via_fault(ladder, rules) else ladder
