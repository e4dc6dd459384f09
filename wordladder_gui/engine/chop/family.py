"""A tree without the words that a family paper would avoid."""

from ..budget import Budget
from ..words.lexicon import Lexicon
from ..words.phrases import left_out_for_words
from .tree import ChopTree, spending


def family_tree(lexicon: Lexicon, tree: ChopTree, budget: Budget) -> tuple[ChopTree, str]:
    """Return the tree without such words, unless no chain avoids them, and say what is left out."""
    if not (lexicon.is_for_family and tree.count):
        return tree, ""
    budget = budget.for_work_that_ends()
    words = spending(tree.links.keys() - {tree.root}, budget)
    unwanted = {word for word in words if lexicon.facts(word)["double"]}
    if unwanted and (plain := _without(lexicon, tree, unwanted, budget)).count:
        return plain, left_out_for_words(max(tree.count - plain.count, 0), "chain")
    return tree, ""


def _without(lexicon: Lexicon, tree: ChopTree, unwanted: set[str], budget: Budget) -> ChopTree:
    layers, words = [], [tree.root]
    while words:
        layers.append(
            {
                word: [other for other in tree.links[word] if other not in unwanted]
                for word in spending(words, budget)
            }
        )
        words = sorted(set().union(*layers[-1].values()))
    is_complete = len(layers) > 1 if tree.is_growing else len(layers) == len(tree.layers)
    plain = ChopTree(lexicon, layers, budget, is_growing=tree.is_growing, is_complete=is_complete)
    plain.rearranges, plain.notes, plain.suggestion = tree.rearranges, tree.notes, tree.suggestion
    return plain
