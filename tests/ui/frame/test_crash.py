import sys
import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from wordladder_gui.ui.frame.crash import CrashReporter

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def reporter(qtbot, workspace, monkeypatch):
    parent = QWidget()
    qtbot.addWidget(parent)
    made = CrashReporter(workspace.library.folder)
    made.watch(parent, workspace)
    monkeypatch.setattr(sys, "excepthook", made.report)
    yield made
    if made.dialog:
        made.dialog.close()


def fail(*_):
    raise RuntimeError("<b>snapped</b> rung")


def shown(qtbot, reporter):
    qtbot.waitUntil(lambda: reporter.dialog is not None)
    assert reporter.dialog.isVisible()
    return reporter.dialog


def test_a_workers_error_is_logged_and_shown_as_plain_text(qtbot, reporter, workspace):
    workspace.jobs.run("broken", fail, print)
    dialog = shown(qtbot, reporter)
    assert f"written to {reporter.log}" in dialog.text.text()
    assert dialog.text.textFormat() == Qt.TextFormat.PlainText
    for record in dialog.details.toPlainText(), reporter.log.read_text("utf-8"):
        assert "RuntimeError: <b>snapped</b> rung" in record
        assert "in fail" in record


def test_an_error_reported_on_another_thread_is_shown_on_the_gui_thread(qtbot, qapp, reporter):
    thread = threading.Thread(target=reporter.report, args=(OSError, OSError("far"), None))
    thread.start()
    thread.join()
    assert shown(qtbot, reporter).thread() == qapp.thread()


def test_a_repeated_error_gets_a_notice_and_no_second_dialog(qtbot, reporter, workspace):
    QTimer.singleShot(0, fail)
    shown(qtbot, reporter).accept()
    with qtbot.waitSignal(workspace.notice) as notice:
        QTimer.singleShot(0, fail)
    assert str(reporter.log) in notice.args[0]
    assert not reporter.dialog.isVisible()
    assert reporter.log.read_text("utf-8").count("Traceback") == 1


def test_a_different_error_gets_its_own_dialog(qtbot, reporter):
    QTimer.singleShot(0, fail)
    shown(qtbot, reporter).accept()
    QTimer.singleShot(0, lambda: 1 / 0)
    qtbot.waitUntil(lambda: reporter.dialog.isVisible())
    assert "ZeroDivisionError" in reporter.dialog.details.toPlainText()
    assert reporter.log.read_text("utf-8").count("Traceback") == 2


def test_a_log_that_cannot_be_written_is_admitted(qtbot, reporter):
    reporter.log.mkdir(parents=True)
    QTimer.singleShot(0, fail)
    dialog = shown(qtbot, reporter)
    assert "could not be written" in dialog.text.text()
    assert "snapped" in dialog.details.toPlainText()


def test_a_failed_start_is_logged_and_shown(qapp, tmp_path):
    reporter = CrashReporter(tmp_path / "new")
    QTimer.singleShot(0, lambda: reporter.dialog.accept())
    reporter.report_failed_start(ValueError("no style sheet"))
    assert "no style sheet" in reporter.log.read_text("utf-8")
    assert str(reporter.log) in reporter.dialog.text.text()
