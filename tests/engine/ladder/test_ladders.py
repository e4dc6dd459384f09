"""Known answers, and the sentences that go with them."""

import itertools
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.engine.brute_force import diamonds, is_step
from wordladder_gui.engine import (
    BadInput,
    Budget,
    Cancelled,
    Lexicon,
    Outcome,
    Puzzle,
    Rules,
    check,
    solve,
)
from wordladder_gui.engine.ladder.answer_map import ladder_map
from wordladder_gui.engine.ladder.solve import offers


@pytest.mark.parametrize(
    ("name", "text", "exactly", "steps", "count"),
    [
        ("knuth", "chaos order", None, 12, 37),
        ("knuth", "nodes graph", None, 9, 2),
        ("knuth", "pound marks", None, None, 0),
        ("knuth", "sturm drang", None, 10, 7),
        ("enable", "effaces cabaret", None, 52, 200),
        ("enable", "cold warm", 4, 4, 6),
        ("enable", "cold warm", 5, 5, 125),
        ("enable", "cold warm", 6, 6, 2044),
        ("enable", "east west", 3, 3, 18),
        ("enable", "head ???? t??? ???? ???l tail", None, 5, 3),
    ],
)
def test_reference_answers(reference, name, text, exactly, steps, count):
    puzzle = Puzzle.parse(text)
    solution = solve(reference(name), puzzle.with_steps(exactly) if exactly else puzzle)
    assert (solution.steps, solution.count, solution.count_is_exact) == (steps, count, True)
    ladders = solution.ladders(5000)
    assert len(set(ladders)) == count
    assert all(is_step(*pair) for ladder in ladders for pair in itertools.pairwise(ladder))


@pytest.mark.parametrize(("name", "least"), [("british", 35), ("large", 39)])
def test_carrolls_puzzles(reference_data, name, least):
    rows = [line.split("\t") for line in (reference_data / "carroll.tsv").read_text().splitlines()]
    found = [(solve(Lexicon.bundled(name), Puzzle(a, b)).steps, int(n)) for a, b, n, _ in rows[1:]]
    assert sum(steps is not None and steps <= his for steps, his in found) >= least


def test_a_count_past_64_bits_is_exact():
    words, start, end = diamonds(45)
    lexicon = Lexicon.from_words(words)
    solution = solve(lexicon, Puzzle(start, end))
    assert solution.count == 3**45 > 2**64
    assert len(set(solution.ladders(50))) == 50
    drawn, _ = ladder_map(lexicon, solution, Budget())
    ways = Counter([start])
    for _, upper, lower in sorted(drawn.links):
        ways[lower] += ways[upper]
    assert ways[end] == solution.count


def test_a_long_grid_has_at_least_a_thousand_and_lists_past_its_count(british):
    solution = solve(british, Puzzle("cold", "warm").with_steps(12))
    assert solution.count >= 1000 and not solution.count_is_exact
    ladders = solution.ladders(solution.count + 20, Budget.unlimited())
    assert len(set(ladders)) == solution.count + 20
    assert check(british, ladders[-1]) == []


def test_an_impossible_long_grid_in_a_dense_little_list_is_settled():
    words = ["".join(letters) for letters in itertools.product("αβγδεζ", repeat=2)]
    solution = solve(Lexicon.from_words(words), Puzzle("αα", "ζζ").with_steps(40))
    assert solution.outcome is Outcome.NONE
    assert "only 34 words" in solution.reason


def test_a_search_that_runs_out_is_undecided_and_never_none(british):
    solution = solve(british, Puzzle("cold", "warm").with_steps(30), Budget(work=50))
    assert solution.outcome is Outcome.UNDECIDED
    assert "not been ruled out" in solution.reason


def test_a_search_can_be_cancelled(british):
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        solve(british, Puzzle("cold", "warm"), Budget(cancel=cancel))


def test_threads_share_one_lexicon(british):
    fresh = british.amended(never=["zebra"])
    puzzles = [Puzzle.parse(t) for t in ("cold warm", "cat dog", "black white", "flour bread")] * 6
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda puzzle: solve(fresh, puzzle).ladders(), puzzles))
    assert together == [solve(british, puzzle).ladders() for puzzle in puzzles]


@pytest.mark.parametrize(
    ("text", "rules", "reason"),
    [
        ("envy love", {}, "ENVY has no neighbours"),
        ("cold icon", {}, "ICON reaches only IKON and IRON"),
        ("cold ???? warm", {}, "too short: the shortest ladder has 4 steps, 3 words between"),
        ("cold cxld ???? ???? warm", {}, "CXLD is not in the word list"),
        ("cold ward ???? ???? warm", {}, "COLD to WARD changes three letters"),
        ("cold cord ???? cord ???? warm", {}, "CORD is there twice"),
        ("cold z??? ???? ???? warm", {}, "No ladder of exactly 4 steps fits the given letters"),
        ("cold ???? cats ???? ???? warm", {"no_s_forms": True}, "CATS is a plural"),
        ("cold warm", {"via": ("envy",)}, "ENVY has no neighbours"),
        ("cold ???? cold", {}, "COLD is there twice"),
    ],
)
def test_no_ladder_says_why(british, text, rules, reason):
    solution = solve(british, Puzzle.parse(text, Rules(**rules)))
    assert solution.outcome is Outcome.NONE
    assert reason in solution.reason


def advice(lexicon, puzzle):
    return [offer.text for offer in offers(lexicon, solve(lexicon, puzzle), Budget())]


