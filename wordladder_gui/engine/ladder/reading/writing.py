"""Writes a puzzle as text, and reads back exactly what it wrote."""

import re
from collections.abc import Iterator

from ...graph.steps import CHANGE_ONLY, Move
from ...words.letters import capitals
from ...words.phrases import counted
from ..puzzle import Puzzle
from ..rules import Rules

_RULES = "Rules of this ladder: "
_ENDS_CLUE = "Both ends: "
_ARE_JUMBLED = "The clues are jumbled."
_ONE_STEP = "It has 1 step."
_NO_S_FORMS = "no -s forms"


def written_out(puzzle: Puzzle) -> str:
    rules = puzzle.rules
    parts = [move.kind.action for move in Move if move in rules.moves]
    parts += [
        f"{name} {' '.join(map(capitals, words))}"
        for name, words in (("via", rules.via), ("avoid", rules.avoid))
        if words
    ]
    parts += [_NO_S_FORMS] if rules.no_s_forms else []
    parts += [f"shortest {rules.min_length} letters"] if rules.min_length else []
    is_usual = parts == [Move.CHANGE.kind.action]
    if is_usual and not (puzzle.clueing or puzzle.jumbled) and puzzle.steps != 1:
        return str(puzzle)
    rows = zip(puzzle.rows, puzzle.row_clues, strict=True)
    lines = [
        f"{capitals(str(row))}  “{clue}”" if clue else capitals(str(row)) for row, clue in rows
    ]
    lines += [f"{_ENDS_CLUE}“{puzzle.ends_clue}”"] if puzzle.ends_clue else []
    lines += [_ARE_JUMBLED] if puzzle.jumbled else []
    lines += [_ONE_STEP] if puzzle.steps == 1 else []
    return "\n".join([*lines, _RULES + "; ".join(parts)])


def read_back(text: str) -> Puzzle | None:
    """Return the puzzle if `written_out` wrote this text with its line of rules, or else None."""
    *lines, last = [line.strip() for line in text.strip().splitlines() if line.strip()] or [""]
    form = rf"(?:({_ENDS_CLUE})|(\S+)\s*)(?:“(.*)”)?"
    parts = [re.fullmatch(form, line) for line in lines if line not in (_ARE_JUMBLED, _ONE_STEP)]
    rows = [(part[2], part[3] or "") for part in parts if part and part[2]]
    if not (last.startswith(_RULES) and all(parts) and len(rows) > 1):
        return None
    (start, *rungs, end), clues = zip(*rows, strict=True)
    return Puzzle(
        start, end, tuple(rungs) if rungs or _ONE_STEP in lines else None, _rules_in(last),
        clues=clues, jumbled=_ARE_JUMBLED in lines,
        ends_clue=next((part[3] or "" for part in parts if part and part[1]), ""),
    )  # fmt: skip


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
    )


def features(puzzle: Puzzle) -> Iterator[str]:
    """Yield phrases that tell this puzzle from others with the same ends."""
    yield "any length" if puzzle.steps is None else counted(puzzle.steps, "step")
    if clues := sum(map(bool, (*puzzle.clues, puzzle.ends_clue))):
        yield counted(clues, "jumbled clue" if puzzle.jumbled else "clue")
    if puzzle.has_letters:
        yield "given letters"
    if puzzle.rules != Rules():
        yield "house rules"
