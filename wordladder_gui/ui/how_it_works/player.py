"""Plays a race: asks a worker for each next moment, and keeps the last few."""

import time
from collections import deque

from PySide6.QtCore import QObject, QTimer, Signal

from ...engine import Budget, Lexicon, Puzzle
from ...engine.budget import SEARCH_SECONDS
from ...engine.teaching.side_by_side import Moment, Race
from ..shell.workspace import Workspace

_JOB = "how it works"
_MOST_FRAMES_A_SECOND = 20
_EVENTS_PER_SKIP = 50_000
_MOMENTS_KEPT = 200


class Player(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.moment: Moment | None = None
        self.has_puzzle = False
        self._workspace = workspace
        self._race: Race | None = None
        self._behind: deque[Moment] = deque(maxlen=_MOMENTS_KEPT)
        self._ahead: list[Moment] = []
        self._events_wanted = 0
        self._events_per_frame = 1
        self._give_up_at: float | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)

    @property
    def is_skipping(self) -> bool:
        return self._give_up_at is not None

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive() or self.is_skipping

    @property
    def has_ended(self) -> bool:
        return self.moment is not None and self.moment.is_last

    def load(self, puzzle: Puzzle, max_words: int) -> None:
        def prepare(lexicon: Lexicon, _: Budget) -> Race:
            return Race(lexicon, puzzle, max_words)

        self._drop_race(has_puzzle=True)
        self._workspace.run(_JOB, prepare, self._loaded, label="", on_stopped=self.stop)

    def stop(self) -> None:
        self._drop_race(has_puzzle=False)

    def _drop_race(self, *, has_puzzle: bool) -> None:
        """Forget the race for good, since a cancelled job may still be running inside it."""
        self._workspace.cancel(_JOB)
        self.has_puzzle = has_puzzle
        self._race = self.moment = None
        self._behind.clear()
        self._ahead.clear()
        self.pause()

    def set_speed(self, events_a_second: int) -> None:
        frames = min(events_a_second, _MOST_FRAMES_A_SECOND)
        self._events_per_frame = events_a_second // frames
        self._timer.setInterval(1000 // frames)

    def play(self) -> None:
        self._timer.start()
        self._tick()
        self.changed.emit()

    def pause(self) -> None:
        self._timer.stop()
        self._events_wanted, self._give_up_at = 0, None
        self.changed.emit()

    def step(self) -> None:
        if self.is_playing:
            self.pause()
        self._events_wanted += 1
        self._fetch()

    def step_back(self) -> None:
        if self.moment and self._behind and not self._workspace.jobs.is_running(_JOB):
            self._ahead.append(self.moment)
            self.moment = self._behind.pop()
        self.pause()

    def skip_to_end(self) -> None:
        if not self.is_skipping:
            self._timer.stop()
            self._give_up_at = time.monotonic() + SEARCH_SECONDS
            self._fetch()
            self.changed.emit()

    def _tick(self) -> None:
        if self._race is not None:
            self._events_wanted = self._events_per_frame
            self._fetch()

    def _fetch(self) -> None:
        race, count, seconds = self._race, self._events_wanted, SEARCH_SECONDS
        if self._give_up_at is not None:
            count, seconds = _EVENTS_PER_SKIP, self._give_up_at - time.monotonic()
        if race is None or not count or self._workspace.jobs.is_running(_JOB):
            return
        self._events_wanted = 0
        if self._ahead:
            self._arrived(self._ahead.pop())
            return
        self._workspace.jobs.run(
            _JOB,
            lambda budget: race.advance(count, budget.fresh(seconds)),
            self._arrived,
            label="",
            on_stopped=self.stop,
        )

    def _loaded(self, race: Race) -> None:
        self._race = race
        if self.is_skipping:  # loading is not searching, so the time starts now
            self._give_up_at = time.monotonic() + SEARCH_SECONDS
        self._arrived(race.moment)

    def _arrived(self, moment: Moment) -> None:
        self._behind += filter(None, [self.moment])
        self.moment = moment
        if moment.is_last:
            self.pause()
        else:
            self._fetch()
            self.changed.emit()
