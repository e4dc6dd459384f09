import io

import pytest

HEAD_TAIL = ["Get better", "Small duck", "Relate", "Lofty"]


def clued(*clues):
    return [part for clue in clues for part in ("--clue", clue)]


@pytest.fixture
def given(monkeypatch):
    return lambda data: monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))


def test_clues_rank_the_ladders_and_count_rarer_words_too(wordladder):
    found = wordladder("solve", "head", "tail", *clued(*HEAD_TAIL), "--json").json
    assert found["ladders"][0] == ["head", "heal", "teal", "tell", "tall", "tail"]
    assert found["clue_rows"] == [1, 2, 3, 4]
    unclued = wordladder("solve", "head", "tail", "--steps", 5, "--list", "large", "--json").json
    assert found["count"] >= unclued["count"] > 8


def test_jumbled_clues_and_unknown_ends(wordladder):
    found = wordladder(
        "solve", "head", *["????"] * 4, "--jumbled", *clued(*HEAD_TAIL[::-1]), "--json"
    ).json
    assert (found["ladders"][0][-1], found["clue_rows"]) == ("tall", [4, 3, 2, 1])
    ran = wordladder(
        "solve",
        "????",
        "????",
        "--steps",
        5,
        *clued(*HEAD_TAIL),
        "--ends-clue",
        "Opposite ends of an animal",
    )
    assert ran.out.splitlines()[1] == "HEAD HEAL TEAL TELL TALL TAIL"


def test_a_clue_skips_whole_rows_and_an_empty_one_skips_a_row(wordladder):
    rows = "head", "heal", "????", "????", "????", "tail"
    assert wordladder("solve", *rows, *clued("", "Relate"), "--json").json["clue_rows"] == [3]
    assert wordladder("solve", *rows, *clued(*HEAD_TAIL)).code == 2
    assert wordladder("solve", "head", "????", "--clue", "Lofty").code == 2


def test_a_list_that_is_not_english_says_so(wordladder, tmp_path):
    (path := tmp_path / "greek.txt").write_text("αβγ\nαβδ\nαεδ\n", "utf-8")
    ran = wordladder("solve", "αβγ", "αεδ", "--clue", "Any", "--list", path)
    assert ran.code == 0 and "cannot be matched in this list" in ran.err
    assert "cannot be matched in this list" in wordladder("clue", "Any", "--list", path).err


def test_clue_lists_words(wordladder):
    words = wordladder("clue", "Small duck", "--pattern", "T???", "--limit", 3, "--json").json[
        "words"
    ]
    assert (words[0], len(words)) == ("teal", 3)
    assert wordladder("clue", "Small duck", "--pattern", "qq?").code == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_read_solve_and_check_share_a_reader(wordladder, given, encoding):
    text = "Answer: cat – cot – cog – dog\r\n".encode(encoding)
    for command, key, value in (
        ("read", "steps", 3),
        ("solve", "count", 1),
        ("check", "valid", True),
    ):
        given(text)
        assert wordladder(command, "-", "--json").json[key] == value


def test_read_says_whether_it_is_sure(wordladder, given):
    given(b"COLD\n____ Thick string\nCARD")
    found = wordladder("read", "--json").json
    assert (found["sure"], found["notes"]) == (True, [])
    given(b"COLD\n____ Thick string\nCARD\nEvery word is an animal")
    found = wordladder("read", "--json").json
    assert (found["sure"], found["notes"]) == (False, ["Ignored “Every word is an animal”."])
    assert [line["part"] for line in found["lines"]] == ["word", "blank", "word", "ignored"]


def test_check_judges_pasted_words_by_the_rules_asked_for(wordladder, given):
    given(b"cat coat coast")
    assert wordladder("check", "-").code == 1
    given(b"cat ___ cog")
    assert wordladder("check", "-").code == 2


def test_a_sentence_as_the_only_argument_is_read_as_one(wordladder):
    assert wordladder("solve", "Turn SAND into GOLD.", "--json").json["ladders"][0][0] == "sand"
