"""The Map view: the word in the middle, what it grows into above, and what it chops to below."""

from collections.abc import Mapping
from functools import partial

from ...engine.chop import Chain
from ...engine.maps.word_map import WordMap
from ..map import MapPanel
from ..shell.workspace import Workspace
from .exploring import Answer

_JOB = "chop map"


class MapPage(MapPanel):
    def __init__(self, workspace: Workspace, meanings: Mapping[str, str]) -> None:
        super().__init__(workspace, "Double-click a word to move to it.")
        self._meanings = meanings
        self._answer: Answer | None = None
        self._chain: Chain = ()
        self._selected = ""
        self._built_round: Chain = ()
        """The map is built round this chain. It stays while layers open, so that no word jumps."""
        self._opened: tuple[int, ...] = ()
        """This has a word length for each time that a "+N more" was pressed."""
        self.view.more_wanted.connect(self._open)
        self.fold_button.clicked.connect(lambda: self._fold(()))

    @property
    def word_map(self) -> WordMap:
        assert self.view.drawing
        return self.view.drawing.word_map

    def show_answer(self, answer: Answer) -> None:
        self._workspace.cancel(_JOB)
        self._answer, self._opened = answer, ()
        self._built_round = answer.tree.finish(answer.selected)
        self.show_map(answer.word_map, self._meanings)

    def follow(self, chain: Chain, selected: str) -> None:
        """Mark the chain and ring the word, first unfolding any of the chain that is folded."""
        self._chain, self._selected = chain, selected
        if self.word_map.has_path(chain):
            layers = enumerate(self.word_map.layers)
            place = next(((depth, selected) for depth, words in layers if selected in words), None)
            self.view.highlight(chain, place)
        else:
            self._built_round = chain
            self._fold(self._opened)

    def _open(self, layer: int) -> None:
        self._fold((*self._opened, len(self.word_map.layers[layer][0])))

    def _fold(self, opened: tuple[int, ...]) -> None:
        assert self._answer
        self._opened, draw = opened, partial(self._answer.map_through, self._built_round, opened)
        self._workspace.run(
            _JOB, lambda _, budget: draw(budget), self._show_folded, label="Drawing the map…"
        )

    def _show_folded(self, word_map: WordMap) -> None:
        self.show_map(word_map, self._meanings, is_opened=bool(self._opened))
        self.follow(self._chain, self._selected)
