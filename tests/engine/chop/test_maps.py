import random
from collections import Counter
from functools import partial
from itertools import pairwise, product

import pytest

from tests.engine.chop.lists import BILLIONS, LONG_WORD, PLANET_WORDS
from tests.engine.maps.counting import crossings
from wordladder_gui.engine import Budget, Lexicon
from wordladder_gui.engine.chop import chain_through, chop_map, chop_tree, grow_tree
from wordladder_gui.engine.chop.family import family_tree
from wordladder_gui.engine.chop.growth import growth_of
from wordladder_gui.engine.chop.maps import best_branches, branches_along, with_growth
from wordladder_gui.engine.maps.pruning import breadth, pruned


def chops_to(longer, shorter, rearrange):
    if rearrange:
        return not Counter(shorter) - Counter(longer)
    return any(longer[:at] + longer[at + 1 :] == shorter for at in range(len(longer)))


def links_among(layers, rearrange):
    return {
        (depth, *pair)
        for depth, two in enumerate(pairwise(layers))
        for pair in product(*two)
        if chops_to(*pair, rearrange)
    }


def check_limits(tree, word_map):
    layers, links = word_map.layers, word_map.links
    on_chains = [set(layer) - tree.dead_ends for layer in tree.layers]
    assert links == links_among(layers, tree.rearranges)
    # The few words of a short tree can be so well linked that no 15 of them have 40 crossings.
    total = sum(map(len, on_chains))
    assert min(15, total * 0.8) <= sum(map(len, layers)) <= 40
    assert crossings(layers, links) <= 40
    assert [*word_map.folded] == [len(a) - len(b) for a, b in zip(on_chains, layers, strict=True)]
    assert {link[1] for link in links} == {word for layer in layers[:-1] for word in layer}
    assert {link[2] for link in links} == {word for layer in layers[1:] for word in layer}


@pytest.mark.parametrize("name", ["british", "large"])
@pytest.mark.parametrize("rearrange", [False, True])
def test_every_map_opens_within_the_limits(name, rearrange):
    lexicon, rng = Lexicon.bundled(name), random.Random(1)
    words = [word for length in range(4, 9) for word in rng.sample(lexicon.table(length).words, 4)]
    for word in "startling", "stare", "eats", *words:
        tree = chop_tree(lexicon, word, rearrange=rearrange)
        if tree.count:
            check_limits(tree, word_map := chop_map(tree))
            assert word_map.has_path(tree.best(1)[0])


def test_a_small_map_is_whole_and_its_lines_count_their_chains():
    tree = chop_tree(Lexicon.from_words(PLANET_WORDS), "planet")
    steps = Counter((depth, *pair) for chain in tree for depth, pair in enumerate(pairwise(chain)))
    word_map = chop_map(tree)
    assert word_map.chains == steps and word_map.links == steps.keys() and not any(word_map.folded)


def test_everyday_words_come_first_and_a_layer_opens_ten_at_a_time(british):
    tree = chop_tree(british, "startling", rearrange=True)
    before = chop_map(tree)
    assert not before.less_familiar.intersection(before.layers[5])
    after = chop_map(tree, opened=[4])
    waiting = set(tree.layers[5]) - tree.dead_ends - set(before.layers[5])
    assert set(after.layers[5]) - set(before.layers[5]) == set(british.by_familiarity(waiting)[:10])
    assert after.links == links_among(after.layers, True) > before.links


def test_any_chain_is_drawn_whole_within_the_limits(british):
    tree = chop_tree(british, "startling", rearrange=True)
    for chain in tree.best(5000)[::1000]:
        check_limits(tree, word_map := chop_map(tree, including=chain))
        assert word_map.has_path(chain)
    far = tuple(LONG_WORD[start:] for start in range(40))
    word_map = chop_map(chop_tree(Lexicon.from_words(BILLIONS), LONG_WORD), including=far)
    assert word_map.layers == tuple(zip(far)) and word_map.folded == tuple(range(40))


