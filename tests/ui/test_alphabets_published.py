"""Setting, printing and presenting, with letters of several code points and with final forms."""

import json
import subprocess
import sys
from datetime import date

import pytest

from wordladder_gui.engine import Budget, Lexicon, Move, Puzzle, Rules, check, solve
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.games.keys import Key
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.engine.maker.daily import daily_puzzle
from wordladder_gui.engine.maker.school.spellings import from_spellings
from wordladder_gui.engine.maker.setting import with_one_answer
from wordladder_gui.engine.maker.suggestions import giveaway
from wordladder_gui.engine.sheets.printout import solved_printout
from wordladder_gui.engine.sheets.worksheet import Options, Sheet
from wordladder_gui.engine.words.letters import as_texts, as_tiles
from wordladder_gui.engine.words.wordfile import read_spellings
from wordladder_gui.library.library import Library
from wordladder_gui.library.records import Origin
from wordladder_gui.library.worksheets import Worksheet
from wordladder_gui.printing.grids import GridStyle, row_strips
from wordladder_gui.printing.marks import Box
from wordladder_gui.printing.output import sheet_as_pdf
from wordladder_gui.ui.worksheets.screen_dialog import ScreenDialog

from .test_publishing import keys, presenter_for

LETTERS = {"tamil": "கா டி மு லை பூ வே", "hebrew": "א מ ד נ ל כ"}
# A path of five steps with two ways through its first two, then a chain, then anagrams.
SHAPES = ["001", "021", "003", "023", "423", "453", "455", "0012", "01", "1", "520", "32"]


@pytest.fixture(params=LETTERS)
def spell(request):
    """spell("01 1") gives words whose letters are the alphabet's, by number."""
    letters = LETTERS[request.param].split()

    def spelt(shapes):
        words = ("".join(letters[int(digit)] for digit in shape) for shape in shapes.split())
        return as_texts(as_tiles(words))

    spelt.runs_leftwards = request.param == "hebrew"
    return spelt


@pytest.fixture
def words(spell):
    return spell(" ".join(SHAPES))


@pytest.fixture
def lexicon(words):
    return Lexicon.from_words(words)


@pytest.fixture
def run(wordladder, words, tmp_path):
    (path := tmp_path / "list.txt").write_text("\n".join(words), "utf-8")
    return lambda *arguments: wordladder(*arguments, "--list", path, "--json").json


def test_it_is_given_one_answer(lexicon, spell):
    puzzle = with_one_answer(lexicon, Puzzle(*spell("001 423")), Budget())
    assert solve(lexicon, puzzle).ladders() == [puzzle.answer]
    assert sum(len(row.letters.replace("?", "")) for row in puzzle.rows[1:-1]) == 1
    clued = puzzle.with_clues(["", f"It is {puzzle.answer[2]}."])
    assert "gives away" in giveaway(clued, clued.answer_tiles)


def test_the_setters_panel_gives_it_one_answer(user, monkeypatch, words, spell):
    user.use_list(monkeypatch, words)
    user.window.workspace.play(Puzzle(*spell("001 423")).with_steps(3), Origin.CLASSIC)
    user.wait()
    user.click("Edit the puzzle")
    user.click("Give it one answer")
    assert "One answer in this word list" in user.sees
    assert set(user.board.split()) < set(as_tiles(words))


def test_make_with_ends_or_spellings(run, words, spell, tmp_path):
    made = run("make", "--ends", *spell("001 423"), "--count", "2")["puzzles"]
    assert {tuple(each["answer"]) for each in made} == {
        spell("001 021 023 423"),
        spell("001 003 023 423"),
    }
    assert all(set("".join(each["rungs"])) <= set("?".join(words)) for each in made)
    (path := tmp_path / "spellings.txt").write_text("\n".join(spell("021 453")), "utf-8")
    result = run("make", "--using", path)
    assert set(spell("021 453")) <= set(result["puzzles"][0]["answer"][1:-1])
    assert not result["unused"] and not result["notes"]


@pytest.mark.parametrize("mixed", [False, True])
def test_typed_spellings(lexicon, spell, mixed):
    words = [*map(lexicon.read, read_spellings(", ".join(spell("021 423"))).words)]
    batch, unused, notes = from_spellings(lexicon, words, count=2, mixed=mixed)
    assert set(spell("021 423")) <= {word for made in batch.puzzles for word in made.answer[1:-1]}
    assert not unused and not notes


