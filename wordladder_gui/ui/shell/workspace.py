"""What the tabs share: the chosen word list, the workers, the store, and signals to each other."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from ...engine import BadInput, Budget, Lexicon
from ...engine.words.letters import capitals
from ..jobs.pool import Jobs
from .catalogue import DEFAULT_LIST, Catalogue
from .store import Store, exactly, strings

Result = TypeVar("Result")


class Workspace(QObject):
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
    play_requested = Signal(object, str)
    """A Puzzle to solve by hand, and a short caption such as "Today's puzzle"."""
    ladder_from_requested = Signal(str)
    chop_requested = Signal(str)
    look_up_requested = Signal(str)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self.store = Store(folder, self)
        self.catalogue = Catalogue(folder / "lists", self)
        self.jobs.failed.connect(self.notice)
        self.store.trouble.connect(self.notice)
        self.lexicon: Lexicon | None = None
        self.list_id = self.store.read("list", exactly(str), DEFAULT_LIST)
        self.allow_offensive = self.store.read("allow_offensive", exactly(bool), False)
        self.never_suggest = frozenset[str](self.store.read("never_suggest", strings, ()))
        self.always_allow = frozenset[str](self.store.read("always_allow", strings, ()))
        self._wanted_list = self.list_id
        self._waiting: dict[str, Callable[[], None]] = {}
        self.choose_list(self.list_id)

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
        offensive, allow, never = self.allow_offensive, self.always_allow, self.never_suggest

        def load(budget: Budget) -> Lexicon:
            return self.catalogue.load(list_id, offensive, budget).amended(allow, never)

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

    def set_allow_offensive(self, allow: bool) -> None:
        self.allow_offensive = allow
        self.store.write("allow_offensive", allow)
        self.choose_list(self._wanted_list)

    def mark_word(self, word: str, *, never: bool = False, always: bool = False) -> None:
        """Marks a word "never suggest", "always allow", or neither."""
        self.never_suggest = self.never_suggest - {word} | ({word} if never else set())
        self.always_allow = self.always_allow - {word} | ({word} if always else set())
        self.store.write("never_suggest", sorted(self.never_suggest))
        self.store.write("always_allow", sorted(self.always_allow))
        if never or always:
            mark = "never be suggested" if never else "always be allowed"
            self.status.emit(f"{capitals(word)} will {mark}. Edit › Your words can change that.")
        self.choose_list(self._wanted_list)

    def close(self) -> None:
        self.store.save()
        self.jobs.close()

    def _adopt(self, list_id: str, lexicon: Lexicon) -> None:
        self.list_id, self.lexicon = list_id, lexicon
        self.store.write("list", list_id)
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
