import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

from wordladder_gui.engine.words.glossary import clue, meaning, senses
from wordladder_gui.paths import shipped

LABELLED = re.compile(r"(n|v|adj|adv|art|pron|prep|conj|int)\. \S")
TRACED = re.compile(r"[a-z -]+ of ([A-Za-z][a-z]*): \S")


@cache
def listed(name):
    """Each word's grade and flags."""
    lines = shipped("wordlists", "data", f"{name}.txt").read_text("ascii").splitlines()
    return dict(line.split()[:2] for line in lines if line[0] != "[")


@cache
def stored():
    lines = shipped("wordlists", "data", "meanings.txt").read_text("ascii").splitlines()
    return [line.split("\t")[0] for line in lines]


@cache
def checked():
    """Every short word with a meaning, and a spread of the longer ones."""
    return [word for at, word in enumerate(stored()) if len(word) <= 5 or at % 20 == 0]


@pytest.mark.parametrize(
    ("word", "line"),
    [
        ("cold", "adj. low in temperature"),
        ("COLD", "adj. low in temperature"),
        ("ran", "past of run: to move fast on foot"),
        ("cords", "plural of cord: a thin rope"),
        ("mice", "plural of mouse: a small, long-tailed rodent"),
        ("hoped", "past of hope: to wish and expect"),
        ("hopped", "past of hop: to jump on one foot"),
        ("taken", "past participle of take: to get hold of"),
        ("taller", "comparative of tall: of great height"),
        ("he", "pron. that man or boy"),
        ("mum", "n. mother"),
        ("cock", "n. a male bird"),
        ("canned", "past of can: to seal in a tin"),
        ("singed", "past of singe: to burn slightly"),
        ("putted", "past of putt: to tap a golf ball"),
        ("stunk", "past participle of stink: to smell bad"),
        ("drunk", "past participle of drink: to take in liquids"),
        ("found", "past of find: to discover"),
        ("tears", "plural of tear: a drop from the eye"),
        ("craps", "n. a gambling game with two dice"),
        ("zen", "adj. calm and untroubled"),
        ("vlogs", "plural of vlog: a video diary posted online"),
        ("wifi", "n. a wireless link to the internet"),
        ("leather", "n. animal skin tanned for shoes and bags"),
        ("pirate", "n. a robber at sea"),
        ("afloat", "adj. resting on water"),
        ("singled", "past of single: to pick out from the rest"),
        ("online", "adj. connected to the internet"),
        ("anime", "n. Japanese animation"),
        ("tapas", "n. small Spanish dishes"),
    ],
)
def test_meaning(word, line):
    assert meaning(word) == line


def test_an_inflection_is_clued_by_its_stem():
    assert clue("run") == "to move fast on foot"
    assert clue("ran") == "to move fast on foot (past tense)"


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("canned", "to seal in a tin (past tense)"),
        ("mopped", "to wipe a floor clean (past tense)"),
        ("brayed", "to cry like a donkey (past tense)"),
        ("barked", "to make a dog's sound (past tense)"),
        ("foiled", "to thwart (past tense)"),
        ("parked", "to leave a car (past tense)"),
        ("darned", "to mend a hole by stitching (past tense)"),
        ("foots", "to pay a bill (-s form)"),
        ("leafs", "to turn over pages (-s form)"),
        ("madder", "crazy; angry (comparative)"),
        ("divers", "a person who swims under water (plural)"),
        ("leaded", "set in metal strips, as old panes are"),
        ("daily", "happening seven times a week"),
        ("pence", "hundredths of a pound"),
        ("beaver", "a rodent that builds dams"),
        ("downs", "rolling chalk hills"),
        ("hockey", "a team game with curved sticks and a ball"),
        ("heater", "a device that warms a room"),
    ],
)
def test_a_clue_gives_the_everyday_sense(word, text):
    assert clue(word) == text


def test_every_word_that_can_be_a_rung_of_a_made_puzzle_has_a_clue():
    usable = [
        word
        for word, flags in listed("british").items()
        if 3 <= len(word) <= 6 and flags[0] <= "2" and flags[2] not in "hd"
    ]

    def gaps(word):
        return [f"{word[:at]}_{word[at + 1 :]}" for at in range(len(word))]

    fillers = Counter(gap for word in usable for gap in gaps(word))
    # A shortest ladder enters a rung by one letter and leaves it by another.
    rungs = [word for word in usable if sum(fillers[gap] > 1 for gap in gaps(word)) >= 2]
    assert len(rungs) > 5000
    assert [word for word in rungs if not clue(word)] == []


