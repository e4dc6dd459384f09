"""The sentences on a printed page that say how to solve a puzzle."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from ..games.drop.telling import how_to_solve
from ..graph.instructions import read_row_text
from ..graph.steps import Move
from ..words.ages import AGES
from ..words.letters import capitals, to_text, typed_tiles
from ..words.phrases import sentence, spelt, word_list
from .printout import Printout

YOUNGEST = AGES[0]
_DOWN = "Work from the top word to the bottom one."
_UP = "Start at the bottom and climb to the top."
_DOWN_SIMPLY = "Start at the top."
_EACH_RUNG = "Each clue tells you a word, and how to make it from the word below."
SCHOOL_RULES = _UP, _EACH_RUNG
_EVERY_STEP = r"(?i),? ?\b(?:(?:at|on|in|for) (?:each|every) \w+|(?:each|every|at a) time)\b,? ?"
_ABOUT_LETTERS = (
    r"(?i)\b(?:change|swap|replace|add|remove|take|drop|move|rearrange|mix)\b"
    r"[^.,]*\b(?:letter|vowel|consonant|sound)s?\b"
)


def _way(printout: Printout, from_bottom: bool) -> str:
    if printout.tree:
        return "Fill in every word, following the lines down from the top."
    if from_bottom or printout.climbs:
        return _UP
    return _DOWN_SIMPLY if printout.age == YOUNGEST else _DOWN


def _moves(printout: Printout) -> str:
    puzzle = printout.puzzle
    moves = ", or ".join(move.kind.action for move in Move if move in puzzle.rules.moves)
    if printout.is_chop:
        verb = "add" if len(puzzle.last) > len(puzzle.first) else "remove"
        moves = moves.replace("add or remove", verb)
    if printout.age == YOUNGEST:
        moves = re.sub("rearrange( the letters)?", "mix up the letters", moves)
        return moves.replace("remove", "take away")
    return moves


def _each_step(printout: Printout) -> list[str]:
    puzzle, moves, is_young = printout.puzzle, _moves(printout), printout.age == YOUNGEST
    if not puzzle.ruling and is_young:
        return [sentence(f"{moves} to make the next word")]
    if not puzzle.ruling:
        return [f"At each step, {moves} to make a new word."]
    steps, clueing = range(1, len(puzzle.rows)), puzzle.clueing
    untold = [puzzle.step_into(row) for row in steps if not clueing.step_into(row)]
    lines = []
    if printout.climbs:
        lines.append(_EACH_RUNG)
    elif puzzle.ruling.loose or len(untold) < len(steps):
        lines.append(
            "Each clue tells you how to make the next word."
            if is_young
            else "Follow each word’s instruction to make it from the word before."
        )
    if any(untold):
        lines.append("Where the length changes, add or remove letters, and rearrange if need be.")
    if not all(untold):
        lines.append(f"At any other step, {moves}.")
    return lines


def instructions(printout: Printout, *, from_bottom: bool = False) -> list[str]:
    """Say how to solve the puzzle, house rules included, for a reader who has only the page."""
    if printout.drop:
        return [how_to_solve(printout.drop)]
    rules = printout.puzzle.rules
    lines = [_way(printout, from_bottom), *_each_step(printout)]
    if printout.age == YOUNGEST:
        if printout.puzzle.has_both_ends and not printout.tree:
            lines.append(
                f"Keep going until you reach the {'top' if from_bottom else 'bottom'} word."
            )
        lines.append("Write one letter in each box.")
    if printout.age and printout.has_bank:
        lines.append("The word bank has the words you need, and may have extra words too.")
    if rules.via:
        order = ", in that order" if len(rules.via) > 1 else ""
        lines.append(f"Go through {word_list(rules.via)}{order}.")
    if rules.avoid:
        lines.append(f"Avoid {word_list(rules.avoid)}.")
    if rules.no_s_forms:
        lines.append("Use no plurals or -s verbs.")
    if rules.min_length:
        lines.append(f"Use no word of fewer than {spelt(rules.min_length, 'letter')}.")
    return lines


def doubts(printouts: Sequence[Printout], own: str, *, from_bottom: bool) -> list[str]:
    """Say which of the setter's instructions a key breaks, and which cannot be checked.

    `own` is the setter's text for the whole sheet.
    """
    found = [*_doubts_about(own, printouts, from_bottom)]
    for each in printouts:
        found += _doubts_about(each.directions, [each], from_bottom)
        found += (_unchecked(text) for _, text in each.wordings)
        unread = (read_row_text(text).clue for text in each.puzzle.clues)
        found += (_unchecked(text) for text in unread if re.search(_ABOUT_LETTERS, text))
    return [*dict.fromkeys(found)]


def _doubts_about(text: str, printouts: Sequence[Printout], from_bottom: bool) -> Iterator[str]:
    ours = {line for each in printouts for line in instructions(each, from_bottom=from_bottom)}
    for line in re.split(r"(?<=[.!?]) +", text):
        if line in ours:
            continue
        if line in (_UP, _DOWN, _DOWN_SIMPLY) and (line == _UP) != (_UP in ours):
            yield f"Your instructions say “{line[:-1]}”, but the ladders run the other way."
        elif rule := read_row_text(re.sub(_EVERY_STEP, "", line)).rule:
            steps = (step for each in printouts if not each.drop for step in pairwise(each.answer))
            if broken := next((step for step in steps if not rule.joins(*step)), None):
                step = " to ".join(map(capitals, broken))
                yield f"The key has {step}, which breaks your instruction “{line.rstrip('.')}”."
        elif re.search(_ABOUT_LETTERS, line):
            yield _unchecked(line)


def _unchecked(text: str) -> str:
    return f"“{text.rstrip('.')}” could not be checked against the key."


def cased(text: str, lower_case: bool | None, names: Collection[str] = ()) -> str:
    """Return text of ours, which has a puzzle's words in capitals, in the case that is wanted.

    The `names` keep their first capital.
    """

    def lowered(word: re.Match[str]) -> str:
        if not word[0].isupper():
            return word[0]
        tiles = typed_tiles(word[0])
        return capitals(tiles[0]) + to_text(tiles[1:]) if tiles in names else to_text(tiles)

    return re.sub(r"\w+", lowered, text) if lower_case else text
