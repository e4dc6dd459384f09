import math
import random
import threading
from collections import Counter
from functools import cache
from itertools import pairwise, product

import pytest

from wordladder_gui.engine import BadInput, Budget, Lexicon, Outcome
from wordladder_gui.engine.budget import Cancelled
from wordladder_gui.engine.clues.costs import clue_costs, rarity_costs
from wordladder_gui.engine.games.drop.puzzle import DropPuzzle
from wordladder_gui.engine.games.drop.search import row_can_finish, solve_drop
from wordladder_gui.engine.words.letters import as_texts, to_tiles

BRACER = 6, 5, 4
CASTLE = "Fortress with turrets", "Small plate on a fish", "Shoe string"
NO_CLUES = "", "", ""


@pytest.fixture
def british():
    return Lexicon.bundled()


def blank(lengths, height, **more):
    return DropPuzzle(lengths, (("",) * len(lengths),) * height, **more)


def spare(left, right, in_order=False):
    shorter, longer = sorted((left, right), key=len)
    extra = Counter(longer) - Counter(shorter)
    letters = iter(longer)
    is_step = extra.total() == 1 and (not in_order or all(each in letters for each in shorter))
    return next(iter(extra)) if is_step else None


def every_chain(words, lengths, in_order=False):
    """{chain: its spare letters}"""
    chains = product(*([word for word in words if len(word) == n] for n in lengths))
    spares = {chain: [spare(*pair, in_order) for pair in pairwise(chain)] for chain in chains}
    return {chain: "".join(own) for chain, own in spares.items() if all(own)}


def fits(pattern, letters):
    return all(a in ("?", b) for a, b in zip(pattern, letters, strict=True))


def random_words(rng, lengths, count, letters="бвгд"):
    return {"".join(rng.choices(letters, k=n)) for n in lengths for _ in range(count)}


@pytest.mark.parametrize("seed", range(60))
def test_known_letters_agree_with_brute_force(seed):
    rng = random.Random(seed)
    lengths = rng.choice([(4, 3, 2), (1, 2, 3), (3, 4), (5, 4, 3, 2)])
    words, puzzle = random_words(rng, lengths, 7), blank(lengths, 2, in_order=seed % 2 == 1)
    lexicon, chains = Lexicon.from_words(words), every_chain(words, lengths, puzzle.in_order)

    def pattern(length):
        return "".join(rng.choices("бвгд?", [1, 1, 1, 1, 30], k=length))

    for _ in range(5):
        known = [[pattern(n) for n in lengths] for _ in range(2)]
        spares = [pattern(len(lengths) - 1) for _ in range(2)]
        possible = [
            {c for c, own in chains.items() if all(map(fits, [*row, between], [*c, own]))}
            for row, between in zip(known, spares, strict=True)
        ]
        for row in 0, 1:
            can = row_can_finish(lexicon, puzzle, row, known[row], spares[row], Budget())
            assert can == bool(possible[row])
        columns = [*map("".join, zip(*spares, strict=True))]
        solution = solve_drop(lexicon, puzzle, Budget(), known=known, known_columns=columns)
        if all(possible):
            assert all(row in each for row, each in zip(solution.rows, possible, strict=True))
            assert solution.sure_rows == tuple(len(each) == 1 for each in possible)
        else:
            assert (solution.outcome, solution.sure) == (Outcome.NONE, False)
            assert f"row {possible.index(set()) + 1}" in solution.reason


@pytest.mark.parametrize("seed", range(15))
def test_the_columns_are_the_likeliest_by_brute_force(seed):
    rng = random.Random(seed)
    words = random_words(rng, (4, 3, 2), 4, "бвг") | random_words(rng, [5], 6, "бвг")
    words |= {"ббвг", "бвг", "вг"}
    chains = every_chain(words, (4, 3, 2))
    fives = [word for word in words if len(word) == 5]
    letters = Counter("".join(fives))

    @cache
    def bonus(column):
        chance = math.prod(letters[letter] / letters.total() for letter in column)
        return max(0, -math.log(len(fives) * chance)) if column in fives else 0

    solution = solve_drop(Lexicon.from_words(words), blank((4, 3, 2), 5), Budget())
    ways = product({*chains.values()}, repeat=5)
    best = max(sum(map(bonus, map("".join, zip(*way, strict=True)))) for way in ways)
    assert sum(map(bonus, solution.columns)) == pytest.approx(best, abs=1e-4)


def test_a_row_is_the_best_fit_by_brute_force():
    words = "castle cleats stable planet scale laces table plant plane least lace sale tale pant"
    lexicon = Lexicon.from_words(words)
    rng = random.Random(1)

    def cost(chain, clues):
        return sum(
            clue_costs([clue], [word])[0, 0] + 0.3 * rarity_costs(lexicon.facts(word))
            for clue, word in zip(clues, chain, strict=True)
        )

    for _ in range(8):
        clues = tuple(rng.sample([*CASTLE, "Horse house", "Story", "Aircraft", "Mars"], 3))
        best = min(every_chain(words.split(), BRACER), key=lambda chain: cost(chain, clues))
        assert solve_drop(lexicon, DropPuzzle(BRACER, (clues,)), Budget()).rows == (best,)


