import pytest

from wordladder_gui.engine import Budget, Lexicon, Outcome, chop_tree, make_puzzles, survey

WORKS = {
    "survey": lambda words, budget: survey(words, budget=budget),
    "chop": lambda words, budget: chop_tree(words, "startling", budget=budget),
    "make": lambda words, budget: make_puzzles(words, seed=1, budget=budget),
}


@pytest.mark.parametrize("limit", [{"seconds": 0}, {"work": 5}])
@pytest.mark.parametrize("name", WORKS)
def test_a_spent_budget_gives_an_undecided_result(british, name, limit):
    result = WORKS[name](british, Budget(**limit))
    assert result.outcome is Outcome.UNDECIDED and result.reason


@pytest.mark.parametrize("name", WORKS)
def test_work_that_always_ends_is_not_timed_unless_asked(british, name, monkeypatch):
    monkeypatch.setattr("wordladder_gui.engine.budget.SEARCH_SECONDS", 0)
    for budget in Budget(), Budget(seconds=600, work=10**9):
        assert WORKS[name](british, budget).outcome is Outcome.FOUND


def test_an_undecided_survey_claims_no_record(british):
    result = survey(british, budget=Budget(work=20_000))
    assert result.lengths == survey(british).lengths[: len(result.lengths)]
    assert result.lengths and (result.steps, result.pair_count, [*result.pairs()]) == (0, 0, [])


def test_nothing_to_find_is_not_undecided():
    words = Lexicon.from_words(["rhythm"])
    assert survey(words).outcome is chop_tree(words, "rhythm").outcome is Outcome.NONE
