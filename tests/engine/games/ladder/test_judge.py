from dataclasses import replace

import pytest

from wordladder_gui.engine import Budget, Lexicon, Puzzle, solve
from wordladder_gui.engine.games.ladder.answer import answer_to, other_ways
from wordladder_gui.engine.games.ladder.judge import State, judge
from wordladder_gui.engine.games.verdict import Mark, Verdict

from .boards import ANY_STEP, begun, judged, typed

HEAD_TAIL = "head ???? ???? ???? ???? tail"


def verdicts(lexicon, attempt):
    found = judge(lexicon, attempt, Budget()).verdicts
    return [found[rung].text if rung in found else None for rung in attempt.span]


def state(lexicon, attempt):
    return judge(lexicon, attempt, Budget()).state


def test_each_finished_rung_is_judged(british):
    assert verdicts(british, begun(HEAD_TAIL, "hxad ???? tail hall")) == [
        "HXAD is not in the word list",
        None,
        "TAIL is used already",
        "TAIL to HALL changes two letters",
    ]


def test_a_given_word_is_never_blamed_for_a_step(british):
    attempt = begun("head ???? teal ???? ???? tail", "dead teal ???? ????")
    assert verdicts(british, attempt)[:2] == ["DEAD to TEAL changes two letters", None]


@pytest.mark.parametrize(
    ("puzzle", "entries", "unlisted"),
    [
        ("foot ???? ???? ???? ???? ball", "fool foll fall call", ["FOLL"]),
        ("foot fool foll fall call ball", "", ["FOLL"]),
        ("foot ???? foll ???? ???? ball", "fool foll fall call", ["FOLL"]),
        ("foot ball", "fool foll fall", ["FOLL"]),
        ("cat cxt cxg dxg dog", "", ["CXT", "CXG", "DXG"]),
    ],
)
def test_a_non_word_never_wins_and_is_marked(british, puzzle, entries, unlisted):
    attempt = begun(puzzle, entries)
    assert state(british, attempt) is not State.WON
    marked = [text for text in verdicts(british, attempt) if text and "word list" in text]
    assert marked == [f"{word} is not in the word list" for word in unlisted]
    allowed = british.amended(allow=[word.lower() for word in unlisted])
    assert state(allowed, attempt) is State.WON


def test_a_shorter_ladder_is_praised_and_may_be_kept_or_not(british):
    attempt = typed(begun("milk ???? ???? ???? ???? ???? pail"), "mill pill pall")
    judgement = judge(british, attempt, Budget())
    assert judgement.state is State.SHORTER and "two rungs to spare" in judgement.text
    assert verdicts(british, attempt) == ["", "", "", None, None]
    assert state(british, attempt) is not State.WON
    assert state(british, replace(attempt, keeps_shorter=True)) is State.WON
    assert state(british, replace(attempt, keeps_shorter=False)) is State.ON_TRACK
    assert typed(replace(attempt, keeps_shorter=True), "<").keeps_shorter is None


def test_a_shorter_ladder_cannot_pass_over_given_letters(british):
    attempt = typed(begun("milk ???? ???? ???? ???? t??? pail"), "mill pill pall")
    assert state(british, attempt) is State.ON_TRACK


def test_with_no_printed_length_any_true_ladder_wins(british):
    fewest = solve(british, Puzzle("mare", "flow")).steps
    (longer,) = solve(british, Puzzle("mare", "flow").with_steps(fewest + 1)).ladders(1)
    attempt = judged(british, begun("mare flow"))
    for word in longer[1:-1]:
        assert state(british, attempt) in (State.READY, State.ON_TRACK)
        attempt = judged(british, typed(attempt, word))
    assert (state(british, attempt), attempt.words) == (State.WON, longer)
    assert f"in {fewest} steps" in other_ways(british, attempt, None, Budget())


@pytest.mark.parametrize(
    ("entries", "keys"),
    [("", "z"), ("", "zzz"), ("heal teal ???? ????", "z"), ("heal teal ???? ????", "+ z")],
)
def test_only_finished_words_are_judged(british, entries, keys):
    attempt = typed(begun(HEAD_TAIL, entries), keys)
    assert state(british, attempt) in (State.READY, State.ON_TRACK)
    assert not any(verdicts(british, attempt))
    assert state(british, typed(attempt, "zzz")) is State.OFF_TRACK


def test_a_free_rung_is_judged_when_it_is_good_or_ended(british):
    attempt = begun("cat c* coast", rules=ANY_STEP)
    assert state(british, typed(attempt, "coa")) is State.READY
    assert state(british, typed(attempt, "coa/")) is State.OFF_TRACK
    assert state(british, typed(attempt, "coat")) is State.WON


def test_a_word_gets_one_verdict(british):
    judgement = judge(british, begun(HEAD_TAIL, "heat ???? ???? ????"), Budget())
    assert judgement.text.startswith("Take out HEAT")
    assert judgement.verdicts == {
        1: Verdict(Mark.LEADS_NOWHERE, "A good step, but it leads nowhere from here")
    }


def test_of_two_words_that_clash_the_one_to_take_out_is_blamed(british):
    attempt = begun(HEAD_TAIL, "herd teal ???? ????")
    assert verdicts(british, attempt)[:2] == ["HERD to TEAL changes three letters", ""]


def test_a_cul_de_sac_leads_nowhere_at_any_length():
    words = Lexicon.from_words("cot cog cab dab")
    judgement = judge(words, begun("cat dog", "cab dab ???"), Budget())
    assert judgement.text == "Take out CAB and DAB and the ladder can be finished."


def test_a_rare_word_is_accepted_and_built_on_only_with_a_bundled_list(british):
    puzzle = "wet ??? ??? ??? dry"
    assert state(british, begun(puzzle, "??? bey dey")) is State.ON_TRACK
    assert "beat the word list" in other_ways(british, begun(puzzle, "bet bey dey"), None, Budget())
    own = Lexicon.from_words(["bet", "dey"])
    assert verdicts(own, begun(puzzle, "bet bey dey"))[1] == "BEY is not in the word list"


def test_the_shown_answer_keeps_the_good_guesses(british):
    ladder = answer_to(british, begun(HEAD_TAIL, "???? teal ???? zzzz"), Budget()).words
    assert ladder[2] == "teal" and len(ladder) == 6


def test_a_real_word_is_not_blamed_for_the_non_word_before_it(british):
    first, second, *_ = verdicts(british, begun(HEAD_TAIL, "hxxd teal ???? ????"))
    assert (first, second) == ("HXXD is not in the word list", "")
