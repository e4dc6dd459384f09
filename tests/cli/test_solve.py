import pytest

from tests.engine.brute_force import diamonds


def test_solve_as_json(wordladder):
    ran = wordladder("solve", "COLD", " warm ", "--json", "--limit", 2)
    assert ran.code == 0
    fixed = {"outcome": "found", "steps": 4, "count": 6, "count_is_exact": True, "reason": None}
    assert ran.json.items() >= fixed.items()
    assert [(ladder[0], ladder[-1], len(ladder)) for ladder in ran.json["ladders"]] == [
        ("cold", "warm", 5)
    ] * 2


def test_solve_as_text_counts_the_length_both_ways(wordladder):
    assert wordladder("solve", "cold", "warm").out.startswith(
        "4 steps, 3 words between: 6 ladders."
    )


@pytest.mark.parametrize(
    "arguments",
    [
        "cold warm --steps 5",
        "cold warm --between 4",
        "--steps 5 cold --between 4 warm",
        "cold ???? .... ____ * warm",
    ],
)
def test_ways_to_fix_the_length(wordladder, reference_data, arguments):
    ran = wordladder("solve", *arguments.split(), "--list", reference_data / "enable.txt", "--json")
    assert (ran.json["steps"], ran.json["count"]) == (5, 125)


def test_house_rules(wordladder):
    arguments = "cold warm --via bolt --via boat --avoid coat --no-s-forms --json"
    for ladder in wordladder("solve", *arguments.split()).json["ladders"] or [[]]:
        assert ladder.index("bolt") < ladder.index("boat") and "coat" not in ladder
    ran = wordladder("solve", "cat", "coast", "--moves", "change,add-remove", "--json")
    assert ran.json["steps"] == 2


def test_none_exits_1_with_a_reason_and_a_way_out(wordladder):
    ran = wordladder("solve", "icon", "cold", "--json")
    assert (ran.code, ran.json["outcome"], ran.json["count"]) == (1, "none", 0)
    assert "ICON reaches only" in ran.json["reason"] and "rarer word" in ran.json["reason"]


def test_notices_go_to_standard_error(wordladder):
    ran = wordladder("solve", "cain", "abel", "--json")
    assert ran.json["outcome"] == "found" and "CAIN is not in this word list" in ran.err


def test_a_huge_count_is_printed_exactly(wordladder, tmp_path):
    words, start, end = diamonds(45)
    (tmp_path / "list.txt").write_text("\n".join(words), "utf-8")
    ran = wordladder("solve", start, end, "--list", tmp_path / "list.txt", "--json")
    assert ran.json["count"] == 3**45


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "cold", "hot"], "same length"),
        (["solve", "c0ld", "warm"], "digit"),
        (["solve", "", "warm"], "Type a word"),
        (["solve", "cold"], "a word to end on"),
        (["solve", "a" * 41, "b" * 41], "40"),
        (["solve", "cold", "warm", "--list", "missing.txt"], "missing.txt"),
        (["solve", "cold", "warm", "--steps", "101"], "100"),
        (["solve", "cold", "warm", "--steps", "4", "--between", "4"], "disagree"),
        (["solve", "cold", "????", "warm", "--steps", "4"], "disagree"),
        (["solve", "cold", "warm", "--limit", "-1"], "at least 0"),
        (["solve", "cold", "warm", "--moves", "jump"], "jump"),
        (["solve", "cold", "warm", "--via", "cord", "--avoid", "cord"], "both"),
        (["solve", "cold", "warm", "--max-words", "5"], "backtrack"),
        (["check", "cold"], "two words"),
        (["cold", "warm"], "solve"),
        (["--json", "solve"], "comes first"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(wordladder, arguments, cause):
    ran = wordladder(*arguments)
    assert (ran.code, ran.out) == (2, "")
    assert cause in ran.err


def test_check(wordladder):
    assert wordladder("check", "cat", "cot", "cog", "dog", "--json").json == {
        "valid": True,
        "problems": [],
    }
    ran = wordladder("check", "cat", "cot", "dog", "--json")
    assert ran.code == 1
    assert ran.json["problems"] == [{"step": 2, "message": "COT to DOG changes two letters"}]


def test_check_uses_the_chosen_list_only_and_exempts_the_ends(wordladder):
    ladder = ["wet", "bet", "bey", "dey", "dry"]
    assert wordladder("check", *ladder).code == 1
    assert wordladder("check", *ladder, "--list", "large").code == 0
    assert wordladder("check", "cats", "cots", "--no-s-forms").code == 0
    assert wordladder("check", "xats", "cats", "cots", "--no-s-forms").code == 1


def test_words_lists_and_filters(wordladder):
    def words(*options):
        return wordladder("words", *options).out.split()

    british = words()
    assert british == sorted(british) and "colour" in british and "color" not in british
    assert "color" in words("--list", "american")
    assert set(words("--everyday")) < set(british) < set(words("--allow-offensive"))


def test_instructions_in_clues_are_rules_and_set_the_lengths(wordladder):
    clues = "--clue", "Firewood. Change the first letter.", "--clue", "Not short. Add one letter."
    for rows in ["dog", "*", "*"], ["dog * *"]:
        found = wordladder("solve", *rows, *clues, "--json").json
        assert found["ladders"][0] == ["dog", "log", "long"] and found["clue_rows"] == [1, 2]
        assert all(b[1:] == "og" and len(c) == 4 for _, b, c in found["ladders"])
    last = "--clue", "Change the first letter", "--clue", "Add a letter to the end"
    assert wordladder("solve", "dog", "*", "logo", *last, "--json").json["ladders"] == [
        ["dog", "log", "logo"]
    ]


def test_two_letters_change_at_each_step(wordladder):
    found = wordladder("solve", "cold", "warm", "--moves", "change-two", "--json").json
    assert found["steps"] == 2 and ["cold", "word", "warm"] in found["ladders"]
