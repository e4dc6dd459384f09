"""Makes a map of a puzzle's answers."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from ..budget import Budget
from ..maps.word_map import MOST_WORDS_ON_A_MAP, PASSING, WordMap
from ..words.lexicon import Lexicon
from ..words.phrases import counted
from .puzzle import Ladder
from .search.shortest import ShortestLadders
from .solve import Solution


def ladder_map(
    lexicon: Lexicon, solution: Solution, budget: Budget, most_words: int = MOST_WORDS_ON_A_MAP
) -> tuple[WordMap, dict[tuple[int, str], Ladder]]:
    """Return the answers as a map, and the best ladder through each (layer, word) on it."""
    answers = solution._answers
    assert answers is not None
    through: dict[tuple[int, str], Ladder] = {}
    links: set[tuple[int, str, str]] = set()
    drawn, is_whole = 0, True
    with solution._lock:
        for ladder in answers.covering(budget):
            new = [place for place in enumerate(ladder) if place not in through]
            if through and len(through) + len(new) > most_words:
                is_whole = False
                break
            drawn += 1
            through.update(dict.fromkeys(new, ladder))
            links.update((depth, *pair) for depth, pair in enumerate(pairwise(ladder)))
    left_out = ""
    if isinstance(answers, ShortestLadders):
        links = {
            (depth, upper, lower)
            for depth, upper, lower in answers.links()
            if (depth, upper) in through and (depth + 1, lower) in through
        }
        if not is_whole:
            rest = counted(answers.word_count - len(through), "more word")
            left_out = f"The best {len(through)} words are drawn, leaving out {rest}."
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
    links = {(depth, *pair) for depth, pair in enumerate(pairwise(own))}
    for depth, upper, lower in word_map.links:
        way = upper, *[PASSING + upper] * (extra if depth == cut else 0), lower
        links |= {(at, *pair) for at, pair in enumerate(pairwise(way), moved(depth, cut))}
    places = dict.fromkeys([*ladders, *(link[:2] for link in sorted(links))])
    layers = tuple(tuple(word for at, word in places if at == depth) for depth in range(len(own)))
    rare = word_map.less_familiar | {word for word in own[1:-1] if not lexicon.is_everyday(word)}
    return replace(word_map, layers=layers, links=frozenset(links), less_familiar=rare), ladders
