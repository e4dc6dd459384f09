"""Writes a puzzle as text, and reads back exactly what it wrote."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...graph.steps import CHANGE_ONLY, Move, move_between
from ...words.letters import capitals
from ...words.phrases import counted
from ..puzzle import Puzzle
from ..rules import Rules, Vocabulary
from .parts import Part
from .rows import is_blank

_RULES = "Rules of this ladder: "
_ENDS_CLUE = "Both ends: "
_TITLE, _CREDIT = "Title: ", "Credit: "
_ARE_JUMBLED = "The clues are jumbled."
_ONE_STEP = "It has 1 step."
_NO_S_FORMS = "no -s forms"


def written_out(puzzle: Puzzle) -> str:
    """Return all that the paper would print. The setter's answer is left out."""
    rules = puzzle.rules
    parts = [move.kind.action for move in Move if move in rules.moves]
    parts += [
        f"{name} {' '.join(map(capitals, words))}"
        for name, words in (("via", rules.via), ("avoid", rules.avoid))
        if words
    ]
    parts += [_NO_S_FORMS] if rules.no_s_forms else []
    parts += [f"shortest {rules.min_length} letters"] if rules.min_length else []
    parts += [f"{rules.vocabulary} words"] if rules.vocabulary is not Vocabulary.LISTED else []
    named = (_TITLE, puzzle.title), (_CREDIT, puzzle.credit)
    lines = [f"{label}“{' '.join(text.split())}”" for label, text in named if text.strip()]
    is_usual = parts == [Move.CHANGE.kind.action] and not lines
    words = [row.word for row in puzzle.rows]
    if puzzle.steps and all(words):  # Bare words that make no ladder would be doubted.
        is_usual = is_usual and all(move_between(*pair, CHANGE_ONLY) for pair in pairwise(words))
    if is_usual and not (puzzle.clueing or puzzle.clues or puzzle.jumbled) and puzzle.steps != 1:
        return str(puzzle)
    rows = zip(puzzle.rows, puzzle.row_clues, strict=True)
    lines += [
        f"{capitals(str(row))}  “{clue}”" if clue else capitals(str(row)) for row, clue in rows
    ]
    lines += [f"{_ENDS_CLUE}“{puzzle.ends_clue}”"] if puzzle.ends_clue else []
    lines += [_ARE_JUMBLED] if puzzle.jumbled else []
    lines += [_ONE_STEP] if puzzle.steps == 1 else []
    return "\n".join([*lines, _RULES + "; ".join(parts)])


def read_back(text: str) -> Puzzle | None:
    """Return the puzzle if `written_out` wrote this text with its line of rules, or else None."""
    *lines, last = [line.strip() for line in text.strip().splitlines() if line.strip()] or [""]
    form = rf"(?:({_ENDS_CLUE}|{_TITLE}|{_CREDIT})|(\S+)\s*)(?:“(.*)”)?"
    parts = [re.fullmatch(form, line) for line in lines if line not in (_ARE_JUMBLED, _ONE_STEP)]
    rows = [(part[2], part[3] or "") for part in parts if part and part[2]]
    if not (last.startswith(_RULES) and all(parts) and len(rows) > 1):
        return None
    (start, *rungs, end), clues = zip(*rows, strict=True)
    labelled = {part[1]: part[3] or "" for part in parts if part and part[1]}
    return Puzzle(
        start, end, tuple(rungs) if rungs or _ONE_STEP in lines else None, _rules_in(last),
        clues=clues, jumbled=_ARE_JUMBLED in lines,
        ends_clue=labelled.get(_ENDS_CLUE, ""),
        title=labelled.get(_TITLE, ""), credit=labelled.get(_CREDIT, ""),
    )  # fmt: skip


def part_written(line: str) -> Part:
    """Return the part that a line of `written_out`'s text plays."""
    line = line.strip()
    if line.startswith((_RULES, _ARE_JUMBLED, _ONE_STEP)):
        return Part.RULE
    if line.startswith((_TITLE, _CREDIT)) or not line:
        return Part.IGNORED
    if line.startswith(_ENDS_CLUE):
        return Part.CLUE
    return Part.BLANK if is_blank(line.split()[0]) else Part.WORD


def _rules_in(line: str) -> Rules:
    parts = line.removeprefix(_RULES).split("; ")
    words = {name: tuple(rest) for name, *rest in map(str.split, filter(str.strip, parts))}
    least = re.search(r"; shortest ([0-9]{1,2}) letters", line)
    return Rules(
        via=words.get("via", ()),
        avoid=words.get("avoid", ()),
        moves=frozenset(move for move in Move if move.kind.action in parts) or CHANGE_ONLY,
        no_s_forms=_NO_S_FORMS in parts,
        min_length=int(least[1]) if least else 0,
        vocabulary=next((v for v in Vocabulary if f"{v} words" in parts), Vocabulary.LISTED),
    )


def heading_of(puzzle: Puzzle) -> str:
    """Name a puzzle by its ends, or by as much of them as is given."""
    first, last = puzzle.rows[0], puzzle.rows[-1]
    if last.is_blank and (first.word or first.is_blank):
        return f"From {capitals(first.word)}" if first.word else "Mystery ladder"
    return puzzle.heading


def features(puzzle: Puzzle) -> Iterator[str]:
    """Yield phrases that tell this puzzle from others with the same ends."""
    yield "any length" if puzzle.steps is None else counted(puzzle.steps, "step")
    if clues := sum(map(bool, puzzle.clues)):
        yield counted(clues, "jumbled clue" if puzzle.jumbled else "clue")
    elif puzzle.ends_clue:
        yield "a clue to the ends"
    if puzzle.has_letters:
        yield "given letters"
    if puzzle.rules != Rules():
        yield "house rules"
