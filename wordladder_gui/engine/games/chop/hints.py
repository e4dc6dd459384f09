"""Hints towards the next word of a chain."""

from collections import Counter
from dataclasses import replace

from ...words import glossary
from ...words.letters import capitals, extra_place
from ...words.lexicon import Lexicon
from ..hint import Hint, HintKind
from .attempt import ChopAttempt, ChopPuzzle
from .rules import ChopRules


def with_hint(rules: ChopRules, attempt: ChopAttempt) -> ChopAttempt | None:
    """Take the next hint: where to chop, what the word means, the letter, and then the word.

    Off track, the hint is to step back. Return None if the board is finished or cannot be.
    """
    chain, last, row = rules.finish(attempt), rules.last_word(attempt), len(attempt.path)
    if not chain or rules.is_at_goal(attempt):
        return None
    if chain[1:row] != attempt.path[1:]:
        path = rules.sound_path(attempt)
        row = max(i for i in range(len(path)) if chain[: i + 1] == path[: i + 1])
        hint = Hint(HintKind.TAKE_OUT, chain[row], last)
        attempt = attempt.back_to(row) if hint in attempt.hints[-1:] else attempt
        return replace(attempt, hints=(*attempt.hints, hint))
    word = chain[row]
    kinds = [HintKind.STEP, *([HintKind.MEANING] if len(word) > 1 else []), HintKind.LETTER]
    hints = (Hint(kind, word, last) for kind in kinds)
    hint = next(
        (each for each in hints if each not in attempt.hints), Hint(HintKind.WORD, word, last)
    )
    attempt = replace(attempt, hints=(*attempt.hints, hint))
    return rules.on_to(attempt, word) if hint.kind is HintKind.WORD else attempt


def hints_in_words(lexicon: Lexicon, rules: ChopRules, attempt: ChopAttempt) -> list[str]:
    """Put into words the hints taken for the last word, so long as they hold in this list."""
    chain, last = rules.finish(attempt), rules.last_word(attempt)
    own = (hint for hint in dict.fromkeys(attempt.hints) if hint.source == last)
    return [
        _in_words(lexicon, hint, attempt.puzzle)
        for hint in own
        if hint.word in chain and (hint.kind is HintKind.TAKE_OUT) != (last in chain)
    ]


def _in_words(lexicon: Lexicon, hint: Hint, puzzle: ChopPuzzle) -> str:
    if hint.kind is HintKind.TAKE_OUT:
        return f"This way cannot be finished. Step back to {capitals(hint.word)}, or ask again."
    shorter, longer = sorted((hint.word, hint.source), key=len)
    letter, verb = (
        capitals("".join(Counter(longer) - Counter(shorter))),
        "add" if puzzle.is_growing else "chop",
    )
    match hint.kind:
        case HintKind.STEP if puzzle.rearranges:
            return f"The next word begins with {capitals(hint.word[0])}."
        case HintKind.STEP:
            half = "first" if 2 * extra_place(longer, shorter) < len(longer) else "second"
            return f"The letter to {verb} is in the {half} half."
        case HintKind.MEANING if lexicon.is_english and (clue := glossary.clue(hint.word)):
            return f"The next word means: {clue}."
        case HintKind.MEANING:
            return f"The next word ends in {capitals(hint.word[-1])}."
        case HintKind.LETTER:
            return f"The letter to {verb} is {letter}."
    return f"The next word is {capitals(hint.word)}."