def test_ways_out_and_alternatives(british):
    assert advice(british, Puzzle("cold", "warm").with_steps(3)) == ["It needs one more rung."]
    assert advice(british, Puzzle.parse("wet bet ??? ??? dry")) == [
        "It needs one more rung.",
        "It is possible with the rarer words BEY and DEY.",
    ]
    assert advice(british, Puzzle("gate", "open")) == ["With rarer words it takes only 5 steps."]
    lexicon = Lexicon.from_words(["zub", "zubs", "zubq", "xubs"])
    assert advice(lexicon, Puzzle("zubq", "xubs", None, Rules(no_s_forms=True))) == [
        "It is possible without the -s rule."
    ]


def test_unlisted_ends_are_noted_and_slips_get_a_suggestion(british):
    assert solve(british, Puzzle("cain", "abel")).outcome is Outcome.FOUND
    (note,) = solve(british, Puzzle("cold", "wram")).notes
    assert note.startswith("WRAM is not in this word list") and note.endswith("mean WARM?")


def test_accents_matter_only_where_the_list_has_them(british):
    assert solve(british, Puzzle(" CAFÉ ", "Cold")).ladders(1)[0][0] == "cafe"
    french = Lexicon.from_words(["café", "cafe", "calé", "pâté"])
    assert solve(french, Puzzle("CAFE\u0301", "calé")).ladders() == [("café", "calé")]


def test_a_word_to_itself_takes_no_steps(british):
    solution = solve(british, Puzzle("cold", "COLD"))
    assert (solution.steps, solution.ladders()) == (0, [("cold",)])


def test_typed_and_via_words_beat_never_suggest(british):
    lexicon = british.amended(never=["cord"], allow=["wald"])
    assert len(lexicon) == len(british) == len(list(lexicon))
    offered = {
        word for ladder in solve(lexicon, Puzzle("cold", "warm")).ladders(99) for word in ladder
    }
    assert "wald" in offered and "cord" not in offered
    for puzzle in (
        Puzzle.parse("cold cord ???? ???? warm"),
        Puzzle("cold", "warm", None, Rules(via=("cord",))),
    ):
        assert solve(lexicon, puzzle).ladders(1)[0][1] == "cord"


def test_other_moves_shorten_iron_to_lead(british):
    rules = Rules(moves={"change", "add-remove", "rearrange"})
    (ladder,) = solve(british, Puzzle("iron", "lead", None, rules)).ladders(1)
    assert len({len(word) for word in ladder}) > 1
    assert check(british, ladder, rules) == [] != check(british, ladder)


def test_s_forms_in_a_users_list_are_listed_stems_plus_s_or_es():
    lexicon = Lexicon.from_words(["box", "boxes", "cat", "cats", "bos", "boss", "chaos"])
    assert [word for word in lexicon if lexicon.facts(word)["s_form"]] == ["cats", "boxes"]


def test_a_list_borrows_grades_only_when_over_half_of_it_is_english():
    english = Lexicon.from_words(["pain", "wold", "zzxq"])
    assert [english.is_everyday(word) for word in english] == [True, False, False]
    assert english.meaning("pain") and not english.accepts("cold")
    french = Lexicon.from_words(["pain", "wold", "être", "très"])
    assert all(map(french.is_everyday, french)) and french.meaning("pain") is None


@pytest.mark.parametrize(
    "text",
    [
        "cold cord card",
        "COLD, CORD, CARD",
        "cold\r\ncord\r\ncard\r\n",
        "Cold -> Cord → Card",
        "cold - cord - card",
        "COLD, CORD, CARD.",
        "1. COLD\n2. CORD\n3) CARD",
        "C O L D\nC O R D\nC A R D",
    ],
)
def test_pasted_forms(text):
    assert str(Puzzle.parse(text)) == "cold cord card"


@pytest.mark.parametrize(
    "text",
    ["cold ---- c--d warm", "C O L D\n_ _ _ _\nC - - D\nW A R M", "cold …. c..d warm"],
)
def test_pasted_blanks(text):
    assert str(Puzzle.parse(text)) == "cold ???? c??d warm"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Puzzle("cold", "hot"), "same length"),
        (lambda: Puzzle("c0ld", "warm"), "digit"),
        (lambda: Puzzle(" ", "warm"), "Type a word"),
        (lambda: Puzzle("a" * 41, "b" * 41), "at most 40"),
        (lambda: Puzzle("cold", "warm", ("??",)), "same length"),
        (lambda: Puzzle("cold", "warm").with_steps(101), "at most 100"),
        (lambda: Puzzle("cold", "warm").with_steps(10**12), "at most 100"),
        (lambda: Rules(via=("cord",), avoid=("CORD",)), "both"),
        (lambda: Puzzle("cold", "warm", None, Rules(avoid=("warm",))), "end word"),
    ],
)
def test_bad_input_names_its_cause(make, message):
    with pytest.raises(BadInput, match=message):
        make()


def test_a_list_with_too_many_links_is_refused():
    lexicon = Lexicon.from_words(chr(0x4E00 + i) for i in range(10_100))
    with pytest.raises(BadInput, match="50 million"):
        solve(lexicon, Puzzle("一", "丁"))


def test_the_engine_and_the_command_line_import_no_qt():
    script = """
import importlib, pkgutil, sys
import wordladder_gui.cli, wordladder_gui.engine
for package in wordladder_gui.engine, wordladder_gui.cli:
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
print("PySide6" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
