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
