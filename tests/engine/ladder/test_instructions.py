"""A step's own rule, against plain definitions that share nothing with the engine."""

import itertools
import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from tests.engine.brute_force import best_first, is_step, random_graded_list
from wordladder_gui.engine import BadInput, Budget, Lexicon, Outcome, Puzzle, Rules, check, solve
from wordladder_gui.engine.budget import OutOfBudget
from wordladder_gui.engine.games.keys import Cursor
from wordladder_gui.engine.games.ladder.answer import answer_to
from wordladder_gui.engine.games.ladder.attempt import Attempt
from wordladder_gui.engine.games.ladder.choices import words_one_step_away, words_that_finish
from wordladder_gui.engine.games.ladder.editing import (
    edited,
    with_clue,
    with_rule_as_text,
    with_setup,
    without_print,
)
from wordladder_gui.engine.games.ladder.faults import faults, filled_in, is_true_ladder, solves
from wordladder_gui.engine.games.ladder.finishing import nearest_finish
from wordladder_gui.engine.games.ladder.setup import Setup
from wordladder_gui.engine.graph.instructions import as_plain_text, in_words, read_row_text
from wordladder_gui.engine.ladder.pattern import Pattern
from wordladder_gui.engine.maker.suggestions import as_offered
from wordladder_gui.engine.sheets.directions import instructions
from wordladder_gui.engine.sheets.printout import Printout, with_true_answer
from wordladder_gui.library.codec import dumps, loads


def changed(a, b):
    return [i for i in range(len(a)) if a[i] != b[i]] if len(a) == len(b) else []


def kept(a, b):
    """The most letters that two words share in order."""
    if not a or not b:
        return 0
    return 1 + kept(a[1:], b[1:]) if a[0] == b[0] else max(kept(a[1:], b), kept(a, b[1:]))


def traded(a, b):
    return (Counter(a) - Counter(b)).total(), (Counter(b) - Counter(a)).total()


def vowel(word, i):
    return word[i] in "aeiou" or (word[i] == "y" and not set(word) & set("aeiou"))


def vowels_change(a, b):
    return bool(changed(a, b)) and all(vowel(a, i) and vowel(b, i) for i in changed(a, b))


def without(word, test):
    return {word[:i] + word[i + 1 :] for i in range(len(word)) if test(i)}


MEANINGS = {
    "Change one letter": lambda a, b: len(changed(a, b)) == 1,
    "Change two letters": lambda a, b: len(changed(a, b)) == 2,
    "Change the first letter": lambda a, b: changed(a, b) == [0],
    "Change the last letter": lambda a, b: changed(a, b) == [len(a) - 1],
    "Change the third letter": lambda a, b: changed(a, b) == [2],
    "Change the first and last letters": lambda a, b: changed(a, b) == [0, len(a) - 1],
    "Change the first or last letter": lambda a, b: changed(a, b) in ([0], [len(a) - 1]),
    "Change the last two letters": lambda a, b: changed(a, b) == [len(a) - 2, len(a) - 1],
    "Change the middle letter": lambda a, b: (
        len(changed(a, b)) == 1 and abs(2 * changed(a, b)[0] + 1 - len(a)) < 2
    ),
    "Change the vowel": lambda a, b: len(changed(a, b)) == 1 and vowels_change(a, b),
    "Change the vowels": vowels_change,
    "Change the R to Y": lambda a, b: [a[i] + b[i] for i in changed(a, b)] == ["ry"],
    "Change the first letter to R": lambda a, b: changed(a, b) == [0] and b[0] == "r",
    "Add one letter": lambda a, b: len(b) - 1 == len(a) == kept(a, b),
    "Add two letters": lambda a, b: len(b) - 2 == len(a) == kept(a, b),
    "Add a letter to the beginning": lambda a, b: b[1:] == a,
    "Add a letter to the end": lambda a, b: b[:-1] == a,
    "Add a letter to the beginning or the end": lambda a, b: a in (b[1:], b[:-1]),
    "Add an R to the end": lambda a, b: b == a + "r",
    "Add a vowel": lambda a, b: a in without(b, lambda i: vowel(b, i)),
    "Take away one letter": lambda a, b: len(a) - 1 == len(b) == kept(a, b),
    "Take away the R": lambda a, b: b in without(a, lambda i: a[i] == "r"),
    "Take away the second letter": lambda a, b: b in without(a, lambda i: i == 1),
    "Take a consonant away": lambda a, b: b in without(a, lambda i: not vowel(a, i)),
    "Take away two letters, then add one": lambda a, b: len(a) - 2 == len(b) - 1 == kept(a, b),
    "Take away one letter. Then add one": lambda a, b: len(a) - 1 == len(b) - 1 == kept(a, b),
    "Add a letter and rearrange": lambda a, b: traded(a, b) == (0, 1),
    "Remove two letters and rearrange": lambda a, b: traded(a, b) == (2, 0),
    "Change two letters, then rearrange them": lambda a, b: traded(a, b) == (2, 2),
    "Rearrange the letters": lambda a, b: a != b and traded(a, b) == (0, 0),
}
SHORT_WORDS = ["".join(p) for n in (1, 2, 3, 4) for p in itertools.product("aery", repeat=n)]


