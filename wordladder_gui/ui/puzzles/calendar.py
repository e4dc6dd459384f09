"""The month, with the days that have been played, and the player's figures."""

from collections import Counter
from collections.abc import Collection
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QResizeEvent, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QFrame, QTableView

from ...engine.games.run import DailyKind, Standing
from ...printing.typeface import font
from ..screen_reader.announcing import announce, as_sentences
from ..widgets.controls import STRETCH, Figures, Growing, button, column, label, row
from ..widgets.painting import paint_box, paint_text
from ..widgets.scale import px, scaled
from ..widgets.theme import colours


class _Month(QCalendarWidget):
    def __init__(self) -> None:
        super().__init__()
        self.solved: Counter[date] = Counter()
        self.begun: Collection[date] = ()
        self.on_time: Collection[date] = ()
        self.setNavigationBarVisible(False)
        self.setFirstDayOfWeek(Qt.DayOfWeek.Monday)
        self.setLocale(QLocale(QLocale.Language.English, QLocale.Country.UnitedKingdom))
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setHorizontalHeaderFormat(QCalendarWidget.HorizontalHeaderFormat.SingleLetterDayNames)
        for weekend in Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday:
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        self.setAccessibleName("Calendar: choose a day to play")
        for view in self.findChildren(QTableView):
            view.setAccessibleName(self.accessibleName())
            for header in view.verticalHeader(), view.horizontalHeader():
                header.setMinimumSectionSize(1)
        self.selectionChanged.connect(self._announce_day)

    def _announce_day(self) -> None:
        """Qt names a day only by its number, and knows nothing of the marks that we paint."""
        if self.hasFocus():
            when = self.selectedDate()
            day, marks = date(when.year(), when.month(), when.day()), ""
            if self.solved[day]:
                marks = f"{self.solved[day]} of {len(DailyKind)} solved"
                marks += "" if day in self.on_time else ", on a later day"
            elif day in self.begun:
                marks = "Begun"
            announce(as_sentences(self.locale().toString(when, "dddd d MMMM"), marks))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(245), px(7 * 16))

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(7 * 36))

    def paintCell(self, painter: QPainter, rect: QRect, when: QDate) -> None:
        scheme, day = colours(), date(when.year(), when.month(), when.day())
        painter.fillRect(rect, QColor(scheme.card))
        if when.month() != self.monthShown():
            return
        fill, sign = scheme.card, ""
        ink = scheme.disabled if when > self.maximumDate() else scheme.text
        if self.solved[day]:
            fill, ink = scheme.good_tint, scheme.good
            sign = " ★" if self.solved[day] == len(DailyKind) else " ✓"
            if day not in self.on_time:
                fill, ink, sign = scheme.subtle, scheme.muted, f"({sign[1]})"
        elif day in self.begun:
            fill, sign = scheme.warning_tint, "…"
        is_chosen = when == self.selectedDate()
        edge = scheme.accent_text if is_chosen else fill
        weight = QFont.Weight.Bold if sign or is_chosen else QFont.Weight.Normal
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = QRectF(rect).adjusted(2, 2, -2, -2)
        paint_box(painter, box, px(6), fill, edge, px(3 if self.hasFocus() else 1.5))
        paint_text(painter, QRectF(rect), f"{day.day}{sign}", ink, font(px(12), weight))
        painter.restore()


class CalendarCard(QFrame):
    def __init__(self, today: date) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.month, self.title, self.figures = _Month(), label(role="heading"), Figures()
        self._brief = label(role="strong")
        self._brief.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.figures.hide()
        self.earlier = button("‹", self.month.showPreviousMonth, "link", "Previous month")
        self.later = button("›", self.month.showNextMonth, "link", "Next month")
        for each in self.earlier, self.later:
            scaled(each.setFixedWidth, 28)
        self.statistics = button("Statistics", role="link")
        inside = column(
            row(self.title, STRETCH, self.statistics, self.earlier, self.later, spacing=0),
            Growing(self.month),
            self.figures,
            self._brief,
            spacing=4,
            margins=(18, 10, 16, 10),
        )
        self.setLayout(inside)
        self.month.currentPageChanged.connect(self._show_month)
        self.move_on_to(today)

    @property
    def day(self) -> date:
        return date.fromisoformat(self.month.selectedDate().toString(Qt.DateFormat.ISODate))

    def move_on_to(self, today: date) -> None:
        self.month.setMaximumDate(QDate(today.year, today.month, today.day))
        self.month.setSelectedDate(self.month.maximumDate())
        self.month.showSelectedDate()
        self._show_month()

    def show_standing(self, standing: Standing, today: date) -> None:
        self.month.solved = Counter(daily.day for daily in standing.solved)
        self.month.begun, self.month.on_time = standing.begun, standing.on_time
        self.month.updateCells()
        run = standing.run(today)
        figures = [
            (f"{run:,}", "day running" if run == 1 else "days running"),
            (f"{len(standing.solved):,}", "solved"),
            (f"{standing.at_par:,}", "at par"),
        ]
        self.figures.show_figures(figures)
        self._brief.setText(" · ".join(map(" ".join, figures)))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(280), px(190))

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_roomy = self.height() > px(290)
        self.figures.setVisible(is_roomy)
        self._brief.setVisible(not is_roomy)

    def _show_month(self) -> None:
        first = QDate(self.month.yearShown(), self.month.monthShown(), 1)
        self.title.setText(self.month.locale().toString(first, "MMMM yyyy"))
        self.later.setEnabled(first.addMonths(1) <= self.month.maximumDate())
