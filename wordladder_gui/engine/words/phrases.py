"""Writes small pieces of English for the sentences that the engine and the window show."""

from collections.abc import Iterable, Sequence

from .letters import capitals

_ASTRONOMICAL = 10**300
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def counted(count: int, noun: str) -> str:
    """Return a phrase such as "1 step" or "1,200 steps"."""
    if count > _ASTRONOMICAL:  # Python refuses to print a very long int.
        from decimal import Decimal  # which would slow every launch

        return f"{Decimal(count):,} {noun}s"
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def spelt(count: int, noun: str) -> str:
    """Return a phrase such as "one rung", "two rungs" or "12 rungs"."""
    number = _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"
    return f"{number} {noun}" + ("" if count == 1 else "s")


def nth_letters(places: Sequence[int]) -> str:
    """Return a phrase such as "the first and third letters", for places 0 and 2."""
    noun = "letter" if len(places) == 1 else "letters"
    if max(places) < len(_ORDINALS):
        return f"the {joined(_ORDINALS[place] for place in places)} {noun}"
    return f"{noun} {joined(str(place + 1) for place in places)}"


def ladder_length(steps: int) -> str:
    """Return "4 steps, 3 words between", since papers count a ladder's length both ways."""
    return f"{counted(steps, 'step')}, {counted(max(steps - 1, 0), 'word')} between"


def joined(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def word_list(words: Iterable[str]) -> str:
    """Return a phrase such as "COLD, CORD and CARD"."""
    return joined(map(capitals, words))


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def left_out_for_words(count: int, noun: str) -> str:
    """Return a sentence on how many answers were left out as unsuitable, or "" if none was."""
    some = f"{counted(count, f'more {noun}')} {'is' if count == 1 else 'are'}"
    return f"{some} left out, for a word that a family paper would avoid." if count else ""
