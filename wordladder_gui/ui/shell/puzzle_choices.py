"""The kind of puzzle wanted, and the controls that choose it."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QMenu, QPushButton, QStackedWidget, QWidget

from ...engine.maker.batch import LENGTHS, STEPS
from ...engine.maker.classics import CLASSICS, Classic
from ...engine.maker.difficulty import Difficulty
from ...engine.maker.recipe import Flavour, Recipe
from ...engine.words.ages import AGES
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted, ladder_length
from ...library.worksheets import Worksheet
from ..widgets.controls import chooser, column, label, literal, row

_AGES = *AGES, None
_LEVELS = {
    Difficulty.EASY: "Short, and heading straight for the last word.",
    Difficulty.MEDIUM: "Longer, with a detour or a tempting wrong turn.",
    Difficulty.HARD: "Long, and roundabout.",
}


_FLAVOURS = {
    Flavour.PLAIN: "A ladder with one answer in this word list",
    Flavour.THEMED: "A themed pair, such as FIRE to WOOD",
    Flavour.IN_ORDER: "Clues in order",
    Flavour.JUMBLED: "Clues jumbled",
    Flavour.ENDS_HIDDEN: "Clues, with the ends hidden behind one",
    Flavour.SCHOOL: "A school ladder, with clues and instructions",
    Flavour.CHOP: "A word to chop",
    Flavour.DROP: "A drop puzzle, as in CASTLE, SCALE, LACE",
}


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
            segment.setAutoExclusive(True)
            if number != chosen:  # from here on Qt keeps Tab to the one that is down
                segment.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            self.group.addButton(segment, number)
        self.buttons[chosen].setChecked(True)
        self.setLayout(row(*self.buttons, spacing=6))

    @property
    def chosen(self) -> int:
        return self.group.checkedId()


class ChoicesForm(QWidget):
    changed = Signal()

    def __init__(self, choices: Recipe) -> None:
        super().__init__()
        self._levels = [*_LEVELS, None]
        self.flavour = chooser("Kind of puzzle", _FLAVOURS.values())
        self.flavour.setCurrentIndex([*_FLAVOURS].index(choices.flavour))
        self.age = Segments(
            "For ages",
            (f"Up to {age}" if age else "Adults" for age in _AGES),
            _AGES.index(choices.age),
        )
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
                label("Kind"),
                self.flavour,
                8,
                label("For ages"),
                self.age,
                8,
                label("Letters in each word"),
                self.length,
                8,
                label("Difficulty"),
                self.level,
                self._detail,
                spacing=6,
            )
        )
        for segments in self.age, self.length, self.level:
            segments.group.idToggled.connect(self._toggled)
        self.steps.currentIndexChanged.connect(self.changed)
        self.flavour.currentIndexChanged.connect(self._flavour_chosen)
        self._flavour_chosen()

    def _flavour_chosen(self) -> None:
        has_size = self.choices().flavour.has_size
        if not has_size and self.choices().difficulty is None:
            self.level.buttons[0].setChecked(True)
        for each in self.length, self.level.buttons[-1]:
            each.setEnabled(has_size)
        self.level.setEnabled(self.choices().flavour is not Flavour.SCHOOL)
        self._detail.setVisible(has_size)
        self.changed.emit()

    def choices(self) -> Recipe:
        level = self._levels[self.level.chosen]
        return Recipe(
            LENGTHS[self.length.chosen],
            level,
            STEPS[self.steps.currentIndex()],
            [*_FLAVOURS][self.flavour.currentIndex()],
            _AGES[self.age.chosen],
        )

    def take_focus(self) -> None:
        self.flavour.setFocus()

    def _toggled(self, _number: int, is_down: bool) -> None:
        if is_down:
            self._detail.setCurrentIndex(self.level.chosen)
            self.changed.emit()


def fill_with_classics(menu: QMenu, choose: Callable[[Classic], object]) -> None:
    menu.clear()
    for credit, classics in groupby(CLASSICS, lambda classic: classic.credit):
        if not menu.isEmpty():
            menu.addSeparator()
        # Not addSection, whose text most styles leave out.
        menu.addAction(credit).setEnabled(False)
        for classic in classics:
            ends = f"{capitals(classic.start)} to {capitals(classic.end)}"
            menu.addAction(f"{ends}\t{counted(classic.steps, 'step')}", partial(choose, classic))


def worksheet_entry(worksheet: Worksheet) -> str:
    sheet = worksheet.sheet
    return literal(f"{sheet.title[:60] or 'Untitled'}\t{counted(len(sheet.printouts), 'puzzle')}")
