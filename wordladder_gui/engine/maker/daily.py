"""Today's puzzle: the same for everyone who has the same word list."""

from datetime import date

from ..budget import Budget
from ..ladder.puzzle import Puzzle
from ..ladder.rules import Vocabulary
from ..words.lexicon import Lexicon
from .batch import make_puzzles
from .difficulty import Difficulty

# Word length and difficulty, from Monday to Sunday.
_WEEK = (
    (4, Difficulty.EASY),
    (5, Difficulty.EASY),
    (4, Difficulty.MEDIUM),
    (3, Difficulty.MEDIUM),
    (5, Difficulty.MEDIUM),
    (4, Difficulty.HARD),
    (5, Difficulty.HARD),
)
# For a small list that has nothing of the day's kind.
_OTHERWISE = tuple((length, level) for level in Difficulty for length in (4, 5, 3, 6))


def daily_puzzle(lexicon: Lexicon, day: date, budget: Budget) -> tuple[Puzzle, Difficulty] | None:
    """None if no fair puzzle of any kind was found."""
    for length, level in dict.fromkeys((_WEEK[day.weekday()], *_OTHERWISE)):
        batch = make_puzzles(
            lexicon, length=length, difficulty=level, seed=day.toordinal(), budget=budget
        )
        for made in batch.puzzles:
            if all(word in lexicon for word in made.answer[1:-1]):
                return made.puzzle, level
            # The answer needs a "never suggest" word, and hints must still lead to it.
            return made.puzzle.with_rules(vocabulary=Vocabulary.UNAMENDED), level
    return None
