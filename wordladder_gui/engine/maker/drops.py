"""Makes drop puzzles whose two columns spell a themed pair."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, pairwise

from ..arrays import np
from ..budget import RAN_OUT, Budget, Outcome, OutOfBudget
from ..clues.costs import clue_costs
from ..games.drop.chains import links_between
from ..games.drop.puzzle import Chain, DropPuzzle, check_lengths
from ..limits import BadInput
from ..words.ages import (
    LONGEST_WITH_AN_AGE,
    for_whom,
    known_by,
    picture_words,
    require_age,
    words_for,
)
from ..words.letters import removals
from ..words.lexicon import Lexicon
from ..words.table import WordTable
from .batch import require_sizes, seeded
from .fairness import fair_words
from .made import NOT_ENGLISH, Batch, MadePuzzle, drawn, how_few, shipped_lines, themed_pairs
from .suggestions import clues_by_age, holds_word
from .themed import plainest_first

USUAL_LENGTHS = 6, 5, 4

_ENOUGH_ROWS = 5
_WORK_A_PAIR = 500
_CHAINS_TO_COMPARE = 25
_WORDS_TO_AN_S_FORM = 6
# Each blemish costs points, and the chain with the fewest points is chosen.
_S_FORM = 6
_OTHER_INFLECTION = 2
_LETTERS_IN_ORDER = 4
_WORD_INSIDE_ITS_NEIGHBOUR = 4
_WORD_USED_BEFORE = 5
_HARD_TO_PICTURE = 2


def make_drops(
    lexicon: Lexicon,
    *,
    count: int = 1,
    seed: int | None = None,
    besides: Collection[MadePuzzle] = (),
    budget: Budget | None = None,
    lengths: Sequence[int] = USUAL_LENGTHS,
    age: int | None = None,
) -> Batch:
    """Return puzzles whose columns differ from each other's and from those of `besides`."""
    require_sizes(count)
    check_lengths(lengths)
    if len(lengths) != len(USUAL_LENGTHS):
        raise BadInput("A made drop puzzle has three words in a row, for two columns.", "lengths")
    if not lexicon.is_english:
        raise BadInput(NOT_ENGLISH, "clues")
    require_age(lexicon, age)
    if age and max(lengths) > LONGEST_WITH_AN_AGE:
        raise BadInput(
            f"A child’s drop puzzle has words of at most {LONGEST_WITH_AN_AGE} letters. "
            "Try an easier one.",
            "lengths",
        )
    lexicon, seed = seeded(lexicon, seed)
    setter = _Setter(lexicon, tuple(lengths), age, seed, (budget or Budget()).for_work_that_ends())
    had = [made.drop for made in besides if made.drop]
    setter.used.update(word for puzzle in had for word in puzzle.answer_words)
    taken = {puzzle.columns(puzzle.answer) for puzzle in had}
    puzzles: list[MadePuzzle] = []
    try:
        for themed in _in_order_to_try(themed_pairs(seed), lexicon, age):
            pair, theme = (themed.answer[0], themed.answer[-1]), themed.theme
            if pair not in taken and (puzzle := setter.puzzle_for(pair, theme)):
                puzzles.append(MadePuzzle(puzzle.answer_words, 0, theme, drop=puzzle, age=age))
            if len(puzzles) == count:
                return Batch(Outcome.FOUND, tuple(puzzles), seed)
    except OutOfBudget:
        return Batch(Outcome.UNDECIDED, tuple(puzzles), seed, RAN_OUT)
    how_many = how_few(puzzles, "drop puzzle")
    reason = f"This list's words that have clues make {how_many} of that shape{for_whom(age)}."
    return Batch(Outcome.NONE, tuple(puzzles), seed, reason)


def _in_order_to_try(
    pairs: Iterable[MadePuzzle], lexicon: Lexicon, age: int | None
) -> list[MadePuzzle]:
    """Put the plainest first for a child. Short pairs make few rows, so adults get them last."""
    if age:
        return plainest_first(pairs, words_for(lexicon, age))
    return sorted(pairs, key=lambda made: -min(len(made.answer[0]), _ENOUGH_ROWS))


