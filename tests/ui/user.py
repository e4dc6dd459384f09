from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from wordladder_gui.engine import Lexicon
from wordladder_gui.ui.widgets.reflow import Toolbar


class User:
    """Works the window by keyboard and mouse, and reads what it shows."""

    def __init__(self, window, settle):
        self.window, self.tab = window, window.ladder_tab
        self._settle = settle

    def wait(self):
        QApplication.processEvents()
        self._settle(self.window.workspace)
        QApplication.processEvents()

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)
        self.wait()

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(QApplication.focusWidget(), QKeySequence(key))
            self.wait()

    def enter_words(self, words):
        for word in words.split():
            self.type(word)
            self.press("Return")

    def enter(self, start, end, key="Return"):
        self.press("Ctrl+L")
        self.type(start)
        self.press("Tab")
        self.type(end)
        self.press(key)

    def paste(self, text):
        QGuiApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def copied(self, key):
        self.press(key)
        return QGuiApplication.clipboard().text()

    def buttons(self):
        return {b.text(): b for b in self.window.findChildren(QPushButton) if b.isVisible()}

    def click(self, text):
        if any(each.text() == text for each in self.tab.bar.findChildren(QPushButton)):
            self.tab.bar.show()
            self.wait()
        if shown := self.buttons().get(text) or self.buttons().get(f"{text}  ↵"):
            QTest.mouseClick(shown, Qt.MouseButton.LeftButton)
        else:
            self._choose_folded(text)
        self.wait()

    def _choose_folded(self, text):
        for bar in self.window.findChildren(Toolbar):
            if bar.more.isVisible():
                bar.more.click()
                menu = QApplication.activePopupWidget()
                actions = {each.text(): each for each in menu.actions()}
                menu.close()
                self.window.activateWindow()  # as a window manager would
                QApplication.processEvents()
                if text in actions:
                    return actions[text].trigger()
        raise KeyError(text)

    def click_tile(self, row, place=0):
        at = self.tab.board.tile_rect(row, place).center().toPoint()
        QTest.mouseClick(self.tab.board.viewport(), Qt.MouseButton.LeftButton, pos=at)
        self.wait()

    def choose_between(self, count):
        self.tab.bar.between.setCurrentIndex(count + 1)
        self.tab.bar.between.activated.emit(count + 1)
        self.wait()

    def use_list(self, monkeypatch, words):
        lexicon = Lexicon.from_words(words)
        monkeypatch.setattr(self.window.workspace.library.lists, "load", lambda *_: lexicon)
        self.window.workspace.choose_list("large")
        self.wait()

    @property
    def board(self):
        rows = self.tab.board.rows
        return " ".join("".join(letter or "?" for letter, _ in row.tiles) for row in rows)

    @property
    def sees(self):
        labels = [each.text() for each in self.window.findChildren(QLabel) if each.isVisible()]
        hints = [row.hints for row in self.tab.board.rows if self.tab.board.isVisible()]
        return "\n".join(labels + hints).replace("\u200b", "")
