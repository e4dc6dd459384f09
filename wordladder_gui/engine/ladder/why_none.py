"""Explains why a puzzle has no ladder."""

from contextlib import suppress
from itertools import pairwise

from ..arrays import np
from ..budget import Budget, OutOfBudget
from ..words.letters import capitals
from ..words.lexicon import Lexicon
from ..words.phrases import counted, ladder_length, word_list
from .check import as_clause, not_a_word, rule_fault, step_fault
from .puzzle import Puzzle
from .rules import Vocabulary
from .search.culs_de_sac import words_on_some_ladder
from .search.usable_words import clued_rows, usable_words

_FEW_WORDS = 8


def given_fault(lexicon: Lexicon, puzzle: Puzzle) -> str | None:
    """Return a sentence on what is wrong with the puzzle's own words, or None."""
    clued = {puzzle.rows[row].word for row in clued_rows(puzzle.clueing)}
    for word in (*puzzle.given_words, *puzzle.rules.via_tiles):
        if not (lexicon.accepts_for_clue if word in clued else lexicon.accepts)(word):
            return f"{not_a_word(word)}."
        if fault := rule_fault(lexicon, word, puzzle.rules):
            return f"{fault}, which the rules leave out."
    if puzzle.rungs is None:
        if puzzle.start == puzzle.end and puzzle.rules.via:
            return f"{capitals(puzzle.start)} is at both ends, and no word may repeat."
        return None
    rows = [row.word for row in puzzle.rows]
    for word in filter(None, rows):
        if rows.count(word) > 1:
            return f"{capitals(word)} is there twice, and no word may repeat."
    for row, (first, second) in enumerate(pairwise(puzzle.rows), 1):
        rule, sizes = puzzle.step_into(row), (len(first.letters), len(second.letters))
        if first.word and second.word and (puzzle.rungs or rule):
            if fault := step_fault(first.word, second.word, puzzle.ruling, row):
                return f"{fault}."
        elif rule and not (first.is_open or second.is_open) and sizes[1] - sizes[0] != rule.gain:
            return (
                f"Step {row} goes from {counted(sizes[0], 'letter')} to {sizes[1]}, so it cannot "
                f"follow its instruction: {as_clause(rule)}."
            )
    return None


def why_none(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> str:
    """Return the plainest true reason why a puzzle that is proved to have no ladder has none."""
    rules = puzzle.rules
    restricted = (
        rules.avoid
        or rules.no_s_forms
        or rules.min_length
        or rules.vocabulary is Vocabulary.EVERYDAY
    )
    where = "under these rules" if restricted else "in this word list"
    is_plain = puzzle.has_both_ends and not puzzle.ruling
    if is_plain and (reason := _why_apart(lexicon, puzzle, where, budget)):
        return reason
    length = "" if puzzle.steps is None else f" of exactly {counted(puzzle.steps, 'step')}"
    needs = ["fits the given letters"] if puzzle.has_letters or not puzzle.has_both_ends else []
    needs += ["obeys each step’s rule"] if puzzle.ruling else []
    if rules.via:
        order = " in that order" if len(rules.via) > 1 else ""
        needs.append(f"goes through {word_list(rules.via)}{order}")
    return f"No ladder{length} {' and '.join(needs) or 'joins these words'} {where}."


def _why_apart(lexicon: Lexicon, puzzle: Puzzle, where: str, budget: Budget) -> str | None:
    words = usable_words(lexicon, puzzle, budget, puzzle.given_words)
    graph, (start, end) = words.graph, words.ends
    stops = (start, end, *words.via)
    reach = {word: graph.distances(word, words.usable) for word in stops}
    if cut_off := [word for word in stops if reach[start][word] < 0]:
        pair = (start, cut_off[0])
        size, smaller = min((int((reach[word] > 0).sum()), word) for word in pair)
        name = capitals(graph.words[smaller])
        other = capitals(graph.words[pair[pair[0] == smaller]])
        if size == 0:
            return f"{name} has no neighbours: no word is one step from it {where}."
        if size <= _FEW_WORDS:
            few = sorted(graph.words[word] for word in np.flatnonzero(reach[smaller] > 0))
            return f"{name} reaches only {word_list(few)} {where}."
        return f"{name} reaches {size:,} words {where}, but {other} is not one of them."

    fewest = int(reach[start][end])
    if puzzle.steps is not None and puzzle.steps < fewest:
        return f"The grid is too short: the shortest ladder has {ladder_length(fewest)}."
    with suppress(OutOfBudget):
        room = words_on_some_ladder(words, budget.fresh(1))
        for word in words.via:
            if word not in room:
                name = capitals(graph.words[word])
                return f"No ladder can go through {name} without repeating a word."
        if puzzle.steps is not None and puzzle.steps >= len(room):
            return (
                f"The grid is too long: only {counted(len(room) - 2, 'word')} can stand between "
                f"these ends {where}, and none may repeat."
            )
    return None
