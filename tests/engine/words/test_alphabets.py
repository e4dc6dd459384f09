"""One tile is what a reader calls one letter, through the API and the rules of the game."""

import random
from collections import Counter
from functools import reduce
from itertools import combinations

import pytest

from wordladder_gui.engine import (
    BadInput,
    Budget,
    Lexicon,
    Move,
    Puzzle,
    Rules,
    check,
    chop_tree,
    make_puzzles,
    read_word_file,
    solve,
    survey,
)
from wordladder_gui.engine.games.chop.attempt import ChopAttempt, ChopPuzzle
from wordladder_gui.engine.games.chop.game import rules_for
from wordladder_gui.engine.games.keys import Key
from wordladder_gui.engine.games.ladder.attempt import Attempt
from wordladder_gui.engine.games.ladder.pressing import press
from wordladder_gui.engine.ladder.reading.pasted import read_pasted
from wordladder_gui.engine.words import letters

# Words are built from these, so the tests know each word's letters without asking the engine.
ALPHABETS = {
    "tamil": "க கு டை ல் கொ",
    "devanagari": "क कि क्षा स्त्री जं ज़",
    "bengali": "ক কো ন্ধু রা",
    "kannada": "ಕ ನ್ನ ಡಿ ಮೂ",
    "sinhala": "ක ශ්\u200dරී ලං න්",
    "thai": "ก น้ำ ดี ที่ เ",
    "khmer": "ក ខ្មែ រ ភា",
    "yoruba": "o ọ ọ̀ ẹ́ r",
    "arabic": "ك كَ تُ بّ",
    "hebrew": "ע מ ד כ נָ",
    "greek": "σ ο α ς",
}
FINALS = {"מ": "ם", "כ": "ך", "נָ": "ןָ", "σ": "ς"}
TAMIL = ["கடை", "குடை", "குடி", "முடி", "கடல்", "டை"]
ANY_LENGTH = Rules(moves={Move.CHANGE, Move.ADD_REMOVE})


def random_list(script):
    rng, alphabet = random.Random(script), ALPHABETS[script].replace(" ς", "").split()
    words = {tuple(rng.choices(alphabet, k=rng.randint(1, 4))) for _ in range(45)}
    return {"".join(w[:-1]) + (FINALS.get(w[-1], w[-1]) if w[1:] else w[0]): w for w in words}


def is_step(a, b, move):
    if move is Move.REARRANGE:
        return sorted(a) == sorted(b)
    if move is Move.CHANGE_TWO:
        return len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 2
    if move is Move.CHANGE:
        return len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1
    exchanged = sorted(((Counter(a) - Counter(b)).total(), (Counter(b) - Counter(a)).total()))
    if move in (Move.CHANGE_REARRANGE, Move.ADD_REARRANGE):
        return exchanged == [move is Move.CHANGE_REARRANGE, 1]
    a, b = sorted((a, b), key=len)
    return any(b[:i] + b[i + 1 :] == a for i in range(len(b)))


@pytest.mark.parametrize("move", Move)
@pytest.mark.parametrize("script", ALPHABETS)
def test_steps_agree_with_brute_force(script, move):
    words = random_list(script)
    lexicon, rules = Lexicon.from_words(words), Rules(moves={move})
    assert list(lexicon) == sorted(words, key=lambda word: (len(words[word]), word))
    for a, b in combinations(sorted(words), 2):
        expected = is_step(words[a], words[b], move)
        assert (not check(lexicon, [a, b], rules)) == expected
        if rules.lengths_vary or len(words[a]) == len(words[b]):
            found = solve(lexicon, Puzzle(a, b, rules=rules))
            assert (found.ladders(1) == [(a, b)]) == expected


def test_the_api_takes_and_gives_ordinary_text():
    lexicon = Lexicon.from_words(TAMIL)
    assert "குடை" in lexicon
    puzzle = Puzzle("கடை", "முடி", ("கு?", "??"), Rules(via="குடி", avoid="டை"))
    assert (puzzle.start, puzzle.rungs, str(puzzle)) == ("கடை", ("கு?", "??"), "கடை கு? ?? முடி")
    assert (puzzle.rules.via, puzzle.rules.avoid) == (("குடி",), ("டை",))
    assert solve(lexicon, puzzle).ladders() == [("கடை", "குடை", "குடி", "முடி")]
    assert not solve(lexicon, Puzzle("கடை", "முடி", rules=Rules(avoid="குடை"))).count
    tree = chop_tree(lexicon, "குடை")
    assert (tree.word, tree.chains()) == ("குடை", [("குடை", "டை")])
    assert list(survey(lexicon).pairs()) == [("கடை", "முடி")]
    longer = {f"அ{word}" for word in TAMIL[:4]}
    (made,) = make_puzzles(Lexicon.from_words(longer), length=3, steps=3, count=1).puzzles
    assert set(made.answer) == longer and made.puzzle.rungs == ("???", "???")
    assert check(lexicon, ["கடை", "குடி"])[0].message == "கடை to குடி changes two letters"


