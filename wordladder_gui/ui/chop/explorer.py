"""Shows one word's tree as rows, a map, branches and a list, which all share one selection."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from ...engine.budget import Budget
from ...engine.chop import Chain, chain_through
from ...engine.chop.finding import found_in
from ...engine.words.letters import capitals, typed_tiles
from ...engine.words.lexicon import Lexicon
from ...engine.words.phrases import counted
from ..map import MapPanel, describe
from ..shell.word_menu import copy_text, show_menu_for
from ..shell.workspace import Workspace, remember_sizes
from ..widgets.controls import (
    Banner,
    Growing,
    button,
    card,
    column,
    holder,
    label,
    named,
    row,
    rule,
    show_text,
)
from ..widgets.fields import WordField
from ..widgets.reflow import Panes
from ..widgets.scale import scaled
from .chain_list import ChainList, spelt_out
from .exploring import CHAINS_AT_A_TIME, Answer
from .map_page import MapPage
from .tree_page import TreePage
from .tree_view import ROW_BUDGET, TreeView

_JOBS = _MEANINGS, _CHAINS, _FIND = "chop meanings", "chop chains", "chop find"
_TITLE_LETTERS = 14


class Explorer(QWidget):
    word_entered = Signal(str)
    """This sends a word that the user wants to move to."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.answer: Answer | None = None
        self.selected: Chain = ()
        """The way to the selected word."""
        self.chain: Chain = ()
        """The selected chain, which begins with `selected`."""
        self._word = ""
        self._meanings: dict[str, str] = {}
        self._is_following = False

        self.title = label(role="title", wrap=True, live=True)
        self.rules = label(role="strong", wrap=True)
        self.left_out = label(role="small", wrap=True)
        self.banner = Banner()
        self.suggestion = button("", role="link")
        self.to_large = button(
            "Switch to the large list", lambda: workspace.choose_list("large"), "link"
        )
        self.find_field = WordField("Find a word in the tree", "Find")
        self.find_field.setProperty("role", "")
        self.find_field.hide()
        self.tree = TreeView(self._describe)
        scaled(self.tree.setMinimumSize, 230, 60)
        self.word, self.meaning = label(role="strong", wrap=True), label(role="small", wrap=True)
        self.meaning.setAlignment(Qt.AlignmentFlag.AlignTop)
        scaled(self.meaning.setMinimumHeight, 32)
        self.map = MapPage(workspace, self._meanings)
        self.branches = TreePage(workspace, self._meanings, self.tree)
        self.chain_list = ChainList(self._describe)
        self.copy_button = button("Copy", self.copy, "link", "Copy the selected chain")
        self.turn_button = button("", role="link")
        self.pages = named(QTabWidget(), "Views of the tree")
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        inside_banner = self.banner.layout()
        assert inside_banner
        for offer in self.suggestion, self.to_large:
            inside_banner.addWidget(offer)
            inside_banner.setAlignment(offer, Qt.AlignmentFlag.AlignLeft)
        heading = column(self.title, self.rules, self.left_out, spacing=2, margins=(10, 0, 4, 0))
        left = column(
            heading,
            self.banner,
            self.find_field,
            Growing(column(self.tree, rule(), spacing=0)),
            column(self.word, self.meaning, spacing=3, margins=(10, 0, 4, 0)),
            spacing=10,
            margins=(10, 16, 10, 8),
        )
        save = button("Print or save…", self.save_as, "link")
        order = label("The chains with the most familiar words come first.", "small", wrap=True)
        footer = row(Growing(order), self.copy_button, save, spacing=2, margins=(10, 0, 4, 0))
        self.pages.addTab(self.map, "Map")
        self.pages.addTab(self.branches, "Tree")
        self.pages.addTab(holder(column(self.chain_list, footer, margins=(6, 8, 6, 8))), "Chains")
        self.pages.setCornerWidget(holder(row(self.turn_button, margins=(0, 0, 10, 5))))
        self.pages.tabBar().setAccessibleName("Map, tree or list of chains")
        self.pages.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.splitter = Panes(card(left), card(column(self.pages)), (28, 72))
        self.setLayout(column(self.splitter))

    def _connect(self) -> None:
        settings = self._workspace.settings
        remember_sizes(self.splitter, settings, "chop_panes")
        self.pages.setCurrentIndex(settings.read("chop_view", 0, among=range(3)))
        self.pages.currentChanged.connect(lambda page: settings.write("chop_view", page))
        self.tree.path_chosen.connect(lambda path: self.select(path, chosen_in=self.tree))
        self.chain_list.chain_chosen.connect(
            lambda chain: self.select(chain, chosen_in=self.chain_list)
        )
        self.map.view.word_chosen.connect(self._chosen_on_map)
        self.chain_list.chains.more_wanted.connect(self._list_more)
        self.tree.typed.connect(self.begin_finding)
        self.find_field.textEdited.connect(self._find)
        self.find_field.returnPressed.connect(self.tree.setFocus)
        self.find_field.editingFinished.connect(self.find_field.hide)
        self.tree.ran_out_of_rows.connect(self._say_rows_ran_out)
        self.tree.menu_requested.connect(self._show_menu)
        self.chain_list.menu_requested.connect(self._show_menu)
        for view in self.tree, self.chain_list, self.map.view, self.branches.view:
            view.word_entered.connect(self.word_entered)

    @property
    def view_name(self) -> str:
        return self.pages.tabText(self.pages.currentIndex())

    @property
    def panel(self) -> MapPanel | None:
        """Return the map or the branches, if either is on show."""
        page = self.pages.currentWidget()
        return page if isinstance(page, MapPanel) else None

    def focus_view(self) -> None:
        (self.panel.view if self.panel else self.chain_list).setFocus()

    def show_answer(self, answer: Answer) -> None:
        self._workspace.cancel(*_JOBS)
        self.answer, tree = answer, answer.tree
        self.find_field.hide()
        chains = counted(tree.count, "chain") if tree.count else "No chain"
        verb = ("grow from" if tree.count > 1 else "grows from") if tree.is_growing else "from"
        word = tree.root if len(tree.root) <= _TITLE_LETTERS else tree.root[:_TITLE_LETTERS] + "…"
        self.title.setText(f"{chains} {verb} {capitals(word)}")
        show_text(self.rules, answer.rules)
        show_text(self.left_out, answer.left_out)
        remarks = " ".join(filter(None, (tree.reason, *tree.notes)))
        self.banner.say(remarks)
        self.banner.setVisible(bool(remarks))
        self.suggestion.setText(f"Use {capitals(tree.suggestion or '')}")
        self.suggestion.setVisible(bool(tree.suggestion))
        self.to_large.setVisible(tree.count_in_large > 0)
        self.turn_button.setText("Back to chopping" if tree.is_growing else "Whole Grow tree")
        self._is_following = True
        self.tree.show_tree(tree, answer.shows_dead_ends)
        self.chain_list.chains.show_chains(tree, answer.first_chains)
        self._is_following = False
        self.map.show_answer(answer)
        self.select(answer.selected)
        look_up = partial(
            self._workspace.run, _MEANINGS, answer.meanings, self._show_meanings, label=""
        )
        self._workspace.jobs.after_painting(_MEANINGS, look_up)

    def select(self, path: Chain, chain: Chain = (), chosen_in: QWidget | None = None) -> None:
        """Select a word and a chain through it, by default the best. Every other view follows."""
        if self._is_following or not self.answer:
            return
        self.selected, self.chain = path, chain or self.answer.tree.finish(path)
        self._is_following = True
        if chosen_in is not self.tree:
            self.tree.select(path, self.chain)
        if chosen_in is not self.chain_list:
            self.chain_list.select(self.chain)
        self._is_following = False
        self.tree.mark_chain(self.chain)
        self.branches.follow()
        self._show_word(path[-1])

    def _chosen_on_map(self, layer: int, word: str) -> None:
        assert self.answer
        word_map = self.map.word_map
        if (depth := layer - (word_map.centre or 0)) < 0:
            self.select(self.chain[:1], self.chain)
            self._show_word(word)
        else:
            chain = chain_through(self.answer.tree, word_map, word, self.map.view.path)
            self.select(chain[: depth + 1], chain)

    def _show_word(self, word: str) -> None:
        self._word = word
        self.map.follow(self.chain, word)
        self._show_meaning()

    def _show_meanings(self, meanings: dict[str, str]) -> None:
        self._meanings.clear()
        self._meanings.update(meanings)
        self._show_meaning()

    def _show_meaning(self) -> None:
        name, _, meaning = self._describe(self._word).partition(": ")
        self.word.setText(name)
        self.meaning.setText(meaning)

    def _describe(self, word: str) -> str:
        assert self.answer
        tree, growth = self.answer.tree, self.answer.growth
        rare = (tree if word in tree.links else growth).less_familiar
        return describe(word, rare, tree.dead_ends, self._meanings)

    def begin_finding(self, typed: str = "") -> None:
        self.find_field.setText(typed)
        self.find_field.show()
        self.find_field.setFocus()
        self._find(typed)

    def _find(self, typed: str) -> None:
        answer, sought = self.answer, typed_tiles(typed.strip())

        def work(lexicon: Lexicon, budget: Budget) -> Chain:
            assert answer
            return found_in(
                answer.tree,
                lexicon.spell(sought),
                dead_ends=answer.shows_dead_ends,
                budget=budget.for_work_that_ends(),
            )

        def show(way: Chain) -> None:
            self.find_field.set_invalid(not way)
            if way:
                self.select(way)
            else:
                self._workspace.status.emit(f"No word in this tree begins {capitals(sought)}")

        self._workspace.cancel(_FIND)
        if answer and sought:
            self._workspace.run(_FIND, work, show, label="")

    def copy(self) -> None:
        if self.chain:
            copy_text(self._workspace, spelt_out(self.chain), "the chain")

    def save_as(self) -> None:
        """Save the view that is on show. The chains are saved from the Print dialog."""
        if self.panel:
            self.panel.save_as()
        else:
            self._workspace.print_requested.emit()

    def collapse_all(self) -> None:
        """Leave the first word open, since one row alone says nothing."""
        self.tree.collapseAll()
        self.tree.expand(self.tree.words.find(self.selected[:1]))
        self.tree.is_opened_by_hand = False
        self.tree.setCurrentIndex(self.tree.words.find(self.selected[:2]))

    def _list_more(self, listed: int) -> None:
        if self.answer and not self._workspace.jobs.is_running(_CHAINS):
            tree = self.answer.tree
            self._workspace.run(
                _CHAINS,
                lambda *_: tree.best(listed + CHAINS_AT_A_TIME),
                self.chain_list.chains.extend_to,
                label="Listing chains…",
            )

    def _say_rows_ran_out(self) -> None:
        self._workspace.status.emit(
            f"Opened about {ROW_BUDGET:,} rows. Select a word and press * to open more below it."
        )

    def _show_menu(self, words: Chain, at: QPoint) -> None:
        show_menu_for(self._workspace, words, self, at)
