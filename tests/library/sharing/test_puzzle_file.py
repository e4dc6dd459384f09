import json
from dataclasses import replace
from datetime import date, timedelta

import ipuz
import pytest

from wordladder_gui.engine import BadInput, Budget, Lexicon, Move, Puzzle, Rules
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.games.drop.puzzle import DropPuzzle
from wordladder_gui.engine.games.keys import Key
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.engine.games.table import GAMES, game_named
from wordladder_gui.engine.ladder.par import fewest_and_par
from wordladder_gui.engine.maker.daily import daily_puzzle
from wordladder_gui.library.codec import encode
from wordladder_gui.library.sharing import puzzle_file
from wordladder_gui.library.sharing.kinds import FileKind, kind_of
from wordladder_gui.library.sharing.puzzle_file import FIELD, as_ipuz, begin_allowing, read_ipuz

WORDS = Lexicon.from_words(
    "cat cot cog dog dot at a coat boat cast castle scale lace planet plate pale "
    "été ôté ôta कमल कमाल धमाल"
)
ANSWER = "cat", "cot", "cog", "dog"
CLUED = Puzzle(
    "cat",
    "dog",
    ("???", "??g"),
    clues=("", "<b>Baby’s</b> bed & more", "Tooth on a wheel", ""),
    answer=ANSWER,
    title="Pets <i>",
    credit="Tom & Jo",
)
DROP = DropPuzzle(
    (6, 5, 4),
    (("Fortress", "Fish plate", "Shoe string"), ("World", "Dish", "Wan")),
    column_clues=("Gunpowder, nearly", ""),
    answer=(("castle", "scale", "lace"), ("planet", "plate", "pale")),
    theme="Nothing much",
)
GROWING = Rules(moves=frozenset({Move.CHANGE, Move.ADD_REMOVE}), via=("coat",), avoid=("dot",))
PUZZLES = {
    "clued": CLUED,
    "any length": Puzzle("cat", "dog"),
    "house rules": Puzzle("at", "boat", rules=GROWING),
    "open rows": Puzzle("at", "boat", ("c*", "*"), GROWING),
    "open rows, no answer": Puzzle("at", "boat", ("z*", "*"), GROWING),
    "one step": Puzzle("cat", "cot"),
    "no step": Puzzle("cat", "cat"),
    "whole": Puzzle("cat", "dog", ("cot", "cog")),
    "no answer": Puzzle("cat", "zzz"),
    "jumbled": replace(CLUED, clues=("", "Tooth on a wheel", "Baby’s bed", ""), jumbled=True),
    "hidden ends": replace(CLUED, start="???", end="???", ends_clue="Two pets", title=""),
    "instructions": Puzzle("cat", "boat", ("*",), clues=("", "Add a letter", "")),
    "accents": Puzzle("été", "ôta"),
    "long letters": Puzzle("कमल", "धमाल"),
    "chop": ChopPuzzle("coat", title="Chop it"),
    "set chop": ChopPuzzle("coat", words=("coat", "cat", "at", "a")),
    "chop, no answer": ChopPuzzle("dog", rearranges=True),
    "grow": ChopPuzzle("at", is_growing=True),
    "grow, no answer": ChopPuzzle("zz", is_growing=True),
    "drop": DROP,
    "drop, no answer": DropPuzzle((2, 3), (("", ""),), in_order=True, column_clues=("Z",)),
}


def saved(puzzle, lexicon=WORDS):
    """Return the file's fields, once the ipuz package has passed them."""
    fields = ipuz.read(as_ipuz(lexicon, puzzle, Budget())[0].decode())
    size = fields["dimensions"]
    for grid in fields["puzzle"], fields.get("solution", fields["puzzle"]):
        assert [*map(len, grid)] == [size["width"]] * size["height"]
    numbers = [cell["cell"] for row in fields["puzzle"] for cell in row if cell != "#"]
    clued = sorted(number for clues in fields["clues"].values() for number, _ in clues)
    assert [*filter(None, numbers)] == clued == [*range(1, len(clued) + 1)]
    assert all(cell for row in fields.get("solution", ()) for cell in row)
    return fields


def opened(fields):
    return read_ipuz(json.dumps(fields).encode(), "x.ipuz")


def solution(fields):
    return ["".join(row) for row in fields["solution"]]


def given(fields):
    rows = ([cell for cell in row if cell != "#"] for row in fields["puzzle"])
    return ["".join(cell.get("value", "?") for cell in row) for row in rows]


