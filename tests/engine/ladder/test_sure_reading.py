import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

from wordladder_gui.engine import BadInput, Rules
from wordladder_gui.engine.ladder.reading.parts import Part
from wordladder_gui.engine.ladder.reading.pasted import read_pasted
from wordladder_gui.engine.ladder.rules import Vocabulary

LAYOUTS = Path(__file__).with_name("layouts.jsonl")
GRID = "COLD\n____\n____\n____\nWARM"


def read(text, **parts):
    """Parts are given as `line_2="clue"`."""
    reading = read_pasted(text, {int(name[5:]): Part(part) for name, part in parts.items()})
    return reading, reading.puzzle(Rules())


def cases_in(path):
    return [*map(json.loads, path.read_text("utf-8").splitlines())]


def judged(case):
    """Return whether the case is read rightly, and whether it is read without asking."""
    try:
        reading, puzzle = read(case["text"])
    except BadInput:
        return (case["rows"] is None,) * 2
    moves = sorted(puzzle.rules.moves)
    found = [*map(str, puzzle.rows)], puzzle.steps, [*filter(None, puzzle.clues)], moves
    wanted = case["rows"], case["steps"], case["clues"], case.get("moves", moves)
    assert reading.sure or reading.notes
    return found == wanted, reading.sure


def require_targets(path):
    cases = cases_in(path)
    results = [*map(judged, cases)]
    right, unasked = sum(ok for ok, _ in results), results.count((True, True))
    print(f"{path.name}: {right} of {len(cases)} right, {unasked} of them without asking")
    pairs = zip(cases, results, strict=True)
    assert [case["text"] for case, result in pairs if result == (False, True)] == []
    assert right >= 0.8 * len(cases) and unasked >= 0.5 * len(cases)


@pytest.mark.parametrize("name", ["pasted.jsonl", "pasted-more.jsonl"])
def test_the_targets_on_the_reference_layouts(reference_data, name):
    require_targets(reference_data / name)


def test_the_targets_on_our_layouts():
    require_targets(LAYOUTS)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (f"{GRID}\nEvery word is an animal", "Ignored “Every word is an animal”"),
        (f"Climb from the bottom.\n{GRID}", "Ignored “Climb from"),
        ("COLD\n♢♢♢♢\n♢♢♢♢\n♢♢♢♢\nWARM", "Ignored “♢♢♢♢”"),
        ("COLD to WARM in a five-word ladder", "Read only part"),
        ("COLD to WARM (3)", "Ignored the number"),
        ("Turn COLD into WARM. Adding letters is forbidden.", "Read only part"),
        ("COLD to WARM, with 3 rungs", "Took “rungs”"),
        ("WARM is the goal, and COLD the start", "Took WARM and COLD"),
        (f"In 5 steps\n{GRID}", "says 5 steps"),
        ("cold cord card head heal", "CARD and HEAD are not a step apart"),
        ("COLD\n____\nWARM", "more than 2 steps apart"),
        ("5. WARM\n4. ____\n3. ____\n2. ____\n1. COLD", "from the foot"),
        ("Start with COLD\n1. Thick string\n2. Greeting\n4. Sick bay", "not numbered in turn"),
        ("COLD\n1. Thick string\n2. Greeting\n3. Room\nfor patients\nWARM", "a clue of its own"),
        ("Start with COLD\n1. Thick string 2. Greeting\n3. Sick bay", "for a clue"),
        ("Al: cold\nBob: cord\nAl: card\nBob: ward", "Took “Al” for a clue to COLD"),
        (f"{GRID}\nClues:\n- Thick string\n- Greeting", "fewer clues"),
        ("CAT ... DOG", "and so on"),
    ],
)
def test_a_choice_or_an_omission_is_never_silent(text, note):
    reading, _ = read(text)
    assert not reading.sure and note in " ".join(reading.notes)


def test_each_line_has_its_part():
    text = "Teaser\nNo plurals.\n\nCOLD\n____ Thick string\n____\nWARD\nClues:\n1. Greeting"
    reading, _ = read(text)
    parts = {number: line.part for number, line in reading.lines.items()}
    assert parts == {
        0: "ignored", 1: "rule", 3: "word", 4: "blank", 5: "blank", 6: "word", 7: "ignored",
        8: "clue",
    }  # fmt: skip
    assert reading.sure


