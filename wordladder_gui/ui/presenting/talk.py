"""What is to be presented. A worker makes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...engine.budget import Budget
from ...engine.games.game import Answer, AnyAttempt, Maps
from ...engine.games.table import game_named
from ...engine.limits import BadInput
from ...engine.maker.printout import Printout, printout_of
from ...engine.words.lexicon import Lexicon
from ..map import Layout, lay_out


@dataclass(frozen=True)
class Talk:
    title: str
    printout: Printout
    maps: Mapping[str, tuple[Layout, Sequence[str]]]
    """By name, each with the path to mark on it."""


def talk_on(printout: Printout, maps: Maps) -> Talk:
    title = printout.puzzle.title or printout.heading
    layouts = {name: (lay_out(word_map), path) for name, (word_map, path) in maps.items()}
    return Talk(f"{title} (probable answer)" if printout.is_probable else title, printout, layouts)


def talk_on_answer(attempt: AnyAttempt, lexicon: Lexicon, answer: Answer, budget: Budget) -> Talk:
    printout, game = printout_of(attempt, answer), game_named(attempt.kind)
    if len(answer.words) != len(printout.puzzle.rows):
        raise BadInput(f"There is no {game.noun} to present. {answer.remark}")
    return talk_on(printout, game.maps(lexicon, attempt, answer, budget))