def test_every_game_is_tried():
    assert {*map(type, PUZZLES.values())} == {*GAMES}


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_is_valid_ipuz_and_comes_back_whole(name):
    file = opened(saved(PUZZLES[name]))
    assert (encode(file.puzzle), file.notes) == (encode(PUZZLES[name]), [])


def test_a_week_of_dailies_go_whole_and_a_ladder_goes_at_par(british):
    for day in (date(2027, 1, 4) + timedelta(n) for n in range(7)):
        for kind in DailyKind:
            puzzle = daily_puzzle(british, Daily(kind, day), Budget())
            fields = saved(puzzle, british)
            assert encode(opened(fields).puzzle) == encode(puzzle)
            if kind is DailyKind.LADDER:
                assert len(solution(fields)) - 1 == fewest_and_par(british, puzzle, Budget())[1]
            elif kind is DailyKind.CLUED:
                assert solution(fields) == [word.upper() for word in puzzle.answer]


def test_a_crossword_program_gets_rows_givens_and_escaped_text():
    fields = saved(CLUED)
    assert solution(fields) == ["CAT", "COT", "COG", "DOG"]
    assert given(fields) == ["CAT", "???", "??G", "DOG"]
    assert fields["clues"]["Across"][1] == [2, "&lt;b&gt;Baby’s&lt;/b&gt; bed &amp; more"]
    assert (fields["title"], fields["author"]) == ("Pets &lt;i&gt;", "Tom &amp; Jo")
    assert "change one letter" in fields["intro"]


def test_short_rows_are_padded_with_blocks():
    assert solution(saved(PUZZLES["chop"])) == ["COAT", "CAT#", "AT##", "A###"]
    assert given(saved(PUZZLES["chop"])) == ["COAT", "???", "??", "?"]


def test_a_drop_puzzle_has_its_columns_as_down_entries():
    fields = saved(DROP)
    assert solution(fields) == ["CASTLE#T#SCALE#S#LACE", "PLANET#N#PLATE#T#PALE"]
    assert fields["clues"]["Down"] == [[2, "Gunpowder, nearly"], [4, "The spare letters"]]
    assert [clue for _, clue in fields["clues"]["Across"]] == [*DROP.clues[0], *DROP.clues[1]]


def test_hidden_ends_and_jumbled_clues_give_nothing_away():
    fields = saved(PUZZLES["hidden ends"])
    on_show = json.dumps([fields[name] for name in ("title", "intro", "puzzle", "clues")]).lower()
    assert "cat" not in on_show and "dog" not in on_show and on_show.count("two pets") == 2
    clues = saved(PUZZLES["jumbled"])["clues"]["Across"]
    assert clues[1][1].startswith("Tooth on a wheel [jumbled")


def test_only_a_certain_answer_is_a_solution(british):
    guessed = Puzzle("cat", "dog", ("???", "???"), clues=("", "Baby’s bed", "Gear tooth", ""))
    fields = saved(guessed, british)
    assert "solution" not in fields and "cot" not in json.dumps(fields).lower()
    assert "probable" in as_ipuz(british, guessed, Budget())[1]
    assert "solution" not in saved(PUZZLES["no answer"])
    assert "none was found" in as_ipuz(WORDS, PUZZLES["no answer"], Budget())[1]


@pytest.mark.parametrize("name", ["clued", "any length", "whole", "drop"])
def test_words_that_the_receivers_list_lacks_are_allowed(name):
    file, poor = opened(saved(PUZZLES[name])), Lexicon.from_words(["cat", "dog", "lace"])
    attempt, news = begin_allowing(poor, file.puzzle, file.words)
    assert game_named(attempt.kind).answer(poor, attempt, Budget()).words == file.words
    assert "lacks" in news and not attempt.has_work
    assert begin_allowing(WORDS, file.puzzle, file.words)[1] == ""


def test_a_chop_that_names_its_words_can_be_won_in_a_list_that_lacks_them():
    file, poor = opened(saved(PUZZLES["set chop"])), Lexicon.from_words(["dog"])
    attempt, game = begin_allowing(poor, file.puzzle, file.words)[0], game_named("chop")
    for key in (key for word in file.words[1:] for key in (*word, Key.ENTER)):
        attempt = game.press(attempt, key, game.judge(poor, attempt, Budget(), with_help=False))
    assert game.judge(poor, attempt, Budget(), with_help=False).is_won


