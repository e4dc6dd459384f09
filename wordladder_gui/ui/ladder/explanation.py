"""Says how a puzzle stands, with one-click ways on."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QWidget

from ...engine import Puzzle
from ...engine.ladder.offers import Offer
from ..widgets.controls import STRETCH, Banner, button, clear_layout, column, holder, label, row


class Explanation(QWidget):
    def __init__(self, take_offer: Callable[[Puzzle], object]) -> None:
        super().__init__()
        self._take_offer = take_offer
        self.banner = Banner("warning")
        self.offers = column(spacing=10)
        self.setLayout(column(self.banner, self.offers, spacing=12))

    def say(self, text: str, heading: str, tone: str = "warning") -> None:
        self.banner.say(text, heading, tone)
        clear_layout(self.offers)
        self.show()

    def offer(self, offers: Iterable[Offer], *, spoilers: bool) -> None:
        for offer in offers:
            text = label(offer.text if spoilers else offer.spoiler_free or offer.text, wrap=True)
            action = button(offer.action)
            action.clicked.connect(lambda _=False, puzzle=offer.puzzle: self._take_offer(puzzle))
            line = row(text, action, spacing=12, margins=(2, 0, 0, 0))
            line.setStretch(0, 1)
            self.offers.addWidget(holder(line))

    def ask(self, choices: Sequence[tuple[str, Callable[[], object]]]) -> None:
        """The first is the main one."""
        if choices:
            buttons = (
                button(*choice, "" if place else "primary") for place, choice in enumerate(choices)
            )
            self.offers.addWidget(holder(row(*buttons, STRETCH)))