def test_definitions_are_in_british_spelling_and_properly_spaced():
    text = shipped("wordlists", "data", "meanings.txt").read_text("ascii")
    definitions = " ".join(re.findall(r"\t[a-z]+\. ([^\t\n]+)", text))
    used = set(re.findall(r"\b[a-z]+", definitions))
    assert {"tumour", "favourable", "fibres", "colour", "centre", "travelling"} <= used
    assert not {"tumor", "favorable", "fibers", "color", "center", "traveling"} & used
    assert re.findall(r"[a-z]+,[a-z]+", definitions) == []


@pytest.mark.parametrize("word", ["color", "center", "flavor", "favorite"])
def test_an_american_word_is_not_clued_by_its_british_spelling(word):
    assert not re.search("colour|centre|flavour|favour", clue(word) or "")


def test_a_sense_is_more_than_a_note_of_what_it_applies_to():
    assert "adj. having parallel raised lines" in senses("twilled") + senses("corded")
    notes = re.compile(r"adj\. (used of|of textiles|of persons$)")
    assert [word for word in checked() if any(map(notes.match, senses(word)))] == []


@pytest.mark.parametrize(
    ("word", "sense"),
    [
        ("billet", "v. to provide housing for military personnel"),
        ("tisane", "n. infusion of e.g. dried or fresh flowers or leaves"),
        ("biodegradable", "adj. capable of being decomposed by e.g. bacteria"),
    ],
)
def test_a_sense_does_not_stop_before_its_object(word, sense):
    assert sense in senses(word)


def test_every_added_word_has_a_meaning():
    lines = shipped("wordlists", "curated", "added.txt").read_text("ascii").splitlines()
    added = [word for line in lines if line[:1].isdigit() for word in line.split(": ")[1].split()]
    assert [word for word in added if not meaning(word)] == []


def test_senses_go_beyond_the_short_line():
    assert senses("left")[:2] == (
        "adj. opposite to right",
        "past of leave: to go away from a place",
    )


@pytest.mark.parametrize(
    "word", ["", "colx", "zzzzzz", "aaaaa", "café", "co ld", "cold\t", "\ud800"]
)
def test_an_unknown_word_has_nothing(word):
    assert (meaning(word), senses(word), clue(word)) == (None, (), None)


def test_the_file_is_sorted_and_both_its_ends_are_found():
    assert stored() == sorted(set(stored()))
    assert meaning(stored()[0])
    assert meaning(stored()[-1])


@pytest.mark.parametrize("name", ["british", "american"])
def test_everyday_short_words_have_meanings(name):
    words = [w for w, flags in listed(name).items() if 3 <= len(w) <= 6 and flags[0] <= "2"]
    assert sum(meaning(word) is not None for word in words) / len(words) >= 0.97


def test_the_short_line_is_the_start_of_the_first_sense():
    for word in checked():
        line, fuller = meaning(word), senses(word)
        assert "…" not in "".join(fuller)
        assert fuller[0].startswith(line)
        assert all(LABELLED.match(sense) or TRACED.match(sense) for sense in fuller), word
        assert "@" not in "".join(fuller)


def test_no_clue_contains_its_word_or_stem():
    clues = {word: text for word in checked() if (text := clue(word))}
    assert len(clues) > 0.8 * len(checked())
    for word, text in clues.items():
        assert not LABELLED.match(text)
        stems = [traced[1] for sense in senses(word) if (traced := TRACED.match(sense))]
        for form in (word, *stems):
            # One or two letters are bound to turn up inside other words.
            assert not re.search(form if len(form) > 2 else rf"\b{form}\b", text.lower()), word


def test_hidden_words_are_neither_defined_nor_used():
    hidden = {word for word, flags in listed("large").items() if flags[2] == "h"}
    text = shipped("wordlists", "data", "meanings.txt").read_text("ascii")
    assert hidden & set(re.findall(r"\b[a-z]+", text)) == set()


@pytest.mark.parametrize(
    "word", ["cock", "chink", "dyke", "tit", "ass", "prick", "screw", "spade", "fairy", "tool"]
)
def test_coarse_senses_are_left_out(word):
    coarse = "penis|sex|slur|offensive|obscene|lesbian|Chinese|Black|milk-secreting|you sit on"
    assert senses(word)
    assert not re.search(coarse, " ".join(senses(word)))


def test_threads_get_the_same_answers():
    words = checked()[::40]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(senses, words)) == [senses(word) for word in words]
