"""What is to be presented. A worker makes it."""

from dataclasses import dataclass

from ...engine.budget import Budget
from ...engine.games.game import Answer, AnyAttempt, Maps
from ...engine.games.table import game_named
from ...engine.ladder.answer_map import LADDER_LIMITS
from ...engine.limits import BadInput
from ...engine.maker.printout import Printout, printout_of
from ...engine.maps.folding import fold
from ...engine.words.lexicon import Lexicon


@dataclass(frozen=True)
class Talk:
    title: str
    printout: Printout | None
    maps: Maps


def talk_on(printout: Printout, maps: Maps) -> Talk:
    title = printout.puzzle.title or printout.heading
    ready = {
        name: (each if each.folded else fold(each, path, LADDER_LIMITS), path)
        for name, (each, path) in maps.items()
    }
    return Talk(f"{title} (probable answer)" if printout.is_probable else title, printout, ready)


def talk_on_answer(attempt: AnyAttempt, lexicon: Lexicon, answer: Answer, budget: Budget) -> Talk:
    printout, game = printout_of(attempt, answer), game_named(attempt.kind)
    if len(answer.words) != len(printout.puzzle.rows):
        raise BadInput(f"There is no {game.noun} to present. {answer.remark}")
    return talk_on(printout, game.maps(lexicon, attempt, answer, budget))
