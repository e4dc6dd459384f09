from wordladder_gui.engine import Budget, Lexicon, Move, Puzzle, Rules
from wordladder_gui.engine.play.hints import next_hint
from wordladder_gui.engine.play.judge import State, closest_answer, judge, outlook, still_typing

HEAD_TAIL = Puzzle("head", "tail").with_steps(5)


def faults(lexicon, puzzle, entries):
    return [verdict and verdict.fault for verdict in judge(lexicon, puzzle, entries.split())]


def all_hints(lexicon, puzzle, entries, rung):
    hints, entries = [], tuple(entries.split())
    while "?" in entries[rung]:
        hints.append(next_hint(lexicon, puzzle, entries, rung, hints, Budget()))
        entries = hints[-1].entries
    return [hint.text for hint in hints]


def test_each_finished_rung_is_judged(british):
    assert faults(british, HEAD_TAIL, "hxad ???? tail hall") == [
        "HXAD is not in the word list",
        None,
        "TAIL is used already",
        "TAIL to HALL changes two letters",
    ]


def test_the_papers_words_are_never_blamed(british):
    puzzle = Puzzle.parse("head hxad ???? ???? tail")
    assert faults(british, puzzle, "hxad ???? ????") == [None] * 3
    puzzle = Puzzle.parse("head ???? teal ???? ???? tail")
    assert faults(british, puzzle, "dead teal ???? ????")[:2] == [
        "DEAD to TEAL changes two letters",
        None,
    ]


def test_a_rare_word_is_accepted_and_built_on_only_with_a_bundled_list(british):
    puzzle, entries = Puzzle("wet", "dry").with_steps(4), ("???", "bey", "dey")
    assert outlook(british, puzzle, entries, Budget()).state is State.ON_TRACK
    assert all_hints(british, puzzle, "??? bey dey", 0)[-1] == "The word is BET."
    won = outlook(british, puzzle, ("bet", "bey", "dey"), Budget())
    assert won.state is State.WON and "beat the word list" in won.text
    own = Lexicon.from_words(["bet", "dey"])
    assert faults(own, puzzle, "bet bey dey")[1] == "BEY is not in the word list"


def test_a_win_says_whether_there_is_a_shorter_ladder(british):
    longer = outlook(british, Puzzle("cat", "dog").with_steps(4), ("bat", "bag", "bog"), Budget())
    assert longer.state is State.WON and "shorter ladder: 3 steps" in longer.text


def test_hints_grow_one_at_a_time_and_skip_what_is_on_the_board(british):
    letter, meaning, new, word = all_hints(british, HEAD_TAIL, "heal ??a? tell ????", 1)
    assert letter == "Change the first letter of HEAL."
    assert meaning.startswith("It means: ") and "teal" not in meaning.lower()
    assert (new, word) == ("The first letter is T.", "The word is TEAL.")
    assert all_hints(british, HEAD_TAIL, "heal t??? tell ????", 1) == [meaning, word]


def test_a_hint_warns_before_it_takes_a_word_out(british):
    entries = ("heal", "????", "????", "hall")
    warning = next_hint(british, HEAD_TAIL, entries, 1, [], Budget())
    assert warning.entries == entries and "Take out HALL" in warning.text
    assert next_hint(british, HEAD_TAIL, entries, 1, [warning], Budget()).entries[3] == "????"


def test_the_shown_answer_keeps_the_good_guesses(british):
    ladder = closest_answer(british, HEAD_TAIL, ("????", "teal", "????", "zzzz"), Budget())
    assert ladder[2] == "teal" and len(ladder) == 6


def test_a_free_rung_is_not_blamed_while_it_is_being_typed(british):
    puzzle = Puzzle("cat", "coast", ("*",), Rules(moves=frozenset(Move)))
    assert still_typing(british, puzzle, ("coa",), 0) == ("coa*",)
    assert outlook(british, puzzle, ("coa*",), Budget()).state is State.ON_TRACK
    assert outlook(british, puzzle, ("coa",), Budget()).state is State.OFF_TRACK
    assert still_typing(british, puzzle, ("coat",), 0) == ("coat",)
