"""The line at the foot of the window: the list's size, confirmations, and slow work's progress."""

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from ...engine.words.phrases import counted
from ..jobs.pool import Jobs
from ..screen_reader.announcing import announce
from ..shell.way_back import WaysBack
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, button, holder, label, named, row
from ..widgets.scale import px, scaled

_CONFIRMATION_MS = 4000
_PROGRESS_STEPS = 1000


class Progress(QWidget):
    """Shows itself, with Cancel, while any job has been running for more than a moment."""

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self.label = label(role="small")
        self._bar = named(QProgressBar(textVisible=False), "Progress")
        scaled(self._bar.setFixedWidth, 160)
        self.cancel = button("Cancel", jobs.cancel_slow_work, "link")
        self.cancel.setShortcut(QKeySequence("Esc"))
        self.setLayout(row(self.label, self._bar, self.cancel))
        self._poll = QTimer(self, interval=100)
        self._poll.timeout.connect(self._refresh)
        jobs.slow_work_changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        work = self._jobs.slow_work()
        self.setVisible(work is not None)
        if work is None:
            self._poll.stop()
            return
        text, fraction = work
        self.label.setText(text)
        self._bar.setMaximum(0 if fraction is None else _PROGRESS_STEPS)
        self._bar.setValue(round((fraction or 0) * _PROGRESS_STEPS))
        self._poll.start()


class StatusLine(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.size_label = label(role="small")
        self.confirmation = label(role="accent")
        scaled(self.confirmation.setMaximumWidth, 520)
        self.way_back = WaysBack()
        self._standing = holder(row(self.size_label, 12, self.way_back))
        self._row = row(self._standing, self.confirmation, STRETCH, margins=(16, 0, 16, 0))
        # However much there is to say, it must not widen the window.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(self._row)
        self.rescale()
        self._fade = QTimer(self, singleShot=True, interval=_CONFIRMATION_MS)
        self._fade.timeout.connect(self.confirmation.clear)
        workspace.status.connect(self._confirm)
        workspace.way_back.connect(self.way_back.offer)
        workspace.lexicon_changed.connect(self._show_size)
        workspace.once_begun(self._add_progress)

    def rescale(self) -> None:
        self.setFixedHeight(px(10) + 20)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._make_room()
        return super().event(event)

    def _make_room(self) -> None:
        """Where the line is too short, what is always there gives way to what will pass."""
        hidden = self._standing.sizeHint().width() + self._row.spacing()
        wanted = self._row.sizeHint().width() + hidden * self._standing.isHidden()
        is_passing = bool(self.confirmation.text() or self._workspace.jobs.slow_work())
        self._standing.setVisible(wanted <= self.width() or not is_passing)

    def _add_progress(self) -> None:
        self.progress = Progress(self._workspace.jobs)
        self._row.addWidget(self.progress)

    def _confirm(self, text: str) -> None:
        self.confirmation.setText(text)
        announce(text)
        self._fade.start()

    def _show_size(self) -> None:
        assert self._workspace.lexicon is not None
        self.size_label.setText(counted(len(self._workspace.lexicon), "word"))
