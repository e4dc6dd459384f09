"""What chopping and growing share: the word's tree, and how a word is typed."""

from abc import ABC, abstractmethod
from dataclasses import replace

from ...budget import Budget
from ...chop.tree import ChopTree, chop_tree, grow_tree
from ...limits import MAX_LETTERS, BadInput
from ...words.letters import is_word, to_text, typed_tiles
from ...words.lexicon import Lexicon
from ..game import Words
from ..keys import Cursor, Key, Press
from .attempt import ChopAttempt, ChopPuzzle, Entry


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


class ChopRules(ABC):
    """The rules for one puzzle in one word list. A worker makes them, and then keys are instant."""

    def __init__(self, lexicon: Lexicon, puzzle: ChopPuzzle, budget: Budget) -> None:
        self.lexicon, self.puzzle = lexicon, puzzle
        self.tree = tree_for(lexicon, puzzle, budget)
        self.to_find: Words = ()
        """The words that this list would set."""

    @property
    def why_none(self) -> str:
        return self.tree.reason or "One letter is no puzzle."

    def is_unfit(self, word: str) -> bool:
        """Say whether a family paper would avoid the word."""
        return self.lexicon.is_for_family and bool(self.lexicon.facts(word)["double"])

    def load_for(self, attempt: ChopAttempt) -> None:
        """Load every table that the next word may need, so that no key waits on a file."""
        first, last = len(attempt.path[0]), len(attempt.path[-1])
        for length in range(1, last + 2 if self.puzzle.is_growing else first + 1):
            self.lexicon.accepts("?" * length)

    def press(self, attempt: ChopAttempt, key: Press) -> ChopAttempt:
        """Return the attempt after a key, or a click on a tile of one of the board's words."""
        entry = attempt.entry
        match key:
            case Cursor(row, place):
                return self.clicked(attempt, row, place)
            case str():
                letters = typed_tiles(to_text(entry.letters) + key)
                if not is_word(letters):
                    raise BadInput("A word has only letters, and a letter comes before its sign.")
                return replace(attempt, entry=Entry(letters[:MAX_LETTERS]))
            case Key.ENTER | Key.SPACE if entry.letters:
                return self.entered(attempt, entry.letters)
            case Key.BACKSPACE:
                places = entry.places[:-1]
                return replace(attempt, entry=Entry(entry.letters[:-1], entry.source, places))
            case Key.DELETE:
                return replace(attempt, entry=Entry())
            case Key.UP if self.puzzle.is_growing:
                return attempt.back_to(len(attempt.path) - 2)
        return attempt

    @abstractmethod
    def entered(self, attempt: ChopAttempt, word: str) -> ChopAttempt:
        """Return the attempt with this word in its place, or with a reply that says why not."""

    @abstractmethod
    def clicked(self, attempt: ChopAttempt, row: int, place: int) -> ChopAttempt:
        """Play a click on a tile. `row` is a place in `words`, or in `path` when growing."""

    @abstractmethod
    def is_won(self, attempt: ChopAttempt) -> bool: ...

    @abstractmethod
    def finish(self, attempt: ChopAttempt) -> Words:
        """Return a winning chain that keeps as many of the solver's words as it can, or ()."""

    @abstractmethod
    def next_step(self, attempt: ChopAttempt) -> tuple[str, str] | None:
        """Return the word that a hint starts from, and the word that it leads to."""

    @abstractmethod
    def remark(self, attempt: ChopAttempt) -> str:
        """Say what is unusual about the puzzle in this list, if anything is."""
