"""The chop's entry in the table of games."""

from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from ...budget import Budget
from ...chop.family import family_tree
from ...chop.maps import chain_maps
from ...graph.steps import Move
from ...ladder.pattern import UNKNOWN, Pattern
from ...ladder.puzzle import Puzzle
from ...ladder.rules import Rules
from ...limits import BadInput
from ...words.letters import removals, to_text
from ...words.lexicon import Lexicon
from ...words.phrases import counted
from ..game import MAY_BE_OTHERS, Answer, Game, Maps, Rows, Summary, Words
from ..keys import Press
from .attempt import ChopAttempt, ChopPuzzle
from .finding import Finding
from .growing import Growing
from .hints import hints_in_words, with_hint
from .rules import ChopRules, tree_for
from .shape import MOST_WORDS_TO_DRAW, Shape, chain_shape, tree_shape

_MOST_BOXES_ACROSS = 24
_last_rules: list[Finding | Growing] = []


@dataclass(frozen=True)
class ChopJudgement:
    rules: ChopRules
    is_won: bool
    shape: Shape
    can_hint: bool
    hinted: str
    """The word that `hints` lead to."""
    hints: list[str]
    extras: dict[str, str]
    """Each word that was found and has no place on the board, with the reason."""
    remark: str
    """What is unusual about the puzzle in this list, such as that it has no chain."""
    with_help: bool
    par: None = None


def rules_for(lexicon: Lexicon, puzzle: ChopPuzzle, budget: Budget) -> Finding | Growing:
    """Return the puzzle's rules. The latest are remembered, since every move asks for them."""
    for rules in _last_rules[:1]:
        if rules.lexicon is lexicon and rules.puzzle == puzzle:
            return rules
    rules = (Growing if puzzle.is_growing else Finding)(lexicon, puzzle, budget)
    _last_rules[:] = [rules]
    return rules


def _with_words(attempt: ChopAttempt, rules: ChopRules) -> ChopAttempt:
    return attempt if attempt.to_find else replace(attempt, to_find=rules.to_find)


