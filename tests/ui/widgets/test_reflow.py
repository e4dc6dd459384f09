from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QMenu, QWidget

from wordladder_gui.ui.widgets.controls import STRETCH, button, column, holder, label, row
from wordladder_gui.ui.widgets.reflow import Overflow, Panes, Stacking, Toolbar


def shown(qtbot, widget, width, height=300):
    if not widget.isVisible():
        qtbot.addWidget(widget)
        widget.show()
    widget.resize(width, height)
    qtbot.wait(20)
    return widget


def block(width, height=40):
    widget = QWidget()
    widget.setMinimumSize(width, height)
    return widget


def test_parts_stack_only_while_they_do_not_fit_side_by_side(qtbot):
    for make in Stacking, lambda *two: Panes(*two, (1, 1)):
        first, second = block(200), block(300)
        window = holder(column(make(first, second)))
        for width, is_stacked in (600, False), (400, True), (600, False):
            assert shown(qtbot, window, width).width() == width
            assert (second.y() > first.geometry().bottom()) == is_stacked
            assert (second.x() > first.geometry().right()) != is_stacked


def test_folded_buttons_work_from_the_menu_and_come_back(qtbot):
    pressed, tick = [], QCheckBox("No help")
    undo, clear = (button(text, lambda t=text: pressed.append(t)) for text in ("Undo", "Clear"))
    up, idle, gone = button("↑", name="Move up"), button("Redo"), button("Gone")
    kinds = button("Kinds")
    kinds.setMenu(inner := QMenu(kinds))
    bar = Toolbar(undo, clear, up, idle, gone, tick, kinds)
    window = holder(row(bar, STRETCH))
    idle.setEnabled(False)
    gone.hide()
    shown(qtbot, window, undo.sizeHint().width() + bar.more.sizeHint().width() + 20)
    assert undo.isVisible() and not clear.isVisible()
    qtbot.mouseClick(bar.more, Qt.MouseButton.LeftButton)
    menu = QApplication.activePopupWidget()
    actions = {each.text(): each for each in menu.actions()}
    assert [*actions] == ["Clear", "Move up", "Redo", "No help", "Kinds"]
    assert not actions["Redo"].isEnabled()
    assert actions["Kinds"].menu() is inner
    actions["Clear"].trigger()
    actions["No help"].trigger()
    menu.close()
    assert pressed == ["Clear"] and tick.isChecked()
    shown(qtbot, window, 790)
    assert kinds.isVisible() and not gone.isVisible() and not bar.more.isVisible()


def test_a_page_scrolls_down_to_show_all_its_text_and_whatever_has_the_keyboard(qtbot):
    first, text, last = button("First"), label("word " * 200, wrap=True), button("Last")
    page = shown(qtbot, Overflow(column(first, text, last)), 300, 150)
    assert text.height() >= text.heightForWidth(text.width()) > 150
    assert page.horizontalScrollBar().maximum() == 0 and last.visibleRegion().isEmpty()
    with qtbot.waitActive(page):
        page.activateWindow()
    last.setFocus()
    assert last.visibleRegion().boundingRect() == last.rect()


def test_a_button_keeps_the_keyboard_while_its_neighbour_grows(qtbot):
    clock, last = label("0:01"), button("Change puzzle")
    inner = holder(row(clock, Toolbar(button("Pause"), last)))
    window = shown(qtbot, holder(row(STRETCH, holder(row(inner)))), 700)
    with qtbot.waitActive(window):
        window.activateWindow()
    last.setFocus()
    clock.setText("1:00:00")
    qtbot.wait(20)
    assert last.hasFocus()
