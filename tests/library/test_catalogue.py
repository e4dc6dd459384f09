import subprocess
import sys
from pathlib import Path

import pytest

from wordladder_gui.engine import BadInput, Budget

WORDS = ("straße", "café", "cold", "cord", "ζωή")


@pytest.fixture
def catalogue(open_library):
    return open_library().lists


def load(catalogue, list_id):
    return catalogue.load(list_id, False, Budget())


def test_a_list_added_in_another_process_is_there(catalogue, home):
    script = (
        "import sys, pathlib; from wordladder_gui.library.library import Library\n"
        "lists = (library := Library(pathlib.Path(sys.argv[1]), print)).lists\n"
        f"lists.rename(lists.add('first', {WORDS!a}), {'<b>Zoë’s</b> & ../co'!a})\n"
        "library.save()"
    )
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", script, home], check=True, cwd=root)
    catalogue.refresh()
    (own,) = catalogue.own
    assert list(catalogue.titles()) == ["british", "american", "large", own.id]
    assert (own.title, own.words) == ("<b>Zoë’s</b> & ../co", 5)
    assert set(load(catalogue, own.id)) == set(WORDS)


def test_a_list_of_many_pieces_comes_back_whole(catalogue, british):
    words = [f"{word}é" for word in british]
    assert list(load(catalogue, catalogue.add("big", words))) == words


@pytest.mark.parametrize("title", ["", "  ", "x" * 61, "MINE", "british  english"])
def test_an_empty_long_or_taken_title_is_refused(catalogue, title):
    catalogue.add("mine", WORDS)
    with pytest.raises(BadInput):
        catalogue.add(title, WORDS)
    assert len(catalogue.own) == 1


def test_a_suggested_title_is_always_usable(catalogue):
    for wanted in "mine", "Mine", "", "x" * 200, "x" * 200, "caf\udce9":
        catalogue.add(catalogue.free_title(wanted), WORDS)
    titles = [own.title for own in catalogue.own]
    assert titles[:4] == ["caf?", "mine", "Mine 2", "My list"] and len(titles) == 6


def test_an_unchanged_list_is_not_read_twice(catalogue):
    list_id = catalogue.add("mine", WORDS)
    assert load(catalogue, list_id) is load(catalogue, list_id)
    catalogue.rename(list_id, "ours")
    assert load(catalogue, list_id).title == "ours"


def test_a_changed_letter_is_noticed(catalogue, home):
    list_id, path = catalogue.add("mine", WORDS), home / "library.sqlite"
    path.write_bytes(path.read_bytes().replace(b"cold", b"bold"))
    with pytest.raises(BadInput, match="“mine” is damaged"):
        load(catalogue, list_id)


def test_a_list_that_does_not_fit_on_the_disk_is_not_added(catalogue, british, room_for):
    mine = catalogue.add("mine", WORDS)
    with room_for(200_000), pytest.raises(BadInput, match="File too large"):
        catalogue.add("big", list(british))
    assert [own.id for own in catalogue.own] == [mine]
