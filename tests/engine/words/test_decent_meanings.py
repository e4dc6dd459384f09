"""No meaning or clue that can be shown is a slur, a stereotype or a needless coarseness."""

import re

import pytest

from wordladder_gui.engine import Lexicon
from wordladder_gui.engine.words.glossary import clue, meaning, senses
from wordladder_gui.paths import shipped

DEMEANING = re.compile(
    r"\b(negro\w*|mongoloid|mongolian race|caucasoid race|jewess|gypsies|lapps|moslem|eskimo hut|"
    r"half-breed|uncivilized people|warlike (group|north)|a savage who|witch doctor|the orient|"
    r"an oriental|infidels|your god|mental (retardation|age)|mentally (irregular|handicapped)|"
    r"subnormal|afflicted with|person suffering|insane person|crippled or|possibly dangerous|"
    r"(ugly|unattractive|attractive|seductive|immoral|scolding|dirty) (\S+ ){0,2}(woman|girl)|"
    r"unsuitable feminine|practices homosexuality|worthless people|not very intelligent)\b",
    re.IGNORECASE,
)


@pytest.mark.parametrize("name", ["meanings.txt", "name-meanings.txt", "clues.txt"])
def test_nothing_shown_has_demeaning_wording(name):
    lines = shipped("wordlists", "data", name).read_text("utf-8").splitlines()
    texts = [line.split(maxsplit=1)[1] for line in lines]
    # An inflection repeats its stem, which is the reader's own word.
    texts = [re.sub(r"\b(plural|form|past|participle) of \w+: |@\w+", "", text) for text in texts]
    assert len(texts) > 5000
    assert [text for text in texts if DEMEANING.search(text)] == []


@pytest.mark.parametrize(
    ("word", "line"),
    [
        ("gypsy", "n. a member of the Roma, a people with roots in South Asia"),
        ("gypsies", "plural of gypsy: a member of the Roma, a people with roots in South Asia"),
        ("ponce", "v. to show off or idle about"),
        ("welsh", "adj. of Wales, its people or its language"),
        ("batty", "adj. eccentric"),
        ("crippled", "past of cripple: to damage severely"),
        ("pansexual", "adj. attracted to people of any gender"),
        ("fagin", "n. a leader of young pickpockets in a novel by Charles Dickens"),
    ],
)
def test_a_neutral_meaning_is_shown_instead(word, line):
    assert meaning(word) == line


@pytest.mark.parametrize(
    ("word", "left_out", "kept"),
    [
        ("gypsy", "labourer", "Roma"),
        ("ponce", "effeminate", "show off"),
        ("frog", "French", "pond"),
        ("scotch", "avoiding waste", "hinder"),
        ("apache", "gangster", "Athapaskan"),
        ("cracker", "White", "wafer"),
        ("nappy", "curls", "baby"),
        ("romany", "dark skin", "Roma"),
        ("rothschild", "Jewish", "banking"),
        ("pagan", "acknowledg", "religion"),
        ("broad", "woman", "wide"),
        ("chick", "woman", "bird"),
        ("peach", "woman", "fruit"),
        ("baggage", "woman", "army"),
        ("matriarch", "bosom", "head of a family"),
        ("pansy", "timid", "flower"),
        ("bisexual", "ambiguous", "attracted"),
        ("dummy", "does not talk", "model"),
        ("freak", "deformed", "unusual"),
        ("dote", "senile", "fond"),
        ("trash", "people", "material"),
        ("pasty", "nipples", "pie"),
        ("crabs", "pubic", "shellfish"),
        ("adult", "lust", "grown-up"),
    ],
)
def test_only_the_offensive_sense_is_left_out(word, left_out, kept):
    shown = " ".join([*senses(word), clue(word) or ""])
    assert left_out not in shown
    assert kept in shown


@pytest.mark.parametrize("word", ["octaroon", "quintroon", "didicoi", "sheenie"])
def test_a_slur_is_hidden_and_has_no_meaning(word):
    assert word in Lexicon.bundled("large").table(len(word)).hidden
    assert senses(word) == ()
