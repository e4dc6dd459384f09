"""Shows one word: its meanings, its neighbours, its group and the word furthest from it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...engine import Puzzle
from ...engine.surveys.look_up import Entry
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted, word_list
from ..shell.word_labels import offer_word_menu, scrolling, show_title, text_label
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, button, column, holder, label, literal, row, show_text
from .chips import Chips

DASHED = "Dashed: a less familiar word."
_SENSES_AT_FIRST = 2
_TIES_NAMED = 3


class EntryPage(QWidget):
    def __init__(
        self, workspace: Workspace, look_up: Callable[[str], None], show_group: Callable[[], None]
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._entry: Entry
        self.word = text_label(role="title")
        self.standing = text_label(role="muted")
        self.suggestion = button("", lambda: look_up(self._entry.suggestion or ""), "link")
        self.senses = text_label()
        self.senses.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.more = button("", self._show_all_senses, "link")
        self.neighbour_count = label(role="heading")
        self.neighbours = Chips(workspace, "Words one step away", most_rows=8)
        self.neighbours.chosen.connect(lambda chip: look_up(chip[0]))
        self.key = label(DASHED, "small")
        self.group_size = label(role="heading")
        self.see_group = button("See them", show_group, "link")
        self.distance = text_label()
        self.furthest = button("", self._open_furthest, "chip")
        self.ties = text_label(role="small")
        self._group = holder(
            column(
                row(self.group_size, STRETCH, self.see_group),
                self.distance,
                row(self.furthest, STRETCH),
                self.ties,
                spacing=6,
            )
        )
        page = column(
            column(self.word, self.standing, row(self.suggestion, STRETCH), spacing=2),
            column(self.senses, row(self.more, STRETCH), spacing=2),
            column(self.neighbour_count, self.neighbours, self.key, spacing=6),
            self._group,
            STRETCH,
            spacing=14,
            margins=(20, 0, 8, 14),
        )
        self._scroller = scrolling(page, "About the word")
        self.setLayout(column(self._scroller))
        offer_word_menu(workspace, self.word, lambda: self._entry.word)
        offer_word_menu(workspace, self.furthest, lambda: self._entry.furthest[0])

    def show_entry(self, entry: Entry) -> None:
        self._entry = entry
        show_title(self.word, entry.word)
        self.standing.setText(entry.standing)
        self.suggestion.setText(literal(f"Did you mean {capitals(entry.suggestion or '')}?"))
        self.suggestion.setVisible(entry.suggestion is not None)
        show_text(self.senses, "\n".join(entry.senses[:_SENSES_AT_FIRST]))
        rest = len(entry.senses) - _SENSES_AT_FIRST
        self.more.setText(counted(rest, "more meaning"))
        self.more.setVisible(rest > 0)

        near = entry.neighbours
        self.neighbour_count.setText(
            f"{counted(near.count, 'word')} one step away"
            if near.count
            else "No word is one step away"
        )
        self.neighbours.show_words(near.shown, near.less_familiar)
        self.neighbours.setVisible(near.count > 0)
        self.key.setVisible(bool(near.less_familiar))

        self._group.setVisible(bool(entry.furthest))
        if entry.furthest:
            size = counted(entry.group.count, "word")
            self.group_size.setText(
                f"A group of {size}" if entry.is_listed else f"It reaches {size}"
            )
            self.distance.setText(
                f"The furthest of them is {counted(entry.steps_to_furthest, 'step')} away:"
            )
            first, *others = entry.furthest
            self.furthest.setText(f"Ladder to {capitals(first)}")
            show_text(self.ties, _just_as_far(others))
        self._scroller.verticalScrollBar().setValue(0)

    def text(self) -> str:
        entry = self._entry
        lines = [self.word.text(), entry.standing, *entry.senses, self.neighbour_count.text()]
        if entry.furthest:
            lines += word_list(entry.neighbours.shown), self.group_size.text()
            lines.append(f"{self.distance.text()} {capitals(entry.furthest[0])}")
        return "\n".join(lines)

    def _show_all_senses(self) -> None:
        self.senses.setText("\n".join(self._entry.senses))
        self.more.hide()

    def _open_furthest(self) -> None:
        self._workspace.solve_requested.emit(Puzzle(self._entry.word, self._entry.furthest[0]))


def _just_as_far(others: list[str]) -> str:
    if len(others) > _TIES_NAMED:
        return f"Just as far: {', '.join(map(capitals, others[:_TIES_NAMED]))} and others."
    return f"Just as far: {word_list(others)}." if others else ""
