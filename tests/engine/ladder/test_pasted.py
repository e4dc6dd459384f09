import json
import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from wordladder_gui.engine import BadInput, Puzzle, Rules
from wordladder_gui.engine.ladder.reading.pasted import read_pasted
from wordladder_gui.engine.ladder.reading.writing import written_out
from wordladder_gui.engine.ladder.rules import Vocabulary

from .test_clued import with_unknown_ends

COLD_WARM = "cold ???? ???? ???? warm"
SOLVED = "cold cord card ward warm"
CLUES = ["Thin rope", "Ace or king", "Hospital room"]


def read(text):
    return read_pasted(text).puzzle(Rules())


def test_the_reference_layouts(reference_data):
    read_all(reference_data / "pasted.jsonl")


def test_more_layouts():
    """Made up, and model-labelled."""
    read_all(Path(__file__).with_name("layouts.jsonl"))


def read_all(path):
    for case in map(json.loads, path.read_text("utf-8").splitlines()):
        if case["rows"] is None:
            with pytest.raises(BadInput):
                read(case["text"])
        else:
            puzzle = read(case["text"])
            found = [*map(str, puzzle.rows)], puzzle.steps, [*filter(None, puzzle.clues)]
            assert found == (case["rows"], case["steps"], case["clues"]), case["text"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Turn SAND into GOLD.", "sand gold"),
        ("turn sand into gold", "sand gold"),
        ("TURN SAND INTO GOLD", "sand gold"),
        ("Cold to warm", "cold warm"),
        ("cold warm", "cold warm"),
        ("Make BREAD out of FLOUR", "flour bread"),
        ("Change ONE letter at a time to get from COLD to WARM.", "cold warm"),
        ("Can you turn “cold” into “warm” in four moves?", COLD_WARM),
        ("COLD to WARM, with three words between", COLD_WARM),
        ("Get from COLD to WARM in no more than 6 steps", "cold warm"),
        ('beginWord = "hit", endWord = "cog"', "hit cog"),
        ("CAT ... DOG", "cat dog"),
        ("cat ??? ??? dog", "cat ??? ??? dog"),
        ("cat * * coast", "cat * * coast"),
        ("cold .... c..d .... warm", "cold ???? c??d ???? warm"),
        ("COLD ---- C--D ---- WARM", "cold ???? c??d ???? warm"),
        ("COLD, ___, ___, ___, WARM", COLD_WARM),
        ("C O L D\nx x x x\nx x x x\nx x x x\nW A R M", COLD_WARM),
        ("COLD\n□□□□\n□ □ □ □\n[ ][ ][ ][ ]\nWARM", COLD_WARM),
        (
            "| C | O | L | D |\n|---|---|---|---|\n|   |   |   |  "
            " |\n| | | | |\n| | | | |\n| W | A | R | M |",
            COLD_WARM,
        ),
        ("1. COLD\n2.\n3.\n4.\n5. WARM", COLD_WARM),
        ("Puzzle\n------\nCold\n____\n____\n____\nWarm", COLD_WARM),
        ("Start: COLD\n____\n____\n____\nEnd: WARM", COLD_WARM),
        ("Change COLD to WARM:\n____\n____\n____", COLD_WARM),
        ("Example: CAT, COT, DOT, DOG\nNow turn COLD into WARM.", "cold warm"),
        ("COLD to WARM\nRules:\n- Change one letter\n- No names\n- Have fun", "cold warm"),
        ("COLD\n↓\nCORD\n↓\nCARD\n↓\nWARD\n↓\nWARM", SOLVED),
        ("cold\r\n\r\ncord\r\n\r\ncard\r\n\r\nward\r\n\r\nwarm\r\n", SOLVED),
        ("The answer is COLD, CORD, CARD, WARD and WARM.", SOLVED),
        ("cold to cord to card to ward to warm", SOLVED),
        (
            "Step 1: COLD -> CORD\nStep 2: CORD -> CARD\nStep 3: CARD "
            "-> WARD\nStep 4: WARD -> WARM",
            SOLVED,
        ),
        ("COLD > CORD > CARD >\nWARD > WARM", SOLVED),
        ("1. COLD 2. CORD 3. CARD 4. WARD 5. WARM", SOLVED),
        ('["cold", "cord", "card", "ward", "warm"]', SOLVED),
        ("cold\ncord\nwart\nwarm", "cold cord wart warm"),
        ("CAT, COAT, COAST", "cat coat coast"),
    ],
)
def test_layouts_without_clues(text, rows):
    puzzle = read(text)
    assert (str(puzzle), puzzle.clues) == (rows, ())


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("COLD\n_ _ _ _ Thin rope\n_ _ _ _ Ace or king\n_ _ _ _ Hospital room\nWARM", COLD_WARM),
        ("COLD\nThin rope ____\nAce or king ____\nHospital room ____\nWARM", COLD_WARM),
        ("COLD\n____ (Thin rope)\n____ (Ace or king)\n____ (Hospital room)\nWARM", COLD_WARM),
        ("COLD\nThin rope\nAce or king\nHospital room\nWARM", COLD_WARM),
        ("COLD to WARM\na) Thin rope\nb) Ace or king\nc) Hospital room", COLD_WARM),
        ("Start word: COLD\nThin rope\nAce or king\nHospital room", "cold ???? ???? ????"),
        ("Thin rope (4)\nAce or king (4)\nHospital room (4)", "???? ???? ????"),
        ("cord - Thin rope\ncard - Ace or king\nward - Hospital room", "cord card ward"),
        (
            "| 1 | Thin rope | CORD |\n| 2 | Ace or king | CARD |\n| 3 | Hospital room | WARD |",
            "cord card ward",
        ),
    ],
)
def test_layouts_with_clues(text, rows):
    puzzle = read(text)
    assert (str(puzzle), [*filter(None, puzzle.clues)]) == (rows, CLUES)


