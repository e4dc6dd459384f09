import os
import re
import subprocess
import sys
from itertools import chain

import pytest
from pypdf import PdfReader

from wordladder_gui.engine.words.ages import known_by


def in_a_new_process(code, **environment):
    display = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    inherited = {name: value for name, value in os.environ.items() if name not in display}
    command = [sys.executable, "-c", f"import sys; from wordladder_gui.cli import run; {code}"]
    root = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
    return subprocess.run(
        command, env=inherited | environment, cwd=root, capture_output=True, text=True, check=True
    )


def test_the_default_is_one_puzzle_of_four_letters_and_five_steps(wordladder):
    ran = wordladder("make", "--json")
    (puzzle,) = ran.json["puzzles"]
    assert (ran.code, ran.json["reason"], puzzle["steps"]) == (0, None, 5)
    assert [len(word) for word in puzzle["answer"]] == [4] * 6
    solved = wordladder("solve", puzzle["start"], puzzle["end"], "--json").json
    assert solved["ladders"] == [puzzle["answer"]]


def test_text_gives_the_puzzle_its_clues_and_its_answer(wordladder):
    options = ("make", "--seed", 4, "--difficulty", "Easy", "--length", 5, "--clues")
    (puzzle,) = wordladder(*options, "--json").json["puzzles"]
    heading, *clues, answer = wordladder(*options).out.splitlines()
    assert heading.startswith(f"{puzzle['start'].upper()} to {puzzle['end'].upper()}: ")
    assert heading.endswith("(easy).")
    assert clues == [f"  {n}. {clue}" for n, clue in enumerate(puzzle["clues"], 1) if clue] != []
    assert answer.lower().split() == puzzle["answer"]


def test_an_unmet_request_gives_a_reason_and_leaves_the_pdf_alone(wordladder, tmp_path):
    pdf = tmp_path / "old.pdf"
    pdf.write_text("old")
    ran = wordladder("make", "--length", 3, "--steps", 10, "--pdf", pdf, "--json")
    assert (ran.code, ran.json["puzzles"], pdf.read_text()) == (1, [], "old")
    assert "no fair puzzle of 3-letter words in 10 steps" in ran.json["reason"]
    assert "has not been written" in ran.err


def test_a_rung_with_no_clue_is_reported(wordladder, monkeypatch):
    monkeypatch.setattr("wordladder_gui.engine.maker.suggestions.bank_clues", lambda _: [])
    monkeypatch.setattr("wordladder_gui.engine.words.glossary.clue", lambda word: None)
    assert "4 rungs have no clue." in wordladder("make", "--seed", 1, "--clues").err
    assert wordladder("make", "--seed", 1).err == ""


def test_a_list_with_too_few_puzzles_gives_those_it_has(wordladder, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("éaa\néab\néxb\nzxb\n", "utf-8")
    ran = wordladder(
        "make", "--list", words, "--length", 3, "--steps", 3, "--count", 2, "--clues", "--json"
    )
    assert (ran.code, len(ran.json["puzzles"])) == (1, 1)
    assert "only 1 fair puzzle" in ran.json["reason"]
    assert "no clues" in ran.err


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--length", 9], "3 to 6 letters"),
        (["--steps", 2], "3 to 10 steps"),
        (["--count", 0], "1 to 1,000 puzzles"),
        (["--seed", "x"], "--seed"),
        (["--title", "Mine"], "--pdf"),
        (["--pdf", ""], "name of a file"),
    ],
)
def test_bad_input(wordladder, arguments, named):
    ran = wordladder("make", *arguments)
    assert (ran.code, ran.out) == (2, "")
    assert named in ran.err


def test_an_unwritable_path_is_bad_input(wordladder, qapp, tmp_path):
    for path in tmp_path, tmp_path / "missing" / "sheet.pdf":
        ran = wordladder("make", "--pdf", path)
        assert (ran.code, ran.out) == (2, "")
        assert f"Could not write {path}" in ran.err


def test_a_seed_gives_the_same_in_any_process_without_qt():
    code = "run(['make', '--count=5', '--seed=9']); assert 'PySide6' not in sys.modules"
    first, second = (in_a_new_process(code, PYTHONHASHSEED=seed).stdout for seed in "12")
    assert first == second != ""


def test_a_pdf_needs_no_display(tmp_path):
    pdf = tmp_path / "sheet.pdf"
    pdf.write_text("old")
    arguments = ["make", "--count=12", "--seed=1", "--paper=letter", "--title=Year 5"]
    arguments.append(f"--pdf={pdf}")
    assert in_a_new_process(f"sys.exit(run({arguments!r}))").stderr == ""
    pages = PdfReader(pdf).pages
    assert [round(side) for side in pages[0].mediabox[2:]] == [612, 792]
    assert pages[-1].extract_text().split()[:3] == ["Year", "5", "Answers"]


def test_a_school_ladder_can_be_solved_from_its_json(wordladder):
    (made,) = wordladder("make", "--school", "--age", 9, "--seed", 1, "--json").json["puzzles"]
    texts = zip(made["clues"], made["instructions"], strict=True)
    clues = [f"--clue={said}. {clue}" for clue, said in texts]
    solved = wordladder("solve", made["start"], *"*" * made["steps"], *clues, "--json").json
    assert solved["ladders"][0] == made["answer"] and made["theme"]


@pytest.mark.parametrize("kind", [(), ("--themed",), ("--drop",), ("--school",)])
def test_an_age_limits_the_words_of_every_kind(wordladder, kind):
    (made,) = wordladder("make", *kind, "--age", 9, "--seed", 1, "--json").json["puzzles"]
    assert known_by(9).issuperset(made.get("answer") or chain(*made["rows"]))


@pytest.mark.parametrize(
    "options",
    ["--mixed", "--age 8", "--school --length 4", "--school --steps 5", "--school --drop"],
)
def test_options_that_do_not_fit_are_refused(wordladder, options):
    assert wordladder("make", *options.split()).code == 2


def test_a_spelling_with_no_clue_brings_a_word_bank(tmp_path):
    (words := tmp_path / "week.txt").write_text("sightly")
    pdf = tmp_path / "week.pdf"
    options = ["make", f"--using={words}", "--mixed", "--seed=1", f"--pdf={pdf}"]
    assert "One of your spelling words" in in_a_new_process(f"run({options})").stdout
    assert "SIGHTLY" in PdfReader(pdf).pages[0].extract_text()


def test_a_pdf_for_a_child_has_clues(tmp_path):
    pdf = tmp_path / "six.pdf"
    options = ["make", "--age=7", "--length=3", "--seed=1", f"--pdf={pdf}"]
    said = in_a_new_process(f"run({options})").stdout
    assert "\n  1. " in said
    # Where a clue wraps depends on the font. Its number is drawn after it.
    page = "".join(PdfReader(pdf).pages[0].extract_text().split())
    for number, clue in re.findall(r"^  (\d+)\. (.+)", said, re.MULTILINE):
        assert clue.replace(" ", "") + number in page