@pytest.mark.parametrize("said", MEANINGS)
def test_an_instruction_means_what_it_says_forwards_backwards_and_rewritten(said):
    rule, rng, joined = read_row_text(f"A clue. {said}.").rule, random.Random(1), 0
    assert read_row_text(in_words(rule)).rule == rule
    assert read_row_text(in_words(rule.inverse)).rule == rule.inverse
    for a, b in itertools.product(rng.sample(SHORT_WORDS, 25), SHORT_WORDS):
        if len(b) - len(a) == rule.gain or rng.random() < 0.05:
            assert rule.joins(a, b) == rule.inverse.joins(b, a) == MEANINGS[said](a, b), (a, b)
            joined += rule.joins(a, b)
    assert joined


@pytest.mark.parametrize(
    ("text", "clue", "instruction"),
    [
        ("A bird's home. Change two letters.", "A bird's home", "Change two letters"),
        ("Change two letters. A bird's home.", "A bird's home", "Change two letters"),
        ("Who is it? Add 1 letter", "Who is it?", "Add 1 letter"),
        ("Firewood (change the first letter)", "Firewood", "change the first letter"),
        ("Firewood – change one letter", "Firewood", "change one letter"),
        ("Not short. Add one letter. (4)", "Not short. (4)", "Add one letter"),
        ("Not short (4) Add one letter", "Not short (4)", "Add one letter"),
        ("Take away the ‘r’: a pet", "a pet", "Take away the ‘r’"),
        ("ADD AN S", "", "ADD AN S"),
        ("Rearrange. Change one letter.", "Rearrange", "Change one letter"),
        ("Add up. Drop a letter", "Add up", "Drop a letter"),
        ("Add a letter. Rearrange the letters.", "", "Add a letter. Rearrange the letters"),
    ],
)
def test_a_text_is_split_and_can_be_made_plain(text, clue, instruction):
    assert read_row_text(text)[:2] == (clue, instruction)
    plain = as_plain_text(text)
    assert read_row_text(plain) == (plain, "", None)


@pytest.mark.parametrize(
    ("said", "meaning"),
    [
        ("Swap the h for an e", "Change the H to E"),
        ("Swap the first letter for a B", "Change the first letter to B"),
        ("Cross out the last letter", "Take away the last letter"),
        ("Cross the last letter out", "Take away the last letter"),
        ("Put a d on the end", "Add a D to the end"),
        ("Put an s at the front", "Add an S to the beginning"),
        ("Jumble the letters", "Rearrange the letters"),
        ("Jumble up the letters", "Rearrange the letters"),
    ],
)
def test_a_teachers_own_wording_is_understood(said, meaning):
    assert read_row_text(f"A clue. {said}.") == ("A clue", said, read_row_text(meaning).rule)


@pytest.mark.parametrize(
    "text",
    [
        "Swap the first and last letters",
        "Swap the first letter with the last letter",
        "Put a letter in the post",
        "Put a letter",
        "Jumble",
        "Cross out",
        "Rearrange",
        "Take away",
        "Change",
        "Add one",
        "Short letter",
        "Change letters",
        "Drop a line",
        "Change the letter",
        "What you do to change one letter",
        "Swap two letters",
        "Change 40 letters",
        "Change the first vowel",
        "Double the last letter",
        "Change one letter, then reverse the word",
        "Add a letter. Then change two letters.",
        "Add a letter. Then take away the silent one.",
        "Change the first and first letters",
    ],
)
def test_text_that_is_not_understood_stays_a_clue(text):
    assert read_row_text(text) == (text, "", None)


@cache
def obeys(a, b, said, moves, is_fixed):
    if said:
        return MEANINGS[said](a, b)
    if is_fixed and moves == ("change",) and len(a) != len(b):
        return traded(a, b) == (max(len(a) - len(b), 0), max(len(b) - len(a), 0))
    return is_step(a, b, moves)


