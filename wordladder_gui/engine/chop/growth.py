"""Finds what a word grows into, for the upper side of its map."""

from ..budget import Budget
from ..maps.word_map import Link, WordMap
from ..words.familiarity import RAREST_EVERYDAY_GRADE, most_familiar_first
from ..words.letters import removals
from ..words.lexicon import Lexicon
from .tree import ChopTree, spending

_LETTERS_ADDED, _SHORT_WORDS_GROW_TO = 2, 5


def growth_of(lexicon: Lexicon, tree: ChopTree, budget: Budget) -> WordMap:
    """Return the tree's first word, then a few layers of the longer words that chop to it."""
    layers: list[tuple[str, ...]] = [(tree.root,)]
    links: set[Link] = set()
    rare: set[str] = set()

    def key(word: str) -> str:
        return "".join(sorted(word)) if tree.rearranges else word

    most_added = max(_LETTERS_ADDED, _SHORT_WORDS_GROW_TO - len(tree.root))
    for depth in range(0 if tree.is_growing else most_added):
        table = lexicon.table(len(tree.root) + depth + 1)
        shorter: dict[str, list[str]] = {}
        for word in layers[-1]:
            shorter.setdefault(key(word), []).append(word)
        likely = list(table.words)
        for letter in set(tree.root):
            likely = [word for word in likely if letter in word]
        sources = {
            word: [source for each in found for source in shorter[each]]
            for word in spending(likely, budget.for_work_that_ends())
            if (found := shorter.keys() & removals(key(word)))
            and not (lexicon.is_for_family and lexicon.facts(word)["double"])
        }
        if not sources:
            break
        words = list(sources)
        facts = table.facts[[table.index[word] for word in words]]
        layers.append(tuple(words[place] for place in most_familiar_first(facts)))
        links.update((depth, source, word) for word in words for source in sources[word])
        grades = zip(words, facts["grade"].tolist(), strict=True)
        rare.update(word for word, grade in grades if grade > RAREST_EVERYDAY_GRADE)
    return WordMap(tuple(layers), frozenset(links), frozenset(rare))
