import json
import os
import random
import textwrap
from pathlib import Path

import pytest

from wordladder_gui.engine import BadInput
from wordladder_gui.engine.games.drop.puzzle import DropPuzzle
from wordladder_gui.engine.games.drop.reading import (
    is_a_drop_puzzle,
    read_drop,
    shape_in,
    written_out,
)

BRACER = 6, 5, 4
CLUES = (
    ("Fortress with a moat", "Plate on a fish", "Shoe string"),
    ("Earth, say", "Factory", "Breathe hard and fast"),
    ("Small river", "St. Paul's, for one", "12 inches"),
)
FLAT = [clue for row in CLUES for clue in row]
INSTRUCTIONS = (
    "Solve the clues. Drop a letter from each answer to make the next. Put it in the column."
)


def rows(separator="; ", label="{}. ", ending=""):
    lines = (label.format(n) + separator.join(row) + ending for n, row in enumerate(CLUES, 1))
    return "\n".join(lines)


def with_lengths(separator):
    sized = ([f"{clue} ({n})" for clue, n in zip(row, BRACER, strict=True)] for row in CLUES)
    return "\n".join(map(separator.join, sized))


@pytest.mark.parametrize("heading", ["", "BRACER No. 12\n", f"Teatime\n{INSTRUCTIONS}\n\nClues\n"])
@pytest.mark.parametrize("label", ["", "{}. ", "{} ", "{}) ", "({}) ", "Row {}: ", "{}\t", "- "])
@pytest.mark.parametrize(
    "separator", ["; ", ";", " / ", "/", " | ", "\t", " - ", " – ", "—", " • ", ". ", ", ", "   "]
)
def test_three_to_a_line(heading, label, separator):
    for ending in "", " (6, 5, 4)":
        assert read_drop(heading + rows(separator, label, ending), BRACER).clues == CLUES


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(FLAT),
        "\n\n".join(FLAT),
        "Teatime\n\n" + "\n".join(FLAT),
        "Bracer\n" + "\n".join(FLAT),
        "\n\n".join(map("\n".join, CLUES)),
        "\n".join(f"{n}. {clue}" for n, clue in enumerate(FLAT, 1)),
        "\n".join(f"{n // 3 + 1}{'abc'[n % 3]}. {clue}" for n, clue in enumerate(FLAT)),
        "\n".join(f"{letter}. {'; '.join(row)}" for letter, row in zip("ABC", CLUES, strict=True)),
        rows("\n"),
        rows("\n", "Row {}\n"),
        rows(";\n", ""),
        rows(ending=";"),
        rows(". ", ending="."),
        rows().replace("\n", "\r\n\r\n"),
        rows().replace("\n", " "),
        rows(label="{} ").replace("\n", " "),
        "\ufeff" + rows().replace(" ", "\xa0"),
        rows() + "\n\nSolution on page 42",
        with_lengths("\n"),
        with_lengths(" "),
        with_lengths(", "),
        with_lengths("; "),
        "| No | Clue 1 | Clue 2 | Clue 3 |\n|--|---|---|---|\n" + rows(" | ", "| {} | ", " |"),
        "6 letters\t5 letters\t4 letters\n" + rows("\t", ""),
        rows('","', '"', '"'),
        rows('"\t"', '"{}"\t"', '"'),
        "Teatime\t\t\n" + rows("\t", ""),
        f"```text\n{rows()}\x00\n```",
        'Fortress with a moat,Plate on a fish,Shoe string\n"Earth, say",Factory,Breathe hard and '
        'fast\nSmall river,"St. Paul\'s, for one",12 inches',
        textwrap.fill(INSTRUCTIONS, 70) + "\n" + rows(label=""),
        rows(label="").replace("on a", "on\na").replace("Factory; ", "Factory;\n"),
        "\n".join(FLAT).replace("Breathe hard and fast", "Breathe hard and\n  fast"),
        *(
            "\n".join(textwrap.fill(line, width) for line in rows().splitlines())
            for width in range(16, 50, 3)
        ),
    ],
)
def test_other_layouts(text):
    assert read_drop(text, BRACER).clues == CLUES


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Column A: A fruit\nColumn B: A tree (3)", ("A fruit", "A tree")),
        ("A. A fruit\nB. A tree", ("A fruit", "A tree")),
        ("Column 2 - A tree that is\nvery tall", ("", "A tree that is very tall")),
        ("Down: A fruit; A tree", ("A fruit", "A tree")),
        ("Down: Two trees", ("Two trees", "Two trees")),
        ("Columns A and B: Two trees", ("Two trees", "Two trees")),
        ("Down\n1. A fruit\n2. A tree", ("A fruit", "A tree")),
        ("DOWN\nA fruit\nA tree", ("A fruit", "A tree")),
    ],
)
def test_column_clues(text, expected):
    for whole in f"{rows()}\n{text}", f"{rows(label='')}\n\n{text}", f"{text}\nAcross\n{rows()}":
        puzzle = read_drop(whole, BRACER)
        assert (puzzle.clues, puzzle.column_clues) == (CLUES, expected)


