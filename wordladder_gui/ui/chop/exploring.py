"""What the tab asks of a worker, and what it gets back."""

from dataclasses import dataclass
from typing import NamedTuple

from ...engine import Budget, Lexicon
from ...engine.chop import Chain, ChopTree, chop_map
from ...engine.chop.family import family_tree
from ...engine.chop.tree import endings
from ...engine.games.chop.attempt import ChopPuzzle
from ...engine.games.chop.rules import tree_for
from ..map import Layout, lay_out

CHAINS_AT_A_TIME = 500


@dataclass(frozen=True)
class Question:
    word: str
    is_growing: bool = False
    selected: Chain = ()
    """The way to the word to select, if the tree still has it."""


@dataclass(frozen=True)
class Answer:
    tree: ChopTree
    shows_dead_ends: bool
    selected: Chain
    layout: Layout
    first_chains: tuple[Chain, ...]
    left_out: str


class TreeOptions(NamedTuple):
    dead_ends: bool
    any_letter: bool
    rearrange: bool
    everyday: bool


def answer(lexicon: Lexicon, question: Question, options: TreeOptions, budget: Budget) -> Answer:
    lexicon = lexicon.everyday_only() if options.everyday else lexicon
    puzzle = ChopPuzzle(question.word, question.is_growing, options.any_letter, options.rearrange)
    tree, left_out = family_tree(lexicon, lambda words: tree_for(words, puzzle, budget), budget)
    dead_ends = options.dead_ends or not tree.count
    selected = question.selected
    if not (selected and tree.leads_through(selected, dead_ends=dead_ends)):
        selected = tree.finish([tree.root])[: 2 if tree.count else None]
    layout = map_through(tree, dead_ends, tree.finish(selected), budget)
    return Answer(tree, dead_ends, selected, layout, tuple(tree.best(CHAINS_AT_A_TIME)), left_out)


def map_through(tree: ChopTree, dead_ends: bool, chain: Chain, budget: Budget) -> Layout:
    return lay_out(chop_map(tree, dead_ends=dead_ends, including=chain, budget=budget))


def meanings_of(lexicon: Lexicon, tree: ChopTree, budget: Budget) -> dict[str, str]:
    meanings, one_letter_words = {}, endings(lexicon)
    for layer in tree.layers:
        for word in layer:
            budget.check_cancelled()
            is_word = len(word) > 1 or word in one_letter_words
            if is_word and (meaning := lexicon.meaning(word)):
                meanings[word] = meaning
    return meanings
