import ipuz
import pytest


def solution(path):
    rows = ipuz.read(path.read_text(encoding="utf-8"))["solution"]
    return ["".join(row).lower().replace("#", " ").strip() for row in rows]


@pytest.mark.parametrize(
    "command",
    [
        "make --seed 1",
        "make --seed 2 --clues",
        "make --seed 3 --themed",
        "make --ends cold warm",
        "daily --date 2027-01-03 --kind clued",
    ],
)
def test_the_file_has_the_answer_that_is_printed(wordladder, tmp_path, command):
    path, plain = tmp_path / "a.ipuz", wordladder(*command.split(), "--json")
    ran = wordladder(*command.split(), "--json", "--ipuz", path)
    (puzzle,), read = ran.json["puzzles"], wordladder("read", path, "--json").json
    assert (ran.code, ran.json["puzzles"]) == (0, plain.json["puzzles"])
    assert solution(path) == puzzle["answer"] == read["puzzle"]["answer"]
    assert read["sure"] and sorted(read["clues"]) == sorted(filter(None, puzzle.get("clues", [])))


@pytest.mark.parametrize("kind", ["ladder", "chop"])
def test_a_daily_is_read_back_as_what_it_really_is(wordladder, tmp_path, kind):
    path = tmp_path / "a.ipuz"
    (puzzle,) = wordladder("daily", "--kind", kind, "--json", "--ipuz", path).json["puzzles"]
    read, answer = wordladder("read", path, "--json").json, puzzle["answer"]
    assert (read["game"], read["rows"][0], len(solution(path))) == (kind, answer[0], len(answer))
    assert ipuz.read(path.read_text(encoding="utf-8"))["title"].startswith(f"{kind.title()} for ")
    assert kind == "chop" or read["steps"] is None
    assert answer[0] in wordladder("read", path).out.lower()


def test_a_made_drop_puzzle_has_its_rows_across_and_its_columns_down(wordladder, tmp_path):
    path = tmp_path / "a.ipuz"
    (puzzle,) = wordladder("make", "--drop", "--seed", 1, "--json", "--ipuz", path).json["puzzles"]
    rows, read = [row.split() for row in solution(path)], wordladder("read", path, "--json").json
    assert [row[::2] for row in rows] == puzzle["rows"] == read["puzzle"]["answer"]
    assert ["".join(row[place] for row in rows) for place in (1, 3)] == puzzle["columns"]
    assert read["game"] == "drop" and read["puzzle"]["clues"] == puzzle["clues"]


@pytest.mark.parametrize("command", ["make --count 2", "make --drop --count 2", "daily --days 2"])
def test_more_than_one_puzzle_is_bad_input(wordladder, tmp_path, command):
    ran = wordladder(*command.split(), "--ipuz", tmp_path / "a.ipuz")
    assert (ran.code, ran.out) == (2, "") and "one puzzle" in ran.err and not [*tmp_path.iterdir()]


def test_a_file_that_is_not_written_is_mentioned(wordladder, tmp_path):
    (words := tmp_path / "words.txt").write_text("cat\ndog\n")
    for command in "make", "daily":
        ran = wordladder(command, "--list", words, "--ipuz", tmp_path / "a.ipuz")
        assert ran.code == 1 and "has not been written" in ran.err
        ran = wordladder(command, "--ipuz", tmp_path / "missing" / "a.ipuz")
        assert ran.code == 2 and "Could not write" in ran.err


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"kind": ["http://ipuz.org/crossword#1"]}', "is a crossword"),
        ("cold warm", "damaged"),
        ("Word Ladder backup, format 3\n", "is a backup"),
    ],
)
def test_read_says_what_another_file_is(wordladder, tmp_path, text, reason):
    (path := tmp_path / "a.ipuz").write_text(text)
    ran = wordladder("read", path)
    assert ran.code == 2 and reason in ran.err
