"""Growing a word by hand, as one chain."""

from dataclasses import replace
from itertools import takewhile

from ...budget import Budget
from ...words.letters import capitals, removals
from ...words.lexicon import Lexicon
from ..game import Words
from .attempt import ChopAttempt, ChopPuzzle
from .links import furthest_chain
from .rules import ChopRules


class Growing(ChopRules):
    def __init__(self, lexicon: Lexicon, puzzle: ChopPuzzle, budget: Budget) -> None:
        super().__init__(lexicon, puzzle, budget)
        tree = self.tree
        unfit = set(filter(self.is_unfit, tree.links))

        def longest_without(left_out: set[str]) -> int:
            links = {word: [*set(onward) - left_out] for word, onward in tree.links.items()}
            return max(map(len, furthest_chain(tree.root, links)[1:]), default=0)

        lengths = map(longest_without, (unfit | tree.less_familiar, unfit, set()))
        self.goal = next(filter(None, lengths), len(tree.root) + 1)
        """The length that wins: the longest that everyday words fit for a family can reach."""
        # For each word that can win: how many unfit and rare words its best way has, and that way.
        self._ways: dict[str, tuple[int, int, int, Words]] = {}
        for word in (word for layer in tree.layers[::-1] for word in layer):
            ways = [self._ways[other] for other in tree.links[word] if other in self._ways]
            if (wins := len(word) >= self.goal) or ways:
                unfits, rares, _, way = (0, 0, 0, ()) if wins else min(ways)
                unfits, rares = unfits + (word in unfit), rares + (word in tree.less_familiar)
                self._ways[word] = unfits, rares, tree.routes.costs[word], (word, *way)

    def sound_path(self, attempt: ChopAttempt) -> Words:
        """Return the board's words as far as this list has them, the first spelt as it does."""
        return self.tree.root, *takewhile(self.lexicon.accepts, attempt.path[1:])

    def entered(self, attempt: ChopAttempt, word: str) -> ChopAttempt:
        path, row = self.sound_path(attempt), len(word) - len(self.tree.root)
        if not 0 < row <= len(path):
            return attempt.replying(
                f"Type a whole word: {capitals(path[-1])} with one more letter."
            )
        word, shorter = self.lexicon.spell(word), path[row - 1]
        shown = capitals(word)
        if word in attempt.path:
            return attempt.replying(f"You have {shown} already.", word)
        if shorter not in removals(word):
            return attempt.replying(f"{shown} is not {capitals(shorter)} with one more letter.")
        if not self.lexicon.accepts(word):
            return attempt.replying(f"{shown} is not in the word list.")
        attempt = replace(attempt.with_word(word), path=(*attempt.path[:row], word))
        return attempt.replying("", word)

    def with_warning(self, attempt: ChopAttempt) -> ChopAttempt:
        """Warn the solver if their last word can grow no further."""
        word = attempt.path[-1]
        if len(word) < self.goal and self.tree.links.get(word) == []:
            warning = f"{capitals(word)} looks like a dead end. Try another word."
            return attempt.replying(warning, word)
        return attempt

    def clicked(self, attempt: ChopAttempt, row: int, place: int) -> ChopAttempt:
        return attempt.back_to(row)

    def is_won(self, attempt: ChopAttempt) -> bool:
        return len(self.sound_path(attempt)[-1]) >= self.goal

    def finish(self, attempt: ChopAttempt) -> Words:
        path = self.sound_path(attempt)
        if self.is_won(attempt):
            return path
        for row in reversed(range(len(path))):
            if path[row] in self._ways:
                return *path[:row], *self._ways[path[row]][-1]
        return ()

    def next_step(self, attempt: ChopAttempt) -> tuple[str, str] | None:
        chain = self.finish(attempt)
        rows = (row for row in range(1, len(chain)) if chain[row] not in attempt.path)
        return next(((chain[row - 1], chain[row]) for row in rows), None)

    def remark(self, attempt: ChopAttempt) -> str:
        if unlisted := attempt.path[len(self.sound_path(attempt)) :]:
            return f"{capitals(unlisted[0])} is not in this word list. Go on from the word before."
        return "" if self.finish(attempt) else self.why_none
