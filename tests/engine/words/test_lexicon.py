"""Lists of words, against plain sets."""

import random

import pytest

from wordladder_gui.engine import BUNDLED_LISTS, Lexicon


@pytest.mark.parametrize("alphabet", ["aes", "esé𐐨"])
def test_an_own_list_has_each_word_once_in_order_and_knows_its_s_forms(alphabet):
    for seed in range(50):
        rng = random.Random(seed)
        given = ["".join(rng.choices(alphabet, k=rng.randint(1, 5))) for _ in range(seed * 4 + 1)]
        lexicon, words = Lexicon.from_words(given), set(given)
        assert list(lexicon) == sorted(words, key=lambda word: (len(word), word))
        assert len(lexicon) == len(words)
        forms = {word + "es" for word in words} | {word + "s" for word in words if word[-1] != "s"}
        assert {word for word in words if lexicon.facts(word)["s_form"]} == forms & words


@pytest.mark.parametrize("allow_offensive", [False, True])
@pytest.mark.parametrize("name", BUNDLED_LISTS)
def test_a_bundled_list_counts_the_words_that_it_gives(name, allow_offensive):
    lexicon = Lexicon.bundled(name, allow_offensive=allow_offensive)
    assert len(lexicon) == sum(1 for _ in lexicon)