def random_puzzle(rng, jumbled):
    """A puzzle made from a true ladder, and all its answers by trying every word on every row."""
    lexicon, facts, _ = random_graded_list(rng, (2, 3, 4), "aery", 36)
    moves = rng.choice([("change",), ("change",), ("change", "add-remove"), ("change-two",)])
    ladder, said = [rng.choice(sorted(facts))], [""]
    for _ in range(rng.randint(1, 4)):
        ways = [(w, s) for w in sorted({*facts} - {*ladder}) for s in ("", "", "", *MEANINGS)]
        rng.shuffle(ways)
        fit = (
            way
            for way in ways
            if obeys(ladder[-1], *way, moves, abs(len(way[0]) - len(ladder[-1])) < 2)
        )
        if way := next(fit, None):
            ladder.append(way[0])
            said.append(way[1])
    if len(ladder) < 2:
        return random_puzzle(rng, jumbled)
    rows = ["?" * len(word) for word in ladder]
    for end in 0, -1:
        rows[end] = ladder[end] if rng.random() < 0.6 else rows[end]
    if "add-remove" in moves:
        rows[1:-1] = [rng.choice([row, "*"]) for row in rows[1:-1]]
    via = (ladder[1],) if len(ladder) > 2 and rng.random() < 0.2 else ()
    free = [row for row, given in enumerate(rows) if not given.isalpha()] if jumbled else []
    texts = [f"Clue. {each}." if each else "Clue" for each in said]
    for row, text in zip(free, rng.sample([texts[row] for row in free], len(free)), strict=True):
        texts[row] = text
    try:
        puzzle = Puzzle(
            rows[0], rows[-1], rows[1:-1], Rules(moves=moves, via=via), clues=texts, jumbled=jumbled
        )
    except BadInput:
        assert jumbled and moves == ("change-two",)
        return random_puzzle(rng, jumbled)
    answers = set()
    for order in set(itertools.permutations([said[row] for row in free])):
        own = [dict(zip(free, order, strict=True)).get(row, each) for row, each in enumerate(said)]
        paths = [()]
        for row, given in enumerate(rows):
            fitting = [w for w in facts if given in ("*", w, "?" * len(w))]
            is_fixed = "*" not in rows[row - 1 : row + 1]
            paths = [
                (*path, word)
                for path in paths
                for word in fitting
                if word not in path
                and (not row or obeys(path[-1], word, own[row], moves, is_fixed))
            ]
        answers.update(path for path in paths if {*via} <= {*path[1:-1]})
    assert tuple(ladder) in answers
    return lexicon, facts, puzzle, answers, said


@pytest.mark.parametrize("jumbled", [False, True])
def test_the_search_agrees_with_brute_force(jumbled):
    rng, ruled = random.Random(19), 0
    for _ in range(80):
        lexicon, facts, puzzle, answers, said = random_puzzle(rng, jumbled)
        solution = solve(lexicon, puzzle)
        ruled += bool(puzzle.ruling)
        if not solution.count_is_exact:
            assert solution.count <= len(answers) and {*solution.ladders(50)} <= answers
            continue
        assert solution.count == len(answers), puzzle
        listed = solution.ladders(10_000, Budget())
        assert sorted(listed) == sorted(answers)
        if puzzle.has_both_ends:
            assert listed == best_first(answers, facts)
        assert all(solves(lexicon, puzzle, ladder) for ladder in listed[:5])
        other = list(listed[0])
        other[rng.randrange(len(other))] = rng.choice(sorted(facts))
        assert solves(lexicon, puzzle, tuple(other)) == (tuple(other) in answers)
        if not jumbled:
            back = solve(lexicon, puzzle.reversed()).ladders(10_000, Budget())
            assert {ladder[::-1] for ladder in back} == answers
            clues = [f"{each}. ({len(w)})" for each, w in zip(said, listed[0], strict=True)][1:]
            assert not check(lexicon, listed[0], puzzle.rules, clues)
    assert ruled > 60


