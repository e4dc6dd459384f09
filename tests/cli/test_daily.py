import pytest


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("ladder", {"start", "end", "steps", "theme"}),
        ("clued", {"start", "clues"}),
        ("chop", {"word", "words", "rearrange"}),
    ],
)
def test_days_follow_one_another(wordladder, kind, keys):
    days = wordladder("daily", "--kind", kind, "--date", "2027-12-31", "--days", 2, "--json").json
    assert [each["date"] for each in days["puzzles"]] == ["2027-12-31", "2028-01-01"]
    assert all(each[key] for each in days["puzzles"] for key in {*keys, "answer"})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--days 3661", "3,660"),
        ("--date 2027-02-30", "not a date"),
        ("--date 9999-12-31 --days 2", "9999"),
    ],
)
def test_bad_days_are_refused(wordladder, options, cause):
    ran = wordladder("daily", *options.split())
    assert ran.code == 2 and cause in ran.err


def test_themed_puzzles_follow_their_seed(wordladder):
    first, again = (
        wordladder("make", "--themed", "--count", 5, "--seed", 3, "--json").json for _ in "12"
    )
    assert first == again and all(each["theme"] for each in first["puzzles"])
