"""What the Ladder tab holds, with undo, and kept in the library after every change."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from PySide6.QtCore import QObject, Signal

from ...engine import BadInput, Puzzle
from ...engine.ladder.puzzle import Ladder
from ...engine.play.attempt import Attempt, Status
from ...engine.play.editing import Setup
from ...engine.words.letters import as_texts, typed_word
from ...library.documents import as_text, setup_from_json, setup_to_json
from ...library.records import Origin, Record
from ..shell.workspace import Workspace


class View(StrEnum):
    EDITING = "editing"
    SOLVING = "solving"
    ANSWERS = "answers"


@dataclass(frozen=True)
class TabState:
    setup: Setup = field(default_factory=Setup)
    record: Record[Attempt] | None = None
    """The last puzzle, even while the setup is on its way to being another."""
    view: View = View.SOLVING
    is_draft: bool = field(default=False, compare=False)
    """Whether a change of puzzle made the record, and nothing has been done with it since."""

    @property
    def last(self) -> Attempt | None:
        return self.record.attempt if self.record else None

    @cached_property
    def attempt(self) -> Attempt | None:
        return self.last if self.last and self.setup.describes(self.last.puzzle) else None


class History(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, tab: QObject) -> None:
        super().__init__(tab)
        self._library, self._undo, self._tab = workspace.library, workspace.undo, tab
        self._workspace = workspace
        self.state = workspace.settings.read("ladder", self._restored, TabState())
        self._before_typing = self.state
        workspace.record_deleted.connect(self._let_go)

    def _let_go(self, record_id: str) -> None:
        if self.state.record and self.state.record.id == record_id:
            self._set(TabState())

    def tick(self, seconds: float) -> None:
        if self.state.record:
            self.state = replace(self.state, record=self.state.record.after(seconds))

    def save(self) -> None:
        if self.state.record:
            self._library.keep(self.state.record)

    def _restored(self, saved: Any) -> TabState:
        record = None if saved["record"] is None else self._library.resume(as_text(saved["record"]))
        if record and not isinstance(record.attempt, Attempt):
            raise TypeError(saved)
        return TabState(setup_from_json(saved["setup"]), record, View(saved["view"]))

    def keep_answer(self, ladder: Ladder | None) -> None:
        """The next launch can paint it before there is a word list to search."""
        if self.state.record:
            self._library.settings.write("answer", [self.state.record.id, *as_texts(ladder or ())])

    def kept_answer(self) -> Ladder:
        def read(saved: Any) -> Ladder:
            record_id, *words = map(as_text, saved)
            is_current = self.state.record and self.state.record.id == record_id
            return tuple(map(typed_word, words)) if is_current and len(words) > 1 else ()

        is_shown = self.state.view is View.ANSWERS
        return self._library.settings.read("answer", read, ()) if is_shown else ()

    def play(self, attempt: Attempt, action: str = "", name: object = None) -> None:
        """More work on this puzzle. With no `action`, it is part of the last undoable step."""
        old = self.state.record
        assert old is not None
        is_move = replace(attempt, status=old.attempt.status) != old.attempt
        is_draft = (
            self.state.is_draft and not (action and is_move) and attempt.status is Status.OPEN
        )
        record = old.with_attempt(attempt, self._workspace.list_id)
        new = replace(self.state, record=record, is_draft=is_draft)
        self._move(new, action if is_move else "", name)

    def show(self, view: View, action: str = "") -> None:
        self._move(replace(self.state, view=view, is_draft=False), action)

    def open(self, puzzle: Puzzle, origin: Origin, view: View) -> None:
        """A puzzle that has been here before carries on where it stopped."""
        self.open_record(self._record_for(Attempt.begin(puzzle), origin), view)

    def replay(self) -> None:
        """A fresh attempt, beside the old one."""
        old = self.state.record
        assert old is not None
        self._library.add(record := old.afresh())
        self._move(replace(self.state, record=record, is_draft=True), "Play again")

    def open_record(self, record: Record[Attempt], view: View) -> None:
        self._library.keep(record)
        old = self.state.record
        # Its guesses were copied from a puzzle that is still there, and it was never worked on.
        if (
            old
            and old.id != record.id
            and self.state.is_draft
            and old.attempt.has_guesses
            and not old.attempt.puzzle.clueing
        ):
            self._library.forget(old)
        self._move(TabState(Setup.of(record.attempt.puzzle), record, view), "new puzzle")

    def type_ends(self, start: str, end: str) -> None:
        """However many keys it takes, this is one step, and leaves one record."""
        before = self._base_of("ends")
        view = View.SOLVING if before.view is View.ANSWERS else before.view
        setup = before.setup.with_ends(start, end, before.last, is_editing=view is View.EDITING)
        self.set_up(setup, "new puzzle", view, "ends")

    def _base_of(self, name: object) -> TabState:
        """A run of changes with one name each start from where the first did."""
        if name is None or name != self._undo.latest:
            self._before_typing = self.state
        return self._before_typing

    def set_up(
        self, setup: Setup, action: str, view: View | None = None, name: object = None
    ) -> None:
        base = self._base_of(name)
        try:
            attempt = setup.attempt(base.last, is_editing=base.view is View.EDITING)
        except BadInput:
            self._leave_for(replace(base, setup=setup, view=view or base.view), action, name)
        else:
            self.revise(attempt, action, view, name, base)

    def revise(
        self,
        attempt: Attempt,
        action: str,
        view: View | None = None,
        name: object = None,
        base: TabState | None = None,
    ) -> None:
        """A change of puzzle makes a new record, so the work on the old one stays as it was."""
        base = base or self.state
        view, record, is_draft = view or base.view, base.record, base.is_draft
        if record and attempt.puzzle in (
            record.attempt.puzzle,
            record.daily and record.attempt.puzzle.reversed(),
        ):
            record = record.with_attempt(attempt)
        else:
            if record and record.origin not in (Origin.TYPED, Origin.PASTED):
                attempt = replace(attempt, puzzle=replace(attempt.puzzle, title="", credit=""))
            made = self._record_for(attempt, Origin.TYPED, resumes=view is not View.EDITING)
            record, is_draft = made, made.attempt is attempt
        self._leave_for(TabState(Setup.of(attempt.puzzle), record, view, is_draft), action, name)

    def _record_for(
        self, attempt: Attempt, origin: Origin, *, resumes: bool = True
    ) -> Record[Attempt]:
        puzzle = attempt.puzzle
        for old in self._library.with_ends_of(puzzle) if resumes else ():
            is_same = old.attempt.puzzle == puzzle and (
                not attempt.has_guesses or old.attempt.words == attempt.words
            )
            if is_same and (record := self._library.resume(old.id)):
                if puzzle.title or puzzle.credit:
                    return replace(
                        record, attempt=replace(record.attempt, puzzle=puzzle), origin=origin
                    )
                return record
        record = Record(attempt, origin)
        self._library.add(record)
        return record

    def _leave_for(self, new: TabState, action: str, name: object) -> None:
        """A record that was only a stage on the way to the new one is not kept."""
        state, goes_on = self.state, name is not None and name == self._undo.latest
        old, attempt = state.record, new.attempt
        if old and (new.record is None or new.record.id != old.id):
            is_edit = state.view is new.view is View.EDITING and name != "ends"
            is_same_pair = attempt and (is_edit or _ends(attempt) == _ends(old.attempt))
            is_base = name == "ends" and old == self._before_typing.record
            loses_clues = attempt and name == "length" and _clues(attempt) < _clues(old.attempt)
            if (
                not is_base
                and not (loses_clues and not goes_on)
                and (
                    (state.is_draft and goes_on)
                    or (is_same_pair and (state.is_draft or not old.attempt.has_work))
                )
            ):
                self._library.forget(old)
        self._move(new, action, name)

    def _move(self, new: TabState, action: str, name: object = None) -> None:
        is_same = new == self.state and _kept(new) == _kept(self.state)
        if not action or is_same or (name is not None and name == self._undo.latest):
            self._set(new)
            return
        other, is_first = new, True

        def swap() -> None:
            nonlocal other, is_first
            incoming, other = other, self.state
            self._set(incoming if is_first else self._returning_to(incoming))
            is_first = False

        self._undo.push(action, swap, self._tab, name)

    def _returning_to(self, state: TabState) -> TabState:
        leaving, record = self.state.record, state.record
        if leaving and self.state.is_draft and (record is None or record.id != leaving.id):
            self._library.forget(leaving)
        if record is None:
            return state
        latest = leaving if leaving and leaving.id == record.id else self._library.resume(record.id)
        latest = latest or record
        if latest.daily and latest.attempt.status is Status.SOLVED:  # a day's win is final
            return replace(state, record=latest, setup=Setup.of(latest.attempt.puzzle))
        attempt = replace(latest.attempt.rewound_to(record.attempt), puzzle=record.attempt.puzzle)
        return replace(state, record=latest.with_attempt(attempt))

    def _set(self, state: TabState) -> None:
        old, self.state = self.state, state
        if state.record and _kept(state) != _kept(old):
            self._library.keep(state.record)
        record_id = state.record and state.record.id
        saved = {"setup": setup_to_json(state.setup), "record": record_id, "view": state.view}
        self._library.settings.write("ladder", saved)
        self.changed.emit()


def _ends(attempt: Attempt) -> set[str]:
    return {attempt.puzzle.start, attempt.puzzle.end}


def _clues(attempt: Attempt) -> int:
    return sum(map(bool, attempt.puzzle.clues))


def _kept(state: TabState) -> object:
    """All that is worth saving. Two puzzles are equal whatever their titles and hidden answers."""
    return state.last and (state.record, state.last.puzzle.title, state.last.puzzle.answer)
