"""Shows the swaps of the ladder's latest word, sorted by what became of them."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...engine.teaching.backtrack import Candidates, Fate
from ...engine.teaching.side_by_side import Moment
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted
from ...printing.typeface import font
from ..widgets.painting import CENTRE, RIGHT, SEMIBOLD
from ..widgets.theme import colours
from .narration import fate_heading
from .painting import PILL_GAP, PILL_HEIGHT, Picture, Pill, pill_width, pills_across, write

_TITLE_HEIGHT = 22
_HEADING_HEIGHT = 27
_LINE_HEIGHT = PILL_HEIGHT + PILL_GAP
_MOST_LINES_OF_NON_WORDS = 3


class CandidatesPicture(Picture):
    def describe(self, moment: Moment) -> str:
        return " ".join(
            f"{fate_heading(group.fate, moment.max_words)} ({group.count}): "
            f"{', '.join(map(capitals, group.words))}."
            for group in moment.backtracking.candidates
        )

    def paint(self, painter: QPainter, moment: Moment) -> None:
        event, scheme, width = moment.backtracking, colours(), self.across
        if not event.candidates:
            return
        title = f"{capitals(event.word)} has {counted(moment.words.swaps_per_word, 'swap')}"
        write(painter, QRectF(0, 0, width, _TITLE_HEIGHT), title, scheme.text, font(14, SEMIBOLD))
        swaps = [word for group in event.candidates for word in group.words]
        pill = pill_width([event.word, *swaps], width)
        across = pills_across(width, pill)
        top = _TITLE_HEIGHT
        has_next = not event.outcome and event.candidates[0].fate is Fate.KEPT
        for group, lines in zip(
            event.candidates, self._share_lines(event.candidates, across), strict=True
        ):
            heading = QRectF(0, top + 4, width, _HEADING_HEIGHT - 6)
            write(painter, heading, f"{group.count:,}", scheme.muted, font(12, SEMIBOLD), RIGHT)
            text = fate_heading(group.fate, moment.max_words)
            write(painter, heading.adjusted(0, 0, -26, 0), text, scheme.muted)
            top += _HEADING_HEIGHT
            room = lines * across
            shown = min(len(group.words), room if group.count <= room else max(room - 1, 1))
            for place in range(min(room, shown + (shown < group.count))):
                line, column = divmod(place, across)
                left = column * (pill + PILL_GAP)
                rect = QRectF(left, top + line * _LINE_HEIGHT, pill, PILL_HEIGHT)
                if place == shown:
                    write(painter, rect, f"+{group.count - shown:,}", scheme.muted, align=CENTRE)
                else:
                    _look(group.fate, has_next and not place).paint(
                        painter, rect, group.words[place]
                    )
            top += lines * _LINE_HEIGHT

    def _share_lines(self, groups: tuple[Candidates, ...], across: int) -> list[int]:
        """Return each group's lines of pills: one each, and the rest to the real words first."""
        free = self.down + PILL_GAP - _TITLE_HEIGHT - len(groups) * _HEADING_HEIGHT
        spare = max(0, free // _LINE_HEIGHT - len(groups))
        shares = []
        for group in groups:
            wanted = math.ceil(min(group.count, len(group.words) + 1) / across)
            if group.fate is Fate.NOT_A_WORD:
                wanted = min(wanted, _MOST_LINES_OF_NON_WORDS)
            extra = min(wanted - 1, spare)
            spare -= extra
            shares.append(1 + extra)
        return shares


def _look(fate: Fate, is_next: bool) -> Pill:
    scheme = colours()
    if fate is Fate.TARGET:
        return Pill(scheme.card, scheme.good)
    if fate is Fate.KEPT:
        if is_next:
            return Pill(scheme.on_accent, scheme.accent)
        return Pill(scheme.accent_text, scheme.accent_tint)
    if fate is Fate.NOT_A_WORD:
        return Pill(scheme.muted, scheme.card, scheme.border, is_dashed=True)
    if fate is Fate.TOO_LONG:
        return Pill(scheme.text, scheme.warning_tint, scheme.warning_border)
    if fate is Fate.LED_NOWHERE:
        return Pill(scheme.bad, scheme.bad_tint, is_struck=True)
    return Pill(scheme.muted, scheme.subtle)
