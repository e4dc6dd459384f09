"""Chopping or growing a word by hand. The rules read a finished tree, and search nothing."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import TYPE_CHECKING

from ..budget import Budget
from ..limits import BadInput
from ..words.letters import (
    begins,
    capitals,
    extended,
    extra_place,
    is_sign,
    is_word,
    typed_tiles,
    typed_word,
)
from ..words.lexicon import Lexicon
from ..words.phrases import counted
from .attempt import Cursor, Hint, HintKind, Status
from .keys import Key, Press

if TYPE_CHECKING:
    from ..chop.tree import Chain, ChopTree


@dataclass(frozen=True)
class ChopPuzzle:
    word: str
    is_growing: bool = False
    any_letter: bool = False
    rearranges: bool = False
    title: str = field(default="", compare=False)
    credit: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "word", typed_word(self.word, "word"))

    @property
    def heading(self) -> str:
        return f"{'Grow' if self.is_growing else 'Chop'} {capitals(self.word)}"


@dataclass(frozen=True)
class ChopAttempt:
    puzzle: ChopPuzzle
    path: "Chain"
    """The words on the board."""
    links: tuple[tuple[str, str], ...] = ()
    """Every step found so far."""
    hints: tuple[Hint, ...] = ()
    status: Status = Status.OPEN
    seconds: float = field(default=0, compare=False)
    place: int = field(default=0, compare=False)
    """Where the cursor is."""
    draft: str = field(default="", compare=False)
    """The next word so far, where its letters may be in any order."""
    last_typed: "tuple[ChopAttempt, str] | None" = field(default=None, compare=False, repr=False)
    """The board before the letter just typed, and that letter: the next key may add to it."""

    @classmethod
    def begin(cls, puzzle: ChopPuzzle) -> "ChopAttempt":
        return cls(puzzle, (puzzle.word,))

    @property
    def has_guesses(self) -> bool:
        return bool(self.links)

    @property
    def has_work(self) -> bool:
        return bool(self.links or self.hints) or self.status is not Status.OPEN

    def afresh(self) -> "ChopAttempt":
        return ChopAttempt.begin(self.puzzle)

    def shown(self) -> "ChopAttempt":
        return self if self.status is Status.SOLVED else replace(self, status=Status.SHOWN)

    def back_to(self, row: int) -> "ChopAttempt":
        return replace(self, path=self.path[: max(row, 0) + 1], place=0, draft="", last_typed=None)


class ChopGame:
    """The rules, for one puzzle in one word list."""

    def __init__(self, lexicon: Lexicon, puzzle: ChopPuzzle, budget: Budget) -> None:
        from ..chop.tree import chop_tree, grow_tree

        self.tree = tree = (
            grow_tree(lexicon, puzzle.word, budget=budget)
            if puzzle.is_growing
            else chop_tree(
                lexicon,
                puzzle.word,
                any_letter=puzzle.any_letter,
                rearrange=puzzle.rearranges,
                budget=budget,
            )
        )
        # How far everyday words can go from each word, and how far any can.
        self._reach: dict[str, tuple[int, int]] = {}
        for word in (word for layer in tree.layers[::-1] for word in layer):
            onward = [
                (self._reach[other], other in tree.less_familiar) for other in tree.links[word]
            ]
            self._reach[word] = (
                max((1 + plain for (plain, _), is_rare in onward if not is_rare), default=0),
                max((1 + far for (_, far), _ in onward), default=0),
            )
        plain, far = self._reach[tree.root]
        self.goal = len(tree.root) + (plain or far) if tree.is_growing else 1
        """The number of letters that wins."""

    def fitted(self, attempt: ChopAttempt) -> ChopAttempt:
        """The board, cut back to what this list allows."""
        path = [self.tree.root]
        for word in attempt.path[1:]:
            if word not in self.tree.links[path[-1]]:
                break
            path.append(word)
        return replace(attempt, path=tuple(path))

    def found(self, attempt: ChopAttempt) -> "ChopTree":
        words, links = {self.tree.root}, []
        for upper, lower in attempt.links:
            if upper in words and lower in self.tree.links[upper]:
                words.add(lower)
                links.append((upper, lower))
        return self.tree.part(links)

    def press(self, attempt: ChopAttempt, key: Press) -> ChopAttempt:
        """A Cursor is a click on that tile. Raises BadInput, gently."""
        tree, word, place = self.tree, attempt.path[-1], attempt.place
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
            return self._typed(attempt, attempt.path[-1][attempt.place])
        return self.at_place(attempt, attempt.place)

    def _keyed(self, attempt: ChopAttempt, key: str) -> ChopAttempt:
        """A key that adds to the last letter, as a vowel sign does, types that letter again."""
        before, last = attempt.last_typed or (attempt, "")
        if letter := extended(last, key):
            status = attempt.status if attempt.status is Status.SHOWN else before.status
            attempt = replace(before, hints=attempt.hints, seconds=attempt.seconds, status=status)
            key = letter
        elif is_sign(key):
            raise BadInput("Type a letter first, and then its accent or sign.")
        before, word = replace(attempt, last_typed=None), attempt.path[-1]
        try:
            attempt = self._typed(before, key)
        except BadInput:
            if not any(begins(key, other) for other in {*word}.union(*self.tree.links[word])):
                raise
        return replace(attempt, last_typed=(before, key))

    def _typed(self, attempt: ChopAttempt, letter: str) -> ChopAttempt:
        if not self.tree.rearranges:
            return self.by_letter(attempt, attempt.place, letter)
        word, draft = attempt.path[-1], attempt.draft + letter
        if len(draft) >= len(word) - 1 or Counter(draft) - Counter(word):
            return self.on_to(attempt, draft)
        return replace(attempt, draft=draft)

    def chains_found(self, attempt: ChopAttempt) -> str:
        return f"{self.found(attempt).count:,} of {counted(self.tree.count, 'chain')} found"

    def at_place(self, attempt: ChopAttempt, place: int, letter: str = "") -> ChopAttempt:
        """Chops the letter at this place, or when growing puts one in before it."""
        word = attempt.path[-1]
        return self.on_to(
            attempt, word[:place] + letter + word[place + (not self.tree.is_growing) :]
        )

    def by_letter(self, attempt: ChopAttempt, place: int, letter: str) -> ChopAttempt:
        """A typed letter goes, or comes, at the nearest place that leaves a word."""
        word, is_growing = attempt.path[-1], self.tree.is_growing
        places = [i for i in range(len(word) + is_growing) if is_growing or word[i] == letter]
        if not places:
            raise BadInput(f"{capitals(word)} has no {capitals(letter)} to chop.")
        places.sort(key=lambda other: abs(other - place))
        for other in places:
            with suppress(BadInput):
                return self.at_place(attempt, other, letter * is_growing)
        return self.at_place(attempt, places[0], letter * is_growing)

    def on_to(self, attempt: ChopAttempt, word: str) -> ChopAttempt:
        """Raises BadInput, gently."""
        last = attempt.path[-1]
        if len(last) == 1 and not self.tree.is_growing:
            raise BadInput("That is the end of this chain. Step back to find another.")
        if not self.tree.is_growing and Counter(word) - Counter(last):
            raise BadInput(f"{capitals(word)} cannot be made from the letters of {capitals(last)}.")
        if word not in self.tree.links[last]:
            raise BadInput(f"{capitals(word)} is not in the word list. Try another letter.")
        links = tuple(dict.fromkeys((*attempt.links, (last, word))))
        attempt = replace(attempt, path=(*attempt.path, word), links=links, place=0, draft="")
        is_new_win = self.is_at_goal(attempt) and attempt.status is Status.OPEN
        return replace(attempt, status=Status.SOLVED) if is_new_win else attempt

    def is_at_goal(self, attempt: ChopAttempt) -> bool:
        length = len(attempt.path[-1])
        return len(attempt.path) > 1 and (
            length >= self.goal if self.tree.is_growing else length == 1
        )

    def is_stuck(self, attempt: ChopAttempt) -> bool:
        return not self.tree.links[attempt.path[-1]] and not self.is_at_goal(attempt)

    def can_hint(self, attempt: ChopAttempt) -> bool:
        return (
            attempt.status is not Status.SOLVED
            and not self.is_at_goal(attempt)
            and self.tree.count > 0
        )

    def _can_win_from(self, word: str) -> bool:
        return (
            self._reach[word][1] >= abs(self.goal - len(word)) and word not in self.tree.dead_ends
        )

    def with_hint(self, attempt: ChopAttempt) -> ChopAttempt:
        """What the next word means, then where to chop, then the word; or first, to step back."""
        last = attempt.path[-1]
        if not self._can_win_from(last):
            row = max(row for row, word in enumerate(attempt.path) if self._can_win_from(word))
            hint = Hint(HintKind.TAKE_OUT, attempt.path[row], last)
            attempt = attempt.back_to(row) if hint in attempt.hints[-1:] else attempt
            return replace(attempt, hints=(*attempt.hints, hint))
        ways = filter(self._can_win_from, self.tree.onward(last))
        word = min(ways, key=lambda way: (way in self.tree.less_familiar, -self._reach[way][0]))
        kinds = [HintKind.STEP, *([HintKind.MEANING] if len(word) > 1 else []), HintKind.LETTER]
        hints = (Hint(kind, word, last) for kind in kinds)
        hint = next(
            (each for each in hints if each not in attempt.hints), Hint(HintKind.WORD, word, last)
        )
        attempt = replace(attempt, hints=(*attempt.hints, hint))
        return self.on_to(attempt, word) if hint.kind is HintKind.WORD else attempt


def chop_hints(lexicon: Lexicon, attempt: ChopAttempt) -> list[str]:
    """In words, the hints taken for the word that the board has reached."""
    own = (hint for hint in dict.fromkeys(attempt.hints) if hint.source == attempt.path[-1])
    return [_in_words(lexicon, hint, attempt.puzzle) for hint in own]


def _in_words(lexicon: Lexicon, hint: Hint, puzzle: ChopPuzzle) -> str:
    from ..words import glossary

    if hint.kind is HintKind.TAKE_OUT:
        return f"This way cannot be finished. Step back to {capitals(hint.word)}, or ask again."
    shorter, longer = sorted((hint.word, hint.source), key=len)
    letter, verb = (
        capitals("".join(Counter(longer) - Counter(shorter))),
        "add" if puzzle.is_growing else "chop",
    )
    match hint.kind:
        case HintKind.STEP if puzzle.rearranges:
            return f"The next word begins with {capitals(hint.word[0])}."
        case HintKind.STEP:
            half = "first" if 2 * extra_place(longer, shorter) < len(longer) else "second"
            return f"The letter to {verb} is in the {half} half."
        case HintKind.MEANING if lexicon.is_english and (clue := glossary.clue(hint.word)):
            return f"The next word means: {clue}."
        case HintKind.MEANING:
            return f"The next word ends in {capitals(hint.word[-1])}."
        case HintKind.LETTER:
            return f"The letter to {verb} is {letter}."
    return f"The next word is {capitals(hint.word)}."
