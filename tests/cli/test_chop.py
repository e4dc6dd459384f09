import pytest

from tests.engine.chop.lists import BILLIONS, LONG_WORD, PLANET, PLANET_WORDS
from wordladder_gui.engine import chop_tree


@pytest.fixture
def listed(tmp_path):
    def write(words):
        path = tmp_path / "words.txt"
        path.write_text("\n".join(words), "utf-8")
        return "--list", path

    return write


def test_the_limit_never_changes_the_count(wordladder, listed):
    for limit, length in ((), 10), (("--limit", 0), 0), (("--limit", 10**30), 40):
        ran = wordladder("chop", "PLANET", "--json", *listed(PLANET_WORDS), *limit)
        assert (ran.code, ran.json["count"], len(ran.json["chains"])) == (0, 40, length)
    assert list(PLANET) in ran.json["chains"]
    assert ran.json["reason"] is None


def test_text_gives_the_count_and_then_a_chain_a_line(wordladder, listed):
    ran = wordladder("chop", "cat", *listed(["cat", "at", "a"]))
    assert ran.out == "1 chain from CAT.\nCAT AT A\n"


def test_no_chain_exits_1_with_a_reason(wordladder):
    ran = wordladder("chop", "rhythm", "--json")
    assert (ran.code, ran.json["count"], ran.json["chains"]) == (1, 0, [])
    assert "RHYTHM" in ran.json["reason"]
    assert wordladder("chop", "rhythm").out == ran.json["reason"] + "\n"


def test_any_letter(wordladder):
    assert wordladder("chop", "by").code == 1
    ran = wordladder("chop", "by", "--any-letter", "--json")
    assert ran.json["chains"] == [["by", "b"], ["by", "y"]]


def test_grow(wordladder, listed):
    ran = wordladder("chop", "a", "--grow", *listed(["at", "an", "pat", "pant"]))
    assert ran.out == "2 chains from A.\nA AT PAT PANT\nA AN\n"


def test_an_unlisted_word_is_noted_on_standard_error(wordladder):
    ran = wordladder("chop", "plannet", "--json")
    assert ran.json["count"] > 0
    assert "Did you mean PLANET?" in ran.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["pl4net"], "digit"),
        ([""], "Type a word"),
        (["a" * 41], "40 letters"),
        (["a", "--limit", "-1"], "at least 0"),
        (["a", "--grow", "--any-letter"], "--grow"),
    ],
)
def test_bad_input_exits_2(wordladder, arguments, cause):
    ran = wordladder("chop", *arguments)
    assert (ran.code, ran.out) == (2, "")
    assert cause in ran.err


def test_billions_of_chains_are_counted_not_listed(wordladder, listed):
    ran = wordladder("chop", LONG_WORD, "--json", *listed(BILLIONS))
    assert (ran.json["count"], len(ran.json["chains"])) == (2**39, 10)


def test_the_map_gives_each_layer_and_counts_the_words_that_it_leaves_out(wordladder, british):
    ran = wordladder("chop", "startling", "--rearrange", "--map", "--json")
    layers, folded = ran.json["map"]["layers"], ran.json["map"]["folded"]
    tree = chop_tree(british, "startling", rearrange=True)
    on_chains = [len(set(layer) - tree.dead_ends) for layer in tree.layers]
    assert layers[0] == ["startling"] and 15 <= sum(map(len, layers)) <= 40
    assert [len(layer) + more for layer, more in zip(layers, folded, strict=True)] == on_chains
    text = wordladder("chop", "startling", "--rearrange", "--map").out.splitlines()
    assert text[6] == f"{' '.join(layers[5]).upper()} (+{folded[5]} more)"
    assert "map" not in wordladder("chop", "startling", "--json").json
