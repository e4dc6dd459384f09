"""Encodings, spelling, the account of what was skipped, and refusals."""

import random
import threading
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

from wordladder_gui.engine.budget import Budget, Cancelled
from wordladder_gui.engine.limits import MAX_FILE_BYTES, MAX_FILE_WORDS, BadInput
from wordladder_gui.engine.words.wordfile import Skipped, read_word_file

DICTIONARIES = Path("/usr/share/dict")
MANY = ["".join(letters) for letters in product("abcdefghijkl", repeat=4)]


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "list.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_word_file(path, **options)

    return read


def as_windows_saves(text):
    return [text.replace("\n", "\r\n").encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")]


def test_windows_encodings(read):
    for data in as_windows_saves("café\nstraße\nœuvre\ncold\n"):
        assert read(data).words == ("café", "straße", "œuvre", "cold")


def test_short_lists_are_not_garbled(read):
    words = [
        "GRÉÉE",
        "LAURÉ",
        "CHASSÉ",
        "MEULER",
        "PYGMÉE",
        "ENVI",
        "GÂTÂT",
        "AMARRE",
        "COMPTA",
        "ARAIRE",
    ]
    for size, encoding in product(range(1, 11), ("utf-8", "cp1252")):
        data = "\n".join(words[:size]).encode(encoding)
        assert read(data).words == tuple(map(str.lower, words[:size]))


def test_a_one_byte_encoding_is_named_as_an_assumption(read):
    (notice,) = read("кот\nкит\n".encode("cp1251")).notices
    assert "“êîò” looks wrong, save it again as UTF-8" in notice


@pytest.mark.parametrize("name", ["british-english", "french", "ngerman"])
def test_debian_lists(read, name):
    if not (DICTIONARIES / name).exists():
        pytest.skip(f"{name} is not installed")
    text = (DICTIONARIES / name).read_text(encoding="utf-8")
    expected = tuple(dict.fromkeys(filter(str.isalpha, text.lower().split("\n"))))
    for data in [text.encode(), *as_windows_saves(text)]:
        result = read(data)
        assert result.words == expected
        assert len(expected) + sum(s.count for s in result.skipped) == text.count("\n")


@pytest.mark.parametrize(
    "alphabet",
    ["ab", "xzq", "éèêë", "абвгд", "αβγδ", "אבגד", "ابتث", "猫犬鳥", "한글말", "aбγא猫ß"],
)
def test_odd_strings_in_any_alphabet(read, alphabet):
    chance = random.Random(alphabet)
    for size in (1, 2, 3, 10, 100, 2000):
        words = ["".join(chance.choices(alphabet, k=chance.randint(1, 8))) for _ in range(size)]
        assert read("\n".join(words)).words == tuple(dict.fromkeys(words))


def test_one_spelling(read):
    result = read("cafe\u0301\nCAFÉ\nStraße\nİZMİR\nΟΔΟΣ\nकिताब\n")
    assert result.words == ("café", "straße", "izmir", "οδος", "किताब")


def test_everything_skipped_is_counted(read):
    lines = ["Club list", "", "# note", "cat", "dog", "cat", "hot dog", "cat's", "dog’s", "x-ray"]
    result = read("\n".join([*lines, "3rd", "etc.", "a" * 41, "b" * 40]))
    assert result.words == ("cat", "dog", "b" * 40)
    assert result.report() == [
        "Read 3 words.",
        "Skipped 1 title or heading: “Club list”",
        "Skipped 1 comment: “# note”",
        "Skipped 1 phrase: “hot dog”",
        "Skipped 2 words with an apostrophe: “cat's”, “dog’s”",
        "Skipped 1 word with a hyphen: “x-ray”",
        "Skipped 1 entry with a digit: “3rd”",
        "Skipped 1 entry with a symbol: “etc.”",
        f"Skipped 1 entry of over 40 letters: “{'a' * 41}”",
        "Skipped 1 repeat: “cat”",
    ]


def test_examples_are_short_and_printable(read):
    long, escape = read("cat\ndog\ncow\n\x1b[2Jx\n" + "?" * 500 + " x").skipped
    assert long.examples == ("?" * 50 + "…",)
    assert escape.examples == ("�[2Jx",)


def test_repeats_far_apart(read):
    result = read("\n".join(MANY + MANY[:5]))
    assert result.words == tuple(MANY)
    assert result.skipped == (Skipped("repeats", 5, tuple(MANY[:3])),)


@pytest.mark.parametrize("filler", [["cat"], MANY], ids=["near", "far"])
def test_names_are_words_seen_only_with_a_capital(read, filler):
    text = "\n".join(["rose", "Mark", "Paris", *filler, "mark", "Rose", "NASA"])
    kept, left_out = read(text), read(text, no_names=True)
    assert kept.has_names and left_out.has_names
    assert kept.words == ("rose", "mark", "paris", *filler, "nasa")
    assert left_out.words == ("rose", "mark", *filler)
    assert Skipped("names", 2, ("Paris", "NASA")) in left_out.skipped


@pytest.mark.parametrize("text", ["CAT\nDOG\nCOW\npig", "Cat\nDog\nCow\nPig"])
def test_a_list_in_capitals_has_no_names(read, text):
    result = read(text, no_names=True)
    assert (result.words, result.has_names) == (("cat", "dog", "cow", "pig"), False)
    assert "No names were left out" in result.notices[0]


def test_leaving_out_names_settles_a_capital_on_the_first_line(read):
    assert read("Paris\ncat\nhorse\n", no_names=True).words == ("cat", "horse")


def test_leaving_out_names_warns_of_german_nouns(read):
    text = "\n".join(word if place % 3 else word.title() for place, word in enumerate(MANY))
    assert "nouns" in read(text, no_names=True).notices[0]
    assert read(text).report()[1].startswith("Kept 6,912 words with a capital (“Aaaa”, “Aaad”, ")


def test_plain_letters(read):
    result = read("côte\ncôté\nstraße\n", plain_letters=True)
    assert (result.words, result.has_accents) == (("cote", "straße"), True)
    assert result.skipped == (Skipped("repeat", 1, ("côté",)),)
    assert not read("straße\ncote\n").has_accents


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + random.Random(1).randbytes(999), "not plain text"),
        (b"PK\x03\x04\ncat\ndog\n", "not plain text"),
        ("{\\rtf1\ncat\n}", "not plain text"),
        ("SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n", "Choose the .dic"),
        ("<svg>\ncat\n</svg>", "not plain text"),
        ("# nothing yet\n", "has no words"),
        ("1,2\n3,4\n", "has no words"),
        ("word,count\n", "has no words"),
        ("count\n900\n893\n", "has no words"),
        ("[]", "has no words"),
        ("{}", "has no words"),
        ('["cat",\n"dog" "cow"]', "line 2, column 7"),
        ("[" * 200_000, "nested too deeply"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_unusable_files(read, content, cause):
    with pytest.raises(BadInput, match=cause):
        read(content)


def test_unusable_paths(tmp_path):
    with (tmp_path / "big").open("wb") as big:
        big.truncate(MAX_FILE_BYTES + 1)
    for name, cause in [("none", "does not exist"), (".", "is a folder"), ("big", "100 MB")]:
        with pytest.raises(BadInput, match=cause):
            read_word_file(tmp_path / name)


@pytest.mark.parametrize("separator", ["\n", ","])
def test_too_many_words(read, separator):
    with pytest.raises(BadInput, match="3,000,000 words"):
        read(f"a{separator}" * (MAX_FILE_WORDS + 1))


@pytest.mark.parametrize("pattern", ["{}", "{},1", "1. {}", "{} 1", '{{"word": "{}"}}'])
def test_progress_rises_to_the_end(read, pattern):
    fractions = []
    read("\n".join(map(pattern.format, MANY)), budget=Budget(on_progress=fractions.append))
    assert len(fractions) > 5 and fractions == sorted(fractions) and fractions[-1] == 1


def test_cancelling(read):
    cancel = threading.Event()
    with pytest.raises(Cancelled):
        read("\n".join(MANY), budget=Budget(cancel=cancel, on_progress=lambda _: cancel.set()))


def test_jumbled_text_gives_words_or_a_refusal(read):
    chance = random.Random(5)
    pieces = ["cat", "Dog", "COW", "word", "count", "1", "2. ", " - ", "---", "sep=", '"a"', "\n\n"]
    pieces += [*"\n\n\n  \t,;:|\"'#/[]{}=\xa0\x1f"]
    for _ in range(1500):
        with suppress(BadInput):
            words = read("".join(chance.choices(pieces, k=chance.randint(1, 16)))).words
            assert words and all(word.isalpha() and word.islower() for word in words)
