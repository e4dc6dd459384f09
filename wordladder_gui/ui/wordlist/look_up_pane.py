"""Shows the field for a word or a pattern, and what the list has to say about it."""

from collections import deque
from dataclasses import dataclass, replace
from functools import partial
from itertools import filterfalse

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ...engine import BadInput, Budget, Lexicon
from ...engine.surveys.by_clue import words_for_clue
from ...engine.surveys.look_up import Entry, Matches, Words, look_up
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted
from ..screen_reader.announcing import announce, as_sentences
from ..shell.word_labels import show_title, text_label
from ..shell.workspace import Workspace
from ..widgets.controls import EmptyState, Growing, button, column, holder, row, show_text
from ..widgets.fields import Field, WordField
from .chips import Chips
from .entry_page import DASHED, EntryPage

_JOB = "look up"
_WORDS_FOR_A_CLUE = 30
_STEPS_BACK, _WORDS_SPOKEN = 100, 10


@dataclass(frozen=True)
class _Query:
    text: str
    whole_group: bool = False
    clue: str = ""


class LookUpPane(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._history: deque[_Query] = deque(maxlen=_STEPS_BACK)
        self._asked: _Query | None = None
        self._is_stale = False
        self.field = WordField("A word or a pattern to look up", "Word or C?LD")
        self.field.returnPressed.connect(self._submit)
        self.clue = Field("A clue to find words for", "A clue, if you have one")
        self.clue.returnPressed.connect(self._submit)
        self.back = button("‹", self._go_back, "square", "Back to the last word")
        self.back.hide()
        self.error = text_label(role="error")
        self.error.hide()
        self.empty = EmptyState(
            "Look up a word",
            "See what it means and where a ladder could go from it. "
            "Type ? for a letter you do not know, or * for any number "
            "of them. Add a clue to find its answer.",
            [(text, partial(self.look_up, text)) for text in ("LADDER", "C?LD")],
        )
        self.entry = EntryPage(workspace, self.look_up, self._show_group)
        self.heading = text_label(role="title")
        self.caption = text_label(role="muted")
        self.words = Chips(workspace, "Words")
        self.words.chosen.connect(lambda chip: self.look_up(chip[0]))
        self.key = text_label(DASHED, "small")
        titles = column(self.heading, self.caption, spacing=2)
        self._many = holder(
            column(titles, self.words, self.key, spacing=10, margins=(20, 0, 8, 12))
        )
        self._pages = QStackedWidget()
        for page in self.empty, self.entry, self._many:
            self._pages.addWidget(page)
        asking = row(self.back, self.field, button("Look up", self._submit))
        top = column(asking, self.clue, self.error, margins=(20, 16, 20, 0))
        self.setLayout(column(top, Growing(self._pages), spacing=14))
        workspace.lexicon_changed.connect(self._refresh)

    def look_up(self, text: str) -> None:
        self._ask(_Query(text))

    def text(self) -> str:
        """Return what is showing, for the clipboard."""
        if self._pages.currentWidget() is self._many:
            return "\n".join(capitals(word) for (word,) in self.words.chips)
        return self.entry.text() if self._pages.currentWidget() is self.entry else ""

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self._refresh()

    def _refresh(self) -> None:
        self._is_stale = not self.isVisible()
        if self._asked and not self._is_stale:
            self._ask(self._asked)

    def _submit(self) -> None:
        self._ask(_Query(self.field.text(), clue=self.clue.text().strip()))

    def _show_group(self) -> None:
        self._ask(replace(self._history[-1], whole_group=True))

    def _go_back(self) -> None:
        if len(self._history) > 1:
            self._history.pop()
            self._ask(self._history[-1])

    def _ask(self, query: _Query) -> None:
        self._asked, self._is_stale = query, False
        self.field.setText(capitals(query.text))
        self.clue.setText(query.clue)
        self.error.hide()

        def work(lexicon: Lexicon, budget: Budget) -> Entry | Matches:
            if not query.clue:
                return look_up(lexicon, query.text, budget)
            pattern = query.text.strip()
            words = words_for_clue(lexicon, query.clue, pattern, _WORDS_FOR_A_CLUE, budget)
            rare = frozenset(filterfalse(lexicon.is_everyday, words))
            return Matches(pattern, Words(len(words), tuple(words), rare))

        self._workspace.run(
            _JOB,
            work,
            lambda found: self._show(query, found),
            label="Looking it up…",
            on_bad_input=self._refuse,
        )

    def _refuse(self, error: BadInput) -> None:
        show_text(self.error, str(error))
        self.field.set_invalid(error.field != "clues")
        self._asked = self._history[-1] if self._history else None

    def _show(self, query: _Query, found: Entry | Matches) -> None:
        query = replace(query, text=capitals(query.text.strip()))
        if not self._history or self._history[-1] != query:
            self._history.append(query)
        # The widget with the focus may be about to be hidden, so the field takes the focus.
        has_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        if has_focus and not self.clue.hasFocus():
            self.field.take_focus()
        self.back.setVisible(len(self._history) > 1)
        if isinstance(found, Matches) and query.clue and found.words.count:
            caption = "Best fit to the clue first. The matcher can be wrong."
            self._show_many(found.pattern or "Any word", caption, found.words)
        elif isinstance(found, Matches):
            count = found.words.count
            fit = f"{counted(count, 'word')} {'fits' if count == 1 else 'fit'}."
            self._show_many(found.pattern, fit if count else "No word fits.", found.words)
        elif query.whole_group:
            size = counted(found.group.count, "word")
            caption = f"Its group has {size}." if found.is_listed else f"It reaches {size}."
            self._show_many(found.word, caption, found.group)
        else:
            self.entry.show_entry(found)
            self._pages.setCurrentWidget(self.entry)
            announce(as_sentences(found.standing, self.entry.senses.text()))

    def _show_many(self, heading: str, caption: str, words: Words) -> None:
        if words.count > len(words.shown):
            caption += f" These are the first {len(words.shown):,}: a pattern finds the rest."
        show_title(self.heading, heading)
        self.caption.setText(caption)
        self.words.show_words(words.shown, words.less_familiar)
        self.key.setVisible(bool(words.less_familiar))
        self._pages.setCurrentWidget(self._many)
        announce(as_sentences(caption, ", ".join(map(capitals, words.shown[:_WORDS_SPOKEN]))))
