"""The files in wordlists/data, read here without the engine."""

import csv
import re
from collections import namedtuple
from functools import cache
from string import ascii_lowercase

import pytest

from wordladder_gui.paths import shipped

NAMES = ("british", "american", "large")
Entry = namedtuple("Entry", "grade s_form tier rank")


def text_of(name):
    return shipped("wordlists", "data", f"{name}.txt").read_bytes().decode("ascii")


@cache
def entries(name):
    rows = (line.split() for line in text_of(name).splitlines() if line[0] != "[")
    return {w: Entry(int(flags[0]), flags[1] == "s", flags[2], int(r)) for w, flags, r in rows}


@cache
def offered(name):
    return {word for word, entry in entries(name).items() if entry.tier != "h"}


def neighbours(word):
    changed = (word[:at] + c + word[at + 1 :] for at in range(len(word)) for c in ascii_lowercase)
    return set(changed) - {word}


def steps(name, start, end):
    layer, seen, count = {start}, {start}, 0
    while layer:
        count += 1
        reached = set().union(*map(neighbours, layer))
        if end in reached:
            return count
        layer = (reached & offered(name)) - seen
        seen |= layer
    return float("inf")


@pytest.mark.parametrize("name", NAMES)
def test_sections_hold_sorted_fixed_width_lines(name):
    before, *parts = re.split(r"\[(\d+)\]\n", text_of(name))
    lengths = [int(length) for length in parts[::2]]
    assert before == ""
    assert lengths == sorted(set(lengths))
    for length, section in zip(lengths, parts[1::2], strict=True):
        assert re.fullmatch(rf"(?:[a-z]{{{length}}} [0-8][s-][hdi-] \d{{5}}\n)+", section)
        words = section.split()[::3]
        assert words == sorted(set(words))


@pytest.mark.parametrize("name", ["british", "american"])
def test_large_holds_the_other_lists_with_the_same_flags_and_ranks(name):
    large = entries("large")
    assert [w for w, entry in entries(name).items() if large[w][1:] != entry[1:]] == []


def test_ranks_are_dense_and_put_common_words_first():
    large = entries("large")
    ranks = {entry.rank for entry in large.values()}
    assert ranks == set(range(len(ranks)))
    in_order = [large[word].rank for word in ("the", "went", "cold", "cord", "corm")]
    assert in_order == sorted(set(in_order))


@pytest.mark.parametrize(("name", "least"), [("british", 35), ("large", 39)])
def test_carrolls_puzzles_are_solved_within_his_lengths(reference_data, name, least):
    with (reference_data / "carroll.tsv").open(encoding="utf-8") as file:
        puzzles = list(csv.DictReader(file, delimiter="\t"))
    assert len(puzzles) == 39
    assert sum(steps(name, p["start"], p["end"]) <= int(p["steps"]) for p in puzzles) >= least


def test_rarer_words_shorten_gate_to_open():
    assert steps("british", "gate", "open") == 10
    assert steps("large", "gate", "open") == 5


def test_envy_has_no_british_neighbours():
    assert "envy" in offered("british")
    assert not neighbours("envy") & entries("british").keys()


def test_each_list_has_its_own_spellings():
    british, american = offered("british"), offered("american")
    assert {"colour", "tyre", "kerb", "realise"} <= british - american
    assert {"color", "center", "plow"} <= american - british


@pytest.mark.parametrize("name", NAMES)
def test_short_words_are_real(name):
    listed = entries(name).keys()
    assert {word for word in listed if len(word) == 1} == {"a", "i", "o"}
    assert {"maths", "app", "loch", "sawn", "leant", "soya", "emoji", "oat", "axe"} <= listed
    assert not {"es", "mes", "hos", "hoc", "pis", "hims", "sades", "duded", "kg", "xiv"} & listed


@pytest.mark.parametrize("name", NAMES)
def test_modern_words_and_those_often_capitalised_are_listed(name):
    words = "zen vlog vlogs vlogged wifi ebook gif sudoku ramen tech intro afro viking velcro"
    assert set(words.split()) - offered(name) == set()


