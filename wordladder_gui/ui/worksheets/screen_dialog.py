"""Prints what is on screen when that is no puzzle: a map, a tree's chains, or some text."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from ...engine.chop.maps import best_branches
from ...engine.chop.tree import ChopTree
from ...engine.maps.pruning import pruned
from ...engine.maps.word_map import WordMap
from ...engine.sheets.worksheet import Options, Sheet
from ...engine.words.letters import arrow_for, capitals
from ...engine.words.phrases import counted
from ...printing.marks import Drawable
from ...printing.poster import listing, poster
from ...printing.sheet import text_pages
from ..map.describing import key_to
from ..map.export import MapPicture
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, chooser, column, label, row
from ..widgets.fields import Field
from .print_dialog import PrintDialog, Proof, paper_chooser

_MOST_CHAINS = 1000
_CHAINS_IN_A_BLANK_TREE = 6

Forms = dict[str, Callable[[str, str], tuple[Drawable, ...]]]
"""By name, what makes the pages from a title and a kind of paper."""


def map_form(word_map: WordMap, path: Sequence[str]) -> Forms:
    def pages(title: str, paper: str) -> tuple[Drawable, ...]:
        fitting, count = pruned(word_map, path), word_map.chain_count
        caption = f"{counted(count, 'chain')} in all. " * bool(count) + key_to(fitting)
        return (poster(title, caption, paper, partial(MapPicture, fitting, path)),)

    return {f"The {'tree' if word_map.is_tree else 'map'}, as a poster": pages}


def text_form(name: str, lines: Callable[[], Iterable[str]]) -> Forms:
    return {name: lambda title, paper: text_pages(Sheet((), title, Options(paper)), lines())}


def tree_forms(tree: ChopTree) -> Forms:
    def chains(title: str, paper: str) -> tuple[Drawable, ...]:
        arrow, best = f" {arrow_for(tree.root)} ", enumerate(tree.best(_MOST_CHAINS), 1)
        lines = [f"{number}.   {arrow.join(map(capitals, each))}" for number, each in best]
        part = f"These are the best {len(lines):,} of " * (len(lines) < tree.count)
        return listing(title, f"{part}{counted(tree.count, 'chain')}.", paper, lines)

    def blank_tree(title: str, paper: str) -> tuple[Drawable, ...]:
        branches = best_branches(tree, _CHAINS_IN_A_BLANK_TREE, prefers_everyday=True)
        step = "Add one letter" if tree.is_growing else "Remove one letter"
        how = (
            f"{step}{' and rearrange' if tree.rearranges else ''} at each step, to make a word. "
            f"Branches that part have different words."
        )
        blank = poster(title, how, paper, partial(MapPicture, branches, (), layers_shown=1))
        return blank, poster(title, how, paper, partial(MapPicture, branches, ()))

    if not tree.count:
        return {}
    return {"The chains": chains, "A blank tree to fill in, and its answers": blank_tree}


class ScreenDialog(PrintDialog):
    def __init__(
        self, workspace: Workspace, parent: QWidget | None, title: str, forms: Forms, view: str = ""
    ) -> None:
        """The form that is named after `view` is chosen at first."""
        super().__init__(workspace, parent, "Print")
        self._forms = forms
        self.title, self.paper = Field("Title", "Title"), paper_chooser(workspace.settings)
        self.title.setText(title)
        self.what = chooser("What to print", forms)
        self.what.setCurrentIndex(max(self.what.findText(f"The {view.lower()}"), 0))
        self.what.setEnabled(len(forms) > 1)
        self.controls.addLayout(
            column(
                label("Print", "title"),
                4,
                self.title,
                self.what,
                4,
                row(label("Paper"), self.paper, STRETCH),
                STRETCH,
            )
        )
        for signal in (
            self.title.textChanged,
            self.what.currentIndexChanged,
            self.paper.currentIndexChanged,
        ):
            signal.connect(self._changed)
        (self.what if len(forms) > 1 else self.title).setFocus()
        self._changed()

    def _changed(self) -> None:
        make = self._forms[self.what.currentText()]
        title, paper = self.title.text(), self.paper.currentData()
        self.prove(lambda *_: Proof(make(title, paper), title, paper))
