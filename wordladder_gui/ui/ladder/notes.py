"""The lines under the board: what was pasted, what is hidden, and what else there is to know."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...engine import Puzzle
from ...engine.games.ladder.attempt import Attempt
from ...engine.games.ladder.editing import full_length, with_setup
from ...engine.games.score import progress
from ...engine.ladder.solve import unlisted_ends
from ...engine.words.letters import capitals, plain
from ...engine.words.phrases import counted, joined
from ...engine.words.spelling import unlisted_note
from ...playing.ladder_setup import LadderSetup
from ..board.card import BoardCard
from ..shell.workspace import Workspace
from .controller import View

_JOB = "end notes"


class Notes:
    def __init__(
        self,
        workspace: Workspace,
        setup: LadderSetup,
        card: BoardCard,
        solve: Callable[[], object],
    ) -> None:
        self._workspace, self._setup, self._card, self._solve = workspace, setup, card, solve
        self.pasted: tuple[Puzzle | None, str] = None, ""
        """The last puzzle pasted, and what was made of the text."""
        self._noted: object = None

    def show(self, view: View) -> None:
        """Write the lines afresh if anything that they speak of has changed."""
        attempt, play, card = self._setup.attempt, self._setup.play, self._card
        others = [each for each in play.others if each.attempt.has_guesses][:1]
        noted = attempt and (attempt.puzzle, attempt.has_guesses, attempt.hidden, others)
        if (state := (noted, view, self.pasted, self._workspace.lexicon)) == self._noted:
            return
        self._noted = state
        card.clear_lines()
        self._workspace.cancel(_JOB)
        if attempt is None:
            return
        puzzle = attempt.puzzle
        if puzzle == self.pasted[0] and not attempt.has_work:
            card.add_line(self.pasted[1])
        if view is View.ANSWERS and play.score.is_won:
            card.add_line("You have solved this one.", "Back to your result", self._solve)
        if attempt.hidden:
            whole = replace(self._setup.shown, between=full_length(attempt))
            line = f"This length hides {_hidden(attempt)}."
            card.add_line(line, "Show them", partial(self._setup.choose, whole))
        if view is View.SOLVING and puzzle.has_both_ends and not attempt.has_guesses:
            for other in (each for each in others if each.attempt.puzzle != puzzle):
                how_far = progress(other.summary, other.score).lower()
                line = f"You have another grid for these words ({how_far})."
                card.add_line(line, "Open it", partial(self._workspace.resume, other))
        self._workspace.run(
            _JOB,
            lambda lexicon, _: [*unlisted_ends(lexicon, puzzle.spelt_for(lexicon))],
            self._show_unlisted,
            label="",
        )

    def _show_unlisted(self, found: list[tuple[str, str | None]]) -> None:
        for word, meant in found:
            action = f"Use {capitals(meant)}" if meant else ""
            respell = partial(self._respell, word, meant or word)
            self._card.add_line(unlisted_note(word, meant), action, respell)

    def _respell(self, word: str, meant: str) -> None:
        setup = self._setup.shown
        start, end = (
            meant if plain(each) == plain(word) else each for each in (setup.start, setup.end)
        )
        self._setup.play.edit(with_setup(self._setup.play.attempt, setup.with_ends(start, end)))


def _hidden(attempt: Attempt) -> str:
    clues = sum(bool(rung.clue) for rung in attempt.hidden)
    rows = sum(not (rung.given.is_blank and rung.guess.is_blank) for rung in attempt.hidden)
    parts = [counted(clues, "clue")] if clues else []
    return joined(parts + ([f"the letters of {counted(rows, 'row')}"] if rows else []))
