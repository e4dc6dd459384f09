"""Says how familiar a word is, and so which words come first and which ladder is best."""

from __future__ import annotations

from ..arrays import Facts, NDArray, np

RAREST_EVERYDAY_GRADE = 2
RAREST_USUAL_GRADE = 5  # past this, only the large list has a word
RAREST_GRADE = 8
DOUBLE_MEANING_GRADE = RAREST_GRADE + 1
RANK_LIMIT = 100_000
FACTS = [
    ("grade", "u1"),
    ("rank", "i4"),
    ("s_form", "?"),
    ("inflected", "?"),
    ("double", "?"),
    ("needs_clue", "?"),  # set only in `Lexicon.for_clues`, on the words that it adds
]


def plain_facts(count: int, grade: int = 0) -> Facts:
    facts = np.zeros(count, FACTS)
    facts["grade"] = grade
    return facts


def ranking_grades(facts: Facts) -> NDArray[np.uint8]:
    """Return the grades that order ladders: a double meaning ranks one past the rarest."""
    return np.where(facts["double"], DOUBLE_MEANING_GRADE, facts["grade"]).astype(np.uint8)


def most_familiar_first(facts: Facts) -> NDArray[np.intp]:
    """Return the indexes that sort these words by familiarity. Equals keep their order."""
    return np.lexsort((facts["rank"], ranking_grades(facts)))


def grade_costs(most_words: int) -> list[int]:
    """Return what a word of each ranking grade costs before its rank is added. Less is better.

    Among so many words, one rarer word outweighs any commoner ones, and ranks only break ties.
    """
    base = most_words + 1
    return [base ** (grade + 1) * RANK_LIMIT for grade in range(DOUBLE_MEANING_GRADE + 1)]