def test_help_in_play_agrees_with_brute_force():
    rng = random.Random(20)
    for _ in range(60):
        lexicon, facts, puzzle, answers, said = random_puzzle(rng, jumbled=False)
        attempt = Attempt.begin(puzzle)
        if not attempt.span:
            continue
        row = rng.choice(attempt.span)
        attempt = replace(attempt, cursor=Cursor(row))
        found = words_that_finish(lexicon, attempt, Budget())
        assert {*found.words} == {ladder[row] for ladder in answers}
        if row == 1 and puzzle.rows[0].word:
            fitting = (w for w in facts if puzzle.rows[1].matches(w) and w not in attempt.words)
            near = {
                w
                for w in fitting
                if obeys(puzzle.start, w, said[1], tuple(sorted(puzzle.rules.moves)), True)
            }
            offered = {*words_one_step_away(lexicon, attempt, Budget()).words}
            assert {*found.words} <= offered <= near
            assert offered == near or puzzle.rows[1].is_open
        for each in attempt.span:
            guess = rng.choice([word for word in sorted(facts) if puzzle.rows[each].matches(word)])
            attempt = attempt.with_row(each, Pattern(guess))
        finish = nearest_finish(lexicon, attempt, Budget())
        least = min(sum(map(str.__ne__, ladder, attempt.words)) for ladder in answers)
        assert finish.ladder in answers and len(finish.take_out) == least
        assert is_true_ladder(lexicon, attempt) == (least == 0)


def test_the_key_obeys_the_instructions(british):
    clues = ("", "Change the first letter", "Add a letter", "")
    puzzle = Puzzle(
        "dog", "bone", ("???", "????"), Rules(moves=("change", "add-remove")), clues=clues
    )
    answer = answer_to(british, Attempt.begin(puzzle), Budget())
    assert answer.words == ("dog", "bog", "bong", "bone") and not answer.is_probable
    stored = Printout(puzzle, ("dog", "don", "done", "bone"))
    assert with_true_answer(british, stored, Budget()).answer == answer.words
    assert faults(british, filled_in(puzzle, stored.answer)) == {
        1: "DOG to DON breaks this step’s rule: change the first letter"
    }
    assert instructions(stored)[1:] == [
        "Follow each word’s instruction to make it from the word before.",
        "At any other step, change one letter, or add or remove one letter.",
    ]


def test_the_matcher_reads_the_clue_alone_and_a_jumbled_instruction_moves_with_it(british):
    clues = ("", "Not short. Add one letter.", "Firewood. Change the first letter.")
    puzzle = Puzzle("dog", "*", ("*",), clues=clues, jumbled=True)
    assert puzzle.clueing.loose == ("Not short", "Firewood")
    solution = solve(british, puzzle)
    assert solution.ladders(1) == [("dog", "log", "long")]
    assert solution.clue_rows(("dog", "log", "long")) == [2, 1]
    placed = puzzle.clueing.placing([2, 1])
    assert (placed.fixed[1], placed.instruction(1)) == ("Firewood", "Change the first letter")
    words = ("dog", "log", "long")
    assert puzzle.ruling_with(placed).rule_obeyed(1, *words[:2])
    assert not puzzle.ruling_with(puzzle.clueing.placing([1, 2])).rule_obeyed(1, *words[:2])


def test_ladders_ranked_by_jumbled_clues_obey_their_instructions(british):
    said = ["Change two letters", "Change the vowel", "Add one letter", ""]
    texts = [
        f"{clue}. {each}" for clue, each in zip(["Cot", "Sack", "Poet", "Bread"], said, strict=True)
    ]
    solution = solve(british, Puzzle("big", "*", ("*",) * 3, clues=("", *texts), jumbled=True))
    ladders = solution.ladders(60, Budget())
    assert len(ladders) == 60 and solution.is_sure is not None
    for ladder in ladders:
        for each, row in zip(said, solution.clue_rows(ladder), strict=True):
            assert MEANINGS[each or "Change one letter"](ladder[row - 1], ladder[row]), ladder


def test_a_pyramid_is_an_ordinary_puzzle(british):
    puzzle = Puzzle("*", "*", ("*",), clues=("Fortress (6)", "Fish plate (5)", "Shoe string (4)"))
    assert str(puzzle) == "?????? ????? ????" and not puzzle.has_letters
    assert solve(british, puzzle).ladders(1) == [("castle", "scale", "lace")]
    assert loads(Puzzle, dumps(puzzle)) == puzzle
    assert str(Puzzle("castle", "ace", ("*", "*"))) == "castle ????? ???? ace"
    for rungs, rules in (("*",), Rules()), (("?????", "????"), Rules(moves="change-two")):
        with pytest.raises(BadInput, match="same length"):
            Puzzle("castle", "ace", rungs, rules)


