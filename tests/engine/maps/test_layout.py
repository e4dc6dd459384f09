from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from wordladder_gui.engine.maps.layout import Ordering, lay_out
from wordladder_gui.engine.maps.tidy import tidy_middles
from wordladder_gui.engine.maps.word_map import WordMap

from .counting import crossings


def map_of(*paths):
    layers = tuple(tuple(dict.fromkeys(layer)) for layer in zip(*paths, strict=True))
    links = {(depth, *pair) for path in paths for depth, pair in enumerate(pairwise(path))}
    return WordMap(layers, frozenset(links))


@given(st.lists(st.tuples(*[st.sampled_from("abcdef")] * 4), min_size=1, max_size=12))
def test_a_layout_keeps_every_word_and_adds_no_crossings(paths):
    word_map = map_of(*paths)
    before, layers = crossings(word_map.layers, word_map.links), lay_out(word_map).layers
    assert list(map(sorted, layers)) == list(map(sorted, word_map.layers))
    assert crossings(layers, word_map.links) <= before == Ordering(word_map).crossings()


def test_needless_crossings_are_removed():
    layers = ("a", "b", "c"), ("z", "y", "x"), ("q", "p", "r")
    links = map_of("axp", "byq", "czr").links
    assert crossings(layers, links) == 5
    assert crossings(lay_out(WordMap(layers, links)).layers, links) == 0


@given(st.sets(st.text("abc", max_size=4), max_size=12))
def test_a_tidy_tree_has_no_overlap_and_each_word_over_its_branches(leaves):
    names = sorted({f"r{leaf[:end]}" for leaf in {"", *leaves} for end in range(5)})
    layers = [tuple(name for name in names if len(name) == length) for length in range(1, 6)]
    links = frozenset((len(name) - 2, name[:-1], name) for name in names[1:])
    widths = {name: 10 + 7 * name.count("a") for name in names}
    middles = tidy_middles(WordMap(tuple(layers), links), widths)
    for left, right in (pair for layer in layers for pair in pairwise(layer)):
        assert middles[right] - middles[left] >= (widths[left] + widths[right]) / 2
    for name in names:
        if below := [middles[each] for each in names if each[:-1] == name]:
            assert middles[name] == (below[0] + below[-1]) / 2
