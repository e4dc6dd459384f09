"""What the tabs share: the word list, the workers, the library, and signals to each other."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QByteArray, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QSplitter

from ...engine import BUNDLED_LISTS, BadInput, Budget, Lexicon
from ...engine.words.letters import capitals, use_alphabet
from ...library.catalogue import DEFAULT_LIST
from ...library.documents import as_flag, as_text
from ...library.library import Library, WordMark
from ...library.settings import Settings
from ..jobs.pool import Jobs
from .preference import Preference
from .undo import Undo

if TYPE_CHECKING:
    from ...library.worksheets import Worksheet

Result = TypeVar("Result")
_SAVE_AFTER_MS = 100
_RETRY_AFTER_MS = 5000
_LOOK_AT_DATE_MS = 1000
_FRAMES_TO_FIRST_PAINT = 20
_MARK_NEWS = {
    WordMark.NEVER_SUGGEST: "will never be suggested. Undo takes that back.",
    WordMark.ALWAYS_ALLOW: "will always be allowed. Undo takes that back.",
    None: "is no longer marked.",
}


class Workspace(QObject):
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
    solve_requested = Signal(object)
    """A Puzzle for the Ladder tab to answer."""
    play_requested = Signal(object, object)
    """A Puzzle or ChopPuzzle to solve by hand, and its Origin."""
    resume_requested = Signal(str)
    """The id of a record in the library."""
    next_requested = Signal(object)
    """The Record that has just been won."""
    record_deleted = Signal(str)
    worksheet_requested = Signal(object)
    """A Worksheet to open."""
    worksheets_changed = Signal()
    day_changed = Signal()
    puzzles_requested = Signal()
    ladder_from_requested = Signal(str)
    chop_requested = Signal(str)
    look_up_requested = Signal(str)
    lists_changed = Signal()
    saving_failed = Signal(str)
    """The cause, or nothing once a save has worked again."""
    _troubled = Signal(str)
    _changed = Signal()

    def __init__(self, folder: Path, *, waits_to_begin: bool = False) -> None:
        """The word list is loaded at `begin`, or soon in any case."""
        super().__init__()
        self.jobs = Jobs(self)
        self.undo = Undo(self)
        self._save_timer = QTimer(self, singleShot=True)
        self._save_timer.timeout.connect(self._save_in_background)
        # Queued, since they may come from a worker, or before the window is listening.
        self._troubled.connect(self.notice, Qt.ConnectionType.QueuedConnection)
        self._changed.connect(self._save_soon, Qt.ConnectionType.QueuedConnection)
        self.library = Library(folder, self._troubled.emit, self._changed.emit)
        self.settings = self.library.settings
        self.jobs.failed.connect(self.notice)
        self.lexicon: Lexicon | None = None
        self.list_id = self.settings.read("list", as_text, DEFAULT_LIST)
        self.allow_offensive = self.settings.read("allow_offensive", as_flag, False)
        self.marks = self.library.marks()
        self.live_line = Preference(self.settings, "live_line", True, self)
        self.shows_clock = Preference(self.settings, "clock", True, self)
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
        """Loading NumPy and the list would hold up the first painting, so it comes after."""
        if not self.has_begun:
            self.choose_list(self._wanted_list)

    def once_begun(self, build: Callable[[], object]) -> None:
        """For what the first painting can do without."""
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
    ) -> None:
        """`Jobs.run` with the chosen list, as soon as there is one."""

        def start() -> None:
            lexicon = self.lexicon
            assert lexicon is not None
            self.jobs.run(
                key,
                lambda budget: work(lexicon, budget),
                on_done,
                label=label,
                on_bad_input=on_bad_input,
                on_stopped=on_stopped,
            )

        if self.lexicon is None:
            self._waiting[key] = start
        else:
            start()

    def cancel(self, *keys: str) -> None:
        self.jobs.cancel(*keys)
        for key in keys:
            self._waiting.pop(key, None)

    def choose_list(self, list_id: str) -> None:
        """Loads a list. If that fails or is cancelled, the current list stays."""
        self._wanted_list = list_id
        if not self.has_begun:
            self.has_begun = True
            self.began.emit()
        offensive = self.allow_offensive
        allow, never = self.marked(WordMark.ALWAYS_ALLOW), self.marked(WordMark.NEVER_SUGGEST)

        def load(budget: Budget) -> Lexicon:
            return self.library.lists.load(list_id, offensive, budget).amended(allow, never)

        def refused(error: BadInput) -> None:
            self.notice.emit(str(error))
            self._keep_current_list()

        self.jobs.run(
            "list",
            load,
            lambda lexicon: self._adopt(list_id, lexicon),
            label="Loading the word list…",
            on_bad_input=refused,
            on_stopped=self._keep_current_list,
        )

    def return_to_list(self, list_id: str) -> None:
        """For a puzzle that was played in it. The bundled lists are alike enough to stand in."""
        titles, both = self.library.lists.titles(), {list_id, self._wanted_list}
        if list_id in titles and len(both) > 1 and not both <= set(BUNDLED_LISTS):
            self.choose_list(list_id)
            self.status.emit(f"Switched to “{titles[list_id]}”, which this puzzle was played in")

    def set_allow_offensive(self, allow: bool) -> None:
        self.allow_offensive = allow
        self.settings.write("allow_offensive", allow)
        self.choose_list(self._wanted_list)

    def marked(self, mark: WordMark) -> set[str]:
        return {word for word, its_mark in self.marks.items() if its_mark is mark}

    def mark_word(self, word: str, mark: WordMark | None) -> None:
        def swap() -> None:
            nonlocal mark
            old = self.marks.pop(word, None)
            self.library.mark(word, mark)
            if mark:
                self.marks[word] = mark
            self.status.emit(f"{capitals(word)} {_MARK_NEWS[mark]}")
            self.choose_list(self._wanted_list)
            mark = old

        if mark is not self.marks.get(word):
            self.undo.push("marking a word", swap)

    def delete_worksheet(self, worksheet: "Worksheet") -> None:
        is_gone = False

        def swap() -> None:
            nonlocal is_gone
            (self.library.keep_worksheet if is_gone else self.library.forget_worksheet)(worksheet)
            is_gone = not is_gone
            self.status.emit(
                "The worksheet is deleted. Undo takes that back."
                if is_gone
                else "The worksheet is back."
            )
            self.worksheets_changed.emit()

        self.undo.push("deletion", swap)

    def save(self) -> str:
        """Saves now. Returns what went wrong, if anything did."""
        try:
            self.library.save()
        except BadInput as error:
            return str(error)
        return ""

    def close(self) -> None:
        self.jobs.close()
        self.save()

    def _look_at_date(self) -> None:
        if self.today != date.today():
            self.today = date.today()
            self.day_changed.emit()

    def _save_soon(self) -> None:
        if not 0 <= self._save_timer.remainingTime() <= _SAVE_AFTER_MS:
            self._save_timer.start(_SAVE_AFTER_MS)

    def _save_in_background(self) -> None:
        def done(failure: str) -> None:
            self.saving_failed.emit(failure)
            if failure and not self._save_timer.isActive():
                self._save_timer.start(_RETRY_AFTER_MS)

        self.jobs.run("save", lambda _: self.save(), done, label="")

    def _adopt(self, list_id: str, lexicon: Lexicon) -> None:
        self.list_id, self.lexicon = list_id, lexicon
        use_alphabet(lexicon.alphabet)
        self.settings.write("list", list_id)
        waiting, self._waiting = self._waiting, {}
        self.choice_settled.emit()
        self.lexicon_changed.emit()
        for key, start in waiting.items():
            if not self.jobs.is_running(key):
                start()

    def _keep_current_list(self) -> None:
        failed, self._wanted_list = self._wanted_list, self.list_id
        self.choice_settled.emit()
        if self.lexicon is None and failed != DEFAULT_LIST:
            self.choose_list(DEFAULT_LIST)


def remember_sizes(splitter: QSplitter, settings: Settings, key: str) -> None:
    splitter.restoreState(QByteArray(settings.read(key, bytes.fromhex, b"")))
    splitter.splitterMoved.connect(
        lambda: settings.write(key, bytes(splitter.saveState().data()).hex())
    )
