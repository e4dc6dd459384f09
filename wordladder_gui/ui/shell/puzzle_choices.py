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
from ..widgets.controls import chooser, column, holder, label, literal, row

_AGES = *AGES, None
# What Easy, Medium and Hard mean in each game.
_LEVELS = {
    "ladder": (
        "Short, and heading straight for the last word.",
        "Longer, with a detour or a tempting wrong turn.",
        "Long, and roundabout.",
    ),
    "chop": (
        "The letters keep their order.",
        "Letters may be rearranged.",
        "Rearranged, and larger.",
    ),
    "drop": tuple(f"Words of {n + 2}, {n + 1} and {n} letters." for n in (3, 4, 5)),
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
        self._levels = [*Difficulty, None]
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
            [*(level.capitalize() for level in Difficulty), "By steps"],
            self._levels.index(choices.difficulty),
        )
        self.steps = chooser("Number of steps", map(ladder_length, STEPS))
        self.steps.setCurrentIndex(STEPS.index(choices.steps))
        self._about, self._detail = label(role="muted"), QStackedWidget()
        for each in self._about, self.steps:
            self._detail.addWidget(each)
        self._detail.setFixedHeight(self.steps.sizeHint().height())
        self._sizing = holder(column(label("Letters in each word"), self.length, 8, spacing=6))
        self._grading = holder(column(label("Difficulty"), self.level, self._detail, spacing=6))
        self.setLayout(
            column(
                label("Kind"),
                self.flavour,
                8,
                label("For ages"),
                self.age,
                8,
                self._sizing,
                self._grading,
                spacing=6,
            )
        )
        for segments in self.age, self.length, self.level:
            segments.group.idToggled.connect(self._toggled)
        self.steps.currentIndexChanged.connect(self.changed)
        self.flavour.currentIndexChanged.connect(self._follow_choices)
        self._follow_choices()

    def _follow_choices(self) -> None:
        flavour = self.choices().flavour
        if not flavour.has_size and self.choices().difficulty is None:
            self.level.buttons[0].setChecked(True)
        for each in self._sizing, self.level.buttons[-1]:
            each.setVisible(flavour.has_size)
        self._grading.setVisible(flavour is not Flavour.SCHOOL)
        self._about.setText((*_LEVELS[flavour.game], "")[self.level.chosen])
        self._detail.setCurrentWidget(self._about if self._about.text() else self.steps)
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
            self._follow_choices()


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
