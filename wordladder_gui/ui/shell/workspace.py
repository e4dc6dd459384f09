"""What the tabs share: the word list, the workers, the library, and signals to each other."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QByteArray, QObject, QTimer, Signal
from PySide6.QtWidgets import QSplitter

from ...engine import BUNDLED_LISTS, BadInput, Budget, Lexicon
from ...engine.games.game import AnyPuzzle
from ...engine.games.table import GAMES
from ...engine.words.letters import capitals, use_alphabet
from ...library.catalogue import DEFAULT_LIST
from ...library.database import Unreadable
from ...library.library import WordMark
from ...library.records import Entry, Origin, Record
from ...library.settings import Settings
from ...playing.desk import Desk
from ..jobs.pool import Jobs
from .keeper import Keeper
from .preference import Preference
from .way_back import WayBack

Result = TypeVar("Result")
STOPPED = "This was stopped before it finished."
STAYS_COVERED = "A paused puzzle stays covered. Resume it first."
_LOOK_AT_DATE_MS = 1000
_FRAMES_TO_FIRST_PAINT = 20
_MARK_NEWS = {
    WordMark.NEVER_SUGGEST: "will never be suggested.",
    WordMark.ALWAYS_ALLOW: "will always be allowed.",
    None: "is no longer marked.",
}


class Workspace(QObject):
    """It is the Host of the puzzles in play."""

    began = Signal()
    """The window has been painted from what was saved, so the rest of it can be built."""
    lexicon_changed = Signal()
    """Also emitted for the first list, and when the user's own words change."""
    choice_settled = Signal()
    """A change of list has ended, whether or not it worked."""
    notice = Signal(str)
    """Trouble that stays at the top of the window until it is dismissed."""
    setback = Signal(str)
    """Like a notice, but it goes when the list changes or a puzzle opens."""
    status = Signal(str)
    """A passing confirmation, such as "Copied"."""
    way_back = Signal(object)
    """A WayBack to offer, or None to withdraw those on offer."""
    board_requested = Signal(str)
    """The name of a game whose puzzle in play is to be shown."""
    solve_requested = Signal(object)
    """A Puzzle for the Ladder tab to answer."""
    next_requested = Signal(object)
    """The Record that has just been won."""
    worksheet_requested = Signal(object)
    """A Worksheet to open, or None for a new one."""
    add_requested = Signal(object)
    """The same, to add the puzzle on screen to."""
    print_requested = Signal()
    paper_requested = Signal()
    drop_requested = Signal(str)
    """Any pasted text, for the form that copies in a drop puzzle."""
    paste_requested = Signal()
    puzzles_requested = Signal()
    ladder_from_requested = Signal(str)
    chop_requested = Signal(str)
    tree_requested = Signal(object)
    """A ChopPuzzle whose tree is to be explored, under its own rules."""
    look_up_requested = Signal(str)
    entries_changed = Signal()
    """A puzzle or a worksheet has come or gone, or the library can be read again."""
    lists_changed = Signal()
    day_changed = Signal()
    library_failed = Signal(str)
    """Why the library cannot be read or saved, or nothing once it can be."""
    library_opened = Signal()
    """The settings, which could not be read at launch, have been."""

    def __init__(self, folder: Path, *, waits_to_begin: bool = False) -> None:
        """The word list is loaded at `begin`, or soon in any case."""
        super().__init__()
        self.jobs = Jobs(self)
        self.jobs.failed.connect(self._report)
        self._keeper = keeper = Keeper(folder, self.jobs, self)
        keeper.troubled.connect(self.notice)
        keeper.failed.connect(self.library_failed)
        keeper.opened.connect(self._take_up_library)
        keeper.readable.connect(self.entries_changed)
        keeper.readable.connect(self._start_waiting_jobs)
        self.library, self.settings = keeper.library, keeper.library.settings
        self.desk = Desk(self, self._opened)
        self.lexicon: Lexicon | None = None
        self.list_id = self.settings.read("list", DEFAULT_LIST)
        self.allows_offensive = Preference(self.settings, "allow_offensive", False, self)
        self.allows_offensive.changed.connect(self._reload_list)
        self.gives_help = Preference(self.settings, "live_line", True, self)
        self.gives_help.changed.connect(self._judge_anew)
        self.shows_clock = Preference(self.settings, "clock", True, self)
        self.climbs = Preference(self.settings, "climbs", False, self)
        self.has_motion = Preference(self.settings, "motion", True, self)
        self.shows_letters = Preference(self.settings, "letter_pad", False, self)
        self.today = date.today()
        # Polled, since a timer set for midnight would miss it in sleep or on a change of zone.
        self._calendar = QTimer(self, interval=_LOOK_AT_DATE_MS)
        self._calendar.timeout.connect(self._look_at_date)
        self._calendar.start()
        self._wanted_list, self.has_begun = self.list_id, False
        self._waiting: dict[str, Callable[[], None]] = {}
        self.jobs.after_painting(
            "list", self.begin, _FRAMES_TO_FIRST_PAINT if waits_to_begin else 0
        )

    def begin(self) -> None:
        """Load NumPy and the list, which would have held up the first painting."""
        if not self.has_begun:
            self.choose_list(self._wanted_list)

    def once_begun(self, build: Callable[[], object]) -> None:
        """Build something that the first painting can do without."""
        if self.has_begun:
            build()
        else:
            self.began.connect(build)

    def run(
        self,
        key: str,
        work: Callable[[Lexicon, Budget], Result],
        on_done: Callable[[Result], object],
        *,
        label: str = "Searching…",
        on_bad_input: Callable[[BadInput], object] | None = None,
        on_stopped: Callable[[], object] | None = None,
        on_failed: Callable[[str], object] | None = None,
    ) -> None:
        """Call `Jobs.run` with the chosen list, as soon as there is one.

        `on_failed` stands for both of the other handlers, and gets a sentence.
        """

        def refused(error: BadInput) -> None:
            if on_failed:
                on_failed(str(error))
            elif isinstance(error, Unreadable):  # it is tried again when the library is back
                self._waiting[key] = partial(self.run, key, work, on_done, label=label)
            else:
                self._report(error)

        stopped = on_stopped or (on_failed and partial(on_failed, STOPPED))

        def start() -> None:
            lexicon = self.lexicon
            assert lexicon is not None
            self.jobs.run(
                key,
                lambda budget: work(lexicon, budget),
                on_done,
                label=label,
                on_bad_input=on_bad_input or refused,
                on_stopped=stopped,
            )

        self._waiting.pop(key, None)
        if self.lexicon is None:
            self._waiting[key] = start
        else:
            start()

    def cancel(self, *keys: str) -> None:
        self.jobs.cancel(*keys)
        for key in keys:
            self._waiting.pop(key, None)

    @property
    def wants_help(self) -> bool:
        return self.gives_help.is_on

    def refuses_paused(self, record: Record[Any] | None, day: date | None = None) -> bool:
        """Say whether this puzzle, or one of this day's, is paused. If so, tell the user."""
        paused = (play.current for play in self.desk.plays.values() if play.is_paused)
        if is_refused := any(
            (record and each.summary.name == record.summary.name)
            or (each.daily and each.daily.day == day)
            for each in paused
        ):
            self.tell(STAYS_COVERED)
        return is_refused

    def tell(self, news: str) -> None:
        self.status.emit(news)

    def play(self, puzzle: AnyPuzzle, origin: Origin = Origin.TYPED) -> None:
        self.desk.open_puzzle(puzzle, origin)
        self.board_requested.emit(GAMES[type(puzzle)].kind)

    def resume(self, record: Record[Any], *, afresh: bool = False) -> None:
        def show() -> None:
            self._return_to_list(record.list_id)
            if afresh:
                self.desk.plays[record.attempt.kind].replay()
            self.board_requested.emit(record.attempt.kind)

        self.desk.resume(record, show)

    def delete(self, entry: Entry, name: str) -> None:
        restore = self.desk.delete(entry)

        def take_back() -> None:
            restore()
            self.status.emit(f"Restored {name}")
            self.entries_changed.emit()

        self.way_back.emit(WayBack(f"Deleted {name}.", "Undo the deletion", take_back))
        self.entries_changed.emit()

    def _opened(self, left: Record[Any] | None) -> None:
        self.status.emit("")
        news = left and f"{left.summary.heading} is kept in Your puzzles."
        self.way_back.emit(
            left and WayBack(news or "", "Go back to it", partial(self.resume, left), False)
        )

    def choose_list(self, list_id: str, *, is_remembered: bool = True) -> None:
        """Load a list. If that fails or is cancelled, the current list stays."""
        self._wanted_list = list_id
        if not self.has_begun:
            self.has_begun = True
            self.began.emit()
        offensive = self.allows_offensive.is_on
        allow, never = self.marked(WordMark.ALWAYS_ALLOW), self.marked(WordMark.NEVER_SUGGEST)

        def load(budget: Budget) -> Lexicon:
            return self.library.lists.load(list_id, offensive, budget).amended(allow, never)

        def refused(error: BadInput) -> None:
            self._report(error)
            self._keep_current_list()

        self.jobs.run(
            "list",
            load,
            partial(self._adopt, list_id, is_remembered),
            label="Loading the word list…",
            on_bad_input=refused,
            on_stopped=self._keep_current_list,
        )

    def _return_to_list(self, list_id: str) -> None:
        """Switch to the list that a puzzle was played in. One bundled list stands for another."""
        titles, both = self.library.lists.titles(), {list_id, self._wanted_list}
        if list_id in titles and len(both) > 1 and not both <= set(BUNDLED_LISTS):
            self.choose_list(list_id)
            self.status.emit(f"Switched to “{titles[list_id]}”, which this puzzle was played in")

    def _reload_list(self) -> None:
        self.choose_list(self._wanted_list)

    def marked(self, mark: WordMark) -> set[str]:
        return {word for word, its_mark in self.library.marks.items() if its_mark is mark}

    def mark_word(self, word: str, mark: WordMark | None) -> None:
        def set_to(mark: WordMark | None) -> None:
            self.library.mark(word, mark)
            self._reload_list()

        if mark is not (old := self.library.marks.get(word)):
            set_to(mark)
            news = f"{capitals(word)} {_MARK_NEWS[mark]}"
            self.way_back.emit(WayBack(news, "Undo the mark", partial(set_to, old)))

    def save(self) -> str:
        """Save everything, and return what went wrong, if anything did."""
        for play in self.desk.plays.values():
            play.close()
        return self._keeper.save_and_wait()

    def close(self) -> None:
        self.jobs.close()
        self.save()

    def _report(self, error: BadInput) -> None:
        if not isinstance(error, Unreadable):  # the keeper reports that, for as long as it lasts
            self.notice.emit(str(error))

    def _take_up_library(self) -> None:
        for preference in self.findChildren(Preference):
            preference.reload()
        self.desk.restore()
        self.choose_list(self.settings.read("list", self._wanted_list))
        self.library_opened.emit()

    def _judge_anew(self) -> None:
        for play in self.desk.plays.values():
            play.judge_anew()

    def _look_at_date(self) -> None:
        if self.today != date.today():
            self.today = date.today()
            self.day_changed.emit()

    def _adopt(self, list_id: str, is_remembered: bool, lexicon: Lexicon) -> None:
        self.list_id, self.lexicon = list_id, lexicon
        use_alphabet(lexicon.alphabet)
        if is_remembered:
            self.settings.write("list", list_id)
        self.choice_settled.emit()
        self._judge_anew()
        self.lexicon_changed.emit()
        self._start_waiting_jobs()

    def _start_waiting_jobs(self) -> None:
        while self._waiting and self.lexicon is not None:
            self._waiting.pop(next(iter(self._waiting)))()

    def _keep_current_list(self) -> None:
        failed, self._wanted_list = self._wanted_list, self.list_id
        self.choice_settled.emit()
        if self.lexicon is None and failed != DEFAULT_LIST:
            self.choose_list(DEFAULT_LIST, is_remembered=self.library.is_readable)


def remember_sizes(splitter: QSplitter, settings: Settings, key: str) -> None:
    splitter.restoreState(QByteArray(settings.read(key, b"")))
    splitter.splitterMoved.connect(lambda: settings.write(key, bytes(splitter.saveState().data())))
