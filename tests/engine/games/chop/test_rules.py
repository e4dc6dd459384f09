import random
from dataclasses import replace
from itertools import permutations

import networkx as nx
import pytest

from wordladder_gui.engine import BadInput, Budget, Lexicon
from wordladder_gui.engine.chop import chop_tree
from wordladder_gui.engine.games.chop.attempt import ChopAttempt, ChopPuzzle
from wordladder_gui.engine.games.chop.game import GAME, chain_grid
from wordladder_gui.engine.games.keys import Cursor, Key
from wordladder_gui.engine.graph.steps import Move
from wordladder_gui.engine.maker.chops import fair_chops
from wordladder_gui.library.codec import decode, encode

CART = Lexicon.from_words("cart car cat art at tar rat ta a dog act")


class Board:
    def __init__(self, lexicon, word, **rules):
        self.lexicon, self.attempt = lexicon, GAME.begin(ChopPuzzle(word, **rules))

    @property
    def judged(self):
        return GAME.judge(self.lexicon, self.attempt, Budget(), with_help=True)

    def press(self, *keys):
        for key in keys:
            self.attempt = GAME.press(self.attempt, key, self.judged)
        return self.attempt.entry.reply

    def enter(self, words):
        return self.press(*(key for word in words.split() for key in (*word, Key.ENTER)))

    def hint(self):
        hinted = GAME.hint(self.lexicon, self.attempt, Budget())
        self.attempt = hinted or self.attempt
        return hinted


def on_chains(words, first, rearranges):
    """The words on any chain from the first, by networkx."""
    graph = nx.DiGraph([(end, "") for end in words if len(end) == 1])
    graph.add_nodes_from([first, ""])
    for word in words:
        lefts = {word[:i] + word[i + 1 :] for i in range(len(word))}
        if rearranges:
            lefts = {"".join(each) for each in permutations(word, len(word) - 1)}
        graph.add_edges_from((word, left) for left in lefts & words)
    return (nx.descendants(graph, first) | {first}) & nx.ancestors(graph, "")


