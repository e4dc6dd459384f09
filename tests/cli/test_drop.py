import pytest

CASTLE = "Fortress with turrets", "Small plate on a fish", "Shoe string"


def clues(*texts):
    return [part for text in texts for part in ("--clue", text)]


def test_a_row_is_solved_as_json_and_as_text(wordladder):
    ran = wordladder("drop", "--lengths", "6,5,4", *clues(*CASTLE), "--json")
    assert (ran.code, ran.json["outcome"], ran.json["sure"]) == (0, "found", True)
    assert (ran.json["rows"], ran.json["columns"]) == ([["castle", "scale", "lace"]], ["t", "s"])
    text = wordladder("drop", *clues(*CASTLE)).out
    assert text == "CASTLE (T) SCALE (S) LACE\nReading down: T and S.\n"


def test_in_order_with_a_list_that_is_not_english(wordladder, tmp_path):
    (file := tmp_path / "words.txt").write_text("крот\nток\n", "utf-8")
    options = "drop", "--lengths", "3,4", *clues("Current", "Mole"), "--list", file, "--json"
    ran = wordladder(*options)
    assert ran.json["rows"] == [["ток", "крот"]] and "not English" in ran.err
    ran = wordladder(*options, "--in-order")
    assert (ran.code, ran.json["outcome"], ran.json["rows"]) == (1, "none", [])
    assert "row 1" in ran.json["reason"]


def test_spells_and_column_clues_shape_the_columns(wordladder):
    options = "drop", *clues(*[""] * 18), "--json"
    words = wordladder("words", "--list", "large").out.split()
    assert wordladder(*options).json["columns"][0] not in words
    first, second = wordladder(*options, "--spells").json["columns"]
    assert {first, second} <= {*words} or first + second in words
    clued = wordladder(*options, "--column-clue", "Curved yellow fruit", "--column-clue", "")
    assert clued.json["columns"][0] == "banana"


def test_made_puzzles_are_solved_by_drop(wordladder):
    made = wordladder("make", "--drop", "--count", 2, "--seed", 3, "--json")
    assert (made.code, len(made.json["puzzles"])) == (0, 2)
    text = wordladder("make", "--drop", "--count", 2, "--seed", 3).out
    for puzzle in made.json["puzzles"]:
        flat = [clue for row in puzzle["clues"] for clue in row]
        solved = wordladder("drop", "--spells", *clues(*flat), "--json").json
        assert (solved["rows"], solved["columns"]) == (puzzle["rows"], puzzle["columns"])
        assert all(each in text for each in (*flat, puzzle["columns"][0].upper()))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["drop"], "Give --clue"),
        (["drop", *clues("a", "b", "c", "d")], "4 clues cannot be divided into rows of 3"),
        (["drop", *clues(*"abc" * 16)], "1 to 15 rows"),
        (["drop", "--lengths", "6,4,2", *clues(*"abc")], "by one"),
        (["drop", "--lengths", "8,7,6,5,4,3,2"], "2 to 6 words"),
        (["drop", "--lengths", "six"], "such as 6, 5, 4"),
        (["drop", *clues(*"abc"), "--column-clue", "d"], "each column"),
        (["make", "--drop", "--steps", "0"], "--steps"),
        (["make", "--drop", "--length", "5"], "--length"),
        (["make", "--drop", "--difficulty", "easy"], "--difficulty"),
        (["make", "--drop", "--themed"], "--themed"),
        (["make", "--lengths", "6,5,4"], "goes with --drop"),
    ],
)
def test_bad_input_names_its_cause(wordladder, options, cause):
    ran = wordladder(*options)
    assert ran.code == 2 and cause in ran.err
