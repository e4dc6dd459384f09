"""What is to be presented. A worker makes it."""

from dataclasses import dataclass, field, replace

from ...engine.budget import Budget
from ...engine.games.game import Answer, AnyAttempt, Maps
from ...engine.games.table import game_named
from ...engine.ladder.answer_map import LADDER_LIMITS
from ...engine.limits import BadInput
from ...engine.maps.folding import fold
from ...engine.sheets.directions import cased, instructions
from ...engine.sheets.printout import Printout, printout_of
from ...engine.sheets.worksheet import Options, Sheet
from ...engine.words.lexicon import Lexicon


@dataclass(frozen=True)
class Talk:
    title: str
    printout: Printout | None
    maps: Maps
    options: Options = field(default_factory=Options)
    instructions: str = ""


def talks_on_sheet(sheet: Sheet) -> dict[int, Talk]:
    """Return a talk for each puzzle that has an answer, by its place on a `ready` sheet."""
    talks, options = {}, sheet.options
    for place, printout in enumerate(sheet.printouts):
        if len(printout.answer) == len(printout.puzzle.rows):
            printout = replace(printout, tree=())
            heading = cased(printout.heading, options.lower_case, printout.capitalised)
            title = printout.puzzle.title or heading
            title += " (probable answer)" * printout.is_probable
            text = options.how_to_solve(printout)
            talks[place] = Talk(f"{place + 1}. {title}", printout, {}, options, text)
    return talks


def talk_on(printout: Printout, maps: Maps) -> Talk:
    title = printout.puzzle.title or printout.heading
    ready = {
        name: (each if each.folded else fold(each, path, LADDER_LIMITS), path)
        for name, (each, path) in maps.items()
    }
    title += " (probable answer)" * printout.is_probable
    rule = "" if printout.kind == "ladder" else " ".join(instructions(printout))
    return Talk(title, printout, ready, instructions=rule)


def talk_on_answer(attempt: AnyAttempt, lexicon: Lexicon, answer: Answer, budget: Budget) -> Talk:
    printout, game = printout_of(attempt, answer), game_named(attempt.kind)
    if len(answer.words) != len(printout.puzzle.rows):
        raise BadInput(f"There is no {game.noun} to present. {answer.remark}")
    return talk_on(printout, game.maps(lexicon, attempt, answer, budget))
