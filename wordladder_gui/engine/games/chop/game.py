"""The chop's entry in the table of games."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from ...budget import Budget
from ...chop.family import family_tree
from ...chop.maps import chain_maps
from ...graph.steps import Move
from ...ladder.pattern import UNKNOWN, Pattern
from ...ladder.puzzle import Puzzle
from ...ladder.rules import Rules
from ...limits import BadInput
from ...words.letters import to_text
from ...words.lexicon import Lexicon
from ...words.phrases import counted
from ..game import Answer, Game, Maps, Rows, Summary, Words
from ..keys import Press
from .attempt import ChopAttempt, ChopPuzzle
from .hints import hints_in_words, with_hint
from .rules import ChopRules, tree_for

MAY_BE_OTHERS = "There may be others."
_last_rules: WeakKeyDictionary[Lexicon, tuple[ChopPuzzle, ChopRules]] = WeakKeyDictionary()


@dataclass(frozen=True)
class ChopJudgement:
    rules: ChopRules
    is_won: bool
    hints: list[str]
    """The hints taken for the word that the board has reached."""
    par: None = None


def rules_for(lexicon: Lexicon, puzzle: ChopPuzzle, budget: Budget) -> ChopRules:
    # The last are remembered, since they are asked for at every move.
    last = _last_rules.get(lexicon)
    if last is None or last[0] != puzzle:
        _last_rules[lexicon] = last = puzzle, ChopRules(lexicon, puzzle, budget)
    return last[1]


class ChopGame:
    noun = "chain"
    goes_on_after_win = True

    def begin(self, puzzle: ChopPuzzle) -> ChopAttempt:
        return ChopAttempt(puzzle, (puzzle.word,))

    def press(self, attempt: ChopAttempt, key: Press, last: ChopJudgement | None) -> ChopAttempt:
        if last is None:
            raise BadInput("This word’s tree could not be made. Open the puzzle again.")
        return last.rules.press(attempt, key)

    def must_judge(self, attempt: ChopAttempt, key: Press, last: ChopJudgement | None) -> bool:
        return last is None or last.rules.is_at_goal(attempt)

    def judge(
        self, lexicon: Lexicon, attempt: ChopAttempt, budget: Budget, *, look_ahead: bool
    ) -> ChopJudgement:
        rules = rules_for(lexicon, attempt.puzzle, budget)
        hints = hints_in_words(lexicon, rules, attempt)
        return ChopJudgement(rules, rules.is_at_goal(attempt), hints)

    def fitted(self, attempt: ChopAttempt, judgement: ChopJudgement) -> ChopAttempt:
        return attempt

    def hint(self, lexicon: Lexicon, attempt: ChopAttempt, budget: Budget) -> ChopAttempt | None:
        return with_hint(rules_for(lexicon, attempt.puzzle, budget), attempt)

    def answer(self, lexicon: Lexicon, attempt: ChopAttempt, budget: Budget) -> Answer:
        rules = rules_for(lexicon, attempt.puzzle, budget)
        if chain := rules.finish(attempt):
            return Answer(chain, MAY_BE_OTHERS)
        return Answer(remark=rules.tree.reason or "One letter is no puzzle.")

    def rows(self, attempt: ChopAttempt, answer: Words) -> Rows:
        rearranges = attempt.puzzle.rearranges
        unanswered = attempt.path[0], *_blanks(attempt.puzzle)
        board = chain_grid(max(answer, attempt.path, unanswered, key=len), rearranges)
        entries = *map(Pattern, attempt.path), *board.rows[len(attempt.path) :]
        return Rows(chain_grid(answer, rearranges) if answer else board, board, entries)

    def maps(self, lexicon: Lexicon, attempt: ChopAttempt, answer: Answer, budget: Budget) -> Maps:
        tree, _ = family_tree(
            lexicon, lambda words: tree_for(words, attempt.puzzle, budget), budget
        )
        if not tree.leads_through(answer.words):  # the solver's own words lead the answer
            tree = rules_for(lexicon, attempt.puzzle, budget).tree
        return chain_maps(tree, answer.words, budget)

    def summary(self, attempt: ChopAttempt, *, is_won: bool) -> Summary:
        puzzle, chain = attempt.puzzle, attempt.longest_chain if is_won else attempt.path
        rows, found = (puzzle.word, *_blanks(puzzle)), len({word for _, word in attempt.links})
        return Summary(
            name=self.name_of((puzzle.word, puzzle.word * 2 if puzzle.is_growing else "")),
            heading=puzzle.heading,
            about="by hand",
            so_far=f"{counted(found, 'word')} so far" if found else "",
            is_set=bool(puzzle.any_letter or puzzle.rearranges or puzzle.title),
            rows=rows,
            entries=(*chain, *rows[len(chain) :]),
            squares=tuple("🟩" * len(word) for word in chain),
            written_out=puzzle.heading,
        )

    def name_of(self, words: Words) -> str:
        return to_text(words[0]) + ("+" if len(words[-1]) > len(words[0]) else "")


def _blanks(puzzle: ChopPuzzle) -> Words:
    """Return the blank rows under the word. How far a word grows is not known without a list."""
    lengths = () if puzzle.is_growing else range(len(puzzle.word) - 1, 0, -1)
    return tuple(UNKNOWN * length for length in lengths)


def chain_grid(chain: Words, rearranges: bool = False) -> Puzzle:
    """Make the blank grid for a chain: its first word, and the length of each of the others."""
    move = Move.ADD_REARRANGE if rearranges else Move.ADD_REMOVE
    *rungs, last = [UNKNOWN * len(word) for word in chain[1:]] or ["*"]
    return Puzzle(chain[0], last, tuple(rungs), Rules(moves=frozenset({move})))


GAME: Game[ChopPuzzle, ChopAttempt, ChopJudgement] = ChopGame()
