import pytest

from wordladder_gui.engine import Budget, Puzzle, Rules
from wordladder_gui.engine.games.ladder.attempt import Attempt
from wordladder_gui.engine.games.ladder.hints import hints_by_row, with_hint
from wordladder_gui.engine.games.ladder.judge import State, judge
from wordladder_gui.engine.ladder.reading.writing import read_back, written_out

SCHOOL = {
    "dog": "",
    "log": "Firewood. Change the first letter.",
    "long": "Not short. Add one letter.",
    "song": "Something you sing. Change one letter.",
    "sand": "Grains on a beach. Change two letters.",
    "stand": "Be on your feet. Add one letter.",
    "start": "Begin. Change two letters.",
    "star": "It twinkles at night. Take away one letter.",
    "rats": "Rodents. Rearrange the letters.",
    "ray": "Beam of light. Take away two letters, then add one.",
}
PYRAMID = {"castle": "Fortress (6)", "scale": "Fish plate (5)", "lace": "Shoe string (4)"}
BARE = {"dog": "", "bog": "Change the first letter", "bong": "Add a letter", "bone": ""}


@pytest.mark.parametrize(
    ("clued", "nudge"),
    [
        (SCHOOL, "hange the second and fourth letters of SONG."),
        (PYRAMID, "The fourth letter is probably T."),
        (BARE, "Add a letter to BOG: it will be the third letter."),
    ],
)
def test_hints_finish_a_ladder_whose_steps_have_their_own_rules(british, clued, nudge):
    start, *rungs, end = ("*" if clue else word for word, clue in clued.items())
    puzzle = Puzzle(start, end, tuple(rungs), Rules(), clues=(*clued.values(),))
    attempt, told = Attempt.begin(puzzle), set()
    while hinted := with_hint(british, attempt, Budget()):
        attempt = hinted
        told.update(*hints_by_row(british, attempt).values())
    assert attempt.words == (*clued,) and any(nudge in each for each in told)
    assert judge(british, attempt, Budget()).state is State.WON
    assert read_back(written_out(puzzle)) == puzzle
