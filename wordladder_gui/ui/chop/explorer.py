"""One answer in three views, the tree, the map and the list, which share one selection."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from ...engine.budget import Budget
from ...engine.chop import Chain, way_to
from ...engine.chop.finding import found_in, one_letter_away
from ...engine.words.letters import capitals, typed_tiles
from ...engine.words.lexicon import Lexicon
from ...engine.words.phrases import counted, joined
from ..map import Layout, MapPanel, describe
from ..shell.word_menu import copy_text, show_menu_for
from ..shell.workspace import Workspace, remember_sizes
from ..widgets.controls import Banner, button, card, column, holder, label, row, rule, side_by_side
from ..widgets.fields import WordField
from ..widgets.scale import scaled
from .chain_label import ChainLabel, linked
from .chain_list import ChainList, spelt_out
from .chop_strip import ChopStrip
from .exploring import CHAINS_AT_A_TIME, Answer, map_through, meanings_of
from .tree_view import ROW_BUDGET, TreeView

_JOBS = _MEANINGS, _MAP, _CHAINS, _FIND = "chop meanings", "chop map", "chop chains", "chop find"
_MOST_NEIGHBOURS = 4
_TITLE_LETTERS = 20


class Explorer(QWidget):
    def __init__(self, workspace: Workspace, *beside_title: QWidget) -> None:
        super().__init__()
        self._workspace = workspace
        self.answer: Answer | None = None
        self.selected: Chain = ()
        """The way to the selected word."""
        self.chain: Chain = ()
        """`selected`, carried on by the best way."""
        self._meanings: dict[str, str] = {}
        self._is_following = False

        self.title = label(role="title", wrap=True)
        self.banner = Banner()
        self.banner.hide()
        self.suggestion = button("", role="link")
        self.to_large = button(
            "Switch to the large list", lambda: workspace.choose_list("large"), "link"
        )
        self.tree = TreeView(self._describe)
        scaled(self.tree.setMinimumHeight, 60)
        self.chain_label = ChainLabel(self._describe)
        self.meaning = label(role="small", wrap=True)
        self.strip = ChopStrip(workspace.has_motion)
        self.neighbours = label(role="small", wrap=True)
        self.neighbours.setTextFormat(Qt.TextFormat.RichText)
        self.neighbours.linkActivated.connect(workspace.chop_requested)
        self.find_field = WordField("Find a word in the tree", "Find")
        self.find_field.setProperty("role", "")
        scaled(self.find_field.setFixedWidth, 96)
        self.copy_button = button("Copy", self.copy, name="Copy the selected chain")
        self.map = MapPanel(workspace, "")
        self.chain_list = ChainList(self._describe)
        self.pages = QTabWidget()
        self.pages.tabBar().setAccessibleName("Map or list of chains")
        self.pages.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.pages.addTab(self.map, "Map")
        self.pages.addTab(holder(column(self.chain_list, margins=(6, 8, 6, 8))), "Chains")
        self._lay_out(beside_title)
        self._connect()

    def _lay_out(self, beside_title: tuple[QWidget, ...]) -> None:
        heading = row(self.title, *beside_title, spacing=6)
        heading.setStretch(0, 1)
        inside_banner = self.banner.layout()
        assert inside_banner
        for offer in self.suggestion, self.to_large:
            inside_banner.addWidget(offer)
            inside_banner.setAlignment(offer, Qt.AlignmentFlag.AlignLeft)
        tiles = row(self.strip, self.find_field, self.copy_button)
        tiles.setStretch(0, 1)
        footer = column(
            tiles,
            self.chain_label,
            self.meaning,
            self.neighbours,
            spacing=2,
            margins=(20, 8, 14, 10),
        )
        left = column(
            column(heading, self.banner, spacing=10, margins=(20, 14, 14, 4)),
            column(self.tree, margins=(12, 0, 6, 4)),
            rule(),
            footer,
            spacing=0,
        )
        left.setStretch(1, 1)
        self.splitter = side_by_side(card(left), card(column(self.pages)), (48, 52))
        self.setLayout(column(self.splitter))

    def _connect(self) -> None:
        settings = self._workspace.settings
        remember_sizes(self.splitter, settings, "chop_split")
        self.pages.setCurrentIndex(int(settings.read("chop_shows_list", False)))
        self.pages.currentChanged.connect(
            lambda page: settings.write("chop_shows_list", bool(page))
        )
        self.tree.path_chosen.connect(lambda path: self.select(path, self.tree))
        self.chain_list.chain_chosen.connect(lambda chain: self.select(chain, self.chain_list))
        self.chain_label.path_chosen.connect(self.select)
        self.map.word_chosen.connect(self._chosen_on_map)
        self.chain_list.chains.more_wanted.connect(self._list_more)
        self.tree.typed.connect(self._begin_finding)
        self.find_field.textEdited.connect(self._find)
        self.find_field.returnPressed.connect(self.tree.setFocus)
        self.tree.ran_out_of_rows.connect(self._say_rows_ran_out)
        for view in self.tree, self.chain_list, self.chain_label:
            view.menu_requested.connect(self._show_menu)

    def show_answer(self, answer: Answer) -> None:
        self._workspace.cancel(*_JOBS)
        self.answer, tree = answer, answer.tree
        self._meanings.clear()
        self.find_field.clear()
        chains = counted(tree.count, "chain") if tree.count else "No chain"
        verb = ("grow from" if tree.count > 1 else "grows from") if tree.is_growing else "from"
        word = tree.root if len(tree.root) <= _TITLE_LETTERS else tree.root[:_TITLE_LETTERS] + "…"
        self.title.setText(f"{chains} {verb} {capitals(word)}")
        remarks = " ".join(filter(None, (tree.reason, *tree.notes, answer.left_out)))
        self.banner.say(remarks)
        self.banner.setVisible(bool(remarks))
        self.suggestion.setText(f"Use {capitals(tree.suggestion or '')}")
        self.suggestion.setVisible(bool(tree.suggestion))
        self.to_large.setVisible(tree.count_in_large > 0)
        self._is_following = True
        self.tree.show_tree(tree, answer.shows_dead_ends)
        self.chain_list.chains.show_chains(tree, answer.first_chains)
        self._is_following = False
        self._show_map(answer.layout)
        self.select(answer.selected)
        self._workspace.run(
            _MEANINGS,
            lambda lexicon, budget: meanings_of(lexicon, tree, budget),
            self._show_meanings,
            label="",
        )

    def select(self, path: Chain, chosen_in: QWidget | None = None) -> None:
        """Every view follows, except the one that the choice was made in."""
        if self._is_following or not self.answer:
            return
        self.selected, self.chain = path, self.answer.tree.finish(path)
        self._is_following = True
        if chosen_in is not self.tree:
            self.tree.select(path, self.chain)
        if chosen_in is not self.chain_list:
            self.chain_list.select(self.chain)
        self._is_following = False
        self.tree.mark_chain(self.chain)
        self.chain_label.show_chain(self.chain)
        self.strip.show_step(path)
        self._show_meaning()
        self._follow_on_map(self.answer)
        self._workspace.run(
            "chop neighbours",
            lambda lexicon, _: one_letter_away(lexicon, path[-1]),
            self._show_neighbours,
            label="",
        )

    def _show_neighbours(self, found: tuple[list[str], list[str]]) -> None:
        def listed(words: list[str]) -> str:
            links = [linked(word, word) for word in words[:_MOST_NEIGHBOURS]]
            rest = len(words) - len(links)
            return joined([*links, f"{rest} more"] if rest else links or ["nothing"])

        self.neighbours.setText(f"Chops to {listed(found[0])}. Grows into {listed(found[1])}.")

    def _begin_finding(self, typed: str) -> None:
        self.find_field.setText(typed)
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

    def collapse_all(self) -> None:
        """Leave the first word open, since one row alone says nothing."""
        if self.answer:
            self.tree.collapseAll()
            self.tree.expand(self.tree.words.find(self.selected[:1]))
            self.tree.setCurrentIndex(self.tree.words.find(self.selected[:2]))

    def _describe(self, word: str) -> str:
        assert self.answer
        tree = self.answer.tree
        return describe(word, tree.less_familiar, tree.dead_ends, self._meanings)

    def _show_meanings(self, meanings: dict[str, str]) -> None:
        self._meanings.update(meanings)
        self._show_meaning()

    def _show_meaning(self) -> None:
        word = self.selected[-1]
        said = self._describe(word)
        self.meaning.setText("" if said == capitals(word) else said)

    def _show_map(self, layout: Layout) -> None:
        self._layout = layout
        keys = (
            ("Dashed: less familiar.", layout.word_map.less_familiar),
            ("Square: a dead end.", layout.word_map.dead_ends),
        )
        caption = [key for key, words in keys if words]
        self.map.caption.setText(" ".join([*caption, "Click a word to go through it."]))
        self.map.show_map(layout, self._meanings)

    def _follow_on_map(self, answer: Answer) -> None:
        """Highlight the chain, first redrawing a part map that has left some of it out."""
        self._workspace.cancel(_MAP)
        chain, layers = self.chain, self._layout.layers
        if len(chain) <= len(layers) and all(map(tuple.__contains__, layers, chain)):
            self.map.highlight(chain, len(self.selected) - 1)
            return

        def redraw(layout: Layout) -> None:
            self._show_map(layout)
            self._follow_on_map(answer)

        self._workspace.run(
            _MAP,
            lambda _, budget: map_through(answer.tree, answer.shows_dead_ends, chain, budget),
            redraw,
            label="Drawing the map…",
        )

    def _chosen_on_map(self, _layer: int, word: str) -> None:
        assert self.answer
        # While a part map is being redrawn, the selected chain may not be on it.
        keeping = () if self._workspace.jobs.is_running(_MAP) else self.chain
        self.select(way_to(self.answer.tree, self._layout.word_map, word, keeping))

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
