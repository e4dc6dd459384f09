"""Runs plain breadth-first search as a stream of events, to set beside backtracking."""

from collections.abc import Generator
from dataclasses import dataclass

from ..budget import Outcome
from ..ladder.puzzle import Ladder
from ..words.letters import capitals
from .stepwise import Event, StepwiseSearch, WordSet

_MOST_WORDS_PER_LAYER = 40


@dataclass(frozen=True)
class Layer:
    """Counts the words that are the same number of steps from the start. `words` is a sample."""

    size: int
    tried: int
    words: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class BreadthFirstEvent(Event):
    """Trying `word` has added `new_words` words to the last layer."""

    layers: tuple[Layer, ...]
    word: str = ""
    new_words: int = 0


class BreadthFirst(StepwiseSearch[BreadthFirstEvent]):
    """This search needs no word limit, since it meets each word only once."""

    def __init__(self, words: WordSet) -> None:
        super().__init__(words)
        self._layers = [[words.start]]
        self._came_from: dict[str, str | None] = {words.start: None}

    def _search(self) -> Generator[BreadthFirstEvent, None, BreadthFirstEvent]:
        layers, came_from, target = self._layers, self._came_from, self.words.target
        while layers[-1] and target not in came_from:
            layers.append([])
            for word in layers[-2]:
                new_words = [other for other in self._try(word) if other not in came_from]
                layers[-1] += new_words
                came_from.update(dict.fromkeys(new_words, word))
                if self._is_watched():
                    yield BreadthFirstEvent(
                        tried=self.tried,
                        layers=self._seen(word),
                        word=word,
                        new_words=len(new_words),
                    )
                if target in came_from:
                    break
        if target in came_from:
            return self._ending(Outcome.FOUND)
        return self._ending(
            Outcome.NONE,
            f"No ladder of any length joins {capitals(self.words.start)} to {capitals(target)}.",
        )

    def _ending(self, outcome: Outcome, reason: str | None = None) -> BreadthFirstEvent:
        ladder = self._ladder_to_target() if outcome is Outcome.FOUND else ()
        return BreadthFirstEvent(
            tried=self.tried, layers=self._seen(), ladder=ladder, outcome=outcome, reason=reason
        )

    def _ladder_to_target(self) -> Ladder:
        backwards = [self.words.target]
        while (earlier := self._came_from[backwards[-1]]) is not None:
            backwards.append(earlier)
        return tuple(reversed(backwards))

    def _seen(self, latest: str = "") -> tuple[Layer, ...]:
        """Return the layers so far. The one being tried is sampled from the latest word on."""
        seen, tries_left = [], self.tried
        for words in filter(None, self._layers):
            tried = min(len(words), tries_left)
            first = tried - 1 if tried and words[tried - 1] == latest else 0
            sample = tuple(words[first : first + _MOST_WORDS_PER_LAYER])
            seen.append(Layer(len(words), tried, sample))
            tries_left -= tried
        return tuple(seen)