@pytest.mark.parametrize(
    ("text", "parts", "rows", "clues"),
    [
        ("CAT\n###\n###\nDOG", {"line_1": "blank", "line_2": "blank"}, "cat ??? ??? dog", []),
        ("COLD\nCORD\nCARD", {"line_1": "blank"}, "cold ???? card", []),
        ("COLD\nCORD - Rope\nCARD - Ace", {"line_1": "blank"}, "cold ???? card", ["Rope", "Ace"]),
        ("COLD\nRope\nCARD", {"line_1": "clue"}, "cold ???? card", ["Rope"]),
        ("COLD\nCORD\nCARD\nWARD", {"line_3": "ignored"}, "cold cord card", []),
        ("COLD\nCORD\nAce or king: card", {"line_2": "word"}, "cold cord card",
         ["Ace or king"]),
        ("COLD\n1. A rope\n2. Each step\nWARD", {"line_2": "clue"}, "cold ???? ???? ward",
         ["A rope", "Each step"]),
    ],
)  # fmt: skip
def test_a_line_plays_the_part_chosen_for_it(text, parts, rows, clues):
    reading, puzzle = read(text, **parts)
    assert (str(puzzle), [*filter(None, puzzle.clues)], reading.sure) == (rows, clues, True)
    assert all(reading.lines[int(name[5:])].part == part for name, part in parts.items())


def test_calling_one_line_a_clue_keeps_the_others():
    _, puzzle = read("Start with COLD\nA rope\nA greeting\nSick bay", line_2="clue")
    assert puzzle.clues == ("", "A rope", "A greeting", "Sick bay")


def test_a_list_that_counts_down_is_read_from_the_foot():
    reading, puzzle = read("Pets\n3. It barks\n2. A spot\n1. Small bed\nCAT")
    assert (str(puzzle), reading.sure) == ("cat ??? ??? ???", False)
    assert puzzle.clues == ("", "Small bed", "A spot", "It barks")


def test_a_clue_can_be_made_a_rule_and_a_rule_that_is_not_understood_says_so():
    text = "CAT\n- Add or remove a letter\n- Outer garment\n- Animals only\nCOAST"
    reading, puzzle = read(text, line_1="rule", line_3="rule")
    assert (str(puzzle), puzzle.rules.moves) == ("cat * coast", {"add-remove"})
    assert (reading.sure, reading.notes) == (False, ["Ignored “- Animals only”."])


def test_no_choice_of_parts_does_worse_than_a_refusal():
    rng, read_some = random.Random(2), 0
    for case in cases_in(LAYOUTS) * 8:
        numbers = [n for n, line in enumerate(case["text"].splitlines()) if line.strip()]
        parts = {number: rng.choice(list(Part)) for number in rng.choices(numbers, k=2)}
        with suppress(BadInput):
            reading = read_pasted(case["text"], parts)
            read_some += bool(reading.puzzle(Rules()))
            for number, part in parts.items():
                assert part is not Part.IGNORED or reading.lines[number].part is part
    assert read_some > 200


@pytest.mark.parametrize(
    ("sentence", "rules"),
    [
        ("Change one letter at a time.", {}),
        ("You may not add or remove letters.", {}),
        ("You may also add or remove a letter.", {"moves": "change add-remove"}),
        ("At each step, add, remove or change a letter.", {"moves": "change add-remove"}),
        ("Anagrams are allowed.", {"moves": "change rearrange"}),
        ("Each time, swap one letter and then shuffle.", {"moves": "change-rearrange"}),
        ("Take away a letter and rearrange at each step.", {"moves": "add-rearrange"}),
        ("Change two letters at each step.", {"moves": "change-two"}),
        ("No plurals.", {"no_s_forms": True}),
        ("Use everyday words only.", {"vocabulary": Vocabulary.EVERYDAY}),
        ("Every word must have at least 3 letters.", {"min_length": 3}),
        ("Go via CORD and CARD.", {"via": "cord card"}),
        ("Do not use WORD or WORM.", {"avoid": "word worm"}),
    ],
)
@pytest.mark.parametrize("form", ["{}\nCOLD to WARM", "Turn COLD into WARM. {}", GRID + "\n{}"])
def test_a_sentence_that_states_a_house_rule_sets_it(form, sentence, rules):
    reading, puzzle = read(form.format(sentence))
    assert (puzzle.heading, puzzle.rules, reading.sure) == ("COLD to WARM", Rules(**rules), True)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Horse's home (6)\nFurniture (5)\nStory (4)", "?????? ????? ????"),
        ("STABLE\n______ Furniture (5)\n______ Story (4)", "stable ????? ????"),
        ("STABLE\n___\n___\nClues:\n1. Furniture (5)\n2. Story (4)", "stable ????? ????"),
        ("STABLE\n_ _ _ _ _\n_ _ _ _\n_ _ _", "stable ????? ???? ???"),
    ],
)
def test_each_row_of_a_pyramid_has_its_own_length(text, rows):
    reading, puzzle = read(text)
    assert (str(puzzle), reading.sure) == (rows, True)