class ChopGame:
    noun = "chain"
    goes_on_after_win = True

    def begin(self, puzzle: ChopPuzzle) -> ChopAttempt:
        return ChopAttempt(puzzle, (puzzle.word,), to_find=puzzle.words)

    def press(self, attempt: ChopAttempt, key: Press, last: ChopJudgement | None) -> ChopAttempt:
        if last is None:
            raise BadInput("This word’s tree could not be made. Open the puzzle again.")
        after = last.rules.press(self.fitted(attempt, last), key)
        if isinstance(last.rules, Growing) and last.with_help and after.path != attempt.path:
            return last.rules.with_warning(after)
        return after

    def must_judge(self, attempt: ChopAttempt, key: Press, last: ChopJudgement | None) -> bool:
        return True

    def judge(
        self, lexicon: Lexicon, attempt: ChopAttempt, budget: Budget, *, with_help: bool
    ) -> ChopJudgement:
        rules = rules_for(lexicon, attempt.puzzle, budget)
        rules.load_for(attempt := _with_words(attempt, rules))
        hinted, hints = hints_in_words(rules, attempt)
        if isinstance(rules, Growing):
            shape, extras = chain_shape(attempt, rules.goal, hinted), {}
        else:
            shape = tree_shape(attempt.to_find or attempt.path[:1], attempt.puzzle.rearranges)
            extras = {word: rules.about_extra(word) for word in attempt.extras}
        is_won, can_hint = rules.is_won(attempt), rules.next_step(attempt) is not None
        remark = rules.remark(attempt)
        return ChopJudgement(
            rules, is_won, shape, can_hint, hinted, hints, extras, remark, with_help
        )

    def fitted(self, attempt: ChopAttempt, judgement: ChopJudgement) -> ChopAttempt:
        return _with_words(attempt, judgement.rules)

    def hint(self, lexicon: Lexicon, attempt: ChopAttempt, budget: Budget) -> ChopAttempt | None:
        rules = rules_for(lexicon, attempt.puzzle, budget)
        return with_hint(rules, _with_words(attempt, rules))

    def answer(self, lexicon: Lexicon, attempt: ChopAttempt, budget: Budget) -> Answer:
        rules = rules_for(lexicon, attempt.puzzle, budget)
        attempt = _with_words(attempt, rules)
        if chain := rules.finish(attempt):
            return Answer(chain, "" if _is_set_on_paper(attempt) else MAY_BE_OTHERS)
        return Answer(remark=rules.why_none)

    def rows(self, attempt: ChopAttempt, answer: Words) -> Rows:
        rearranges = attempt.puzzle.rearranges
        unanswered = attempt.path[0], *_blanks(attempt.puzzle)
        board = chain_grid(max(answer, attempt.path, unanswered, key=len), rearranges)
        entries = *map(Pattern, attempt.path), *board.rows[len(attempt.path) :]
        grid = chain_grid(answer, rearranges) if answer else board
        if _is_set_on_paper(attempt):
            entries += tuple(map(Pattern, attempt.found))
            return Rows(grid, board, entries, tree=attempt.to_find)
        return Rows(grid, board, entries)

    def maps(self, lexicon: Lexicon, attempt: ChopAttempt, answer: Answer, budget: Budget) -> Maps:
        tree, _ = family_tree(lexicon, tree_for(lexicon, attempt.puzzle, budget), budget)
        if not tree.leads_through(answer.words):  # the solver's own words lead the answer
            tree = tree_for(lexicon.amended(allow=answer.words[1:]), attempt.puzzle, budget)
        return chain_maps(tree, answer.words, budget)

    def summary(self, attempt: ChopAttempt, *, is_won: bool) -> Summary:
        puzzle, chain = attempt.puzzle, attempt.longest_chain if is_won else attempt.path
        rows, total = (puzzle.word, *_blanks(puzzle)), len(attempt.to_find)
        so_far = f"{counted(len(attempt.found), 'word')} so far"
        if total:
            so_far = f"{total - len(attempt.missing):,} of {counted(total, 'word')}"
        squares = tuple("🟩" * len(word) for word in chain)
        return Summary(
            name=self.name_of((puzzle.word, puzzle.word * 2 if puzzle.is_growing else "")),
            heading=puzzle.heading,
            about="with rearranging" if puzzle.rearranges else "by hand",
            so_far=so_far if attempt.found and (total or not is_won) else "",
            is_set=bool(puzzle.any_letter or puzzle.rearranges or puzzle.title),
            rows=rows,
            entries=(*chain, *rows[len(chain) :]),
            squares=_squares(attempt) if 0 < total <= MOST_WORDS_TO_DRAW else squares,
            written_out=puzzle.heading,
            is_whole=None if puzzle.is_growing else bool(total and not attempt.missing),
        )

    def name_of(self, words: Words) -> str:
        return to_text(words[0]) + ("+" if len(words[-1]) > len(words[0]) else "")


def _blanks(puzzle: ChopPuzzle) -> Words:
    """Return the blank rows under the word. How far a word grows is not known without a list."""
    lengths = () if puzzle.is_growing else range(len(puzzle.word) - 1, 0, -1)
    return tuple(UNKNOWN * length for length in lengths)


def _is_set_on_paper(attempt: ChopAttempt) -> bool:
    """Say whether the tree has more than one chain, and is narrow enough for a page."""
    widths = [sum(map(len, layer)) for _, layer in groupby(attempt.to_find, len)]
    is_drawn = len(widths) < len(attempt.to_find) <= MOST_WORDS_TO_DRAW
    return is_drawn and max(widths) <= _MOST_BOXES_ACROSS


def _squares(attempt: ChopAttempt) -> Words:
    """Return a row for each length, with a square for each word: green if it has been found."""
    found = set(attempt.words)
    layers = (sorted(w not in found for w in each) for _, each in groupby(attempt.to_find, len))
    return tuple("".join("⬜" if is_blank else "🟩" for is_blank in layer) for layer in layers)


def chain_grid(chain: Words, rearranges: bool = False) -> Puzzle:
    """Make the blank grid for a chain: its first word, and the length of each of the others."""
    steps = (sorted(step, key=len) for step in pairwise(chain))
    is_in_order = all(UNKNOWN in a + b or a in removals(b) for a, b in steps)
    move = Move.ADD_REMOVE if is_in_order and not rearranges else Move.ADD_REARRANGE
    *rungs, last = [UNKNOWN * len(word) for word in chain[1:]] or ["*"]
    return Puzzle(chain[0], last, tuple(rungs), Rules(moves=frozenset({move})))


GAME: Game[ChopPuzzle, ChopAttempt, ChopJudgement] = ChopGame()