def test_a_sign_needs_a_letter():
    with pytest.raises(BadInput, match="no letter"):
        Puzzle("கடை", "முடி", ("?ு?",))


def test_letters_that_would_run_together_stay_apart():
    word = letters.to_tiles("क्") + letters.to_tiles("ष")
    assert letters.to_tiles(letters.to_text(word)) == word


def test_a_borrowed_hebrew_word_keeps_its_plain_last_letter():
    lexicon = Lexicon.from_words(["טיפ", "טיפה", "כף"])
    assert solve(lexicon, Puzzle("טיפה", "טיפ", rules=ANY_LENGTH)).ladders() == [("טיפה", "טיפ")]
    assert "כף" in list(lexicon)


def test_a_capital_i_is_dotless_in_a_turkish_list(tmp_path):
    lexicon = Lexicon.from_words(["kır", "kız", "kaz"])
    assert check(lexicon, "KIR KIZ KAZ") == [] and check(lexicon, "kır kiz kaz")
    assert solve(lexicon, Puzzle("KIR", "KAZ")).ladders() == [("kır", "kız", "kaz")]
    (path := tmp_path / "list.txt").write_text("KIR\nKİR\nBİR\n", "utf-8")
    assert read_word_file(path).words == ("kır", "kir", "bir")
    assert "india" in Lexicon.from_words(["İzmir", "India", "Italy"])


def test_plain_letters_part_ligatures(tmp_path):
    (path := tmp_path / "list.txt").write_text("cœur\nsœur\nÆther\nĳs\n", "utf-8")
    words = read_word_file(path, plain_letters=True).words
    assert words == ("coeur", "soeur", "aether", "ijs")
    assert solve(Lexicon.from_words(words), Puzzle("cœur", "sœur")).ladders() == [words[:2]]
    assert solve(Lexicon.from_words(words), Puzzle("cœur", "soeur")).ladders() == [words[:2]]


def rungs_after(puzzle, keys):
    attempt = reduce(press, keys, Attempt.begin(puzzle))
    return [letters.to_text(str(row)) for row in attempt.rows[1:-1]]


@pytest.mark.parametrize(
    ("grid", "keys", "rungs"),
    [
        ("கடை ?? ?? முடி", "குடைகுடி", "குடை குடி"),
        ("கடை கு? ?டி முடி", "குடைகுடி", "குடை குடி"),
        ("கடை கு? ?டி முடி", "டைகு", "குடை குடி"),
        ("கடை முடி", "குடைகுடி", "குடை குடி"),
        ("கடை ?? முடி", ["க", Key.LEFT, Key.RIGHT, "ு"], "கு?"),
        ("கடை ?? முடி", "கெ\u0bbeடை", "கொடை"),
        ("कमा ?? ?? कल", "क्षमाकक्षा", "क्षमा कक्षा"),
        ("ดีก ?? กก", "น้ำดี", "น้ำดี"),
        ("cafe ???? cake", "cafe\u0301", "café"),
        ("עד ?? ?? דם", "עםדמ", "עם דם"),
    ],
)
def test_typing_key_by_key(grid, keys, rungs):
    assert rungs_after(Puzzle.parse(grid), keys) == rungs.split()


def test_a_sign_typed_on_an_empty_row_is_refused():
    with pytest.raises(BadInput, match="letter first"):
        rungs_after(Puzzle.parse("கடை ?? முடி"), "ு")


@pytest.mark.parametrize(("word", "grows", "left"), [("குடை", False, "டை"), ("டை", True, "குடை")])
def test_chopping_key_by_key(word, grows, left):
    puzzle = ChopPuzzle(word, is_growing=grows)
    game = rules_for(Lexicon.from_words(TAMIL), puzzle, Budget())
    attempt = reduce(game.press, [*left, Key.ENTER], ChopAttempt(puzzle, (puzzle.word,)))
    assert [*map(letters.to_text, attempt.path)] == [word, left]


@pytest.mark.parametrize(
    "text", ["கடை\n__\n__\nமுடி", "கடை → ?? → ?? → முடி", "Change கடை to முடி in 3 steps"]
)
def test_pasting(text):
    assert str(read_pasted(text).puzzle(Rules())) == "கடை ?? ?? முடி"


def test_plain_letters_keep_the_cyrillic_letters_that_only_look_accented():
    assert letters.plain("мой Йод їжак воўк ёж ко́шка") == "мой Йод їжак воўк еж кошка"
