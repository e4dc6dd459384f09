"""Puts each word of a map, and its links, into words for a screen reader."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from itertools import groupby

from ...engine.maps.word_map import PASSING, Place, WordMap, word_of
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted
from ..screen_reader.announcing import as_sentences
from .describing import describe_on
from .drawing import Drawing
from .placing import MORE


def spoken_places(
    drawing: Drawing, path: Container[Place], meanings: Mapping[str, str]
) -> Iterator[tuple[Place, str, str]]:
    """Yield each word or button in reading order, with its name and its description."""
    word_map, boxes = drawing.word_map, drawing.boxes
    before, after = defaultdict[Place, list[str]](list), defaultdict[Place, list[str]](list)
    for depth, upper, lower in sorted(word_map.links):
        if depth >= drawing.first_layer:
            after[depth, upper].append(lower)
            before[depth + 1, lower].append(upper)
    onward = (
        "To" if word_map.centre is None else "Grows into" if word_map.is_growing else "Chops to"
    )
    in_order = sorted(boxes, key=lambda place: (place[0], boxes[place].x()))
    for depth, group in groupby(in_order, key=lambda place: place[0]):
        places, layer = [*group], _layer_name(word_map, depth)
        for number, place in enumerate(places, 1):
            name, fork = place[1], word_map.forks.get(place[1])
            word = drawing.labels[place] if name == MORE else describe_on(word_map, name, {})
            about = as_sentences(
                "Space shows them" * (name == MORE),
                _listed("From", before[place]),
                _listed(onward, after[place]),
                "" if fork is None else "Open" if fork else "Closed: Space opens it",
                "Highlighted" * (place in path),
                meanings.get(word_of(name), ""),
            )
            yield place, f"{word}, {layer}, {number} of {len(places)}", about


def _layer_name(word_map: WordMap, depth: int) -> str:
    if word_map.centre is None:
        return f"step {depth}" if depth else "start"
    return counted(len(word_of(word_map.layers[depth][0])), "letter")


def _listed(lead: str, names: list[str]) -> str:
    words = (capitals(word_of(name.removeprefix(PASSING))) for name in names)
    return f"{lead} {', '.join(words)}" if names else ""
