"""Shows the map with its caption and controls."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.maps.pruning import pruned
from ...engine.maps.word_map import WordMap, word_of
from ..shell.word_menu import show_word_menu
from ..shell.workspace import Workspace
from ..widgets.controls import Growing, button, column, label, row
from ..widgets.scale import scaled
from .describing import key_to
from .export import PIXELS_A_UNIT, MapPicture
from .view import ZOOM_STEP, MapView


class MapPanel(QWidget):
    def __init__(self, workspace: Workspace, advice: str, name: str = "map") -> None:
        super().__init__()
        self._workspace, self._advice, self._name = workspace, advice, name
        self.view = view = MapView(workspace.has_motion)
        for each in view, view.viewport():
            each.setAccessibleName(name.capitalize())
        scaled(view.setMinimumHeight, 40)
        self.caption = label(role="small", wrap=True)
        # The caption keeps one size, so that the map does not move as it changes.
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        scaled(self.caption.setFixedHeight, 32)
        self.fold_button = button("Fold", role="link", name="Fold the opened layers again")
        self.controls = [
            button("−", lambda: view.zoom_by(1 / ZOOM_STEP), "link", "Zoom out"),
            button("+", lambda: view.zoom_by(ZOOM_STEP), "link", "Zoom in"),
            button("Fit", view.fit, "link", f"Fit the whole {name}, or go back to a readable size"),
            button("Save…", self.save_as, "link", f"Save the {name} as PNG or SVG"),
        ]
        for control in self.controls[:2]:
            scaled(control.setFixedWidth, 24)
        links = self.fold_button, *self.controls
        footer = row(Growing(self.caption), 8, *links, spacing=2, margins=(14, 0, 8, 2))
        self.setLayout(column(Growing(view), footer, spacing=0, margins=(2, 2, 2, 2)))
        view.described.connect(self._show_caption)
        view.menu_requested.connect(self._show_menu)
        self.show_map(None, {})

    def show_map(
        self, word_map: WordMap | None, meanings: Mapping[str, str], *, is_opened: bool = False
    ) -> None:
        """With `is_opened`, offer to fold the map again."""
        self.view.show_map(word_map, meanings)
        self.fold_button.setVisible(is_opened)
        for part in self.caption, *self.controls:
            part.setEnabled(word_map is not None)

    def position_of(self, layer: int, word: str) -> QPoint:
        """Return the word's centre, in `view.viewport()`."""
        assert self.view.drawing
        return self.view.mapFromScene(self.view.drawing.boxes[layer, word].center())

    def save_as(self) -> None:
        from ..shell.saving import picture_writers, save_as  # which brings in all of printing

        if not (drawing := self.view.drawing):
            self._workspace.status.emit("There is no map to save yet.")
            return
        word_map, path = drawing.word_map, self.view.path
        name = f"{word_of(drawing.first_word[1])}-{self._name}"
        writers = picture_writers(lambda: MapPicture(pruned(word_map, path), path), PIXELS_A_UNIT)
        save_as(self._workspace, self, name, writers)

    def _show_caption(self, meaning: str) -> None:
        key = key_to(self.view.drawing.word_map, is_clickable=True) if self.view.drawing else ""
        self.caption.setText(meaning or f"{self._advice} {key}".strip())

    def _show_menu(self, word: str, at: QPoint) -> None:
        show_word_menu(self._workspace, word, self, at)
