"""Shows the map with its caption and controls."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from ...engine.maps.layout import Layout
from ..shell.saving import picture_writers, save_as
from ..shell.word_menu import show_word_menu
from ..shell.workspace import Workspace
from ..widgets.controls import Growing, button, column, label, row, show_text
from ..widgets.scale import scaled
from .export import PIXELS_A_UNIT, MapPicture
from .view import ZOOM_STEP, MapView


class MapPanel(QWidget):
    word_chosen = Signal(int, str)
    """This sends the layer and the word that was clicked, or chosen with Enter or Space."""

    def __init__(self, workspace: Workspace, caption: str) -> None:
        super().__init__()
        self._workspace = workspace
        self.view = view = MapView()
        scaled(view.setMinimumHeight, 40)
        self.caption = label(caption, "small", wrap=True)
        self.left_out = label(role="small", wrap=True)
        self.left_out.hide()
        # The meaning takes the caption's place, so that the map does not move as it changes.
        self.meaning = label(role="small", wrap=True)
        self.meaning.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._captions = QStackedWidget()
        self._captions.addWidget(self.caption)
        self._captions.addWidget(self.meaning)
        scaled(self._captions.setMinimumHeight, 32)
        self.controls = [
            button("−", lambda: view.zoom_by(1 / ZOOM_STEP), "link", "Zoom out"),
            button("+", lambda: view.zoom_by(ZOOM_STEP), "link", "Zoom in"),
            button("Fit", view.fit, "link", "Fit the whole map, or go back to a readable size"),
            button("Save…", self.save_as, "link", "Save the map as PNG or SVG"),
        ]
        for control in self.controls[:2]:
            scaled(control.setFixedWidth, 24)
        footer = row(Growing(self._captions), 8, *self.controls, spacing=2)
        below = column(self.left_out, footer, spacing=0, margins=(14, 2, 8, 4))
        self.setLayout(column(Growing(view), below, spacing=0, margins=(2, 2, 2, 2)))
        view.word_chosen.connect(self.word_chosen)
        view.described.connect(self._show_meaning)
        view.menu_requested.connect(self._show_menu)
        self.show_map(None, {})

    def show_map(self, layout: Layout | None, meanings: Mapping[str, str]) -> None:
        show_text(self.left_out, layout.word_map.left_out if layout else "")
        self.view.show_map(layout, meanings)
        for part in self.caption, *self.controls:
            part.setEnabled(self.view.drawing is not None)

    def highlight(self, path: Sequence[str], selected: int | None = None) -> None:
        """Highlight a word in each layer, as far as `path` goes. Ring that of layer `selected`."""
        self.view.highlight(path, selected)

    def position_of(self, layer: int, word: str) -> QPoint:
        """Return the word's centre, in `view.viewport()`."""
        assert self.view.drawing
        return self.view.mapFromScene(self.view.drawing.boxes[layer, word].center())

    def save_as(self) -> None:
        if not self.view.drawing:
            self._workspace.status.emit("There is no map to save yet.")
            return
        layout = self.view.drawing.layout
        writers = picture_writers(partial(MapPicture, layout, self.view.path), PIXELS_A_UNIT)
        save_as(self._workspace, self, f"{layout.layers[0][0]}-map", writers)

    def _show_meaning(self, text: str) -> None:
        self.meaning.setText(text)
        self._captions.setCurrentWidget(self.meaning if text else self.caption)

    def _show_menu(self, word: str, at: QPoint) -> None:
        show_word_menu(self._workspace, word, self, at)