@pytest.mark.parametrize("name", NAMES)
def test_short_words_are_graded_one_form_at_a_time(name):
    everyday = {word for word, entry in entries(name).items() if entry.grade <= 2}
    assert {"oat", "sty", "nope", "comfy", "hippo", "yummy", "hoe", "din", "wifi"} <= everyday
    assert not {"hoed", "dinned", "corm"} & everyday


def test_added_words_have_their_forms():
    british = entries("british")
    assert [british[word].s_form for word in ("vlogs", "gifs", "pilates")] == [True, True, False]
    assert [british[word].tier for word in ("vlog", "vlogged", "vlogging")] == ["-", "i", "i"]


def test_unfamiliar_forms_are_not_everyday():
    words = (
        "hove wanner wist bani bettor haired balded hiving siring lither lilted salter feller "
        "graver wont prise clime blase horded bedder codded gonged gobbed doming miking parred "
        "hasted chowed grimes grands matts metes divers foots gooses leafs"
    )
    assert [word for word in words.split() if entries("large")[word].grade <= 2] == []


def test_s_forms():
    forms = {"cats", "goes", "flies", "has", "does", "wolves", "boxes", "arms", "emojis", "tongs"}
    others = {"chaos", "boss", "news", "yes", "his", "was", "this", "lens", "ours", "bus", "men"}
    assert {word for word in forms | others if entries("british")[word].s_form} == forms


@pytest.mark.parametrize(
    ("tier", "words"),
    [
        ("h", "fuck fucked motherfucker shit shat shitty cunts pissing wanker arse twats whores"),
        ("h", "nigger niggers wog wops yid kikes dago dagoes coon gook faggot spic squaw gypped"),
        ("d", "cock cocks tit tits ass asses chink dyke bitches prick fart anus porn"),
        ("h", "gipsy gipsies gipsying gypsied gypster fagot fagots pouffy spastics coloureds"),
        ("h", "rape raped rapes raping rapist molest molested paedophile pedophile jailbait"),
        ("d", "gimpy gypsy ganja hussy hymen horny gonad fag dick fanny fatso semen sexy sissy"),
        ("d", "sperm orgy penis perv pimp pinko ponce poncy porno pubes pubic pommy"),
        ("d", "kill kills killed killer killing slay slain stab stabbed maim torture gun bomb"),
        ("d", "flog gunman murderer strangle massacre enslave pouffe racism sexism pantie toke"),
        ("-", "skill kiln stable gypsum rapid rapeseed drape therapist torpedo gunwale"),
        ("i", "rapped rapping draping scraping"),
        ("h", "poofs crap crapped crapping crappy crappier"),
        ("d", "teat teats lust lusted groin cocked bra bras puss suck sucked spank screw screwed"),
        ("d", "bawdy naked balled goosed fetus foetus bloody slave slaves noose hanged cancer"),
        ("d", "madman madmen dunce gay hell scum dumb dumber craps poof"),
        ("-", "scrap shell hello brass bran goose ball hang cluster dump"),
        ("i", "ran walked walking taller mice was"),
        ("-", "spit kumquat cocktail assess title swank prate shiitake jewel raccoon niggle grape"),
        ("-", "saw rose bed seed ring thing baker"),
    ],
)
def test_tiers(tier, words):
    assert [word for word in words.split() if entries("large")[word].tier != tier] == []


def test_the_plural_of_a_hidden_word_is_hidden():
    large = entries("large")
    hidden = large.keys() - offered("large")
    assert {word + "s" for word in hidden} & offered("large") == {"craps"}  # the dice game


def test_the_ukacd_notice_is_the_one_scowl_gives():
    def words(name):
        return " ".join(shipped("resources", "licences", name).read_text("utf-8").split())

    notice = words("UKACD.txt")
    assert notice[notice.index("Copyright (c) J Ross Beresford") :] in words("SCOWL.txt")
