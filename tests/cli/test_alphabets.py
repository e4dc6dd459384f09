import json

import pytest


@pytest.fixture
def run(wordladder, tmp_path):
    def call(words, *arguments):
        (path := tmp_path / "list.txt").write_text("\n".join(words.split()), "utf-8")
        return wordladder(*arguments, "--list", path)

    return call


def test_turkish_capitals(run):
    assert run("kır kız kaz", "check", "KIR", "KIZ", "KAZ").code == 0
    words = "kır kir kız kaz bir"
    assert run(words, "solve", "KIR", "BİR").out.endswith("KIR KİR BİR\n")
    assert run(words, "solve", "KIR KAZ", "--json").json["ladders"] == [["kır", "kız", "kaz"]]
    assert run(words, "solve", "KİR", "KAZ", "--avoid", "KIZ").code == 1


def test_a_ligature_may_be_typed_for_plain_letters(run):
    ran = run("cœur sœur", "solve", "CŒUR", "soeur", "--plain-letters", "--json")
    assert ran.json["ladders"] == [["coeur", "soeur"]]


@pytest.mark.parametrize("words", ["அகடை அகுடை அகுடி அமுடி அடை டை", "אמם אמן אבן דבן אם א"])
@pytest.mark.parametrize(
    "command",
    [
        "solve {0} {3}",
        "solve {0} {3} --method backtrack",
        "chop {0}",
        "chop {4} --grow",
        "longest",
        "words",
        "make --length 3 --steps 3 --count 1",
    ],
)
def test_words_come_out_as_the_list_spells_them(run, words, command):
    arguments = command.format(*words.split()).split()
    data = json.dumps(run(words, *arguments, "--json").json, ensure_ascii=False)
    for printed in data, run(words, *arguments).out:
        foreign = "".join(each if each > "\u0500" else " " for each in printed).split()
        assert foreign and set(foreign) <= set(words.split())
