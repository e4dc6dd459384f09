"""Hints towards one more word."""

from collections import Counter

from ...words import glossary
from ...words.letters import capitals, extra_place
from ..hint import Hint, HintKind
from .attempt import ChopAttempt
from .rules import ChopRules


def with_hint(rules: ChopRules, attempt: ChopAttempt) -> ChopAttempt | None:
    """Take the next hint: where to chop, what the word means, the letter, and then the word."""
    if (step := rules.next_step(attempt)) is None:
        return None
    source, word = step
    kinds = [HintKind.STEP, HintKind.MEANING, HintKind.LETTER] if len(word) > 1 else []
    nudges = (Hint(kind, word, source) for kind in kinds)
    new = (nudge for nudge in nudges if nudge not in attempt.hints)
    hint = next(new, Hint(HintKind.WORD, word, source))
    if hint not in attempt.hints:  # A word that was given and then undone is given again free.
        attempt = attempt.with_hint(hint)
    return rules.entered(attempt, word) if hint.kind is HintKind.WORD else attempt


def hints_in_words(rules: ChopRules, attempt: ChopAttempt) -> tuple[str, list[str]]:
    """Return the word that is being hinted at, if any, and the hints taken for it so far."""
    step = rules.next_step(attempt)
    own = [hint for hint in dict.fromkeys(attempt.hints) if (hint.source, hint.word) == step]
    lines = [_in_words(rules, hint) for hint in own]
    if own and rules.puzzle.is_growing and len(last := attempt.path[-1]) > len(own[0].source):
        lines.insert(0, f"{capitals(last)} does not grow far enough in this word list.")
    return own[0].word if own else "", lines


def _in_words(rules: ChopRules, hint: Hint) -> str:
    puzzle, source = rules.puzzle, capitals(hint.source)
    shorter, longer = sorted((hint.word, hint.source), key=len)
    match hint.kind:
        case HintKind.STEP if puzzle.rearranges:
            return f"Chop {source} to leave a word that begins with {capitals(hint.word[0])}."
        case HintKind.STEP:
            half = "first" if 2 * extra_place(longer, shorter) < len(longer) else "second"
            change = "Add a letter in" if puzzle.is_growing else "Chop a letter from"
            return f"{change} the {half} half of {source}."
        case HintKind.MEANING if rules.lexicon.is_english and (clue := glossary.clue(hint.word)):
            return f"The new word means: {clue}."
        case HintKind.MEANING:
            return f"The new word ends in {capitals(hint.word[-1])}."
        case HintKind.LETTER:
            letter = capitals("".join(Counter(longer) - Counter(shorter)))
            return f"The letter to {'add' if puzzle.is_growing else 'chop'} is {letter}."
    return f"The word is {capitals(hint.word)}."
