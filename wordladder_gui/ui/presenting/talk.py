"""What is to be presented. A worker makes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...engine.budget import Budget
from ...engine.chop.maps import branching_map, chop_map
from ...engine.chop.tree import Chain, ChopTree
from ...engine.graph.steps import Move
from ...engine.ladder.answer_map import ladder_map, with_ladder
from ...engine.ladder.puzzle import Ladder
from ...engine.limits import MAX_STEPS, BadInput
from ...engine.maker.printout import Printout, chain_printout, solved_printout
from ...engine.play.answers import answers_to
from ...engine.play.attempt import Attempt
from ...engine.play.chopping import ChopGame, ChopPuzzle
from ...engine.words.lexicon import Lexicon
from ..map import Layout, lay_out

_CHAINS_IN_A_TREE = 12


@dataclass(frozen=True)
class Talk:
    title: str
    printout: Printout
    maps: Mapping[str, tuple[Layout, Sequence[str]]]
    """By name, each with the path to mark on it."""


def ladder_talk(attempt: Attempt, shown: Ladder | None, lexicon: Lexicon, budget: Budget) -> Talk:
    found = answers_to(lexicon, attempt, budget)
    ladder = shown or found.closest or next(iter(found.solution.best(1)), None)
    if not ladder or not 1 < len(ladder) <= MAX_STEPS + 1:
        raise BadInput(f"There is no ladder to present. {found.solution.reason or ''}")
    printout = solved_printout(lexicon, attempt.puzzle, budget.fresh(), ladder)
    maps = {}
    if found.solution.count and not attempt.puzzle.clueing:
        word_map, _ = with_ladder(
            lexicon, *ladder_map(lexicon, found.solution, budget.fresh(1)), ladder
        )
        maps["Map"] = lay_out(word_map), word_map.path_of(ladder)
    return Talk(printout.puzzle.title or printout.heading, printout, maps)


def chop_talk(
    puzzle: ChopPuzzle, shown: tuple[ChopTree, Chain] | None, lexicon: Lexicon, budget: Budget
) -> Talk:
    tree, chain = shown or (ChopGame(lexicon, puzzle, budget).tree, ())
    chain = tree.finish(chain or [tree.root])
    if len(chain) < 2:
        raise BadInput(f"There is no chain to present. {tree.reason or ''}")
    whole = chop_map(tree, dead_ends=chain[-1] in tree.dead_ends, including=chain, budget=budget)
    maps = {
        "Tree": (lay_out(branching_map(tree, _CHAINS_IN_A_TREE)), ()),
        "Map": (lay_out(whole), chain),
    }
    return Talk(puzzle.heading, chain_printout(chain, Move.ADD_REMOVE), maps)
