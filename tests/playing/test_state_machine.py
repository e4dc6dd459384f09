"""Random play on every game, in two copies of the program, checked after each move.

The checks use the brute force's own idea of a step, and share nothing with the games.
"""

import tempfile
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import pairwise
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.engine.brute_force import is_step
from wordladder_gui.engine import BadInput, Budget, Lexicon, Move, Puzzle, Rules
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.games.drop.puzzle import DropPuzzle
from wordladder_gui.engine.games.keys import Cursor, Key
from wordladder_gui.engine.games.ladder.editing import cleared, with_clue
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.engine.games.table import KINDS, begin
from wordladder_gui.library.library import Library
from wordladder_gui.library.records import Origin, Record

from .host import Copy

WORDS = "a i at an it in pa pat pan pin pit tit tin tan cat cot dot dog cog can pant pint spit spat"
LISTS = [
    Lexicon.from_words(set(WORDS.split()) - set(without.split()))
    for without in ("", "cot pin", "pat pit pan dot it")
]
UNFIT = {"tit"}
PUZZLES = {
    "ladder": [
        Puzzle("tin", "pit"),
        Puzzle("cat", "dog"),
        Puzzle("cat", "dog").with_steps(3).with_clues(["Baby's bed", "Speck"]),
        Puzzle("cat", "dog").with_steps(3).hiding(("cat", "cot", "cog", "dog")),
        Puzzle("tan", "pit").with_steps(3),
        Puzzle("cat", "pin", ("?a?", "???"), Rules(avoid="can")),
    ],
    "chop": [ChopPuzzle("pant"), ChopPuzzle("tint"), ChopPuzzle("at", is_growing=True)],
    "drop": [
        DropPuzzle((3, 2), (("", ""), ("Metal can", ""))),
        DropPuzzle((2, 3, 4), (("", "", ""),), in_order=True),
    ],
}
assert PUZZLES.keys() == KINDS.keys(), "Add some puzzles of the new game."
KEYS = [
    *"catpinodgx",
    *["cot", "dot", "cog", "pin", "pan", "pat", "tit"],
    *Key,
    Cursor(1, 0),
    Cursor(2, 1),
]
copies, kinds = st.sampled_from([0, 0, 0, 1]), st.sampled_from([*KINDS])


def ladders(words, puzzle):
    """Every answer of a fixed length, or else those of up to five steps."""
    usable = {*words} - {*puzzle.rules.avoid} | {puzzle.end}
    paths, found = [(puzzle.start,)], []
    for _ in range(puzzle.steps or 5):
        paths = [
            (*path, word)
            for path in paths
            for word in usable - {*path}
            if path[-1] != puzzle.end and is_step(path[-1], word, puzzle.rules.moves)
        ]
        found += [path for path in paths if is_true(words, puzzle, path)]
    return found


def is_true(words, puzzle, answer):
    if isinstance(puzzle, DropPuzzle):
        move = Move.ADD_REMOVE if puzzle.in_order else Move.ADD_REARRANGE
        steps = (pair for n, pair in enumerate(pairwise(answer), 1) if n % len(puzzle.lengths))
        return (
            tuple(map(len, answer)) == puzzle.lengths * len(puzzle.clues)
            and all(is_step(a, b, {move}) for a, b in steps)
            and {*answer} <= {*words}
        )
    if isinstance(puzzle, ChopPuzzle):
        way = 1 if puzzle.is_growing else -1
        steps = (
            len(b) - len(a) == way and is_step(a, b, {Move.ADD_REMOVE}) for a, b in pairwise(answer)
        )
        is_whole = puzzle.is_growing or len(answer[-1]) == 1
        return answer[0] == puzzle.word and is_whole and all(steps) and {*answer[1:]} <= {*words}
    fits = puzzle.rungs is None or (
        len(answer) == len(puzzle.rows)
        and all(row.matches(word) for row, word in zip(puzzle.rows, answer, strict=True))
    )
    return (
        fits
        and (answer[0], answer[-1]) == (puzzle.start, puzzle.end)
        and all(is_step(a, b, puzzle.rules.moves) for a, b in pairwise(answer))
        and len({*answer}) == len(answer)
        and {*answer[1:-1]} <= {*words} - {*puzzle.rules.avoid}
    )


def work_on(record):
    """All that the user has put in, as a bag that pays no heed to which row holds what."""
    attempt = record.attempt
    if attempt.kind == "drop":
        return Counter(attempt.guesses)
    if attempt.kind == "chop":
        return Counter([*attempt.found, *attempt.path[1:]])
    hidden = [
        rung.given.filled_with(rung.guess) for rung in attempt.hidden if not rung.guess.is_blank
    ]
    rows = [row for row, given in zip(attempt.rows, attempt.givens, strict=True) if row != given]
    clues = [*attempt.puzzle.clues, *(rung.clue for rung in attempt.hidden)]
    return Counter([*(row.word for row in (*rows, *hidden)), *clues]) - Counter({"": 999})


