"""Shows a pane about the whole list, worked out when it is first seen and then remembered."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ...engine import Budget, Lexicon
from ..shell.workspace import Workspace
from ..widgets.controls import EmptyState

Result = TypeVar("Result")
MOST_LISTS_REMEMBERED = 8
_PATIENCE_MS = 150


def _fingerprint(lexicon: Lexicon, budget: Budget) -> tuple[int, ...]:
    """Return a key that is the same for the same words, even if the list is loaded again."""
    hashes = []
    for length in lexicon.lengths:
        budget.check_cancelled()
        hashes.append(hash(lexicon.table(length).words))
    return tuple(hashes)


class Remembered(QStackedWidget, Generic[Result]):
    """Shows `page` once `show` has filled it. The status line has the progress and Cancel."""

    def __init__(
        self,
        workspace: Workspace,
        page: QWidget,
        work: Callable[[Lexicon, Budget], Result],
        show: Callable[[Result], None],
        *,
        question: str,
        doing: str,
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._page = page
        self._work = work
        self._show = show
        self._key = question
        self._doing = doing
        self._results: dict[tuple[int, ...], Result] = {}
        self._is_stale = True
        self.message = EmptyState(question, "", [("Start again", self._start)])
        (self.again,) = self.message.examples
        self.addWidget(self.message)
        self.addWidget(page)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(lambda: self._say(doing))
        self._say(doing)
        workspace.lexicon_changed.connect(self._list_changed)

    @property
    def has_answer(self) -> bool:
        return self.currentWidget() is self._page and not self._is_stale

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self._start()

    def _list_changed(self) -> None:
        if self.isVisible():
            self._start()
        else:
            self._workspace.cancel(self._key)
            self._is_stale = True
            self._say(self._doing)

    def _start(self) -> None:
        known, work = dict(self._results), self._work

        def recall(lexicon: Lexicon, budget: Budget) -> tuple[tuple[int, ...], Result]:
            words = _fingerprint(lexicon, budget)
            return words, known[words] if words in known else work(lexicon, budget)

        self._is_stale = False
        # The last answer stays for a moment, so that a remembered one replaces it without a flash.
        if self.has_answer:
            self._patience.start()
        else:
            self._say(self._doing)
        self._workspace.run(
            self._key,
            recall,
            self._finished,
            label=self._doing,
            on_bad_input=lambda error: self._say(str(error)),
            on_stopped=lambda: self._say("This was stopped before it finished.", again=True),
        )

    def _finished(self, answer: tuple[tuple[int, ...], Result]) -> None:
        words, result = answer
        self._results.pop(words, None)
        self._results[words] = result
        if len(self._results) > MOST_LISTS_REMEMBERED:
            del self._results[next(iter(self._results))]
        self._patience.stop()
        self._show(result)
        self.setCurrentWidget(self._page)

    def _say(self, text: str, *, again: bool = False) -> None:
        self._patience.stop()
        self.message.text.setText(text)
        self.again.setVisible(again)
        self.setCurrentWidget(self.message)
