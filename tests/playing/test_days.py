from dataclasses import replace
from datetime import date

import pytest

from wordladder_gui.engine import Budget, Lexicon, Puzzle
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.engine.games.score import Score
from wordladder_gui.engine.games.table import begin
from wordladder_gui.library.library import Library
from wordladder_gui.library.records import Origin, Record
from wordladder_gui.playing.days import day_puzzle

DAILY = Daily(DailyKind.LADDER, date(2026, 12, 31))
UNSCHEDULED = Puzzle("side", "kick")


@pytest.mark.parametrize(
    ("is_begun", "list_id", "is_kept"),
    [
        (True, "british", True),
        (True, "large", True),
        (False, "british", False),
        (True, "own-1", False),
    ],
)
def test_a_day_that_was_played_keeps_its_puzzle(tmp_path, british, is_begun, list_id, is_kept):
    library = Library(tmp_path, pytest.fail)
    library.open()
    record = Record(begin(UNSCHEDULED), Origin.DAILY, DAILY, Score(is_begun=is_begun))
    library.keep(replace(record, list_id="american"))
    lexicon = Lexicon.from_words(british.table(4).words) if "own" in list_id else british
    found = day_puzzle(library, DAILY, list_id, lexicon, Budget()).record
    assert (found.attempt.puzzle == UNSCHEDULED) == is_kept
