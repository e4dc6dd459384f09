"""Finding the whole tree: which words are to be found, and what becomes of any other."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from ...budget import Budget
from ...chop.family import family_tree
from ...chop.tree import ChopTree
from ...words.letters import capitals
from ...words.lexicon import Lexicon
from ..game import Words
from .attempt import ChopAttempt, ChopPuzzle, Entry
from .links import Links, chops_among, furthest_chain
from .rules import ChopRules, tree_for


def words_on_chains(tree: ChopTree, left_out: Collection[str]) -> Words:
    """Return the words of every chain that avoids `left_out`, from the top down and best first."""
    usable = {word for layer in tree.layers[1:] for word in layer if word not in left_out}
    for word in (word for layer in tree.layers[::-1] for word in layer if len(word) > 1):
        if usable.isdisjoint(tree.links[word]):
            usable.discard(word)
    layers = [[tree.root]]
    while below := {each for word in layers[-1] for each in tree.links[word]} & usable:
        layers.append(sorted(below, key=tree.routes.order))
    return tuple(word for layer in layers for word in layer) if layers[1:] else ()


class Finding(ChopRules):
    def __init__(self, lexicon: Lexicon, puzzle: ChopPuzzle, budget: Budget) -> None:
        super().__init__(lexicon, puzzle, budget)
        wider = lexicon if lexicon.wider is None else lexicon.wider
        self.accepted = tree_for(wider.with_hidden, replace(puzzle, word=self.tree.root), budget)
        """The tree of all the words that a solver may enter."""
        if self.accepted.count and not self.tree.count:
            self.tree = max(self.tree, tree_for(wider, puzzle, budget), key=lambda t: t.count)
        tree = self.tree
        self._dead_ends = tree.dead_ends | family_tree(lexicon, tree, budget)[0].dead_ends
        """These are the dead ends of the word's map, though a rarer word may lead on from one."""
        unwanted = tree.less_familiar.union(filter(self.is_unfit, tree.links))
        self.to_find = words_on_chains(tree, unwanted)
        if not self.to_find and tree.count and len(tree.root) > 1:
            self.to_find = tree.best(1)[0]

    def entered(self, attempt: ChopAttempt, word: str) -> ChopAttempt:
        first = attempt.words[0]
        if len(word) <= len(first) and word not in attempt.to_find:
            word = self.lexicon.spell(word)
        shown = capitals(word)
        if word in attempt.words:
            return attempt.replying(f"You have {shown} already.", word)
        if word not in attempt.to_find and (refusal := self._refusal(first, word)):
            return attempt.replying(refusal)
        attempt = attempt.with_word(word)
        attempt = replace(attempt, path=attempt.longest_chain)
        extra = "" if word in attempt.to_find else f" is an extra ({self.about_extra(word)})"
        return attempt.replying(f"✓ {shown}{extra}", word, is_new=True)

    def _refusal(self, first: str, word: str) -> str:
        shown, whole, letters = capitals(word), capitals(first), iter(first)
        if Counter(word) - Counter(first):
            return f"{shown} cannot be made from the letters of {whole}."
        if len(word) == len(first):
            return f"{shown} has all the letters of {whole}. Chop one."
        if word in self.accepted.links:
            return ""
        if len(word) == 1:
            return f"No chain ends on {shown}. Type the whole word that a chop leaves."
        if not self.lexicon.accepts(word):
            return f"{shown} is not in the word list."
        if not (self.puzzle.rearranges or all(letter in letters for letter in word)):
            return f"{shown} is a word, but the letters must stay in order."
        return f"{shown} is a word, but no chops lead to it from {whole}."

    def about_extra(self, word: str) -> str:
        """Say in a few words why a word that was found has no place on the board."""
        if word not in self.accepted.links:
            return "not in this list’s tree"
        if len(word) > 1 and not self.lexicon.is_everyday(word):
            return "less familiar"
        if word in self._dead_ends or word in self.accepted.dead_ends:
            return "a dead end"
        is_plain = self.accepted.less_familiar.isdisjoint(self.accepted.finish([word]))
        return "only via a rarer word" if is_plain else "needs a rarer word"

    def clicked(self, attempt: ChopAttempt, row: int, place: int) -> ChopAttempt:
        """Chop a letter. Where the rest may be rearranged, later clicks put them in order."""
        word, entry = "".join(attempt.words[row : row + 1]), attempt.entry
        if len(word) < 2 or place >= len(word):
            return attempt
        if word == entry.source and entry.places:
            places = entry.places
            places = places[: places.index(place)] if place in places else (*places, place)
            letters = "".join(word[each] for each in places[1:])
            if len(places) == len(word):
                return self.entered(attempt, letters)
            return replace(attempt, entry=Entry(letters, word, places))
        chopped = self.entered(attempt, word[:place] + word[place + 1 :])
        if self.puzzle.rearranges and len(word) > 2 and chopped == attempt:
            return replace(attempt, entry=Entry("", word, (place,)))
        return chopped

    def is_won(self, attempt: ChopAttempt) -> bool:
        return len(attempt.longest_chain) == len(attempt.words[0]) > 1

    def finish(self, attempt: ChopAttempt) -> Words:
        chain = attempt.words[0], *attempt.longest_chain[1:]
        if self.is_won(attempt) and self.accepted.leads_through(chain):
            return chain
        tree, found, wanted = self.tree, set(attempt.found), set(attempt.to_find or self.to_find)
        links: Links = {word: tree.onward(word) for word in tree.links}
        if not self.to_find:  # A puzzle that names its own words has an answer in any list.
            if not self.puzzle.words:
                return ()
            links = chops_among(self.puzzle.words, self.puzzle.rearranges)
        # A word from outside the puzzle costs more than a whole chain of words within it.
        costs = dict.fromkeys(wanted, 1) | dict.fromkeys(found, 0)
        return furthest_chain(tree.root, links, lambda word: costs.get(word, len(tree.root)))

    def next_step(self, attempt: ChopAttempt) -> tuple[str, str] | None:
        """Stay with the word last hinted at. Then finish a chain, and then go from the top down."""
        links, found = chops_among(attempt.to_find, self.puzzle.rearranges), set(attempt.words)
        if not links:
            return None
        steps = [(upper, lower) for upper in links for lower in links[upper]]
        if not self.is_won(attempt):
            chain = furthest_chain(attempt.words[0], links, lambda word: word not in found)
            steps = [*pairwise(chain)]
        last = [(hint.source, hint.word) for hint in attempt.hints[-1:] if hint.word in links]
        open_steps = (step for step in (*last, *steps) if step[0] in found and step[1] not in found)
        return next(open_steps, None)

    def remark(self, attempt: ChopAttempt) -> str:
        if not attempt.to_find:
            return self.why_none
        if attempt.to_find == self.to_find and self.tree.less_familiar.intersection(self.to_find):
            return "No chain keeps to everyday words, so the board has the best of the others."
        return ""