def test_dead_ends_are_stubs_that_go_no_further():
    tree = chop_tree(Lexicon.from_words(["plan", "pan", "pln", "pl", "an", "a"]), "plan")
    assert not chop_map(tree).dead_ends
    word_map = chop_map(tree, dead_ends=True)
    assert word_map.stubs == {"pln"} and word_map.left_out == "The tree has 1 more dead end."
    assert chop_map(tree, dead_ends=True, including=("plan", "pln", "pl")).stuck == {"pl"}


@pytest.mark.parametrize("rearrange", [False, True])
def test_the_growing_side_has_the_longer_words_that_chop_to_the_word(british, rearrange):
    tree, lexicon = chop_tree(british, "pant", rearrange=rearrange), british.unfiltered
    growth, expected = growth_of(lexicon, tree, Budget()), [["pant"]]
    for length in 5, 6:
        words = [word for word in lexicon.table(length).words if set("pant") <= set(word)]
        expected.append([w for w in words if any(chops_to(w, s, rearrange) for s in expected[-1])])
    assert list(map(sorted, growth.layers)) == expected
    both = with_growth(chop_map(tree), growth)
    assert both.layers[both.centre] == ("pant",)
    assert both.links == links_among(both.layers, rearrange)
    assert [len(both.layers[at]) + both.folded[at] for at in (2, 1, 0)] == list(map(len, expected))


def test_the_chain_through_a_word_is_the_best_that_keeps_most_of_the_selection():
    tree = chop_tree(Lexicon.from_words(PLANET_WORDS), "planet")
    word_map, chains = chop_map(tree), list(tree)
    for word in {word for chain in chains for word in chain}:
        assert chain_through(tree, word_map, word) == next(each for each in chains if word in each)
    kept = ("planet", "plane", "pane", "pan", "an", "a")
    assert chain_through(tree, word_map, "pa", kept) == (*kept[:4], "pa", "a")
    assert chain_through(tree, word_map, "pan", kept) == kept


@pytest.mark.parametrize(
    "make", [partial(chop_tree, word="startlings", rearrange=True), partial(grow_tree, word="it")]
)
def test_the_family_tree_is_the_tree_of_the_list_without_its_double_meanings(british, make):
    tree, left_out = family_tree(british, make(british), Budget())
    unwanted = [word for word in make(british).links if british.facts(word)["double"]]
    expected = make(british.amended(never=unwanted))
    assert left_out and (tree.count, tree.layers) == (expected.count, expected.layers)
    assert (tree.best(50), tree.notes) == (expected.best(50), expected.notes)


@pytest.mark.parametrize("word", ["ignorant", "startling", "creations"])
def test_the_nearest_layers_get_their_share_first(british, word):
    word_map = chop_map(chop_tree(british, word, rearrange=True))
    assert all(len(word_map.layers[at]) >= 3 or not word_map.folded[at] for at in (1, 2))


def test_opening_a_layer_keeps_the_order_of_the_words_already_drawn(british):
    tree = chop_tree(british, "startling", rearrange=True)
    before, after = chop_map(tree), chop_map(tree, opened=[6, 4])
    for old, new in zip(before.layers, after.layers, strict=True):
        assert tuple(word for word in new if word in old) == old


def test_a_pruned_tree_keeps_the_path_and_whole_branches_and_counts_the_rest():
    tree = chop_tree(Lexicon.from_words(PLANET_WORDS), "planet")
    whole, path = best_branches(tree, 40), branches_along(tree.best(40)[-1])
    part = pruned(whole, path, 70)
    assert breadth(part) <= 70 < breadth(whole) and part.has_path(path)
    assert part.links < whole.links and len(part.layers[-1]) > 3
    assert {link[1] for link in part.links} == {w for layer in part.layers[:-1] for w in layer}
    totals = [len(layer) + rest for layer, rest in zip(part.layers, part.folded, strict=True)]
    assert totals == list(map(len, whole.layers))
    assert pruned(whole, path, breadth(whole)) is whole