def test_another_process_reads_a_worksheet(lexicon, spell, tmp_path):
    puzzle = with_one_answer(lexicon, Puzzle(*spell("001 423")), Budget())
    puzzles = puzzle, ChopPuzzle(*spell("0012"))
    sheet = Sheet(tuple(solved_printout(lexicon, each, Budget()) for each in puzzles))
    library = Library(tmp_path, pytest.fail)
    library.keep(Worksheet(sheet))
    library.save()
    script = """
import json, pathlib, sys
from wordladder_gui.engine.words.letters import as_texts
from wordladder_gui.library.library import Library
ladder, chop = Library(pathlib.Path(sys.argv[1]), sys.exit).worksheets()[0].sheet.printouts
print(json.dumps([ladder.puzzle.answer, as_texts(ladder.answer), as_texts(chop.answer)]))
"""
    out = subprocess.check_output([sys.executable, "-c", script, tmp_path])
    assert [*map(tuple, json.loads(out))] == [puzzle.answer, puzzle.answer, spell("0012 001 01 1")]


def test_a_printed_grid_has_a_box_for_each_letter(qapp, lexicon, spell):
    def boxes(printout):
        strips = row_strips(printout, GridStyle(100, False, Options()), 2000)
        rows = ([mark for mark in strip.marks if isinstance(mark, Box)] for strip in strips)
        step = -1 if spell.runs_leftwards else 1
        rows = (sorted(row, key=lambda box: step * box.x) for row in rows if row)
        return [[box.letter for box in row] for row in rows]

    ladder = solved_printout(lexicon, Puzzle(*spell("001 423")), Budget())
    chop = solved_printout(lexicon, ChopPuzzle(*spell("0012")), Budget())
    sheet = Sheet((ladder, chop), options=Options(first_word_only=True, word_bank=True))
    sheet = sheet.ready(lexicon)
    assert [[*map(len, boxes(each))] for each in sheet.printouts] == [[3] * 4, [4, 3, 2, 1]]
    assert tuple(map("".join, boxes(chop.filled_in()))) == spell("0012 001 01 1")
    assert chop.heading == f"Chop {spell('0012')[0]}" and sheet_as_pdf(sheet)


def test_a_ladder_is_presented(user, monkeypatch, words, spell):
    user.use_list(monkeypatch, words)
    user.window.workspace.play(Puzzle(*spell("021 423")), Origin.CLASSIC)
    user.wait()
    presenter = presenter_for(user)
    assert keys(presenter).split()[1] == "???"
    assert as_texts(keys(presenter, "Space").split()) == spell("021 023 423")
    presenter.reject()


def test_a_chop_is_searched_presented_printed_and_played(user, qtbot, monkeypatch, words, spell):
    user.use_list(monkeypatch, words)
    chain, tab = as_tiles(spell("0012 001 01 1")), user.window.chop_tab
    user.window.workspace.chop_requested.emit(chain[0])
    user.wait()
    tab.explorer.tree.keyboardSearch(*spell("01"))
    user.wait()
    assert tab.explorer.selected == chain[:3] and not tab.grab().isNull()
    presenter = presenter_for(user)
    assert keys(presenter, "Tab", "Space").split() == [*chain[:2], "??", "?"]
    presenter.reject()
    with qtbot.waitActive(user.window):
        user.window.activateWindow()
    user.press("Ctrl+P")
    dialog = user.window.findChild(ScreenDialog)
    for form in range(3):
        dialog.what.setCurrentIndex(form)
        user.wait()
        assert dialog.proof.pages
    dialog.reject()
    tab.play()
    user.wait()
    page = user.window.board("chop")
    for word in chain[1:]:
        for key in *as_texts([word])[0], Key.ENTER:
            page.board.pressed.emit(key)
        user.wait()
    assert (page.play.attempt.path, page.play.score.status) == (chain, "solved")


def test_the_daily_puzzles(spell):
    shapes = "000 001 011 111 112 122 222 223 233 333 0 00 0001 00012 000123"
    lexicon, day = Lexicon.from_words(spell(shapes)), date(2027, 1, 4)
    found = [daily_puzzle(lexicon, Daily(kind, day), Budget()) for kind in DailyKind]
    puzzles = [*filter(None, found)]
    assert len(puzzles) == 2
    for puzzle in puzzles:
        answer = solved_printout(lexicon, puzzle, Budget()).answer
        assert answer and set(as_texts(answer)) < set(spell(shapes))


@pytest.mark.parametrize(
    ("move", "shapes"), [(Move.CHANGE_REARRANGE, "021 520"), (Move.ADD_REARRANGE, "023 32")]
)
def test_steps_that_rearrange(lexicon, spell, move, shapes):
    ladder, rules = spell(shapes), Rules(moves=frozenset({move}))
    assert solve(lexicon, Puzzle(*ladder, rules=rules)).ladders() == [ladder]
    assert not check(lexicon, ladder, rules)
