"""Chopping or growing a word by hand. The rules read a finished tree, and search nothing."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from ...budget import Budget
from ...chop.tree import Chain, ChopTree, chop_tree, grow_tree
from ...limits import BadInput
from ...words.letters import begins, capitals, extended, is_sign, is_word, typed_tiles
from ...words.lexicon import Lexicon
from ...words.phrases import counted
from ..keys import Cursor, Key, Press
from .attempt import ChopAttempt, ChopPuzzle


def tree_for(lexicon: Lexicon, puzzle: ChopPuzzle, budget: Budget) -> ChopTree:
    if puzzle.is_growing:
        return grow_tree(lexicon, puzzle.word, budget=budget)
    return chop_tree(
        lexicon,
        puzzle.word,
        any_letter=puzzle.any_letter,
        rearrange=puzzle.rearranges,
        budget=budget,
    )


class ChopRules:
    """The rules for one puzzle in one word list."""

    def __init__(self, lexicon: Lexicon, puzzle: ChopPuzzle, budget: Budget) -> None:
        self.tree = tree = tree_for(lexicon, puzzle, budget)
        deepest_first = [word for layer in tree.layers[::-1] for word in layer]
        unfit = {w for w in deepest_first if lexicon.is_for_family and lexicon.facts(w)["double"]}

        def longest_without(left_out: set[str]) -> int:
            reached = {tree.root}
            for word in reversed(deepest_first):
                if word in reached:
                    reached.update(set(tree.links[word]) - left_out)
            return max(map(len, reached - {tree.root}), default=0)

        lengths = map(longest_without, (unfit | tree.less_familiar, unfit, set()))
        self.goal = next(filter(None, lengths), len(tree.root)) if tree.is_growing else 1
        """The number of letters that wins. In growing, as many as fit, everyday words reach."""
        # For each word that can win: how many unfit and rare words its best way has, and that way.
        self._ways: dict[str, tuple[int, int, int, Chain]] = {}
        for word in deepest_first:
            ways = [self._ways[other] for other in tree.links[word] if other in self._ways]
            if self._wins(word) or ways:
                unfits, rares, _, way = (0, 0, 0, ()) if self._wins(word) else min(ways)
                unfits, rares = unfits + (word in unfit), rares + (word in tree.less_familiar)
                self._ways[word] = unfits, rares, tree.routes.costs[word], (word, *way)

    def _wins(self, word: str) -> bool:
        is_far_enough = len(word) >= self.goal if self.tree.is_growing else len(word) == 1
        return is_far_enough and word != self.tree.root

    def sound_path(self, attempt: ChopAttempt) -> Chain:
        """Return the board's words as far as this list has them."""
        path = [self.tree.root]
        for word in attempt.path[1:]:
            if word not in self.tree.links[path[-1]]:
                break
            path.append(word)
        return tuple(path)

    def unlisted(self, attempt: ChopAttempt) -> str:
        """Return the first word on the board that this list lacks, if there is one."""
        return next(iter(attempt.path[len(self.sound_path(attempt)) :]), "")

    def last_word(self, attempt: ChopAttempt) -> str:
        """Return the word that the board has reached. The first is spelt as the list has it."""
        return attempt.path[-1] if attempt.path[1:] else self.tree.root

    def onward(self, attempt: ChopAttempt) -> list[str]:
        return [] if self.unlisted(attempt) else self.tree.links[self.last_word(attempt)]

    def finish(self, attempt: ChopAttempt) -> Chain:
        """Return a winning chain that keeps as much of the board as it can, if there is one."""
        path = self.sound_path(attempt)
        for row in reversed(range(len(path))):
            if path[row] in self._ways:
                return *path[:row], *self._ways[path[row]][-1]
        return ()

    def found(self, attempt: ChopAttempt) -> "ChopTree":
        words, links = {self.tree.root}, []
        for upper, lower in attempt.links:
            if upper in words and lower in self.tree.links[upper]:
                words.add(lower)
                links.append((upper, lower))
        return self.tree.part(links)

    def press(self, attempt: ChopAttempt, key: Press) -> ChopAttempt:
        """Return the attempt after a key, or a click on a tile. Raise BadInput if it is no move."""
        tree, word, place = self.tree, self.last_word(attempt), attempt.place
        if not isinstance(key, str):
            attempt = replace(attempt, last_typed=None)
        match key:
            case Cursor(row, place) if row >= len(attempt.path):
                return replace(attempt, place=place) if tree.is_growing else attempt
            case Cursor(row, place):
                attempt = attempt.back_to(row) if row < len(attempt.path) - 1 else attempt
                return attempt if tree.is_growing else self._chosen(replace(attempt, place=place))
            case str() if not (is_word(key) or (key and all(map(is_sign, key)))):
                raise BadInput("Type a letter, or click one.")
            case str():
                return reduce(self._keyed, typed_tiles(key), attempt)
            case Key.BACKSPACE if attempt.draft:
                return replace(attempt, draft=attempt.draft[:-1])
            case Key.BACKSPACE | Key.UP:
                return attempt.back_to(len(attempt.path) - 2)
            case Key.ENTER | Key.SPACE | Key.DELETE if not tree.is_growing:
                return self._chosen(attempt)
        last = len(word) - (not tree.is_growing)
        places = {Key.LEFT: place - 1, Key.RIGHT: place + 1, Key.HOME: 0, Key.END: last}
        return replace(attempt, place=min(max(places.get(key, place), 0), last))

    def _chosen(self, attempt: ChopAttempt) -> ChopAttempt:
        if self.tree.rearranges:
            return self._typed(attempt, self.last_word(attempt)[attempt.place])
        return self.at_place(attempt, attempt.place)

    def _keyed(self, attempt: ChopAttempt, key: str) -> ChopAttempt:
        """A key that adds to the last letter, as a vowel sign does, types that letter again."""
        before, last = attempt.last_typed or (attempt, "")
        if letter := extended(last, key):
            attempt, key = before.keeping(attempt), letter
        elif is_sign(key):
            raise BadInput("Type a letter first, and then its accent or sign.")
        before, word = replace(attempt, last_typed=None), self.last_word(attempt)
        try:
            attempt = self._typed(before, key)
        except BadInput:
            if not any(begins(key, other) for other in {*word}.union(*self.onward(before))):
                raise
        return replace(attempt, last_typed=(before, key))

    def _typed(self, attempt: ChopAttempt, letter: str) -> ChopAttempt:
        if not self.tree.rearranges:
            return self.by_letter(attempt, attempt.place, letter)
        word, draft = self.last_word(attempt), attempt.draft + letter
        if len(draft) >= len(word) - 1 or Counter(draft) - Counter(word):
            return self.on_to(attempt, draft)
        return replace(attempt, draft=draft)

    def chains_found(self, attempt: ChopAttempt) -> str:
        return f"{self.found(attempt).count:,} of {counted(self.tree.count, 'chain')} found"

    def at_place(self, attempt: ChopAttempt, place: int, letter: str = "") -> ChopAttempt:
        """Chops the letter at this place, or when growing puts one in before it."""
        word = self.last_word(attempt)
        return self.on_to(
            attempt, word[:place] + letter + word[place + (not self.tree.is_growing) :]
        )

    def by_letter(self, attempt: ChopAttempt, place: int, letter: str) -> ChopAttempt:
        """A typed letter goes, or comes, at the nearest place that leaves a word."""
        word, is_growing = self.last_word(attempt), self.tree.is_growing
        places = [i for i in range(len(word) + is_growing) if is_growing or word[i] == letter]
        if not places:
            raise BadInput(f"{capitals(word)} has no {capitals(letter)} to chop.")
        places.sort(key=lambda other: abs(other - place))
        for other in places:
            with suppress(BadInput):
                return self.at_place(attempt, other, letter * is_growing)
        return self.at_place(attempt, places[0], letter * is_growing)

    def on_to(self, attempt: ChopAttempt, word: str) -> ChopAttempt:
        """Extend the chain to this word. Raise BadInput if no chop leads there."""
        last = self.last_word(attempt)
        if unlisted := self.unlisted(attempt):
            raise BadInput(f"{capitals(unlisted)} is not in this word list, so step back first.")
        if len(last) == 1 and not self.tree.is_growing:
            raise BadInput("That is the end of this chain. Step back to find another.")
        if not self.tree.is_growing and Counter(word) - Counter(last):
            raise BadInput(f"{capitals(word)} cannot be made from the letters of {capitals(last)}.")
        if word not in self.tree.links[last]:
            raise BadInput(f"{capitals(word)} is not in the word list. Try another letter.")
        links = tuple(dict.fromkeys((*attempt.links, (last, word))))
        return replace(attempt, path=(*attempt.path, word), links=links, place=0, draft="")

    def is_at_goal(self, attempt: ChopAttempt) -> bool:
        return self._wins(self.last_word(attempt)) and not self.unlisted(attempt)

    def is_stuck(self, attempt: ChopAttempt) -> bool:
        return not (self.onward(attempt) or self.is_at_goal(attempt) or self.unlisted(attempt))
