"""The chips that keep the active house rules in view."""

from collections.abc import Iterator
from dataclasses import replace

from ...engine import Move, Rules
from ...engine.graph.steps import CHANGE_ONLY
from ...engine.ladder.rules import Vocabulary
from ...engine.words.letters import capitals

_LONGEST_CHIP = 44


_VOCABULARY_CHIPS = {
    Vocabulary.EVERYDAY: "Everyday words only",
    Vocabulary.RARER: "Rarer words too",
    Vocabulary.UNAMENDED: "Ignoring “never suggest”",
}


def active_rules(rules: Rules) -> Iterator[tuple[str, Rules]]:
    """Each active rule's name, with the rules as they would be without it."""
    if rules.via:
        yield f"Via {listed(rules.via)}", replace(rules, via=())
    if rules.avoid:
        yield f"Avoid {listed(rules.avoid)}", replace(rules, avoid=())
    if rules.no_s_forms:
        yield "No -s forms", replace(rules, no_s_forms=False)
    if rules.min_length:
        yield f"At least {rules.min_length} letters", replace(rules, min_length=0)
    for move in Move:
        if move in rules.moves - CHANGE_ONLY:
            name = f"only {move.kind.action}" if len(rules.moves) == 1 else move.kind.action
            yield name.capitalize(), replace(rules, moves=rules.moves - {move} or CHANGE_ONLY)
    if name := _VOCABULARY_CHIPS.get(rules.vocabulary, ""):
        yield name, replace(rules, vocabulary=Vocabulary.LISTED)


def chip_text(name: str) -> str:
    return f"{name if len(name) <= _LONGEST_CHIP else name[: _LONGEST_CHIP - 1] + '…'}  ×"


def listed(words: tuple[str, ...]) -> str:
    return ", ".join(map(capitals, words))
