"""Lists well-known puzzles, and who set them."""

from dataclasses import dataclass

from ..budget import Budget, Outcome
from ..ladder.puzzle import Puzzle
from ..ladder.solve import solve
from ..words.lexicon import Lexicon

CARROLL = "Lewis Carroll, Doublets, 1879"
TRADITIONAL = "Traditional"


@dataclass(frozen=True)
class Classic:
    start: str
    end: str
    steps: int
    """For Carroll, this is the length of his own answer. Today's words may give a shorter one."""
    credit: str = CARROLL

    def puzzle_for(self, lexicon: Lexicon, budget: Budget) -> Puzzle:
        """Return the blank grid as it was set, or at the shortest length if that has no answer."""
        fewest = Puzzle(self.start, self.end, credit=self.credit)
        as_set = fewest.with_steps(self.steps)
        if solve(lexicon, as_set, budget).outcome is Outcome.FOUND:
            return as_set
        return fewest.with_steps(solve(lexicon, fewest, budget.fresh()).steps or self.steps)


CLASSICS = (
    Classic("eye", "lid", 4),
    Classic("oat", "rye", 4),
    Classic("tea", "hot", 4),
    Classic("pig", "sty", 5),
    Classic("ape", "man", 6),
    Classic("pen", "ink", 6),
    Classic("head", "tail", 5),
    Classic("mine", "coal", 6),
    Classic("nose", "chin", 6),
    Classic("poor", "rich", 6),
    Classic("four", "five", 7),
    Classic("hare", "soup", 7),
    Classic("army", "navy", 8),
    Classic("flour", "bread", 6),
    Classic("tears", "smile", 6),
    Classic("black", "white", 8),
    Classic("cat", "dog", 3, TRADITIONAL),
    Classic("lead", "gold", 3, TRADITIONAL),
    Classic("cold", "warm", 4, TRADITIONAL),
    Classic("sleep", "dream", 6, TRADITIONAL),
)