@pytest.mark.parametrize("rearranges", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_the_game_and_the_maker_set_the_words_that_networkx_finds(seed, rearranges):
    rng = random.Random(seed)
    words = {"".join(rng.choices("αβγδ", k=rng.randint(2, 6))) for _ in range(220)} | {"α", "β"}
    lexicon = Lexicon.from_words(words)
    trees = {word: on_chains(words, word, rearranges) for word in words if word[1:]}
    for word, tree in trees.items():
        assert {*Board(lexicon, word, rearranges=rearranges).judged.rules.to_find} == tree
    made = {chop.words[0]: {*chop.words} for chop in fair_chops(lexicon, rearranges, Budget())}
    assert made and made == {word: tree for word, tree in trees.items() if 8 <= len(tree) <= 25}


def test_words_go_to_their_places_in_any_order_and_a_joined_chain_wins():
    board = Board(CART, "cart")
    board.enter("a cat")
    assert board.attempt.missing == ("art", "at") and not board.judged.is_won
    board.enter("at")
    assert board.judged.is_won and board.attempt.path == ("cart", "cat", "at", "a")
    assert GAME.summary(board.attempt, is_won=True).is_whole is False
    board.enter("art")
    assert GAME.summary(board.attempt, is_won=True).is_whole


@pytest.mark.parametrize(
    ("word", "reply"),
    [
        ("cat", "You have CAT already."),
        ("cart", "You have CART already."),
        ("crt", "CRT is not in the word list."),
        ("dog", "DOG cannot be made from the letters of CART."),
        ("rat", "RAT is a word, but the letters must stay in order."),
        ("trac", "TRAC has all the letters of CART. Chop one."),
        ("r", "No chain ends on R. Type the whole word that a chop leaves."),
    ],
)
def test_a_refused_word_is_cleared_and_the_reply_says_why(word, reply):
    board = Board(CART, "cart")
    assert board.enter(f"cat {word}") == reply
    assert board.attempt.found == ("cat",) and not board.attempt.entry.letters


def test_only_letters_can_be_typed():
    with pytest.raises(BadInput, match="only letters"):
        Board(CART, "cart").press("c", "4")


def test_a_dead_end_is_an_extra():
    board = Board(CART, "cart")
    board.enter("car")
    assert board.judged.extras == {"car": "a dead end"} and len(board.attempt.missing) == 4


def test_a_chain_through_any_accepted_word_wins(british):
    board = Board(british, "plant")
    board.press(Cursor(0, 3))
    assert board.judged.extras == {"plat": "less familiar"}
    board.enter("pat at a")
    assert board.judged.is_won
    answer = GAME.answer(british, board.attempt, Budget())
    assert answer.words == ("plant", "plat", "pat", "at", "a")
    word_map, path = GAME.maps(british, board.attempt, answer, Budget())["Map"]
    assert word_map.path_of(path) == answer.words and "plat" in word_map.layers[1]


def test_with_rearranging_a_click_chops_and_more_clicks_set_the_order():
    board = Board(CART, "cart", rearranges=True)
    board.press(Cursor(0, 0))
    assert board.attempt.found == ("art",)
    board.press(Cursor(0, 0), Cursor(0, 1), Cursor(0, 1), Cursor(0, 3), Cursor(0, 1))
    assert board.attempt.entry.letters == "ta"
    board.press(Cursor(0, 2))
    assert board.attempt.found == ("art", "tar")


def test_the_words_to_find_outlast_a_change_of_list():
    board = Board(CART, "cart")
    board.enter("cat")
    shape, board.lexicon = board.judged.shape, Lexicon.from_words("car ca a")
    assert board.judged.shape == shape
    board.enter("art at a")
    assert board.judged.is_won and not board.attempt.missing


def test_a_word_with_no_everyday_chain_sets_its_best_chain(british):
    judged = Board(british.amended(allow=["qzqa", "qza", "qa"]), "qzqaz").judged
    assert judged.rules.to_find == ("qzqaz", "qzqa", "qza", "qa", "a")
    assert "No chain keeps to everyday words" in judged.remark


def test_a_word_with_no_chain_says_so():
    board = Board(CART, "scar")
    board.enter("car")
    assert "gets no further than CAR" in board.judged.remark and not board.hint()
    assert not board.judged.is_won and not GAME.answer(CART, board.attempt, Budget()).words


def test_growing_takes_whole_words_and_a_new_word_replaces_its_row():
    board = Board(CART, "a", is_growing=True)
    assert "whole word" in board.enter("t")
    board.enter("ta tar at")
    assert board.attempt.path == ("a", "at")
    assert board.enter("tar") == "TAR is not AT with one more letter."
    board.enter("cat cart")
    assert board.judged.is_won


@pytest.mark.parametrize("rules", [{}, {"is_growing": True}, {"rearranges": True}])
def test_hints_alone_win_and_then_complete_after_random_keys(british, rules):
    rng = random.Random(1)
    for _ in range(8):
        board = Board(british, "pat" if "is_growing" in rules else "paint", **rules)
        for _ in range(40):
            click = Cursor(rng.randrange(3), rng.randrange(4))
            board.press(rng.choice([*Key, *"pant", "part", "spat", "pint", Key.ENTER, click]))
        while board.hint() and len(board.attempt.hints) < 200:
            hint = board.attempt.hints[-1]
            assert board.judged.hinted == hint.word or hint.word in board.attempt.found
        assert board.judged.is_won and not board.attempt.missing


def test_an_attempt_that_stored_its_steps_keeps_its_words_and_its_chain():
    links = [["cart", "cat"], ["cat", "at"], ["at", "a"], ["cart", "car"]]
    saved = {"puzzle": {"word": "cart"}, "path": ["cart", "car"], "links": links}
    attempt = decode(ChopAttempt, saved)
    assert {*attempt.found} == {"cat", "at", "a", "car"}
    assert GAME.summary(attempt, is_won=False).entries == ("cart", "car", "??", "?")
    assert GAME.summary(attempt, is_won=True).entries == ("cart", "cat", "at", "a")
    assert decode(ChopAttempt, encode(attempt)) == attempt
    with pytest.raises(ValueError, match="cart"):
        decode(ChopAttempt, encode(replace(attempt, to_find=("cart", "a"))))


def test_a_printed_chain_that_needs_rearranging_says_so():
    assert chain_grid(("cart", "tar", "ta", "a")).rules.moves == {Move.ADD_REARRANGE}
    assert chain_grid(("a", "at", "cat")).rules.moves == {Move.ADD_REMOVE}


@pytest.mark.parametrize("word", ["planet", "pearls", "startling"])
def test_the_game_and_the_map_agree_on_which_everyday_words_are_dead_ends(british, word):
    tree, rules = chop_tree(british, word), Board(british, word).judged.rules
    extras = set(filter(british.is_everyday, tree.links)) - set(rules.to_find)
    called_so = {each for each in extras if rules.about_extra(each) == "a dead end"}
    assert called_so == extras & tree.dead_ends != set()


def test_a_hint_about_the_new_word_says_so():
    board = Board(CART, "cart")
    board.hint()
    board.hint()
    assert board.judged.hints[1].startswith("The new word ")
