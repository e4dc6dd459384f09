"""The drop puzzle's entry in the table of games."""

from dataclasses import replace

from ...budget import Budget
from ...graph.steps import Move
from ...ladder.pattern import UNKNOWN, Pattern
from ...ladder.puzzle import Puzzle
from ...ladder.rules import Rules
from ...words.letters import to_text
from ...words.lexicon import Lexicon
from ...words.phrases import counted
from ..game import Answer, Game, Maps, Rows, Summary, Words, accepting
from ..keys import Key, Press
from .answer import answer_to
from .attempt import DropAttempt
from .hints import hints_by_entry, with_hint
from .judge import DropJudgement, judge
from .pressing import pressed
from .puzzle import DropPuzzle
from .reading import written_out
from .telling import columns_spell


class DropGame:
    noun = "answer"
    goes_on_after_win = False
    begin = staticmethod(DropAttempt.begin)

    def press(self, attempt: DropAttempt, key: Press, last: DropJudgement | None) -> DropAttempt:
        return pressed(attempt, key, last.wrong if last else ())

    def must_judge(self, attempt: DropAttempt, key: Press, last: DropJudgement | None) -> bool:
        return all(attempt.words) or (attempt.has_guesses and key in (Key.ENTER, Key.SPACE))

    def judge(
        self, lexicon: Lexicon, attempt: DropAttempt, budget: Budget, *, with_help: bool
    ) -> DropJudgement:
        found = judge(*_as_listed(lexicon, attempt), budget, with_help=with_help)
        return replace(found, hints=hints_by_entry(lexicon, attempt))

    def fitted(self, attempt: DropAttempt, judgement: DropJudgement) -> DropAttempt:
        return attempt

    def hint(self, lexicon: Lexicon, attempt: DropAttempt, budget: Budget) -> DropAttempt | None:
        return with_hint(*_as_listed(lexicon, attempt), budget)

    def answer(self, lexicon: Lexicon, attempt: DropAttempt, budget: Budget) -> Answer:
        return answer_to(*_as_listed(lexicon, attempt), budget)

    def rows(self, attempt: DropAttempt, answer: Words) -> Rows:
        puzzle, count = attempt.puzzle, len(attempt.word_entries)
        first, *rungs, last = attempt.afresh().guesses[:count]
        grid = Puzzle(
            first,
            last,
            tuple(rungs),
            Rules(moves=frozenset({Move.ADD_REARRANGE})),
            clues=attempt.clues[:count],
            title=puzzle.title,
            credit=puzzle.credit,
        )
        return Rows(grid, grid, tuple(map(Pattern, attempt.guesses[:count])), puzzle)

    def maps(self, lexicon: Lexicon, attempt: DropAttempt, answer: Answer, budget: Budget) -> Maps:
        return {}

    def summary(self, attempt: DropAttempt, *, is_won: bool) -> Summary:
        puzzle, count = attempt.puzzle, len(attempt.word_entries)
        so_far = f"{sum(map(bool, attempt.words))} of {counted(count, 'word')}"
        first_clue = next(filter(None, attempt.clues), "")
        return Summary(
            name=f"{puzzle.heading} {first_clue}",
            heading=puzzle.heading,
            about=", ".join(filter(None, (counted(len(attempt.rows), "row"), first_clue))),
            so_far=so_far if attempt.has_guesses else "",
            is_set=True,
            rows=tuple(UNKNOWN * len(guess) for guess in attempt.guesses[:count]),
            entries=attempt.guesses[:count],
            squares=("🟦".join("🟩" * attempt.width),) * len(attempt.rows),
            written_out=written_out(puzzle),
            clues=attempt.clues,
            reward=columns_spell(attempt) if is_won else "",
        )

    def name_of(self, words: Words) -> str:
        return to_text(" ".join(words))


def _as_listed(lexicon: Lexicon, attempt: DropAttempt) -> tuple[Lexicon, DropAttempt]:
    """Spell the guesses as the list does, and give the list the words that this puzzle accepts."""
    own = *attempt.accepted, *attempt.puzzle.answer_words
    lexicon = accepting(lexicon, tuple(word for word in own if not lexicon.accepts(word)))
    return lexicon, replace(attempt, guesses=tuple(map(lexicon.spell, attempt.guesses)))


GAME: Game[DropPuzzle, DropAttempt, DropJudgement] = DropGame()