class _Setter:
    def __init__(
        self, lexicon: Lexicon, lengths: tuple[int, ...], age: int | None, seed: int, budget: Budget
    ) -> None:
        self.used: set[str] = set()
        self._lexicon, self._lengths, self._seed, self._budget = lexicon, lengths, seed, budget
        self._age = age
        tables = [_clued_words(lexicon.table(length), age) for length in lengths]
        self._anagrams: dict[str, list[str]] = defaultdict(list)
        for word in chain.from_iterable(table.words for table in tables):
            self._anagrams["".join(sorted(word))].append(word)
        first_steps, second_steps = (_steps(*pair) for pair in pairwise(tables))
        self._chains: dict[tuple[str, str], list[Chain]] = defaultdict(list)
        for first, steps in first_steps.items():
            for second, spare in steps:
                for third, other_spare in second_steps.get(second, ()):
                    self._chains[spare, other_spare].append((first, second, third))

    def puzzle_for(self, pair: tuple[str, str], theme: str) -> DropPuzzle | None:
        """Return a puzzle that spells the pair, if there is a fair one."""
        self._budget.spend(_WORK_A_PAIR)
        spares = [*zip(*pair, strict=True)]
        rows: dict[int, Chain] = {}
        for row in sorted(range(len(spares)), key=lambda row: len(self._chains[spares[row]])):
            if not (best := self._best_chain(spares[row], pair, {*pair, *chain(*rows.values())})):
                return None
            rows[row] = best
        answer = tuple(rows[row] for row in range(len(spares)))
        words = [*chain(*answer)]
        s_forms = sum(bool(self._lexicon.facts(word)["s_form"]) for word in words)
        if s_forms * _WORDS_TO_AN_S_FORM > len(words):
            return None
        clues = tuple(
            tuple(self._clue(word, row, [*words, *pair]) for word in row) for row in answer
        )
        self.used.update(words)
        return DropPuzzle(self._lengths, clues, answer=answer, theme=theme)

    def _fair_clues(self, word: str, row: Chain) -> list[str]:
        clues = clues_by_age(word, self._age)
        return [clue for clue in clues if not any(holds_word(clue, each) for each in row)]

    def _best_chain(self, spares: tuple[str, str], pair: Chain, barred: set[str]) -> Chain | None:
        free = (words for words in self._chains[spares] if barred.isdisjoint(words))
        some = drawn(free, (self._seed, pair))[:_CHAINS_TO_COMPARE]
        ranked = sorted(some, key=self._blemishes)
        return next(
            (row for row in ranked if all(self._fair_clues(word, row) for word in row)), None
        )

    def _blemishes(self, row: Chain) -> int:
        points = _WORD_USED_BEFORE * len(self.used.intersection(row))
        points += _HARD_TO_PICTURE * len({*row} - picture_words()) if self._age else 0
        for facts in map(self._lexicon.facts, row):
            points += int(facts["grade"])
            points += _S_FORM if facts["s_form"] else _OTHER_INFLECTION * bool(facts["inflected"])
        for shorter, longer in pairwise(sorted(row, key=len)):
            points += _LETTERS_IN_ORDER * (shorter in removals(longer))
            points += _WORD_INSIDE_ITS_NEIGHBOUR * (shorter in longer)
        return points

    def _clue(self, word: str, row: Chain, everything: Sequence[str]) -> str:
        """Return a clue that, if possible, rules out the word's anagrams and spoils no other."""
        clues = drawn(self._fair_clues(word, row), self._seed)
        clues.sort(key=lambda clue: any(holds_word(clue, each) for each in everything))
        # An anagram makes the same steps and the same columns, so only the clue rules it out.
        alike = self._anagrams["".join(sorted(word))]
        if len(alike) == 1 or len(clues) == 1:
            return clues[0]
        clear = (clue for clue in clues if alike[clue_costs([clue], alike).argmin()] == word)
        return next(clear, clues[0])


def _clued_words(table: WordTable, age: int | None) -> WordTable:
    words = (table.words[place] for place in np.flatnonzero(fair_words(table, age)).tolist())
    has_clues = (
        known_by(age) if age else {line.partition(":")[0] for line in shipped_lines("clues")}
    )
    return WordTable(table.length, [word for word in words if word in has_clues])


def _steps(lefts: WordTable, rights: WordTable) -> dict[str, list[tuple[str, str]]]:
    """Return for each word, the next words and spare letters. A mere final S or D is no step."""
    steps = defaultdict(list)
    for left, right, spare in np.column_stack(links_between(lefts, rights, False)).tolist():
        word, following = lefts.words[left], rights.words[right]
        shorter, longer = sorted((word, following), key=len)
        if longer not in (f"{shorter}s", f"{shorter}d"):
            steps[word].append((following, chr(spare)))
    return steps
