import pytest


def test_an_unlisted_end_is_noted(wordladder):
    ran = wordladder("check", "cold", "cord", "card", "ward", "wxrd", "--json")
    assert (ran.code, ran.json["valid"]) == (0, True)
    assert ran.json["notes"][0].startswith("WXRD is not in this word list") and "WXRD" in ran.err


def test_a_word_of_the_large_list_is_pointed_to(wordladder):
    words = ["data", "date", "cate", "cade", "code"]
    ran = wordladder("check", *words, "--json")
    assert ran.code == 1
    assert ran.json["notes"] == ["The large list has CATE and CADE: try --list large."]
    assert not wordladder("check", *words, "--list", "large").err
    assert not wordladder("check", "cat", "cxt", "cot").err


@pytest.mark.parametrize(
    "puzzle",
    ["cold ???? cxrd ???? warm", "cold cxld ???? warm", "cold ???? ???? ???? wxrm warm"],
)
def test_no_way_out_is_offered_that_keeps_a_non_word(wordladder, puzzle):
    reason = wordladder("solve", *puzzle.split(), "--json").json["reason"]
    assert reason.endswith("is not in the word list.")


def test_clues_are_judged_and_leave_a_ladder_valid(wordladder):
    clues = "--clue", "Get better", "--clue", "", "--clue", "Small duck"
    ran = wordladder("check", "head", "heal", "teal", "tell", "tall", *clues, "--json")
    assert ran.json == {"valid": True, "problems": [], "fits": ["yes", None, "no", None]}
    ran = wordladder("check", "head", "heal", "teal", "tell", *clues)
    assert ran.code == 0 and ran.out.splitlines()[1:] == [
        "HEAL fits “Get better”.",
        "TELL does not seem to fit “Small duck”.",
    ]
    assert wordladder("check", "head", "heal", *clues).code == 2


def test_only_a_clued_word_may_be_a_name_or_rare(wordladder):
    for words in ("home", "rome", "role"), ("date", "cate", "came"):
        assert wordladder("check", *words, "--clue", "Italian capital").code == 0
        assert wordladder("check", *words, "--clue", "", "--clue", "Italian capital").code == 1
    assert wordladder("check", "home", "hxme", "hume", "--clue", "Any").code == 1


def test_clues_are_not_judged_in_a_list_that_is_not_english(wordladder, tmp_path):
    (path := tmp_path / "french.txt").write_text("pain\nbain\nchaud\nfroid\neaux\navec\nchez\n")
    ran = wordladder("check", "bain", "pain", "--clue", "Ache", "--list", path, "--json")
    assert ran.json["fits"] == ["unsure"] and "cannot be matched" in ran.err
