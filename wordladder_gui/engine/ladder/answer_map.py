"""Makes a map of a puzzle's answers."""

import math
from collections.abc import Mapping
from dataclasses import replace

from ..budget import Budget
from ..maps.folding import Limits
from ..maps.word_map import PASSING, WordMap, links_along
from ..words.lexicon import Lexicon
from ..words.phrases import counted
from .puzzle import Ladder
from .search.shortest import ShortestLadders
from .solve import Solution

LADDER_LIMITS = Limits(words=math.inf, width=54)
"""A ladder's map shares the window with the board, and may be of any length."""
_MOST_WORDS_FROM_A_GRID = 300


def ladder_map(
    lexicon: Lexicon, solution: Solution, budget: Budget
) -> tuple[WordMap, dict[tuple[int, str], Ladder]]:
    """Return the answers as an unfolded map, and the best ladder through each place on it."""
    answers = solution._answers
    assert answers is not None
    through: dict[tuple[int, str], Ladder] = {}
    links: set[tuple[int, str, str]] = set()
    drawn = 0
    most_words = math.inf if isinstance(answers, ShortestLadders) else _MOST_WORDS_FROM_A_GRID
    with solution._lock:
        for ladder in answers.covering(budget):
            new = [place for place in enumerate(ladder) if place not in through]
            if through and len(through) + len(new) > most_words:
                break
            drawn += 1
            through.update(dict.fromkeys(new, ladder))
            links.update(links_along(ladder))
    left_out = ""
    if isinstance(answers, ShortestLadders):
        links = set(answers.links())
    elif drawn < solution.count or not solution.count_is_exact:
        left_out = f"The map is drawn from the best {counted(drawn, 'ladder')}, not from all."
    layers: list[list[str]] = [[] for _ in range(answers.steps + 1)]
    for depth, word in through:
        layers[depth].append(word)
    inner = {word for layer in layers[1:-1] for word in layer}
    rare = frozenset(word for word in inner if not lexicon.is_everyday(word))
    return WordMap(tuple(map(tuple, layers)), frozenset(links), rare, left_out=left_out), through


def with_ladder(
    lexicon: Lexicon, word_map: WordMap, through: Mapping[tuple[int, str], Ladder], own: Ladder
) -> tuple[WordMap, dict[tuple[int, str], Ladder]]:
    """Return the map and its ladders with `own` added. Extra layers go where it fits best."""
    extra = len(own) - len(word_map.layers)
    if extra < 0 or len(word_map.layers) < 2:
        return word_map, dict(through)

    def moved(depth: int, cut: int) -> int:
        return depth + extra * (depth > cut)

    cut = max(
        range(len(word_map.layers) - 1),
        key=lambda cut: sum(own[moved(depth, cut)] == word for depth, word in through),
    )
    ladders = dict.fromkeys(enumerate(own), own)
    ladders |= {(moved(depth, cut), word): ladder for (depth, word), ladder in through.items()}
    links = set(links_along(own))
    for depth, upper, lower in word_map.links:
        way = upper, *[PASSING + upper] * (extra if depth == cut else 0), lower
        links |= set(links_along(way, moved(depth, cut)))
    places = dict.fromkeys([*ladders, *(link[:2] for link in sorted(links))])
    layers = tuple(tuple(word for at, word in places if at == depth) for depth in range(len(own)))
    rare = word_map.less_familiar | {word for word in own[1:-1] if not lexicon.is_everyday(word)}
    return replace(word_map, layers=layers, links=frozenset(links), less_familiar=rare), ladders