def test_instructions_stay_as_printed_and_the_last_word_may_have_one():
    clues = ["Firewood. Change one letter.", "A limb. Change the vowel.", "Change the last letter"]
    reading, puzzle = read(f"DOG\n1. {clues[0]} ___\n2. {clues[1]} ___\n3. {clues[2]}: LET")
    assert (str(puzzle), puzzle.clues, reading.sure) == ("dog ??? ??? let", ("", *clues), True)


@pytest.mark.parametrize("form", ["CAT\n{}\nDOG", "Turn CAT into DOG.\n{}"])
def test_the_last_bare_instruction_leads_into_the_last_word(form):
    steps = ["Change the vowel", "Change the first letter", "Change the last letter"]
    reading, puzzle = read(form.format("\n".join(f"{n}. {s}" for n, s in enumerate(steps, 1))))
    assert (str(puzzle), puzzle.clues, reading.sure) == ("cat ??? ??? dog", ("", *steps), False)


@pytest.mark.parametrize(
    ("text", "rows", "sure"),
    [
        ("dog\n1. Firewood. Change the first letter. ______\n2. Not short. Add one letter. ______",
         "dog ??? ????", True),
        ("Start with DOG\n1. Firewood. Change one letter.\n2. Not short. Add one letter.",
         "dog ??? ????", True),
        ("DOG\n???  “Change the first letter”\n????  “Add a letter”\nBONE  Change the last letter",
         "dog ??? ???? bone", True),
        ("BEST\n____ A bird's home. Change one letter.\nNOSE  Change two letters.",
         "best ???? nose", True),
        ("DOG\n___ Firewood. Change one letter.\n___ Lengthy. Put in whichever letter fits.",
         "dog ??? ???", False),
        ("DOG\n___ Firewood. Change one letter.\n______ Lengthy. Add one letter.",
         "dog ??? ????", False),
    ],
)  # fmt: skip
def test_instructions_give_the_lengths_and_add_no_house_rule(text, rows, sure):
    reading, puzzle = read(text)
    assert (str(puzzle), puzzle.rules, reading.sure) == (rows, Rules(), sure), reading.notes


@pytest.mark.parametrize("way", [1, -1])
def test_a_pyramid_may_taper_to_one_letter(way):
    clues = ["Indefinite article (1)", "Like (2)", "Ocean (3)", "Chair (4)"][::way]
    text = "\n".join(["Add a letter and rearrange at each step.", *clues])
    assert [*map(str, read_pasted(text).puzzle(Rules()).rows)] == ["?", "??", "???", "????"][::way]


WRAPPED = "MILK\n1. Place where corn is\n{}\n2. Tablet (4)\n3. Coffin cloth (4)\nPAIL"


def test_a_clue_runs_on_to_the_line_that_has_its_length():
    reading, puzzle = read(WRAPPED.format("ground (4)"))
    assert puzzle.clues == ("", "Place where corn is ground", "Tablet", "Coffin cloth", "")
    assert reading.sure


@pytest.mark.parametrize("rest", ["Ground (4)", "ground", "ground to flour"])
def test_a_line_with_no_number_among_numbered_clues_is_asked_about(rest):
    reading, _ = read(WRAPPED.format(rest))
    assert not reading.sure and reading.lines[2].is_doubted
