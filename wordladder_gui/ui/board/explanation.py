"""Says how a puzzle stands, with one-click ways on."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QPushButton, QWidget

from ...engine import Puzzle
from ...engine.ladder.offers import Offer
from ..widgets.controls import (
    Banner,
    Growing,
    button,
    clear_layout,
    column,
    holder,
    label,
    restyle,
    row,
)

WayOn = tuple[str, Callable[[], object]]
WILL_BE_SHOWN = "Your words are kept, but the puzzle will be marked as shown."


def go_on_or_show(go_on: Callable[[], object], show: Callable[[], object]) -> list[WayOn]:
    """Return the replies to that warning. The first is the default."""
    return [("Go on solving", go_on), ("Show it", show)]


class Explanation(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.banner = Banner("warning")
        self.buttons: list[QPushButton] = []
        self.offers = column(spacing=10)
        self._answers = row()
        line = row(Growing(self.banner), self._answers)
        self.setLayout(column(line, self.offers, spacing=12))

    def say(self, text: str, heading: str, tone: str = "warning") -> None:
        self.banner.say(text, heading, tone)
        clear_layout(self.offers)
        self.ask(())
        self.show()

    def offer(
        self, offers: Iterable[Offer], take: Callable[[Puzzle], object], *, spoilers: bool
    ) -> None:
        for offer in offers:
            text = label(offer.text if spoilers else offer.spoiler_free or offer.text, wrap=True)
            action = button(offer.action)
            action.clicked.connect(lambda _=False, puzzle=offer.puzzle: take(puzzle))
            line = row(text, action, spacing=12, margins=(2, 0, 0, 0))
            line.setStretch(0, 1)
            self.offers.addWidget(holder(line))

    def ask(self, choices: Sequence[WayOn]) -> None:
        """Put buttons beside the message. Of several, the first is the main one."""
        clear_layout(self._answers)
        self.buttons = [button(*choice) for choice in choices]
        for each in self.buttons:
            self._answers.addWidget(each)
            each.show()
        if len(choices) > 1:
            restyle(self.buttons[0], "role", "primary")
