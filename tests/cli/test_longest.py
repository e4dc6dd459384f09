import itertools
import subprocess
import sys
from itertools import pairwise

import pytest

from tests.engine.brute_force import is_step


@pytest.fixture
def listed(tmp_path):
    def write(words):
        path = tmp_path / "words.txt"
        path.write_text("\n".join(sorted(words)), "utf-8")
        return path

    return write


def test_json_has_the_record_its_pairs_a_ladder_and_each_length(wordladder, listed):
    words = ["cold", "cord", "card", "ward", "warm", "word", "echo", "at", "it"]
    ran = wordladder("longest", "--list", listed(words), "--json")
    keys = "length", "words", "links", "groups", "isolated", "largest_group", "steps"
    assert ran.code == 0
    assert (ran.json["steps"], ran.json["pairs"]) == (4, [["cold", "warm"]])
    assert ran.json["ladder"][::4] == ["cold", "warm"]
    assert all(is_step(*step) for step in pairwise(ran.json["ladder"]))
    assert [[row[key] for key in keys] for row in ran.json["lengths"]] == [
        [2, 2, 1, 1, 0, 2, 1],
        [4, 7, 6, 2, 1, 6, 4],
    ]
    only = wordladder("longest", "--list", listed(words), "--json", "--length", 2).json
    assert (only["pairs"], len(only["lengths"])) == ([["at", "it"]], 1)


def test_json_lists_every_tie_and_text_says_how_many_it_leaves_out(wordladder, listed):
    path = listed(map("".join, itertools.product("abcdefg", repeat=3)))
    pairs = wordladder("longest", "--list", path, "--json").json["pairs"]
    assert len(pairs) == len(set(map(frozenset, pairs))) == 7**3 * 6**3 // 2
    text = wordladder("longest", "--list", path).out
    assert text.startswith("3 steps, 2 words between: 37,044 pairs.\nAAA to BBB\n")
    assert "…and 37,024 more" in text


@pytest.mark.parametrize(
    ("options", "reason"), [((), "No two words"), (("--length", 9), "no 9-letter words")]
)
def test_no_ladder_is_exit_code_1_with_a_reason(wordladder, listed, options, reason):
    arguments = "longest", "--list", listed(["cat", "dog", "emu"]), *options
    ran = wordladder(*arguments, "--json")
    assert (ran.code, ran.json["steps"], ran.json["pairs"], ran.json["ladder"]) == (1, 0, [], [])
    assert reason in ran.json["reason"]
    assert reason in wordladder(*arguments).out


@pytest.mark.parametrize("length", ["0", "41", "five"])
def test_an_impossible_length_is_bad_input(wordladder, length):
    ran = wordladder("longest", "--length", length)
    assert ran.code == 2 and "--length" in ran.err


def test_enable_gives_52_steps(wordladder, reference_data):
    result = wordladder("longest", "--list", reference_data / "enable.txt", "--json").json
    assert (result["steps"], len(result["pairs"]), len(result["ladder"])) == (52, 4, 53)
    assert ["cabaret", "effaces"] in result["pairs"]


def test_the_program_decodes_a_file_with_no_warning_from_its_libraries(tmp_path):
    (path := tmp_path / "list.txt").write_text("café\ncafe\n", "utf-16")
    command = [sys.executable, "-m", "wordladder_gui", "longest", "--list", path]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert "CAFE to CAFÉ" in ran.stdout and not ran.stderr
