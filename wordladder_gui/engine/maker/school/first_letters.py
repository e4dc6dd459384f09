"""Chooses the first letters to give, so that a ladder's instructions leave only one answer."""

from collections.abc import Sequence

from ...budget import Budget, OutOfBudget
from ...graph.rule_arcs import distinct, rule_arcs
from ...graph.step_rule import Order, StepRule
from ...ladder.pattern import UNKNOWN
from ...ladder.puzzle import Ladder
from ...words.lexicon import Lexicon
from ...words.table import WordTable


def first_letters(
    lexicon: Lexicon, answer: Ladder, rules: Sequence[StepRule], budget: Budget
) -> tuple[str, ...] | None:
    """Return the rungs' patterns, or None if first letters are not enough.

    No other letter is given, since it might be the very part of the spelling that is being taught.
    """
    try:
        rows = _candidates(lexicon, answer, rules, budget)
    except OutOfBudget:
        return None

    def has_one_answer(given: set[int]) -> bool:
        ways = {answer[0]: 1}
        for row, rule in enumerate(rules, 1):
            budget.check_cancelled()
            words = (word for word in rows[row] if row not in given or word[0] == answer[row][0])
            counts = (
                (word, sum(ways[each] for each in ways if rule.joins(each, word))) for word in words
            )
            ways = {word: count for word, count in counts if count}
        return ways[answer[-1]] == 1

    rungs = range(1, len(rules))
    given = {*rungs}
    if not has_one_answer(given):
        return None
    for row in rungs:
        if has_one_answer(given - {row}):
            given.remove(row)
    return tuple(answer[row][: row in given].ljust(len(answer[row]), UNKNOWN) for row in rungs)


def _candidates(
    lexicon: Lexicon, answer: Ladder, rules: Sequence[StepRule], budget: Budget
) -> list[set[str]]:
    """Return for each row every word that an answer may have there, and a few that none has."""
    rows = [{word} for word in answer]
    rungs = range(1, len(rules))
    for row in rungs:
        reached = _reached(rules[row - 1], rows[row - 1], lexicon.table(len(answer[row])), budget)
        rows[row] |= reached - {answer[0], answer[-1]}
    for row in reversed(rungs):
        table = WordTable(len(answer[row]), [*rows[row]])
        rows[row] = _reached(rules[row].inverse, rows[row + 1], table, budget)
    return rows


def _reached(rule: StepRule, words: set[str], table: WordTable, budget: Budget) -> set[str]:
    if rule.smaller and rule.order is Order.KEPT:
        # The two halves of such a step are far quicker to find than the whole.
        words = {rest for word in words for rest in rule.out.rests(word)}
        rule = StepRule(into=rule.into)
    firsts = WordTable(table.length - rule.gain, [*words])
    _, reached = rule_arcs(rule, firsts.codes(), table.codes(), budget)
    return {table.words[place] for place in distinct(reached).tolist()}