@pytest.mark.parametrize(
    ("form", "encoding"),
    [
        ("{}", "utf-8-sig"),
        ("{}", "utf-16"),
        ("ipuz({})", "utf-8"),
        ("\r\nipuz( {} );\r\n", "utf-8-sig"),
    ],
)
def test_a_mark_or_a_wrapper_changes_nothing(form, encoding):
    data = form.format(as_ipuz(WORDS, CLUED, Budget())[0].decode()).encode(encoding)
    assert kind_of(data, "renamed.txt") is FileKind.PUZZLE
    file = read_ipuz(data, "x")
    assert (encode(file.puzzle), file.notes) == (encode(CLUED), [])


def test_a_file_that_another_program_has_only_played_and_saved_is_unchanged():
    fields = saved(PUZZLES["chop"])
    fields["puzzle"] = [
        [None if cell == "#" else cell if "value" in cell else str(cell["cell"]) for cell in row]
        for row in fields["puzzle"]
    ]
    fields["clues"] = {"Across": [{"number": n, "clue": t} for n, t in fields["clues"]["Across"]]}
    assert opened(fields | {"saved": fields["solution"]}).notes == []
    assert opened(json.loads(json.dumps(saved(DROP)), parse_int=float)).notes == []


@pytest.mark.parametrize(
    "edit",
    [
        lambda fields: fields["solution"][1].reverse(),
        lambda fields: fields["puzzle"][1][0].update(value="C"),
        lambda fields: fields["puzzle"].pop(),
        lambda fields: fields["clues"]["Across"][1].insert(1, "Another clue"),
        lambda fields: fields.update(title="Mine now"),
        lambda fields: fields.update(clues=7),
    ],
)
def test_an_edited_grid_is_reported_and_the_puzzle_opens_as_it_was_saved(edit):
    edit(fields := saved(CLUED))
    file = opened(fields)
    assert encode(file.puzzle) == encode(CLUED) and "changed in another program" in file.notes[0]


def resealed(fields):
    fields[FIELD]["crc32"] = puzzle_file._checksum(fields)
    return fields


@pytest.mark.parametrize(
    "change",
    [
        lambda ours: ours.update(format=99),
        lambda ours: ours.update(game="spiral"),
        lambda ours: ours["puzzle"]["rules"].update(moves=["swap-two"]),
    ],
)
def test_a_later_releases_game_or_rule_is_not_called_damage(change):
    change((fields := saved(CLUED))[FIELD])
    with pytest.raises(BadInput, match="later release"):
        opened(resealed(fields))


def test_a_later_releases_field_is_kept_and_mentioned():
    (fields := saved(CLUED))[FIELD]["puzzle"]["rules"]["no_vowels"] = True
    file = opened(resealed(fields))
    assert encode(file.puzzle)["rules"]["no_vowels"] and "later release" in file.notes[0]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b'{"kind": ["http://ipuz.org/crossword#1"], "puzzle": [[1]]}', "is a crossword"),
        (b"\x01\x02ACROSS&DOWN\0\xff", "is a crossword"),
        (b'{"kind": ["http://ipuz.org/sudoku#1"]}', "another program’s kind"),
        (b'{"kind": [], "origin": "Word Ladder 1.2"}', "lost its rules"),
        (b" " * 1_000_001, "at most 1 MB"),
        (b"[" * 500_000, "damaged"),
        *((data, "damaged") for data in (b"", b"[]", b"7", b"{}", b"\xff\xfe\0", b"cat\ndog")),
    ],
    ids=range(12),
)
def test_a_refusal_says_what_the_file_is(data, reason):
    with pytest.raises(BadInput, match=reason):
        read_ipuz(data, "x.ipuz")


@pytest.mark.parametrize("name", ["clued", "chop", "drop"])
def test_no_wrong_value_in_our_field_passes_in_silence(name):
    text = json.dumps(saved(PUZZLES[name]))
    ours = json.loads(text)[FIELD]
    for path in [(key,) for key in ours] + [("puzzle", key) for key in ours["puzzle"]]:
        for wrong in None, 7, "x y", [[]], ["?"], {"a": 1}, "\ud800":
            fields = json.loads(text)
            holder = fields[FIELD]["puzzle"] if path[1:] else fields[FIELD]
            if holder[path[-1]] != wrong:
                holder[path[-1]] = wrong
                try:
                    assert opened(fields).notes
                except BadInput as refusal:
                    assert "x.ipuz" in str(refusal)
