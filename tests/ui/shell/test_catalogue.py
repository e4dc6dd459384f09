import subprocess
import sys
from pathlib import Path

import pytest

from wordladder_gui.engine import BadInput, Budget
from wordladder_gui.ui.shell import catalogue as module
from wordladder_gui.ui.shell.catalogue import Catalogue
from wordladder_gui.ui.shell.workspace import Workspace

WORDS = ("straße", "café", "cold", "cord", "ζωή")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "home" / "lists"


@pytest.fixture
def catalogue(qapp, folder):
    return Catalogue(folder)


def load(catalogue, list_id):
    return catalogue.load(list_id, False, Budget())


def test_a_list_added_in_another_process_is_there(catalogue, folder):
    script = (
        "import sys, pathlib; from wordladder_gui.ui.shell.catalogue import Catalogue\n"
        "lists = Catalogue(pathlib.Path(sys.argv[1]))\n"
        f"lists.rename(lists.add('first', {WORDS!a}), {'<b>Zoë’s</b> & ../co'!a})"
    )
    root = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-c", script, folder], check=True, cwd=root)
    (own,) = catalogue.own_lists()
    assert list(catalogue.titles()) == ["british", "american", "large", own.id]
    assert (own.title, own.words) == ("<b>Zoë’s</b> & ../co", 5)
    assert set(load(catalogue, own.id)) == set(WORDS)


def test_a_list_of_many_pieces_comes_back_whole(catalogue, british):
    words = [f"{word}é" for word in british]
    assert list(load(catalogue, catalogue.add("big", words))) == words


def test_an_unchanged_list_is_not_read_twice_and_titles_read_no_words(catalogue, monkeypatch):
    list_id = catalogue.add("mine", WORDS)
    first = load(catalogue, list_id)
    with monkeypatch.context() as patch:
        patch.setattr(module, "read_list", None)
        assert catalogue.titles()[list_id] == "mine"
        assert load(catalogue, list_id) is first
    catalogue.rename(list_id, "ours")
    assert load(catalogue, list_id).title == "ours"


DAMAGE = {
    "cut short": (lambda data: data[:-7], "damaged"),
    "a changed letter": (lambda data: data.replace(b"cold", b"bold"), "damaged"),
    "emptied": (lambda data: b"", "damaged"),
    "not text": (lambda data: bytes(range(128, 256)), "damaged"),
    "no title": (lambda data: data.replace(b'"mine"', b"null"), "damaged"),
    "newer": (lambda data: data.replace(b'"format": 1', b'"format": 2'), "newer Word Ladder"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_or_newer_file_is_named_and_never_overwritten(catalogue, folder, kind):
    spoil, cause = DAMAGE[kind]
    list_id = catalogue.add("mine", WORDS)
    (path,) = folder.iterdir()
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    for attempt in lambda: load(catalogue, list_id), lambda: catalogue.rename(list_id, "new"):
        with pytest.raises(BadInput, match=cause) as refusal:
            attempt()
        assert str(path) in str(refusal.value)
    catalogue.add("another", WORDS)
    assert list_id in catalogue.titles()
    assert path.read_bytes() == spoilt


@pytest.mark.parametrize("title", ["", "  ", "x" * 61, "MINE", "british  english"])
def test_an_empty_long_or_taken_title_is_refused(catalogue, title):
    catalogue.add("mine", WORDS)
    with pytest.raises(BadInput):
        catalogue.add(title, WORDS)
    assert len(catalogue.own_lists()) == 1


def test_a_suggested_title_is_always_usable(catalogue):
    for wanted in "mine", "Mine", "", "x" * 200, "x" * 200, "caf\udce9":
        catalogue.add(catalogue.free_title(wanted), WORDS)
    titles = [own.title for own in catalogue.own_lists()]
    assert titles[:4] == ["caf?", "mine", "Mine 2", "My list"] and len(titles) == 6


def test_a_folder_that_cannot_be_made_is_explained(catalogue, folder):
    folder.parent.write_text("a file is in the way")
    assert catalogue.own_lists() == []
    with pytest.raises(BadInput, match="Could not make"):
        catalogue.add("mine", WORDS)


def test_damaged_state_loses_no_list(catalogue, folder, settle):
    list_id = catalogue.add("mine", WORDS)
    (folder.parent / "state.json").write_text("{")
    workspace = Workspace(folder.parent)
    workspace.choose_list(list_id)
    settle(workspace)
    workspace.close()
    assert set(workspace.lexicon) == set(WORDS)
