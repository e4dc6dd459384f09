"""Hints for one rung, from the smallest nudge to the word itself."""

from collections.abc import Iterator, Sequence

from ..budget import Budget
from ..graph.steps import Move, move_between, new_places
from ..ladder.puzzle import ANY_LENGTH, UNKNOWN, Ladder, Puzzle, fits, is_complete
from ..words import glossary
from ..words.letters import capitals, extra_place
from ..words.lexicon import Lexicon
from ..words.phrases import nth_letter, sentence
from .hint import Hint
from .judge import best_completion, name_rungs, nearest_completion, overruled


def next_hint(
    lexicon: Lexicon,
    puzzle: Puzzle,
    entries: Sequence[str],
    rung: int,
    earlier: Sequence[Hint],
    budget: Budget,
) -> Hint | None:
    """The next hint for this rung, or for the next unfinished one.

    None if the grid is finished or cannot be. Raises OutOfBudget if that is undecided.
    """
    assert puzzle.rungs is not None
    entries = tuple(entries)
    answer = next((hint.answer for hint in reversed(earlier) if hint.answer), None)
    if answer is None or not fits(entries, answer):
        answer = best_completion(lexicon, puzzle, entries, budget)
    if answer is None:
        return _take_out(lexicon, puzzle, entries, earlier, budget)
    count = len(entries)
    in_turn = ((rung + ahead) % count for ahead in range(count))
    target = next((i for i in in_turn if not is_complete(entries[i])), None)
    if target is None:
        return None
    told = {hint.text for hint in hints_for(earlier, target, answer)}
    # The word itself is never skipped: it may have been given once and rubbed out.
    text, entry = next(
        (text, entry)
        for text, entry in _nudges(lexicon, entries, target, answer)
        if text not in told or is_complete(entry)
    )
    return Hint(target, text, (*entries[:target], entry, *entries[target + 1 :]), answer)


def hints_for(hints: Sequence[Hint], rung: int, answer: Ladder) -> list[Hint]:
    """The hints on this rung that are true of this answer."""
    around = slice(rung, rung + 3)
    return [h for h in hints if h.rung == rung and h.answer and h.answer[around] == answer[around]]


def _take_out(
    lexicon: Lexicon,
    puzzle: Puzzle,
    entries: tuple[str, ...],
    earlier: Sequence[Hint],
    budget: Budget,
) -> Hint | None:
    assert puzzle.rungs is not None
    nearest = nearest_completion(lexicon, puzzle, entries, budget)
    if nearest is None:
        return None
    wrong = overruled(entries, nearest)[0]
    name = name_rungs(entries, [wrong])
    warning = Hint(wrong, f"Take out {name}, or ask again and it will be done for you.", entries)
    if warning not in earlier[-1:]:
        return warning
    text = f"With {name} taken out, try this word again."
    return Hint(wrong, text, (*entries[:wrong], puzzle.rungs[wrong], *entries[wrong + 1 :]))


def _nudges(
    lexicon: Lexicon, entries: tuple[str, ...], rung: int, answer: Ladder
) -> Iterator[tuple[str, str]]:
    """Each hint's text with the rung as it leaves it. What the board shows already is skipped."""
    entry, word = entries[rung], answer[rung + 1]
    rows = (answer[0], *entries, answer[-1])
    from_below = is_complete(rows[rung + 2]) and not is_complete(rows[rung])
    row = rung + 2 if from_below else rung
    source = answer[row]
    name = capitals(source) if is_complete(rows[row]) else "the word above"
    move = move_between(source, word)
    shown = entry.removesuffix(ANY_LENGTH).ljust(len(word), UNKNOWN)
    missing = [place for place, letter in enumerate(shown) if letter == UNKNOWN]
    place = next((p for p in new_places(source, word) if p in missing), None)

    if move is Move.REARRANGE:
        yield f"Rearrange the letters of {name}.", entry
    elif len(word) < len(source):
        yield f"Remove a letter from {name}.", entry
    elif place is not None and move is Move.ADD_REMOVE:
        yield f"Add a letter to {name}: it will be {nth_letter(place)}.", entry
    elif place is not None and (len(missing) > 1 or name != capitals(source)):
        yield f"Change {nth_letter(place)} of {name}.", entry
    if lexicon.is_english and (clue := glossary.clue(word)):
        yield f"It means: {clue}.", entry
    if len(word) < len(source):
        yield f"Remove {nth_letter(extra_place(source, word))} of {name}.", entry
    elif place is not None and len(missing) > 1:
        written = entry if ANY_LENGTH in entry else shown[:place] + word[place] + shown[place + 1 :]
        yield sentence(f"{nth_letter(place)} is {capitals(word[place])}"), written
    yield f"The word is {capitals(word)}.", word