def test_short_clues_and_clues_with_blanks_stay_clues():
    clues = ["Tidy", "Go with the ____", "Hard to find", "Fat cat", "Lofty"]
    lines = "\n".join(f"{number}. {clue}" for number, clue in enumerate(clues, 1))
    assert read(f"HEAD\n{lines}\nTAIL").clues == ("", *clues, "")


def test_clues_for_hidden_ends():
    puzzle = read(
        "Clues, in any order:\n"
        + "".join(f"{c} (4)\n" for c in CLUES)
        + "Top and bottom: Opposites"
    )
    assert (puzzle.steps, puzzle.clueing.loose_rows, puzzle.ends_clue) == (
        4,
        (1, 2, 3),
        "Opposites",
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("COLD to WARM\nHEAD to TAIL", "several puzzles"),
        ("COLD\n____\nWARM\nHEAD\n____\nTAIL", "several puzzles"),
        ("cat\ncot\ncog\n\nhen\npen\npin", "several puzzles"),
        ("bread\nflour\nsugar", "do not make a ladder"),
        ("Please bring some milk when you come.", "no word ladder"),
        ("", "no word ladder"),
        (
            "COLD\n____\nWARM\nClues:\n1. One thing\n2. Other thing\n3. A third\n4. A fourth",
            "4 clues for 1 empty row",
        ),
        ("cold " * 30_000, "100 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


def test_what_is_ignored_is_named():
    assert read_pasted("Tuesday's teaser\nCOLD\n____\nWARM").notes == [
        "Ignored “Tuesday's teaser”."
    ]


def test_what_is_written_out_reads_back_the_same():
    awkward = [
        "",
        "",
        "1. COLD to WARM (4)",
        "___",
        "“Hi” | **there**",
        "Clues:",
        "Tidy",
        "In any order",
        "x x x x",
    ]
    for seed in range(400):
        rng, puzzle = random.Random(seed), with_unknown_ends(seed)[1]
        if seed % 5 == 0 and puzzle.has_both_ends:
            puzzle = puzzle.with_steps(None)
        if seed % 3:
            clues = tuple(rng.choices(awkward, k=len(puzzle.rows)))
            puzzle = replace(
                puzzle, clues=clues, jumbled=seed % 2 == 0, ends_clue=rng.choice(awkward)
            )
        if seed % 4 == 0:
            puzzle = replace(puzzle, title=rng.choice(awkward), credit=rng.choice(awkward))
        if seed % 7 == 0:
            puzzle = puzzle.with_rules(vocabulary=rng.choice(list(Vocabulary)))
        reading = read_pasted(written_out(puzzle))
        back = reading.puzzle(Rules())
        assert (back, back.title, back.credit) == (puzzle, puzzle.title, puzzle.credit)
        assert reading.sure, written_out(puzzle)


def test_a_copy_keeps_the_title_and_the_instructions_and_never_the_answer():
    clues = ("", "Change the first letter", "Change the vowel", "Change the last letter")
    answer = ("dog", "bog", "big", "bin")
    puzzle = Puzzle("dog", "bin", ("???", "???"), clues=clues, title="Week 3", answer=answer)
    text = written_out(puzzle)
    back = read(text)
    assert (back, back.title, back.clues, back.answer) == (puzzle, "Week 3", clues, ())
    assert "bog" not in text.lower() and "big" not in text.lower()


def test_no_text_does_worse_than_a_refusal():
    parts = [
        "COLD",
        "cord",
        "____",
        "*",
        "?",
        "x x x",
        "\n",
        "\n",
        "\n",
        " ",
        " to ",
        "1.",
        "(4)",
        "|",
        "→",
        "Clues:",
        "A clue",
        "-",
        "\t",
        "“",
        "é",
        "in 3 steps",
    ]
    rng, read_some = random.Random(1), 0
    for _ in range(3000):
        with suppress(BadInput):
            read_some += bool(read("".join(rng.choices(parts, k=rng.randint(1, 14)))))
    assert read_some > 100
