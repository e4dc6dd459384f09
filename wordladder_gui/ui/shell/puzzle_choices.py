"""The kind of puzzle wanted, and the controls that choose it."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QPushButton, QStackedWidget, QWidget

from ...engine import Budget, Lexicon
from ...engine.maker.batch import (
    LENGTHS,
    STEPS,
    USUAL_LENGTH,
    USUAL_STEPS,
    Batch,
    MadePuzzle,
    make_puzzles,
)
from ...engine.maker.difficulty import Difficulty
from ...engine.words.phrases import ladder_length
from ...library.documents import as_number
from ...library.settings import Settings
from ..widgets.controls import chooser, column, label, row

_LEVELS = {
    Difficulty.EASY: "Short, and heading straight for the last word.",
    Difficulty.MEDIUM: "Longer, with a detour or a tempting wrong turn.",
    Difficulty.HARD: "Long, and roundabout.",
}


@dataclass(frozen=True)
class Choices:
    length: int = USUAL_LENGTH
    difficulty: Difficulty | None = Difficulty.EASY
    steps: int = USUAL_STEPS
    """Counts only where there is no difficulty."""

    def make(
        self, lexicon: Lexicon, budget: Budget, count: int = 1, besides: Collection[MadePuzzle] = ()
    ) -> Batch:
        return make_puzzles(
            lexicon,
            length=self.length,
            steps=None if self.difficulty else self.steps,
            difficulty=self.difficulty,
            count=count,
            besides=besides,
            budget=budget,
        )

    @classmethod
    def remembered(cls, settings: Settings, key: str) -> "Choices":
        def parse(saved: Any) -> Choices:
            length, steps = as_number(saved["length"]), as_number(saved["steps"])
            if length not in LENGTHS or steps not in STEPS:
                raise ValueError(saved)
            level = saved["difficulty"]
            return cls(length, None if level is None else Difficulty(level), steps)

        return settings.read(key, parse, cls())

    def remember(self, settings: Settings, key: str) -> None:
        settings.write(key, asdict(self))


class Segments(QWidget):
    """A row of buttons of which one is down. The arrow keys move along it."""

    def __init__(self, name: str, texts: Iterable[str], chosen: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.group = QButtonGroup(self)
        self.buttons = [QPushButton(text) for text in texts]
        for number, segment in enumerate(self.buttons):
            segment.setAccessibleName(f"{name}: {segment.text()}")
            segment.setProperty("role", "segment")
            segment.setCheckable(True)
            segment.setAutoDefault(False)
            segment.setCursor(Qt.CursorShape.PointingHandCursor)
            self.group.addButton(segment, number)
        self.buttons[chosen].setChecked(True)
        self.setLayout(row(*self.buttons, spacing=6))

    @property
    def chosen(self) -> int:
        return self.group.checkedId()


class ChoicesForm(QWidget):
    changed = Signal()

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._levels = [*_LEVELS, None]
        self.length = Segments(
            "Letters in each word", map(str, LENGTHS), LENGTHS.index(choices.length)
        )
        self.level = Segments(
            "Difficulty",
            [*(level.capitalize() for level in _LEVELS), "By steps"],
            self._levels.index(choices.difficulty),
        )
        self.steps = chooser("Number of steps", map(ladder_length, STEPS))
        self.steps.setCurrentIndex(STEPS.index(choices.steps))
        self._detail = QStackedWidget()
        for text in _LEVELS.values():
            self._detail.addWidget(label(text, "muted"))
        self._detail.addWidget(self.steps)
        self._detail.setCurrentIndex(self.level.chosen)
        self._detail.setFixedHeight(self.steps.sizeHint().height())
        self.setLayout(
            column(
                label("Letters in each word"),
                self.length,
                8,
                label("Difficulty"),
                self.level,
                self._detail,
                spacing=6,
            )
        )
        for segments in self.length, self.level:
            segments.group.idToggled.connect(self._toggled)
        self.steps.currentIndexChanged.connect(self.changed)

    def choices(self) -> Choices:
        level = self._levels[self.level.chosen]
        return Choices(LENGTHS[self.length.chosen], level, STEPS[self.steps.currentIndex()])

    def take_focus(self) -> None:
        self.length.buttons[self.length.chosen].setFocus()

    def _toggled(self, _number: int, is_down: bool) -> None:
        if is_down:
            self._detail.setCurrentIndex(self.level.chosen)
            self.changed.emit()
