"""Checks a ladder's words and steps, without any search."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..clues.clueing import tidy_clue
from ..graph.instructions import in_words, read_row_text, stated_length
from ..graph.step_rule import StepRule
from ..graph.steps import CHANGE_ONLY, Move, Moves, instruction, move_between
from ..limits import BadInput
from ..words.letters import capitals, differing_places
from ..words.lexicon import Lexicon
from ..words.phrases import counted, spelt
from .reading.words import several
from .rules import Rules
from .ruling import Ruling, rule_for_gain


@dataclass(frozen=True)
class Problem:
    step: int
    """Steps count from 1. A word's fault belongs to the step that reaches it."""
    message: str


def step_fault(first: str, second: str, ruling: Ruling, row: int) -> str | None:
    """Say what is wrong with the step from `first` to `second`, which stands on this row."""
    if row not in ruling.loose_rows and not ruling.own_rule(row):
        return _house_fault(first, second, ruling.moves)
    if ruling.rule_obeyed(row, first, second):
        return None
    step = f"{capitals(first)} to {capitals(second)}"
    if row in ruling.loose_rows:
        return f"{step} is not a step that any of the clues allows"
    return f"{step} breaks this step’s rule: {as_clause(ruling.rules(row)[0])}"


def as_clause(rule: StepRule) -> str:
    words = in_words(rule)
    return words[0].lower() + words[1:]


def _house_fault(first: str, second: str, moves: Moves) -> str | None:
    if move_between(first, second, moves):
        return None
    move, gain = move_between(first, second), len(second) - len(first)
    if move and not move.kind.keeps_order and gain == 0 and moves & {Move.CHANGE, Move.CHANGE_TWO}:
        move = None  # to someone changing letters, SALT to SLAT is two changes and no anagram
    if first == second:
        fault = "changes nothing"
    elif move and not move.kind.keeps_order:
        fault = re.sub(
            r"\b(Add|Remove|Change|[Rr]earrange)", r"\1s", instruction(first, second)
        ).lower()
    elif gain == 0:
        fault = f"changes {spelt(len(differing_places(first, second)), 'letter')}"
    else:
        fault = f"{'adds' if gain > 0 else 'removes'} {spelt(abs(gain), 'letter')}"
        if abs(gain) == 1 and move is None:
            fault += " and changes others"
    if move:
        fault += ", which these rules do not allow"
    return f"{capitals(first)} to {capitals(second)} {fault}"


def rule_fault(lexicon: Lexicon, word: str, rules: Rules) -> str | None:
    if word in rules.avoid_tiles:
        return f"{capitals(word)} is a word to avoid"
    if len(word) < rules.min_length:
        return f"{capitals(word)} has fewer than {spelt(rules.min_length, 'letter')}"
    if rules.no_s_forms and lexicon.facts(word)["s_form"]:
        return f"{capitals(word)} is a plural or an -s verb"
    return None


def not_a_word(word: str) -> str:
    return f"{capitals(word)} is not in the word list"


def used_already(word: str) -> str:
    return f"{capitals(word)} is used already"


def via_fault(ladder: Sequence[str], rules: Rules) -> str | None:
    for word in rules.via_tiles:
        if word not in ladder:
            return f"The ladder must go through {capitals(word)}"
    for first, second in pairwise(rules.via_tiles):
        if ladder.index(first) > ladder.index(second):
            return f"{capitals(first)} must come before {capitals(second)}"
    return None


def check(
    lexicon: Lexicon, words: Sequence[str], rules: Rules | None = None, clues: Sequence[str] = ()
) -> list[Problem]:
    """Return all that is wrong with a ladder, by this list alone. The ends may be unlisted.

    Each clue is for the next word after the first. Only its instruction is checked.
    """
    words = several(words)
    if len(words) < 2:
        raise BadInput("A ladder to check needs at least two words.")
    ladder, rules = [lexicon.read(word) for word in words], (rules or Rules()).spelt_for(lexicon)
    return list(problems(lexicon, ladder, rules, lexicon.has, ruling_of(ladder, rules, clues)))


def ruling_of(ladder: Sequence[str], rules: Rules, clues: Sequence[str]) -> Ruling:
    """Read the steps' rules from clues for the words after the first."""
    texts = list(map(tidy_clue, [clues] if isinstance(clues, str) else clues))
    if len(texts) >= len(ladder):
        after = counted(len(ladder) - 1, "word")
        raise BadInput(f"There are {len(texts)} clues for {after} after the first.", "clues")
    own: list[StepRule | None] = [None]
    for (before, word), text in zip(pairwise(ladder), texts, strict=False):
        # A stated length makes a row of a pyramid.
        gain = len(word) - len(before)
        is_pyramid = rules.moves == CHANGE_ONLY and stated_length(text) == len(word)
        own.append(read_row_text(text).rule or (rule_for_gain(gain) if is_pyramid else None))
    return Ruling(rules.moves, tuple(own) if any(own) else ())


def problems(
    lexicon: Lexicon,
    ladder: Sequence[str],
    rules: Rules,
    is_word: Callable[[str], bool],
    ruling: Ruling | None = None,
) -> Iterator[Problem]:
    """Yield a ladder's faults. Without a `ruling`, the house rules govern every step."""
    ruling = ruling or Ruling(rules.moves)
    if ruling.loose and len(ladder) == len(ruling.own) and not ruling.can_share_out(ladder):
        yield Problem(len(ladder) - 1, "The instructions cannot each have a step of their own")
    seen = {ladder[0]}
    for step, (before, word) in enumerate(pairwise(ladder), 1):
        faults = [step_fault(before, word, ruling, step)]
        if word in seen and word != before:
            faults.append(used_already(word))
        if step < len(ladder) - 1:
            faults.append(rule_fault(lexicon, word, rules) if is_word(word) else not_a_word(word))
        else:
            faults.append(via_fault(ladder, rules))
        seen.add(word)
        yield from (Problem(step, fault) for fault in faults if fault)