@pytest.mark.parametrize(
    ("rows", "clue", "reason"),
    [
        ("dog ??? log", "Add a letter", "Step 1 goes from 3 letters to 3, so it cannot follow"),
        ("dog dig big", "Change the last letter", "DOG to DIG breaks this step’s rule"),
        ("dog ??? cat", "Change the last letter", "exactly 2 steps obeys each step’s rule"),
    ],
)
def test_no_ladder_is_explained(british, rows, clue, reason):
    solution = solve(british, replace(Puzzle.parse(rows), clues=("", clue, "")))
    assert solution.outcome is Outcome.NONE and reason in solution.reason


def test_a_rule_that_joins_too_many_pairs_finds_ladders_and_proves_nothing():
    lexicon = Lexicon.from_words(map("".join, itertools.product("abcdefghijklmnop", repeat=3)))
    puzzle = Puzzle("???", "???", (), clues=("", "Change three letters"))
    solution = solve(lexicon, puzzle)
    assert not solution.count_is_exact and len(changed(*solution.ladders(1)[0])) == 3
    kept_both = nearest_finish(lexicon, filled_in(puzzle, ("ppp", "ooo")), Budget())
    assert (kept_both.ladder, kept_both.take_out) == (("ppp", "ooo"), ())
    with pytest.raises(OutOfBudget):
        nearest_finish(lexicon, filled_in(puzzle, ("ppp", "poo")), Budget())


def test_the_clues_choose_the_words_where_a_step_joins_too_many(british):
    clues = {
        "cold": "",
        "card": "Ace or king. Change two letters.",
        "barn": "Farm building. Change two letters.",
        "moon": "Earth's satellite. Change three letters.",
    }
    solution = solve(british, Puzzle("cold", "*", ("*", "*"), clues=(*clues.values(),)))
    assert solution.ladders(1) == [(*clues,)] and not solution.count_is_exact


@pytest.mark.parametrize(
    ("said", "step", "nudge"),
    [
        ("Change two letters", "cold cork", "Change the third and fourth letters of COLD."),
        ("Add two letters", "at boat", "Add two letters to AT."),
        ("Remove two letters, then add one", "cart cab", "Remove two letters from CART, then add"),
        ("Change two letters and rearrange", "cart trip", "Change the C and A of CART, and"),
    ],
)
def test_a_nudge_follows_the_rule(said, step, nudge):
    words = step.split()
    ruling = Puzzle(*words, (), clues=("", said)).ruling
    assert ruling.rule_between(words, 0, 1).nudge(*words).startswith(nudge)
    assert ruling.rule_between(words, 1, 0).joins(*words[::-1])


def typed(attempt, row, text):
    for end in range(len(text) + 1):
        attempt = with_clue(attempt, row, text[:end])
    return attempt


def test_blank_rows_take_their_lengths_as_the_clues_are_typed():
    attempt = Attempt.begin(Puzzle("dog", "???", ("*", "*")))
    attempt = typed(attempt, 1, "Not short. Add two letters.")
    attempt = typed(attempt, 3, "Take away two letters, then add one")
    assert str(attempt.puzzle) == "dog ????? ????? ????"
    assert str(with_clue(attempt, 1, "Not short").puzzle) == "dog ??? ??? ??"
    plain = with_rule_as_text(attempt, 1).puzzle
    assert plain.rows == attempt.puzzle.rows and not plain.clueing.step_into(1)
    assert str(edited(edited(attempt, Cursor(1)), "l").puzzle) == "dog l???? ????? ????"
    pyramid = Attempt.begin(Puzzle("????", "????", ("*",)))
    for row, clue in enumerate(("Fortress (6)", "Fish plate (5)", "Shoe string (4)")):
        pyramid = typed(pyramid, row, clue)
    assert str(pyramid.puzzle) == "?????? ????? ????"


def test_a_school_ladder_takes_other_rules_lengths_and_clues():
    clues = ("", "Change the first letter", "Add a letter", "")
    answer = ("dog", "bog", "bong", "bone")
    attempt = Attempt.begin(Puzzle("dog", "bone", ("*", "*"), clues=clues, answer=answer))
    setup = Setup.of(attempt.puzzle)
    avoiding = with_setup(attempt, replace(setup, rules=Rules(avoid="log")))
    assert str(avoiding.puzzle) == "dog ??? ???? bone"
    longer = with_setup(attempt, replace(setup, between=3))
    assert with_setup(longer, setup).puzzle == attempt.puzzle
    assert not without_print(attempt).puzzle.clues
    assert as_offered(attempt.puzzle, 1, "Marsh") == "Marsh"
    assert as_offered(attempt.puzzle, 2, "Bell sound") == "Bell sound. Add a letter."
