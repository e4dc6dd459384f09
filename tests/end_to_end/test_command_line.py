import json
import sys

import pytest
from pypdf import PdfReader

from wordladder_gui.cli import COMMANDS


@pytest.mark.parametrize("word_list", ["british", "american", "large"])
def test_solves_with_each_bundled_list(run, any_program, word_list):
    result = run(any_program, "solve", "cold", "warm", "--json", "--list", word_list)
    assert (result.returncode, result.stderr) == (0, "")
    assert json.loads(result.stdout)["steps"] == 4


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_there(run, program, command):
    result = run(program, command, "--help")
    assert result.stdout.startswith(f"usage: wordladder {command}"), result.stderr


def test_chops_planet(run, program):
    chain = json.loads(run(program, "chop", "planet", "--json").stdout)["chains"][0]
    assert chain[0] == "planet"
    assert [len(word) for word in chain] == [6, 5, 4, 3, 2, 1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_reads_a_list_of_the_users_own(run, program, tmp_path, encoding):
    words = ["café", "château", "crème", "fenêtre", "garçon", "maison", "rivière"]
    (tmp_path / "mine.txt").write_text("\n".join(words), encoding)
    result = run(program, "words", "--list", "mine.txt")
    assert result.stdout.split() == words, result.stderr


def test_makes_a_pdf_with_no_display(run, program, tmp_path):
    result = run(program, "make", "--seed", "1", "--json", "--pdf", "sheet.pdf")
    assert result.returncode == 0, result.stderr
    puzzle = json.loads(result.stdout)["puzzles"][0]
    letters = "".join(PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text().split())
    assert puzzle["start"].upper() in letters
    assert puzzle["end"].upper() in letters


def test_bad_input_exits_2_with_a_sentence(run, program):
    result = run(program, "solve", "cold", "warm", "--list", "absent.txt")
    assert result.returncode == 2
    assert "absent.txt" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_a_sentence(run, program):
    result = run(program)
    assert result.returncode == 1
    assert result.stderr.startswith("wordladder: there is no display")
    assert result.stderr.count("\n") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Qt shows its own dialog elsewhere")
def test_a_platform_that_will_not_load_is_named(run, program):
    result = run(program, QT_QPA_PLATFORM="absent")
    assert result.returncode == 1
    assert result.stderr.startswith("wordladder: the window cannot open")
    assert '"absent"' in result.stderr
