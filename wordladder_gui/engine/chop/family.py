"""A tree without the words that a family paper would avoid."""

from collections.abc import Callable

from ..budget import Budget
from ..words.lexicon import Lexicon
from ..words.phrases import left_out_for_words
from .tree import ChopTree, spending


def family_tree(
    lexicon: Lexicon, make: Callable[[Lexicon], ChopTree], budget: Budget
) -> tuple[ChopTree, str]:
    """Make the tree without such words, unless no chain avoids them. Also say what was left out."""
    tree = make(lexicon)
    words = spending(tree.links, budget.for_work_that_ends()) if lexicon.is_for_family else ()
    unwanted = [word for word in words if word != tree.root and lexicon.facts(word)["double"]]
    if unwanted and (plain := make(lexicon.amended(never=unwanted))).count:
        return plain, left_out_for_words(max(tree.count - plain.count, 0), "chain")
    return tree, ""