def progress_of(record):
    score = record.score
    return score.won_at, score.shown_at, len(record.attempt.hints)


class Play(RuleBasedStateMachine):
    @initialize(data=st.data())
    def launch(self, data):
        self.folder = tempfile.TemporaryDirectory()
        self.copies = [self.launched() for _ in range(2)]
        self.once_set, self.finals = set(), {}
        self.copies[0].use_list(data.draw(st.sampled_from(LISTS)))
        for kind in KINDS:
            self.open(0, kind, data.draw(st.integers(0, 5)), False)
            self.hint(0, kind, data.draw(st.sampled_from([12, 5, 0])))

    def launched(self):
        return Copy(Path(self.folder.name), LISTS[0])

    def teardown(self):
        if hasattr(self, "folder"):
            self.folder.cleanup()

    def note_if_set(self, play):
        if play.record and play.record.summary.is_set:
            self.once_set.add(play.record.started)

    def settle(self, copy):
        for play in self.copies[copy].desk.plays.values():
            self.note_if_set(play)
            play.judge()
        self.copies[copy].finish_jobs()

    def playing(self, copy, kind):
        play = self.copies[copy].desk.plays[kind]
        return play if play.record else None

    def listed(self, copy):
        return [*self.copies[copy].library.records()]

    def assert_listed(self, record, records):
        if record.score.has_work:
            assert any(
                (each.attempt, progress_of(each)) == (record.attempt, progress_of(record))
                for each in records
            ), record

    @rule(copy=copies, kind=kinds, number=st.integers(0, 5), is_daily=st.booleans())
    def open(self, copy, kind, number, is_daily):
        desk, puzzle = self.copies[copy].desk, PUZZLES[kind][number % len(PUZZLES[kind])]
        left = desk.plays[kind].record
        if is_daily and kind in {*DailyKind}:
            desk.open(Record(begin(puzzle), Origin.DAILY, Daily(DailyKind(kind), date(2027, 1, 1))))
        else:
            desk.open_puzzle(puzzle)
        self.settle(copy)
        assert desk.plays[kind].attempt.puzzle == puzzle
        if left:
            self.assert_listed(left, self.listed(copy))

    @rule(copy=copies, kind=kinds, keys=st.lists(st.sampled_from(KEYS), min_size=1, max_size=4))
    def type(self, copy, kind, keys):
        if play := self.playing(copy, kind):
            for key in keys:  # faster than the judge
                play.press(key)
            self.settle(copy)

    @rule(copy=copies, words=st.lists(st.sampled_from(WORDS.split()[:12]), max_size=12))
    def enter_words(self, copy, words):
        self.type(copy, "chop", [key for word in words for key in (word, Key.ENTER)])

    @rule(copy=copies, letters=st.sampled_from(["ot", "an", "in"]))
    def type_over_a_word(self, copy, letters):
        if (play := self.playing(copy, "ladder")) and (word := play.attempt.rows[1].word):
            self.type(copy, "ladder", [Cursor(1, 0), word[0], *letters])

    @rule(copy=copies, kind=kinds, times=st.sampled_from([1, 3, 12]))
    def hint(self, copy, kind, times):
        for _ in range(times if (play := self.playing(copy, kind)) else 0):
            play.hint(lambda _: None)
            self.settle(copy)

    @rule(copy=copies, kind=kinds, direction=st.sampled_from([-1, -1, 1]))
    def undo(self, copy, kind, direction):
        if play := self.playing(copy, kind):
            plays = self.copies[copy].desk.plays.values()
            started, others = play.record.started, [p.record for p in plays if p is not play]
            name = play.record.summary.name
            play.go(direction)
            assert play.record.started == started and play.record.summary.name == name
            assert others == [p.record for p in plays if p is not play]
            self.settle(copy)

    @rule(copy=copies, kind=kinds)
    def look(self, copy, kind):
        def show(answer, note_look):
            before, has_more = play.score, play.record.summary.is_whole is False
            note_look()
            if not answer.words or (before.is_won and not has_more):
                assert play.score == before
            elif before.is_won:
                assert play.score.status == before.status and not play.is_at_stake
            else:
                assert play.score.status == "shown"

        if play := self.playing(copy, kind):
            play.reveal(lambda _, answer, __: answer, show, print)
            self.settle(copy)

    @rule(copy=copies, kind=kinds)
    def play_again(self, copy, kind):
        if play := self.playing(copy, kind):
            old = play.record
            play.replay()
            self.settle(copy)
            assert play.score.is_second_try or not old.score.has_work
            assert play.score.shown_at or not old.score.shown_at
            self.assert_listed(old, self.listed(copy))

    @rule(
        copy=copies,
        changes=st.lists(
            st.one_of(
                st.sampled_from([None, 0, 1, 2, 4]).map(lambda count: {"between": count}),
                st.sampled_from([Rules(), Rules(avoid="cot"), Rules(avoid="pin")]).map(
                    lambda rules: {"rules": rules}
                ),
            ),
            min_size=1,
            max_size=3,
        ),
    )
    def change_the_setup(self, copy, changes):
        setup = self.copies[copy].setup
        for change in changes if (play := self.playing(copy, "ladder")) else ():
            before = play.record
            with suppress(BadInput):
                setup.choose(replace(setup.shown, **change))
            setup.begin(None)
            self.note_if_set(play)
            assert before.score.is_won or work_on(play.record) >= work_on(before)
            if before.daily or before.score.is_won:
                self.assert_listed(before, self.listed(copy))
        self.settle(copy)

    @rule(copy=copies, what=st.sampled_from(["clue", "swap", "clear"]))
    def edit(self, copy, what):
        if play := self.playing(copy, "ladder"):
            with suppress(BadInput):
                if what == "clue":
                    play.edit(with_clue(play.attempt, 1, "Saucepan"))
                elif what == "swap":
                    before, was_won = work_on(play.record), play.score.is_won
                    self.copies[copy].setup.swap()
                    assert was_won or work_on(play.record) == before
                else:
                    play.move(cleared(play.attempt))
            self.settle(copy)

    @rule(copy=copies, lists=st.permutations(LISTS))
    def change_the_list(self, copy, lists):
        plays = [play for play in self.copies[copy].desk.plays.values() if play.record]
        before = [work_on(play.record) for play in plays]
        for each in lists:
            self.copies[copy].use_list(each)
            self.settle(copy)
            assert [work_on(play.record) for play in plays] == before

    @rule(copy=copies, kind=kinds)
    def delete_and_take_it_back(self, copy, kind):
        if (play := self.playing(copy, kind)) and (record := play.record).touched:
            restore = self.copies[copy].desk.delete(record)
            assert play.record is None and record.id not in [r.id for r in self.listed(copy)]
            restore()
            self.assert_listed(record, self.listed(copy))

    @rule(copy=copies)
    def restart(self, copy):
        """Both copies save, and all that either has in play is then on disk."""
        for each in self.copies:
            each.quit()
        on_disk = [*Library(Path(self.folder.name), print).records()]
        for _, each, play in self.records_in_play():
            record = play.record
            # The other copy may have carried this try on, from where this one left or found it.
            is_only_found = record in each.library.left_open.values()
            same_try = (other for other in on_disk if other.started == record.started)
            if not any(is_only_found or other.id != record.id for other in same_try):
                self.assert_listed(record, on_disk)
        self.copies[copy] = self.launched()
        self.finals = {key: final for key, final in self.finals.items() if key[0] != copy}
        self.settle(copy)

    def records_in_play(self):
        for number, copy in enumerate(getattr(self, "copies", ())):
            yield from ((number, copy, p) for p in copy.desk.plays.values() if p.record)

    @invariant()
    def every_answer_is_true_and_fit(self):
        for _, copy, play in self.records_in_play():
            attempt, puzzle = play.attempt, play.attempt.puzzle
            answer = play.game.answer(copy.lexicon, attempt, Budget()).words
            assert not answer or is_true(copy.lexicon, puzzle, answer), answer
            if play.kind == "ladder" and not any(puzzle.clues):
                answer = play.game.answer(copy.lexicon, begin(puzzle), Budget()).words
                every = ladders(copy.lexicon, puzzle)
                assert answer or not every
                assert UNFIT.isdisjoint(answer) or not any(map(UNFIT.isdisjoint, every))

    @invariant()
    def wins_looks_and_hints_are_final(self):
        for number, _, play in self.records_in_play():
            record = play.record
            won_at, shown_at, hints = now = progress_of(record)
            board = record.attempt if play.is_over else None
            key = number, record.started, id(play.undo)
            (was_won_at, was_shown_at, had_hints), was_board, _ = self.finals.get(
                key, (now, None, 0)
            )
            assert was_won_at in (None, won_at) and was_shown_at in (None, shown_at)
            assert hints >= had_hints and was_board in (None, board)
            self.finals[key] = now, board, play.undo

    @invariant()
    def a_complete_tree_has_every_word_and_no_look(self):
        for _, _, play in self.records_in_play():
            if play.score.is_complete:
                assert play.score.is_won and play.score.shown_at is None
                assert {*play.attempt.to_find[1:]} <= {*play.attempt.found}

    @invariant()
    def work_is_listed_and_an_empty_draft_is_not(self):
        for number, copy, play in self.records_in_play():
            record = play.record
            if record.attempt.has_work:
                assert record.touched is not None
            assert all("Both versions" in each for each in copy.troubles)
            for each in self.listed(number):
                puzzle = each.attempt.puzzle
                is_bare = (
                    puzzle in (Puzzle("tin", "pit"), Puzzle("cat", "dog"), ChopPuzzle("pant"))
                    and not each.daily
                )
                assert each.score.has_work or not is_bare or each.started in self.once_set


TestPlay = Play.TestCase
TestPlay.settings = settings(max_examples=80, stateful_step_count=30)