def test_clear_clues_give_a_sure_answer_either_way_round(british):
    solution = solve_drop(british, DropPuzzle(BRACER, (CASTLE,)), Budget(), spells=False)
    assert (solution.rows, solution.columns) == ((("castle", "scale", "lace"),), ("t", "s"))
    assert solution.sure
    growing = solve_drop(british, DropPuzzle((4, 5, 6), (CASTLE[::-1],)), Budget())
    assert growing.rows == (("lace", "scale", "castle"),)


def test_clues_that_fit_no_chain_are_not_sure(british):
    puzzle = DropPuzzle(BRACER, (("Yellow fruit", "Striped horse", "Test of knowledge"),))
    solution = solve_drop(british, puzzle, Budget())
    assert (solution.outcome, solution.sure) == (Outcome.FOUND, False)


def test_words_of_eight_letters(british):
    puzzle = DropPuzzle((8, 7, 6), (("Fatherly", "Pot for flowers", "Mother or father"),))
    assert solve_drop(british, puzzle, Budget()).rows == (("paternal", "planter", "parent"),)


@pytest.mark.parametrize(
    ("clue", "word"), [("A bird", "sparrow"), ("Green salad vegetable", "lettuce")]
)
def test_a_column_clue_chooses_the_word(british, clue, word):
    known = [word[:2] + "?????", "???????"]
    puzzle = blank(BRACER, 7, column_clues=(clue, ""))
    solution = solve_drop(british, puzzle, Budget(), known_columns=known, spells=False)
    assert solution.columns[0] == word


@pytest.mark.parametrize(
    ("known", "columns"),
    [(["butt?r", "sco?ch"], ("butter", "scotch")), (["landm?ne", "????????"], ("landmine",))],
)
def test_columns_may_make_one_word_or_a_phrase(british, known, columns):
    solution = solve_drop(british, blank(BRACER, len(known[0])), Budget(), known_columns=known)
    assert solution.columns[: len(columns)] == columns


def test_columns_need_not_be_words(british):
    solution = solve_drop(british, DropPuzzle(BRACER, (CASTLE,) * 6), Budget())
    assert solution.columns == ("tttttt", "ssssss")


def test_rows_without_clues_differ_and_keep_to_the_list(british):
    solution = solve_drop(british, blank(BRACER, 15), Budget(), spells=False)
    words = [word for row in solution.rows for word in row]
    assert len({*words}) == 45 and all(word in british for word in words)
    assert not any(solution.sure_rows)


def test_a_name_needs_a_clue(british):
    known = ["??????", "paris", "????"]
    for clues, can in (("", "French capital", ""), True), (NO_CLUES, british.accepts("paris")):
        assert (
            row_can_finish(british, DropPuzzle(BRACER, (clues,)), 0, known, "??", Budget()) == can
        )


def test_a_word_that_is_never_suggested_can_be_written_in():
    lexicon = Lexicon.from_words("castle scale lace").amended(never=["scale"])
    known = [["??????", "scale", "????"], ["??????", "?????", "????"]]
    assert solve_drop(lexicon, blank(BRACER, 1), Budget(), known=known[:1]).sure
    assert "row 2" in solve_drop(lexicon, blank(BRACER, 2), Budget(), known=known).reason


def test_a_word_of_the_wider_list_can_be_written_in(british):
    known = ["??????", "taels", "????"]
    for lexicon in british, british.everyday_only():
        assert row_can_finish(lexicon, blank(BRACER, 1), 0, known, "??", Budget())
    assert not row_can_finish(
        british, blank(BRACER, 1), 0, ["??????", "tsael", "????"], "??", Budget()
    )


def test_letters_of_several_code_points():
    lexicon = Lexicon.from_words("किताब ताब ब")
    solution = solve_drop(lexicon, DropPuzzle((3, 2, 1), (CASTLE,)), Budget())
    assert as_texts(solution.rows[0]) == ("किताब", "ताब", "ब")
    assert solution.columns == (to_tiles("कि"), to_tiles("ता"))


def test_lengths_that_the_list_lacks(british):
    solution = solve_drop(british, DropPuzzle((40, 39, 38), (CASTLE,)), Budget())
    assert solution.reason == "This word list has no chain of 40, 39 and 38 letters for row 1."


def test_known_letters_must_have_the_right_shape(british):
    with pytest.raises(BadInput, match="shape"):
        solve_drop(british, blank(BRACER, 1), Budget(), known=[["castle", "scale", "lac"]])


def test_the_budget_is_respected(british):
    assert solve_drop(british, blank(BRACER, 8), Budget(work=5)).outcome is Outcome.UNDECIDED
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        solve_drop(british, blank(BRACER, 8), Budget(cancel=cancel))
