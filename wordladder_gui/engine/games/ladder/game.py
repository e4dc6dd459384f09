"""The ladder's entry in the table of games."""

from dataclasses import replace
from itertools import pairwise

from ...budget import Budget
from ...ladder.answer_map import ladder_map, with_ladder
from ...ladder.puzzle import Puzzle
from ...ladder.reading.writing import features, heading_of, written_out
from ...ladder.rules import Rules
from ...limits import MAX_STEPS
from ...words.letters import capitals, to_text
from ...words.lexicon import Lexicon
from ...words.phrases import counted, sentence, word_list
from ..game import Answer, Game, Maps, Rows, Summary, Words, accepting
from ..keys import Key, Press
from .answer import LadderAnswer, answer_to, other_ways
from .attempt import Attempt
from .guessing import guessed
from .hints import hints_by_row, with_hint
from .judge import Judgement, judge, sized_for
from .pressing import at_first_gap


class LadderGame:
    noun = "ladder"
    goes_on_after_win = False
    fitted = staticmethod(sized_for)

    def begin(self, puzzle: Puzzle) -> Attempt:
        return at_first_gap(Attempt.begin(puzzle))

    def press(self, attempt: Attempt, key: Press, last: Judgement | None) -> Attempt:
        return guessed(attempt, key, last.non_words if last else (), last.belongs if last else {})

    def must_judge(self, attempt: Attempt, key: Press, last: Judgement | None) -> bool:
        is_number = isinstance(key, str) and key.isdecimal()
        if attempt.has_guesses and (key is Key.ENTER or is_number):
            return True
        steps, ruling = enumerate(pairwise(attempt.words), 1), attempt.ruling
        return len(attempt.words) > 2 and all(ruling.rule_obeyed(row, *step) for row, step in steps)

    def judge(
        self, lexicon: Lexicon, attempt: Attempt, budget: Budget, *, with_help: bool
    ) -> Judgement:
        listed, lexicon = lexicon.unamended, accepting(lexicon, attempt.accepted)
        guesses = (lexicon.spell(attempt.rows[row].word) for row in attempt.guessed_rows)
        added = [word for word in guesses if lexicon.accepts(word) and not listed.accepts(word)]
        found = judge(lexicon, attempt, budget, with_help=with_help, has_par=not added)
        if found.is_won and not added:
            ways = other_ways(listed, attempt, found.par, budget.fresh(1))
            found = replace(found, other_ways=ways)
        elif found.is_won and attempt.has_any_length:
            words = word_list(added)
            found = replace(found, text=f"You added {words}, so this is not scored against par.")
        return replace(found, hints=hints_by_row(lexicon, attempt))

    def hint(self, lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Attempt | None:
        return with_hint(accepting(lexicon, attempt.accepted), attempt, budget)

    def answer(self, lexicon: Lexicon, attempt: Attempt, budget: Budget) -> LadderAnswer:
        return answer_to(accepting(lexicon, attempt.accepted), attempt, budget)

    def rows(self, attempt: Attempt, answer: Words) -> Rows:
        grid = attempt.puzzle
        if answer and grid.rungs and all(row.word for row in grid.rows):
            grid = grid.hiding(answer)  # a whole ladder would leave the reader nothing to do
        elif grid.rungs is None and 0 < len(answer) <= MAX_STEPS + 1:
            grid = grid.with_rungs([grid.blank_rung] * (len(answer) - 2))
        return Rows(grid, attempt.grid, attempt.rows)

    def maps(self, lexicon: Lexicon, attempt: Attempt, answer: Answer, budget: Budget) -> Maps:
        if not isinstance(answer, LadderAnswer) or not answer.solution.count or attempt.clueing:
            return {}
        lexicon = accepting(lexicon, attempt.accepted)
        every = ladder_map(lexicon, answer.solution, budget.fresh(1))
        word_map, _ = with_ladder(lexicon, *every, answer.words)
        return {"Map": (word_map, tuple(word_map.path_of(answer.words)))}

    def summary(self, attempt: Attempt, *, is_won: bool) -> Summary:
        puzzle, words = attempt.puzzle, attempt.words
        hidden_clues = tuple(rung.clue for rung in attempt.hidden if rung.clue)
        about = [*features(puzzle)]
        about += [counted(len(hidden_clues), "hidden clue")] if hidden_clues else []
        done, wanted = len(attempt.guessed_rows), sum(not given.word for given in attempt.givens)
        so_far = f"{done} of {counted(wanted, 'word')}"
        if attempt.has_any_length:
            so_far = f"{counted(done, 'word')} so far"
        is_printed = (
            puzzle.has_letters or puzzle.clueing or puzzle.ruling or puzzle.answer or attempt.hidden
        )
        heading, reward = heading_of(puzzle), ""
        if is_won and words:  # ends that were hidden show from then on
            heading = f"{capitals(words[0])} to {capitals(words[-1])}"
        if is_won and puzzle.theme and (answer := puzzle.answer_tiles):
            reward = sentence(f"{word_list((answer[0], answer[-1]))}: {puzzle.theme}")
        return Summary(
            name=self.name_of(puzzle.answer_tiles or (puzzle.first, puzzle.last)),
            heading=heading,
            about=", ".join(about),
            so_far=so_far if attempt.has_guesses else "",
            is_set=bool(is_printed or puzzle.rules != Rules() or puzzle.title or puzzle.credit),
            rows=tuple(map(str, puzzle.rows)),
            entries=tuple(map(str, attempt.rows if attempt.has_guesses else puzzle.rows)),
            squares=tuple(_squares(word, words[-1]) for word in words),
            written_out=written_out(puzzle),
            clues=puzzle.clues,
            ends_clue=puzzle.ends_clue,
            hidden_clues=hidden_clues,
            reward=reward,
            steps=len(words) - 1,
            is_another_way=bool(attempt.strays),
        )

    def name_of(self, words: Words) -> str:
        return to_text(" ".join(sorted((words[0], words[-1]), key=to_text)))


def _squares(word: str, last: str) -> str:
    """Draw a word as squares: green for each letter that the last word has in that place."""
    return "".join("🟩" if last[i : i + 1] == letter else "⬜" for i, letter in enumerate(word))


GAME: Game[Puzzle, Attempt, Judgement] = LadderGame()
