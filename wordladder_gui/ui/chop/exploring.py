"""What the tab asks of a worker, and what it gets back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...engine import Budget, Lexicon
from ...engine.chop import Chain, chop_map, chop_tree, grow_tree
from ...engine.chop.family import family_tree
from ...engine.chop.growth import growth_of
from ...engine.chop.maps import with_growth
from ...engine.chop.tree import endings
from ...engine.maps.word_map import WordMap

CHAINS_AT_A_TIME = 100


@dataclass(frozen=True)
class Question:
    word: str
    is_growing: bool = False
    selected: Chain = ()
    """The way to the word to select, if the tree still has it."""


class TreeOptions(NamedTuple):
    dead_ends: bool
    any_letter: bool
    rearrange: bool
    everyday: bool


class Answer:
    """Holds all that the views show of one word. A worker makes it."""

    def __init__(
        self, lexicon: Lexicon, question: Question, options: TreeOptions, budget: Budget
    ) -> None:
        lexicon = lexicon.everyday_only() if options.everyday else lexicon
        if question.is_growing:
            whole = grow_tree(lexicon, question.word, budget=budget)
        else:
            rules = {"any_letter": options.any_letter, "rearrange": options.rearrange}
            whole = chop_tree(lexicon, question.word, budget=budget, **rules)
        self.tree, self.left_out = family_tree(lexicon, whole, budget)
        tree, selected = self.tree, question.selected
        in_force = {
            "with rearranging": tree.rearranges,
            "everyday words only": options.everyday,
            "ending on any letter": options.any_letter and not tree.is_growing,
        }
        self.rules = ", ".join(name for name, is_on in in_force.items() if is_on)
        """This names the options that change which chains there are."""
        self.shows_dead_ends = options.dead_ends or not tree.count
        if not (selected and tree.leads_through(selected, dead_ends=self.shows_dead_ends)):
            selected = tree.finish([tree.root])[: 1 if tree.count else None]
        self.selected = selected
        self.growth = growth_of(lexicon, tree, budget)
        self.word_map = self.map_through(tree.finish(selected), (), budget)
        self.first_chains = tuple(tree.best(CHAINS_AT_A_TIME))

    def map_through(self, chain: Chain, opened: Sequence[int], budget: Budget) -> WordMap:
        chops = chop_map(
            self.tree, dead_ends=self.shows_dead_ends, including=chain, opened=opened, budget=budget
        )
        return with_growth(chops, self.growth, opened)

    def meanings(self, lexicon: Lexicon, budget: Budget) -> dict[str, str]:
        meanings, one_letter_words = {}, endings(lexicon)
        for layer in *self.tree.layers, *self.growth.layers:
            for word in layer:
                budget.check_cancelled()
                is_word = len(word) > 1 or word in one_letter_words
                if is_word and (meaning := lexicon.meaning(word)):
                    meanings[word] = meaning
        return meanings
