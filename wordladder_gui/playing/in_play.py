"""The one owner of a puzzle in play, whatever its game."""

import math
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, Generic, TypeVar

from ..engine import BadInput, Budget, Lexicon
from ..engine.games.game import Answer, AnyAttempt, Attempt, Game, Judgement
from ..engine.games.keys import Press
from ..engine.games.score import Score, Status, helped, is_at_stake, looked_at
from ..engine.games.table import game_named
from ..library.codec import encode
from ..library.library import WordMark
from ..library.records import Record
from .fair_play import without_allowances, without_allowed_words
from .host import Host
from .tries import following, helped_meanwhile, tried_before
from .undo import Undo

Shown = TypeVar("Shown")
Spoiler = Callable[[Record[Any], str, Callable[[Score], Score]], object]
"""Hears that a record has given away puzzles of some name, and how that changes their score."""
SOLVED_ALREADY = "This one is solved. Choose Play again to start afresh."
HELP_IS_OFF = "That is help, and No help is on."
_LONGEST_SITTING_SECONDS = 3600
_SECONDS_BETWEEN_SAVES = 15


class PuzzleInPlay(Generic[Attempt, Judgement]):
    """Holds one game's open puzzle, with its undo, its clock and its score, and saves each change.

    Only `_adopt` changes the record, and it never lets a win, any help or a look go.
    """

    def __init__(self, kind: str, host: Host, on_spoilt: Spoiler) -> None:
        self.kind, self._host, self._on_spoilt = kind, host, on_spoilt
        self.listeners: list[Callable[[], object]] = []
        """Each is called after any change."""
        self.tell: Callable[[str], object] = host.tell
        """Hears why a key was refused."""
        self.record: Record[Attempt] | None = None
        self.judgement: Judgement | None = None
        """The latest of this puzzle in this word list. It may be of an earlier board."""
        self.judged: Attempt | None = None
        """The board that `judgement` is of."""
        self.trouble = ""
        """Why that board has no judgement, if it has none."""
        self.is_opening = False
        """Whether the library is still being asked for earlier work on this puzzle."""
        self.others: list[Record[Any]] = []
        """The library's other records with the same end words, newest first."""
        self.undo = Undo[Attempt]()
        self._left: tuple[Record[Attempt] | None, Undo[Attempt]] = None, self.undo
        self._keys: list[Press] = []
        self._asked: Attempt | None = None
        self._hinting: Attempt | None = None
        self._unsaved_seconds = 0.0
        self._is_paused = False

    @property
    def game(self) -> Game[Any, Attempt, Judgement]:
        return game_named(self.kind)

    @property
    def current(self) -> Record[Attempt]:
        assert self.record is not None
        return self.record

    @property
    def attempt(self) -> Attempt:
        return self.current.attempt

    @property
    def score(self) -> Score:
        return self.current.score

    @property
    def is_over(self) -> bool:
        """Whether the board takes no more moves."""
        return self.score.is_won and not self.game.goes_on_after_win

    @property
    def is_at_stake(self) -> bool:
        """Whether there is still something to earn: the win, or to complete the puzzle."""
        return self.record is not None and is_at_stake(self.record.summary, self.score)

    @property
    def is_timed(self) -> bool:
        """Whether the try is still going on, so that its time and any help count."""
        return self.record is not None and (not self.score.is_won or self.is_at_stake)

    @property
    def is_paused(self) -> bool:
        return self._is_paused and self.is_timed

    @property
    def withholds_help(self) -> bool:
        """Whether No help is on. An unaided try keeps it on, whatever is chosen on other boards."""
        return self.is_timed and (self.score.is_unaided or not self._host.wants_help)

    @property
    def would_be_spoilt(self) -> bool:
        """Whether showing the answer would cost the solver something, so that they are asked."""
        return self.is_at_stake and (self.attempt.has_work or self.current.daily is not None)

    def open(self, record: Record[Attempt] | None, *, resumes: bool = False) -> None:
        """Turn to another puzzle. With `resumes`, earlier work on it takes its place if found."""
        self._host.cancel(self._job("recall"), self._job("reveal"))
        self.close()
        # Going straight back to the last puzzle finds its undo as it was.
        (left, left_undo), self._left = self._left, (self.record, self.undo)
        is_back = (
            left and record and (left.started, left.attempt) == (record.started, record.attempt)
        )
        self.record, self.undo = record, left_undo if is_back else Undo()
        self.others, self._keys, self._is_paused = [], [], False
        self._forget_judgement()
        self.is_opening = record is not None and resumes
        self._host.library.leave_open(self.kind, record)
        self._notify()
        if record:
            self.recall()

    def close(self) -> None:
        """Store all there is, even if the look-up for earlier work has not come back."""
        was_opening, self.is_opening = self.is_opening, False
        if was_opening or self._unsaved_seconds:
            self.save()

    def replay(self) -> None:
        """Begin the puzzle afresh. The last try stays in the library."""
        old = self.current
        fresh = old.begun_afresh()
        self.open(replace(fresh, score=following(replace(fresh, started=math.inf), [old])))
        self.save()

    def press(self, key: Press) -> None:
        """Play a key. It may wait for a judgement, so that fast typing cannot run past a win."""
        if not self.is_paused:
            self._keys.append(key)
            self._play_keys()

    def move(self, attempt: Attempt, step: object = None) -> None:
        """Make a change to the board that can be undone. Raise BadInput if the puzzle is over."""
        if attempt != self.attempt:
            if self.is_over:
                raise BadInput(SOLVED_ALREADY)
            self.undo.note(self.attempt, step)
        self._adopt(attempt)
        self.judge()

    def edit(self, attempt: Attempt, step: object = None) -> None:
        """Change the puzzle itself. A daily or a won puzzle stays as it is, and a copy changes.

        Edits in a row with the same `step` are undone together.
        """
        old = self.current
        if encode(attempt.puzzle) != encode(old.attempt.puzzle):  # equality ignores the title
            if old.daily or old.score.is_won:
                self.open(Record(old.attempt.afresh() if old.score.is_won else old.attempt))
            if old.score.is_won:  # or the copy would be won too, without being played
                attempt = attempt.afresh()
            self.undo.note(self.attempt, step)
            if attempt.puzzle != old.attempt.puzzle:
                self._forget_judgement()
        self._adopt(attempt)

    def can_go(self, direction: int) -> bool:
        """Say whether there is a step to undo, for -1, or to redo, for 1."""
        return bool(
            self.record and not (self.is_over or self.is_paused) and self.undo.next(direction)
        )

    def go(self, direction: int) -> None:
        if self.can_go(direction):
            other = self.undo.go(direction, self.attempt)
            if other.puzzle != self.attempt.puzzle:
                self._forget_judgement()
            self._adopt(other.keeping(self.attempt))

    def tick(self, seconds: float) -> None:
        if self.record and self.is_timed and not self.is_paused:
            score = replace(self.score, seconds=self.score.seconds + seconds)
            self.record = replace(self.record, score=score)
            self._unsaved_seconds += seconds
            if self._unsaved_seconds >= _SECONDS_BETWEEN_SAVES:
                self.save()

    def set_paused(self, is_paused: bool) -> None:
        """Stop the clock and take no keys, or go on. The window must cover a paused puzzle."""
        self._is_paused = is_paused
        if is_paused:
            self._host.cancel(self._job("reveal"), self._job("present"))
        self.save_time()
        self._notify()

    def note_help(self) -> None:
        """Record that help has been given or switched on. This try can then never be unaided."""
        if self.is_timed:
            self.record = self._host.library.keep(replace(self.current, score=helped(self.score)))
            self.save()
            self._notify()

    def save_time(self) -> None:
        """Store any seconds that the clock has counted since the last save."""
        if self._unsaved_seconds:
            self.save()

    def save(self) -> None:
        """Store the record, unless it is still a draft with nothing worth listing."""
        if (record := self.record) is None:
            return
        self._unsaved_seconds = 0
        is_worth_it = record.touched is not None or record.score.has_work
        if is_worth_it or (not self.is_opening and (record.daily or record.summary.is_set)):
            self.record = self._host.library.keep(record)
        self._host.library.leave_open(self.kind, self.record)

    def run(
        self,
        key: str,
        work: Callable[[Lexicon, Budget], Shown],
        on_done: Callable[[Shown], object],
        on_failed: Callable[[str], object],
        label: str = "Checking…",
    ) -> None:
        """Do `work` on a worker, with the words that this puzzle takes."""
        marks = self._host.library.marks
        never = frozenset(word for word in marks if marks[word] is WordMark.NEVER_SUGGEST)
        is_narrowed = self.current.daily is not None and len(never) < len(marks)

        def in_its_list(lexicon: Lexicon, budget: Budget) -> Shown:
            return work(without_allowed_words(lexicon, never) if is_narrowed else lexicon, budget)

        self._host.run(key, in_its_list, on_done, label=label, on_failed=on_failed)

    def judge(self) -> None:
        """Have the board judged, unless it has been. That is how a win comes to be recorded."""
        if self.record is None or _is_same(self._asked, self.attempt):
            return
        self._asked, game, with_help = self.attempt, self.game, not self.withholds_help
        attempt = self.attempt
        self.run(
            self._job("judge"),
            lambda lexicon, budget: game.judge(lexicon, attempt, budget, with_help=with_help),
            partial(self._take_judgement, attempt),
            partial(self._take_judgement, attempt, None),
        )

    def judge_anew(self) -> None:
        """Drop the judgement, since the word list or No help has changed. No guess is touched."""
        self._forget_judgement()
        self._notify()
        self._play_keys()

    def hint(self, otherwise: Callable[[str], object]) -> None:
        """Take the next hint, or tell `otherwise` why there is none."""
        attempt, game = self.attempt, self.game
        if self.withholds_help:
            otherwise(HELP_IS_OFF)
            return
        if self._hinting is attempt:
            return  # To start again at each impatient press would never bring a slow hint.
        self._hinting = attempt

        def take(
            hinted: Attempt | None, why: str = "There is no hint to give for this board."
        ) -> None:
            self._hinting = None
            if hinted is None:
                otherwise(why)
            elif self.attempt == attempt:
                self.take_hint(hinted)

        self.run(
            self._job("hint"),
            lambda lexicon, budget: game.hint(lexicon, attempt, budget),
            take,
            partial(take, None),
        )

    def take_hint(self, hinted: Attempt) -> None:
        if not (self.is_over or self.withholds_help):
            # A hint is a step only if it writes, and it never costs the steps undone.
            if hinted != self.attempt.keeping(hinted) and not self.can_go(1):
                self.undo.note(self.attempt)
            self._adopt(hinted)
            self.judge()

    def reveal(
        self,
        prepare: Callable[[Lexicon, Any, Budget], Shown],
        show: Callable[[Shown, Callable[[], None]], object],
        on_failed: Callable[[str], object],
        *,
        board: Attempt | None = None,
        purpose: str = "reveal",
    ) -> None:
        """Hand the window the game's answer, to this board or the one in play.

        `prepare` turns the answer into what will be shown, on the worker. `show` gets that, and a
        function that it must call when any of the answer comes into view, to record the look.
        """
        attempt, game, asked = board or self.attempt, self.game, self.current

        def work(lexicon: Lexicon, budget: Budget) -> tuple[Answer, Shown]:
            answer = game.answer(lexicon, attempt, budget)
            return answer, prepare(lexicon, answer, budget)

        def look(answer: Answer) -> None:
            if answer.words:
                if self.is_at_stake and self.current.started == asked.started:
                    self.rescore(looked_at)
                self._on_spoilt(asked, game.name_of(answer.words), looked_at)

        self.run(
            self._job(purpose),
            work,
            lambda found: show(found[1], partial(look, found[0])),
            on_failed,
            "Searching…",
        )

    def stop_revealing(self, purpose: str = "reveal") -> None:
        self._host.cancel(self._job(purpose))

    def rescore(self, change: Callable[[Score], Score]) -> None:
        self._adopt(self.attempt, change(self.score))

    def recall(self) -> None:
        """Look up the other tries at this puzzle, which may be another window's."""
        asked, library = self.current, self._host.library
        name = asked.summary.name

        def work(_lexicon: Lexicon, _budget: Budget) -> list[Record[Any]]:
            return library.tries(kind=self.kind, name=name)

        def failed(_reason: str) -> None:
            self._take_tries(asked, [])

        self._host.run(
            self._job("recall"), work, partial(self._take_tries, asked), label="", on_failed=failed
        )

    def _take_tries(self, asked: Record[Attempt], found: list[Record[Any]]) -> None:
        record, was_opening, self.is_opening = self.current, self.is_opening, False
        others = [each for each in found if each.id not in (asked.id, record.id)]
        puzzle = record.attempt.puzzle
        tries = [
            each
            for each in others
            if each.attempt.is_at(puzzle) or (each.daily and each.daily == record.daily)
        ]
        same = (each for each in tries if each.attempt.puzzle == puzzle and not each.is_deleted)
        earlier = next(same, None)
        if was_opening and earlier and record.touched is None and puzzle == asked.attempt.puzzle:
            self._unsaved_seconds = 0  # or the draft would be listed too
            self.open(_as_printed(earlier, record))
            self.save()
            return
        self.others = [each for each in others if not each.is_deleted]
        score = following(record, tries)
        if any(helped_meanwhile(record, each) for each in others):
            score = helped(score)
        if score.status is Status.SHOWN:
            score = replace(score, is_complete=False)
        elif is_at_stake(record.summary, score) and any(each.score.shown_at for each in tries):
            score = looked_at(score)  # Another try's look came after this one's win.
        self._adopt(record.attempt, score, is_due=was_opening)

    def _play_keys(self) -> None:
        while self._keys and self.record:
            before, last = self.attempt, self.judgement
            if not _is_same(self.judged, before) and self.game.must_judge(
                before, self._keys[0], last
            ):
                self.judge()
                return
            try:
                after = self.game.press(before, self._keys.pop(0), last)
                if after != before and not before.is_mid_step:
                    self.undo.end_step()
                self.move(after, "typing")
            except BadInput as refusal:
                self.tell(str(refusal))

    def _take_judgement(
        self, board: Attempt, judgement: Judgement | None, trouble: str = ""
    ) -> None:
        self.judged, self.judgement, self.trouble = board, judgement, trouble
        attempt, score = self.attempt, self.score
        is_new_win = False
        if judgement and _is_same(board, attempt) and not self.is_over:
            attempt = self.game.fitted(attempt, judgement)
            if is_new_win := judgement.is_won and not score.is_won:
                score = self._won(attempt, judgement.par)
            if score.is_won and score.shown_at is None and not score.is_complete:
                is_whole = self.game.summary(attempt, is_won=True).is_whole
                score = replace(score, is_complete=bool(is_whole))
            if score != self.score:
                self.undo = Undo()  # so that undo cannot take away the words that earned it
        self._adopt(attempt, score)
        if is_new_win:
            self.recall()
        if _is_same(self._asked, board):
            self.judge()  # which does something only if the board has been resized
        self._play_keys()

    def _won(self, attempt: Attempt, par: int | None) -> Score:
        now, started = max(time.time(), self.score.shown_at or 0), self.current.started
        # So that midnight does not cut a sitting short.
        is_one_sitting = now - started < _LONGEST_SITTING_SECONDS
        day = date.fromtimestamp(started) if is_one_sitting else self._host.today
        steps = self.game.summary(attempt, is_won=True).steps
        over_par = steps - par if steps and par else None
        score = replace(self.score, had_help=self.score.had_help is not False)
        return replace(score, won_at=now, solved_on=day, par=par, over_par=over_par)

    def _adopt(self, attempt: Attempt, score: Score | None = None, *, is_due: bool = False) -> None:
        old = self.current
        if len(attempt.hints) < len(old.attempt.hints):
            attempt = attempt.keeping(old.attempt)
        if old.daily and not old.score.is_won:
            attempt = without_allowances(attempt)
        score, hints = score or old.score, len(attempt.hints)
        if attempt.has_work and not (score.is_begun or score.is_helped):
            # Nothing is known of the help behind any words that came with the board.
            score = replace(score, had_help=old.attempt.has_work or not self.withholds_help)
        score = replace(score, is_begun=score.is_begun or attempt.has_work, hints=hints)
        is_move = attempt != old.attempt and attempt.has_work and not old.score.is_won
        list_id = self._host.list_id if is_move else old.list_id
        self.record = replace(old, attempt=attempt, score=score, list_id=list_id)
        is_retitled = attempt.puzzle is not old.attempt.puzzle and (
            encode(attempt.puzzle) != encode(old.attempt.puzzle)
        )
        if is_due or is_retitled or self.record != old:
            self.save()
        if (hints and not old.score.hints) or (score.is_won and not old.score.is_won):
            self._on_spoilt(self.record, self.record.summary.name, tried_before)
        self._notify()

    def _forget_judgement(self) -> None:
        self._host.cancel(self._job("judge"), self._job("hint"))
        self.judgement = self.judged = self._asked = self._hinting = None
        self.trouble = ""

    def _notify(self) -> None:
        for listener in self.listeners:
            listener()

    def _job(self, name: str) -> str:
        return f"{self.kind} {name}"


def _as_printed(earlier: Record[Attempt], new: Record[Attempt]) -> Record[Attempt]:
    """Give earlier work on a puzzle the title and credit that it has now come with, if any."""
    puzzle = new.attempt.puzzle
    if earlier.daily or not (puzzle.title or puzzle.credit):
        return earlier
    return replace(earlier, attempt=replace(earlier.attempt, puzzle=puzzle), origin=new.origin)


def _is_same(judged: AnyAttempt | None, attempt: AnyAttempt) -> bool:
    """Whether one judgement holds for both boards. A word is judged again once it is finished."""
    return judged is not None and judged == attempt and judged.is_mid_step == attempt.is_mid_step
