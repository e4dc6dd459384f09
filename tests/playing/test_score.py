"""No help and practice, in every game, without the window."""

import shutil
from dataclasses import replace
from datetime import date

import pytest

from tests.engine.games.drop.test_game import ANSWER, SET
from tests.library.test_stored_formats import STORED
from wordladder_gui.engine import Budget, Lexicon, Puzzle, Rules
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.games.drop.telling import live_line
from wordladder_gui.engine.games.keys import Key
from wordladder_gui.engine.games.ladder.editing import with_puzzle
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.engine.games.score import progress
from wordladder_gui.engine.games.table import begin
from wordladder_gui.library.records import Origin, Record
from wordladder_gui.playing.results import results_of

from .host import Copy

WORDS = Lexicon.from_words("cat cot cog dot dog bat cart carts art at a laces " + " ".join(ANSWER))
DAILY = Daily(DailyKind.LADDER, date.today())
GAMES = {
    "ladder": (Puzzle("cat", "dog"), ["cot", "dot"]),
    "chop": (ChopPuzzle("cat"), ["at", Key.ENTER, "a", Key.ENTER]),
    "drop": (SET, [*ANSWER]),
}


class Player(Copy):
    def __init__(self, folder, *, wants_help=False):
        super().__init__(folder, WORDS)
        self.wants_help = wants_help

    def open(self, puzzle, daily=None):
        record = Record(begin(puzzle), Origin.DAILY if daily else Origin.TYPED, daily)
        self.desk.open(record)
        self.play = self.desk.plays[record.attempt.kind]
        self.press()
        return self.play

    def press(self, *keys):
        for key in keys:
            for each in key if isinstance(key, str) else [key]:
                self.play.press(each)
                self.finish_jobs()
        self.play.judge()
        self.finish_jobs()

    def said(self):
        return progress(self.play.record.summary, self.play.score)


@pytest.fixture
def player(tmp_path):
    return Player(tmp_path)


@pytest.fixture(params=GAMES)
def keys(request, player):
    puzzle, keys = GAMES[request.param]
    player.open(puzzle)
    return keys


def test_no_help_refuses_hints_and_is_in_the_result(player, keys):
    player.play.hint(player.tell)
    player.press(*keys[:-1])
    player.wants_help = True  # on some other board
    player.play.hint(player.tell)
    player.press(keys[-1])
    assert len(player.told) == 2 and player.play.score.is_won and "no help" in player.said()


def test_no_help_must_be_on_for_the_first_move(player, keys):
    player.wants_help = True
    player.press(*keys[:-1])
    player.wants_help = False
    player.press(keys[-1])
    assert player.play.score.is_won and "no help" not in player.said()


@pytest.mark.parametrize("is_begun", [False, True])
@pytest.mark.parametrize("way", ["undo", "clear", "play again", "relaunch", "open afresh"])
def test_nothing_regains_no_help(tmp_path, player, keys, way, is_begun):
    play = player.play
    player.press(*keys[:-1] * is_begun)
    play.note_help()
    while way == "undo" and play.can_go(-1):
        play.go(-1)
    play.move(play.attempt.afresh())
    if way == "play again":
        play.replay()
    elif way == "open afresh":
        player.open(play.attempt.puzzle)
    elif way == "relaunch":
        player.quit()
        player = Player(tmp_path)
        player.play = player.desk.plays[play.kind]
    player.press(*keys)
    assert player.play.score.is_won and "no help" not in player.said()


def test_help_after_the_end_takes_nothing_away(player, keys):
    player.press(*keys)
    first = player.play.record
    player.play.note_help()
    player.wants_help = True
    player.play.replay()
    player.press(*keys)
    assert "no help" not in player.said()
    player.desk.resume(first)
    player.press()
    assert "no help" in player.said()


def test_help_in_a_copy_of_the_daily_counts_for_the_daily(player):
    play = player.open(Puzzle("cat", "dog"), DAILY)
    player.press("cot")
    daily, player.wants_help = play.record, True
    play.edit(with_puzzle(play.attempt, Puzzle("cat", "dog").with_steps(4)))
    player.press("c")
    player.desk.resume(daily)
    player.finish_jobs()
    player.press("dot")
    assert play.record.daily and play.score.is_won and "no help" not in player.said()


def test_a_paused_puzzle_takes_no_keys_and_no_time(player, keys):
    play = player.play
    player.press(*keys[:-1])
    before = play.record
    play.set_paused(True)
    play.tick(5)
    play.go(-1)
    player.press(keys[-1])
    assert play.record == before
    play.set_paused(False)
    play.tick(2)
    player.press(keys[-1])
    assert play.score.is_won and play.score.seconds == 2


def test_a_true_ladder_that_is_not_the_setters_is_told_so_with_no_word_named(player):
    grid = Puzzle("cat", "dog", ("???",) * 2, clues=("", "Baby’s bed", "Gear tooth", ""))
    play = player.open(grid.hiding(("cat", "cot", "cog", "dog")))
    player.press("cot", "dot")
    for reply in None, False:
        play.move(replace(play.attempt, keeps_shorter=reply))
        player.press()
        found = play.judgement
        assert "not the setter’s" in found.heading and "DOT" not in found.text and not found.fits
    play.move(replace(play.attempt, keeps_shorter=True))
    player.press()
    assert play.score.is_won


def test_a_full_ladder_that_misses_its_via_is_told_so(player):
    play = player.open(Puzzle("cat", "dog", ("???",) * 2, Rules(via="cog")))
    player.press("cot", "dot")
    assert "COG" in play.judgement.text and not play.score.is_won


def test_a_true_drop_that_is_not_the_setters_is_told_so_with_no_word_named(player):
    play = player.open(SET)
    player.press(*(word.replace("scale", "laces") for word in ANSWER))
    line = live_line(play.attempt, play.judgement)[1]
    assert play.judgement.doubts == ("laces",) and not play.judgement.fits
    assert "not sure" in line and "LACES" not in line


@pytest.mark.parametrize("wants_help", [False, True])
def test_a_dead_end_is_pointed_out_only_with_help(player, wants_help):
    player.wants_help = wants_help
    play = player.open(ChopPuzzle("at", is_growing=True))
    player.press("bat", Key.ENTER)
    assert ("dead end" in play.attempt.entry.reply) == wants_help


def test_the_try_that_is_finished_first_is_the_result_even_if_it_is_deleted(player):
    play = player.open(Puzzle("cat", "dog"), DAILY)
    player.press("cot")
    begun_first = play.record
    play.replay()
    player.press("cot", "cog")
    assert not play.score.is_practice
    player.desk.delete(play.record)
    player.desk.resume(begun_first)
    player.finish_jobs()
    player.press("dot")
    assert player.said().startswith("✓ Practice")
    assert results_of(player.library, DAILY.day, DAILY.day).records[DAILY.kind].is_deleted


@pytest.mark.parametrize("sample", sorted(each.name for each in STORED.iterdir()))
def test_opening_and_replaying_old_work_changes_no_run_or_count(tmp_path, british, sample):
    shutil.copytree(STORED / sample, tmp_path / "home")
    player = Player(tmp_path / "home")
    player.lexicon, before = british, player.library.standing()
    for record in [*player.library.records()]:
        player.desk.open(record)
        player.play = play = player.desk.plays[record.attempt.kind]
        player.press()
        assert not play.score.is_unaided or not record.score.has_work
        if record.daily and record.score.is_won and play.kind == "ladder":
            play.replay()
            player.press(*play.game.answer(british, play.attempt, Budget()).words[1:-1])
            assert play.score.is_won and play.score.is_practice
    assert player.library.standing() == before
