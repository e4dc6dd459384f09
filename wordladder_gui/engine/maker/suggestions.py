"""Offers clues to a setter, and checks the setter's own."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, pairwise, starmap

from ..graph.instructions import read_row_text, row_text
from ..graph.steps import instruction, move_between
from ..ladder.puzzle import Ladder, Puzzle
from ..limits import BadInput
from ..words import glossary
from ..words.ages import childs_clue
from ..words.letters import capitals, words_in
from ..words.lexicon import Lexicon
from .made import shipped_lines, shuffled

_ENDINGS = re.compile(r"(?<=\w{3})(?:e?s|ed|ing|er|e|y)$")


def bank_clues(word: str) -> list[str]:
    """Return our clues for the word. They suit any reader, and none holds it or its stem."""
    lines, opening = shipped_lines("clues"), f"{word}: "
    place = bisect_left(lines, word, key=lambda line: line.partition(":")[0])
    is_there = place < len(lines) and lines[place].startswith(opening)
    return lines[place].removeprefix(opening).split(" | ") if is_there else []


def clues_by_age(word: str, age: int | None) -> list[str]:
    """Return the child's clue if there is an age, and otherwise those of our bank."""
    return [*filter(None, [childs_clue(word)])] if age else bank_clues(word)


def holds_word(clue: str, word: str) -> bool:
    """Return whether the clue has the word, a form of it, or a word that begins with it."""
    stem = _ENDINGS.sub("", word)
    return any(
        each == word
        or (len(word) > 2 and (each.startswith(word) or _ENDINGS.sub("", each) == stem))
        for each in words_in(clue)
    )


def clues_for(lexicon: Lexicon, answer: Ladder, row: int, age: int | None = None) -> list[str]:
    """Return clues for this row, first those that give away no other word of the ladder."""
    if not lexicon.is_english:
        return []
    for_child = childs_clue(answer[row]) if age else ""
    own = [for_child], bank_clues(answer[row]), [glossary.clue(answer[row]) or ""]
    clues = (each[:1].upper() + each[1:] for each in chain(*own) if each)
    fair = dict.fromkeys(each for each in clues if not holds_word(each, answer[row]))
    ranked = sorted(fair, key=lambda clue: any(holds_word(clue, word) for word in answer[1:]))
    return sorted(ranked, key=lambda clue: clue.lower() != for_child.lower())


def suggestions(lexicon: Lexicon, answer: Ladder) -> list[list[str]]:
    """Return for each row its clues, followed by the instruction for its step."""
    steps = "", *starmap(instruction, pairwise(answer))
    return [
        [*clues_for(lexicon, answer, row), *filter(None, [step])] for row, step in enumerate(steps)
    ]


def with_suggestions(
    puzzle: Puzzle, offered: Sequence[Sequence[str]], *, instructions: bool
) -> Puzzle:
    """Return the puzzle with offered clues filled in. The setter's own clues are kept."""
    rows, ours = puzzle.rows_for_clues, {"", *chain(*offered)}
    if puzzle.jumbled and not ours.issuperset(puzzle.clues):
        raise BadInput("The clues are jumbled, so there is no telling which row lacks one.")
    clues = list(puzzle.row_clues)
    for row in rows:
        is_instruction = not read_row_text(clues[row]).clue
        is_of_that_kind = is_instruction == instructions and clues[row] in offered[row]
        if clues[row] in ours and offered[row] and not is_of_that_kind:
            clues[row] = as_offered(puzzle, row, offered[row][-1 if instructions else 0])
    filled = replace(puzzle, clues=tuple(clues), jumbled=False)
    return shuffled(filled) if puzzle.jumbled else filled


def as_offered(puzzle: Puzzle, row: int, offer: str) -> str:
    """Return the row's text with this offer taken. An instruction that the answer needs stays."""
    said, answer = puzzle.clueing.instruction(row), puzzle.answer_tiles
    if not (said and answer) or read_row_text(offer).rule:
        return offer
    is_usual = move_between(answer[row - 1], answer[row], puzzle.rules.moves)
    return offer if is_usual else row_text(offer, said)


def giveaway(puzzle: Puzzle, answer: Ladder) -> str:
    """Return a sentence about the first clue that holds its own word, or ""."""
    for row, clue in enumerate(puzzle.clues if answer else ()):
        homes = puzzle.clueing.loose_rows if row in puzzle.clueing.loose_rows else (row,)
        for word in (answer[home] for home in homes if not puzzle.rows[home].word):
            if holds_word(read_row_text(clue).clue, word):
                return f"“{clue}” gives away its word, {capitals(word)}."
    return ""
