import pytest

from wordladder_gui.cli import backtrack
from wordladder_gui.engine import Budget


@pytest.fixture
def solve(wordladder, tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("bat\ncat\ncot\ncog\ndog\nbot\n")
    return lambda *more: wordladder("solve", *more, "--list", path, "--method", "backtrack")


def test_it_gives_the_first_ladder_and_not_the_shortest(solve):
    ran = solve("cat", "dog", "--json")
    assert ran.code == 0
    assert ran.json == {
        "outcome": "found",
        "steps": 5,
        "count": 1,
        "count_is_exact": False,
        "ladders": [["cat", "bat", "bot", "cot", "cog", "dog"]],
        "reason": None,
        "notes": [],
        "words_tried": 5,
    }
    assert solve("cat", "dog").out.splitlines() == [
        "5 steps, 4 words between: the first ladder found. Backtracking tried 5 words.",
        "CAT BAT BOT COT COG DOG",
    ]


@pytest.mark.parametrize("option", [("--max-words", 4), ("--avoid", "bat")])
def test_options_are_honoured(solve, option):
    assert solve("cat", "dog", *option, "--json").json["ladders"] == [["cat", "cot", "cog", "dog"]]


def test_limit_never_changes_the_count(solve):
    result = solve("cat", "dog", "--limit", 0, "--json").json
    assert (result["count"], result["ladders"]) == (1, [])


def test_none_names_the_word_limit(solve):
    ran = solve("cat", "dog", "--max-words", 3, "--json")
    assert (ran.code, ran.json["steps"], ran.json["count"], ran.json["ladders"]) == (1, None, 0, [])
    assert "at most 3 words" in ran.json["reason"]


def test_out_of_budget_is_undecided(solve, monkeypatch):
    monkeypatch.setattr(backtrack, "Budget", lambda: Budget(work=2))
    ran = solve("cat", "dog", "--json")
    assert (ran.code, ran.json["outcome"], ran.json["ladders"]) == (3, "undecided", [])
    assert ran.json["count_is_exact"] is False


def test_an_unlisted_end_is_noted(solve):
    ran = solve("cat", "dox")
    assert ran.code == 0
    assert "DOX is not in this word list" in ran.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("cat c?t ??? dog", "given letters"),
        ("cat dog --steps 3", "fixed length"),
        ("cat cot --between 0", "fixed length"),
        ("cat dog --via cot", "words to go via"),
        ("cat dog --moves change,rearrange", "other kinds of step"),
        ("cat dog --max-words 102", "from 1 to 101"),
    ],
)
def test_what_it_cannot_follow_is_refused(solve, arguments, cause):
    ran = solve(*arguments.split())
    assert (ran.code, ran.out) == (2, "")
    assert cause in ran.err