@pytest.mark.parametrize(
    "clue",
    ["Down", "Column", "A. A. Milne's bear", "Clue", "Bracer", "100", "Down: sad", "1 of 12"],
)
def test_a_clue_that_looks_like_a_label_is_kept_or_refused(clue):
    for place in range(len(FLAT)):
        clues = [*FLAT[:place], clue, *FLAT[place + 1 :]]
        expected = tuple(zip(*[iter(clues)] * 3, strict=True))
        numbered = "\n".join(f"{n}. {'; '.join(row)}" for n, row in enumerate(expected, 1))
        assert read_drop(numbered, BRACER).clues == expected
        for text in "\n".join(clues), "\n".join(map("; ".join, expected)):
            try:
                assert read_drop(text, BRACER).clues == expected
            except BadInput as error:
                assert "line" in str(error).lower()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type the clues"),
        (rows().replace("; Factory", ""), "Line 2 has 2 clues, going by its semicolons"),
        (rows().replace("Factory", "Mill; works"), "Line 2 has 4 clues"),
        (rows(", ").replace(", Factory", ""), "Line 2 has 2 clues, going by its commas"),
        ("Fort; Plate\nEarth; Mill\nRiver; Foot", "Line 1 has 2 clues"),
        ("Fort, Plate\nEarth, Mill\nRiver, Foot", "Line 1 has 2 clues"),
        ("Fort. Plate on a\nFish. Lace\nEarth. Mill\nPant\nRiver. Wise\nMast", "its full stops"),
        ("\n".join(FLAT[:-1]), "8 clues cannot be divided into rows of 3: .* line 7"),
        ("\n".join([*FLAT[:2], "", *FLAT[2:]]), "group at line 1 has 2 clues"),
        ("Fort; Plate; Lace\nEarth\nMill", "Line 1 has several clues"),
        ("One; two / three; four / five", "Line 1 could be divided at its semicolons or"),
        ("Fort; Plate; Lace\n" * 16, "at most 15 rows, and this has 16. Row 16 is on line 16"),
        (rows().replace("2. ", "4. "), "Line 2 is numbered 4, where 2 should come"),
        (rows().replace("1. ", ""), "Line 1 looks like a row, but has no number"),
        (rows() + "\n\nSet by Ann", "Line 5 is not part of any row"),
        (rows() + "\nSet by Ann", "Line 4 is not part of any row"),
        (rows(ending=" (5, 6, 7)"), r"Line 1 prints \(5, 6, 7\) where this puzzle has 6, 5 and 4"),
        (with_lengths("\n").replace("y (5)", "y (7)"), r"Line 5 prints \(7\)"),
        (rows() + "\nColumn C: A tree", "Line 4 has a column clue too many"),
        (rows() + "\nColumn A: A tree (8)", r"Line 4 prints \(8\)"),
        ("Drop puzzle 5-6-7\n" + rows(), "first line says 5-6-7, and the shape is 6-5-4"),
        (rows().replace("Factory", "x" * 501), "Line 2 is too long"),
        ("x\n" * 6_000, "6,000 lines, and a drop puzzle has at most 15 rows"),
        ("x\n" * 60_000, "at most 100 KB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_drop(text, BRACER)


def test_what_is_written_out_is_read_back():
    pieces = [*';/|,."“”()-•\t', "  ", " ", " - ", "(6)", "1.", "2. ", "Down: ", "A. ", "**", "é"]
    pieces += ["Fort", "a plate", "Column B: ", "Title: ", "Solution on "] * 2
    rng = random.Random(1)

    def clue():
        return "".join(rng.choices(pieces, k=rng.choice([0, 1, 1, 2, 4])))

    for _ in range(400):
        lengths = rng.choice([BRACER, (5, 6, 7), (4, 3), (2, 3, 4, 5, 6, 7)])
        clues = tuple(tuple(clue() for _ in lengths) for _ in range(rng.randint(1, 4)))
        columns = tuple(clue() for _ in lengths[1:])
        puzzle = DropPuzzle(
            lengths, clues, rng.random() < 0.5, columns, title=clue(), credit=clue()
        )
        text = written_out(puzzle)
        read = read_drop(text, lengths)
        assert (read, read.title, read.credit) == (puzzle, puzzle.title, puzzle.credit), text
        assert shape_in(text) == (lengths, puzzle.in_order)


def test_plain_clues_are_written_plainly():
    assert written_out(DropPuzzle(BRACER, CLUES)) == f"Drop puzzle 6-5-4\n{rows()}\n"


@pytest.mark.parametrize(
    ("text", "lengths"),
    [
        ("Bracer\n" + rows(), BRACER),
        ("Bracer\n" + "\n".join(FLAT), BRACER),
        ("Today's Ladderword No. 7\n" + rows(", "), (5, 6, 7)),
        ("Bracer\n" + rows(ending=" (7, 6, 5)"), (7, 6, 5)),
        (with_lengths("\n"), BRACER),
        (rows(), None),
        ("Ladderword\nCOLD\nString\nPlaying piece\nHospital room\nCaution\nWARM", None),
        ("bracer\nbraced\ntraced\ntracer\ntraces\ngraces\ngrates", None),
        ("Pet (3)\nVehicle (4)\nMap (5)\nTalk (4)\nCap (3)\nDislike (4)", None),
    ],
)
def test_the_shape_that_text_states(text, lengths):
    assert shape_in(text) == (lengths and (lengths, False))


def test_no_ladder_is_taken_for_a_drop_puzzle():
    files = [Path(__file__).parents[2] / "ladder" / "layouts.jsonl"]
    if folder := os.environ.get("WORDLADDER_REFERENCE_DATA"):
        files += Path(folder).glob("pasted*.jsonl")
    for line in (line for file in files for line in file.read_text("utf-8").splitlines()):
        assert not is_a_drop_puzzle(json.loads(line)["text"]), line


def test_bare_rows_of_three_clues_are_a_drop_puzzle():
    assert is_a_drop_puzzle(rows())
