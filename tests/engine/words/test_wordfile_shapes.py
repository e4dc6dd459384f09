"""Every shape of list gives the words of the clean file, or says what it assumed."""

import json
import os
from pathlib import Path

import pytest

from wordladder_gui.engine.budget import Budget
from wordladder_gui.engine.words.wordfile import read_list, read_word_file

# Unsorted and of mixed lengths, so that neither can help the reader.
WORDS = ("planet", "cat", "orange", "bridge", "at", "window")
MEANINGS = (
    "a world that circles a star",
    "a small, furry pet",
    "a fruit; also a colour",
    "a way over water",
    "in the place of",
    "an opening for light",
)


def each(pattern, end="\n"):
    return "".join(
        pattern.format(w=word, W=word.upper(), T=word.title(), n=n, m=meaning) + end
        for n, (word, meaning) in enumerate(zip(WORDS, MEANINGS, strict=True), 1)
    )


@pytest.fixture
def read(tmp_path):
    def read(text, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(text.encode())
        return read_word_file(path)

    return read


LINE_PATTERNS = [
    *("{w}", "{W}", "{T}", "  {w}\t", "\t{w}", '"{w}"', "'{w}',", "“{w}”", "{w};;", "{W}#"),
    *("{n}. {w}", "{n}) {w}", "{n}.{w}", "  {n} {W}", "{n}.\t{w}", "- {w}", "• {w}", "•\t{w}"),
    *("{w}.", "{n}. {T}."),
    *("{w} {n}", "{w}    {n}", "{n} {w} 0.{n}", "{w} {n} noun", "{w} (n.)", "{w}={n}"),
    *("{w},{n}", "{w};{n},5", "{n}\t{w}\t{n}", "{w},noun,{n}", ",{w},{n}", "| {w} | {n} |"),
    *("{w}\t{m}", "{w}: {m}", "{w} - {m}", "{T} – {m}", "{w} = {m}", '{w},"{m}"', "{w},{m}"),
    *("{W} {m}", "{W}# {m}", "{w} {m}", "{w}    {m}", "{w} ({m})", "{n}. {w} - {m}", "{m}\t{w}"),
]
TITLES = [
    "",
    "# mine\n",
    "Club Words (2019). 6 words, no more.\n",
    "Club Words\n\n",
    "CLUB WORDS 2019\n\n",
    "Week 3: spellings\nMrs Smith's class\n\n",
    "Words\n\n",
    "Animals\n=======\n",
]


@pytest.mark.parametrize("pattern", LINE_PATTERNS)
def test_each_line_shape_under_each_title(read, pattern):
    for title in TITLES:
        assert read(title + each(pattern)).words == WORDS, title


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\n\n", "\u2028"])
def test_line_ends_leave_nothing_to_report(read, end):
    result = read(each("{w}", end))
    assert (result.words, result.report()) == (WORDS, [])


@pytest.mark.parametrize(
    "text",
    [
        "word,count\n" + each("{w},{n}"),
        "Details,Values\nword,count\n" + each("{w},{n}"),
        "Term,One\nWord,Meaning\n" + each('{w},"{m}"'),
        "Week 1\n" + each("{W} {m}"),
        "```json\n// mine\n" + json.dumps([{"word": word} for word in WORDS]) + "\n```\n",
        "English,French,In German\n" + each("{w},le{w},{T}"),
        "planet cat orange bridge at\nwindow\n",
        "Year 4 list:\n" + each("{w} {n}"),
        "My spellings\n\n" + each("{T}", " "),
        "Planet,cat,orange,bridge,at\nwindow\n",
        "Begriff;Anzahl\n" + each("{w};{n}"),
        "word count\n" + each("{w} {n}"),
        "Rank Word\n" + each("{n} {w}"),
        "word\tdefinition\n" + each("{w}\t{m}"),
        "Thing\tWhat it means\n" + each("{w}\t{m}"),
        "English,Meaning\n" + each("{w},{w}s"),
        "French,Word\n" + each("le{w},{w}"),
        "word,french\n" + each("{w},le{w}"),
        "#,Word,Lemma\n" + each("{n},{w},{w}s"),
        "sep=;\nword;count\n" + each("{w};{n}"),
        "My list,,\n,,\nrank,word,count\n" + each("{n},{w},{n}") + ",Total,21\n",
        "word,count\n" + each("{w},{n}") + "word,count\n",
        "word,meaning\n" + each('{w},"{m}\nmore\nlines"'),
        each('{w}\t"{m}'),
        "| Word | Meaning |\n|---|---|\n" + each("| {w} | {m} |"),
        "Words\n" + each("{w}"),
        "Spelling list\nExported on 5 January\n\nWord\n" + each("{w}"),
        "Spelling list\nword\n" + each("{w}"),
        "a) planet\nb) cat\nc) orange\nd) bridge\ne) at\nf) window\n",
        "Week 1\n(A) planet\n(B) cat\n(C) orange\n(D) bridge\n(E) at\n(F) window\n",
        "i. planet\nii. cat\niii. orange\niv. bridge\nv. at\nvi. window\n",
        "A. Nature\n1. planet\n2. cat\n3. orange\nB. Others\n4. bridge\n5. at\n6. window\n",
        "Week 1\nplanet cat orange\nWeek 2\nbridge at window\n",
        "WEEK 1\nPLANET CAT\nWEEK 2\nORANGE BRIDGE AT WINDOW\n",
        "planet, cat, orange, bridge, at and window.",
        "planet, cat, orange, bridge, at, and window",
        "Easy,Medium,Hard\nplanet,cat,orange\nbridge,at,window\n",
        "Spellings\nMonday\tTuesday\nplanet\tcat\norange\tbridge\n\tat\n\twindow\n",
        "Monday,Tuesday,Friday\nPlanet,Cat,Orange\nBridge,At,Window\n",
        "Set A;Set B\nplanet;cat\norange;bridge\nat;window\n",
        "word,word\nplanet,cat\norange,bridge\nat,window\n",
        "word,French,word\nplanet,planète,cat\norange,orangé,bridge\nat,à,window\n",
        "word\n" + each("{W}"),
        "WORDS\n\n" + each("{W}"),
        "Animals\n\n" + each("{w}"),
        "Animals:\n" + each("{w}"),
        "[Animals]\n" + each("{w}"),
        "6\n" + each("{w}"),
        each("{w}/SM"),
        "Week 3\n\n1. planet  2. cat  3. orange\n4. bridge  5. at  6. window\n",
        "rank;word\n#N/A;planet\n#REF!;cat\n3;orange\n4;bridge\n5;at\n6;window\n",
        "word definition\n" + each("{w} {m}"),
        "```json\n" + json.dumps(WORDS) + "\n```\n",
        "Made from a longer list by the club\nCopyright\nUse it as you see fit\n---\n"
        + each("{w}"),
        "Nature\n- planet\n- cat\n- orange\nOthers\n- bridge\n- at\n- window\n",
        "planet\n# a comment\ncat\norange\nbridge\nat\nwindow\nSource: the club\n",
        "planet (a world)\ncat\norange\tfruit\nbridge\nat\nwindow\n",
        each("{W} {m}") + "ICE CREAM a cold pudding\nMade by the club\n",
        each("{w} {n}") + "ice cream 7\nTotal 28\n",
        " ".join(WORDS),
        "\t".join(WORDS),
        ";".join(WORDS) + ";",
        "My words\n\n" + " ".join(WORDS),
        "My words\n" + ", ".join(WORDS) + ".",
        "Spellings: " + ", ".join(WORDS),
        "planet, cat, orange, bridge,\nat, window\n",
        "Week 1: planet, cat, orange\nWeek 2: bridge, at, window\n",
        "Week 1,planet,cat,orange\nWeek 2,bridge,at,window\n",
        "Week 1 - planet, cat, orange\nWeek 2 - bridge, at, window\n",
        "Week 1 planet cat orange\nWeek 2 bridge at window\n",
        "Week 1,planet,cat,orange\n,bridge,at,window\n",
        "Week 1,planet\n,cat\n,orange\nWeek 2,bridge\n,at\n,window\n",
        "Week 1: planet, cat\nWeek 2: orange\nBonus: bridge, at, window\n",
        "Week 1 planet cat\nWeek 2 orange\nBonus: bridge at window\n",
        'Week 1: planet, cat\nWeek 2: "orange", "bridge"\nWeek 3: at, window\n',
        "Set A: planet, cat\nSet B: orange, bridge\nHard, extra: at, window\n",
        "Year 3 list\nWeek 1: planet, cat\n\nWeek 2: orange, bridge\n\nWeek 3: at, window\n",
        each("Week {n},{w}"),
        each("Unit 1;{w};le{w}"),
        "planet / cat / orange\nbridge / at / window\n",
        "planet، cat، orange\nbridge، at، window\n",
        each("{n}. {w}  We looked for a {w} all day."),
        each("the {w}"),
        "Nº;Vocablo;Clase\n" + each("{n};{w};le{w}"),
        repr(list(WORDS)),
        "6\n" + each("{w}/SM po:noun"),
        json.dumps(WORDS, indent=2),
        json.dumps([*WORDS, None, 7]),
        json.dumps(dict.fromkeys(WORDS, 1)),
        json.dumps(dict(zip(WORDS, MEANINGS, strict=True))),
        json.dumps({word: {"meaning": "thing"} for word in WORDS}),
        json.dumps(dict(enumerate(WORDS))),
        json.dumps({"title": "Mine", "tags": ["easy"], "words": WORDS}),
        json.dumps({"title": "Mine", "animals": WORDS}),
        json.dumps({"title": "Mine", "cards": [{"word": word} for word in WORDS]}),
        json.dumps({"week 1": WORDS[:3], "week 2": WORDS[3:]}),
        json.dumps([{"french": "le" + word, "word": word} for word in WORDS]),
        json.dumps([{"n": 1, "w": word, "pos": "noun"} for word in WORDS]),
        json.dumps([["word", "count"], *([word, 1] for word in WORDS)]),
        each('{{"word": "{w}"}}'),
    ],
)
def test_other_shapes(read, text):
    assert read(text).words == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "bat bed bee\ncat cow dog\n",
        "at bee cart\ndog eagle\n",
        "at,bee,cart\ndog,eagle,fox\n",
        "cold, word, warm\nhead, tail, word\n",
        "easy,medium,hard\nsoft,loud\n",
    ],
)
def test_several_words_a_line(read, text):
    assert read(text).words == tuple(dict.fromkeys(text.lower().replace(",", " ").split()))


@pytest.mark.parametrize(
    "text",
    [
        "word\nwork\nworm\n",
        "word\nwore\ncore\ncare\n",
        "word,865\ncard,900\ncold,3\n",
        "Card\ncold\ncord\n",
        "Aaron\n" + "".join(f"ab{letter}\n" for letter in "abcdefghijklmnopqrstuv"),
        "A\nbee\nsea\n",
        "Paris\ncat\nRome\nhorse\n",
        "a\n\nbad\nbag\n\ncat\n",
    ],
)
def test_a_first_word_that_is_not_a_title(read, text):
    expected = [line.replace(",", " ").split()[0] for line in text.lower().splitlines() if line]
    assert list(read(text).words) == expected


@pytest.mark.parametrize(
    "headings",
    [("Week 1", "Week 2"), ("Year 3 spellings", "Extras:"), ("Monday", "Tuesday")],
)
def test_headings_among_rows_of_words(read, headings):
    result = read("{}\ncold cord\n{}\ncard ward warm\n".format(*headings))
    assert result.words == ("cold", "cord", "card", "ward", "warm")
    assert [skipped.examples for skipped in result.skipped] == [headings]


def test_a_row_of_words_may_begin_with_a_name(read):
    assert len(read("cold cord card\nRome ward warm\nhead heal teal\n").words) == 9


def test_a_short_sentence_of_words(read):
    assert read("cat, cot and dog.").words == ("cat", "cot", "dog")


@pytest.mark.parametrize(
    ("heading", "word", "advice"),
    [
        (str.title, str.lower, "--no-names"),
        (str.upper, str.lower, "--no-names"),
        (str.upper, str.title, "#"),
        (str.title, str.upper, "#"),
    ],
)
def test_headings_that_could_be_words_are_named(read, heading, word, advice):
    one, two = heading("monday"), heading("tuesday")
    notice = read("\n".join([one, word("cat\ncot"), two, word("dog\ndot")])).report()[-1]
    assert f"(“{one}”, “{two}”)" in notice and advice in notice


@pytest.mark.parametrize("first_line", ["sep={}", '"SEP={}"'])
@pytest.mark.parametrize("separator", "~^!/;,\t")
def test_a_declared_separator_is_honoured(read, first_line, separator):
    result = read(first_line.format(separator) + "\n" + each("{w}" + separator + "{n}"))
    assert result.words == WORDS
    assert [skipped.reason for skipped in result.skipped] == ["header row"]


def test_word_heads_a_spreadsheet_column(read):
    result = read("word\n" + each("{w}"), "list.csv")
    assert result.words == WORDS
    assert result.skipped[0].examples == ("word",)


def test_a_few_phrases_are_not_definitions(read):
    result = read("ice cream\ncat\nhot dog\nhorse\nfull stop\n")
    assert result.words == ("cat", "horse")
    assert [(s.reason, s.count) for s in result.skipped] == [("phrases", 3)]


def pasted(text, answers=None):
    return read_list(text, answers or {}, False, False, Budget.unlimited())


# The text, its likeliest words, and the words after another option is chosen.
@pytest.mark.parametrize(
    ("text", "likeliest", "option", "other"),
    [
        ("Apple\nbanana\ncherry", "apple banana cherry", "A heading", "banana cherry"),
        ("dog cat pig\nhorse cow sheep", "dog cat pig horse cow sheep", "The first", "dog horse"),
        ("Dog cat pig\nhorse cow", "dog cat pig horse cow", "The first", "dog horse"),
        ("Pets,Colours\ncat,red\ndog,blue", "cat red dog blue", "Column 2", "red blue"),
        ("Pets,Colours\ncat,red\ndog,\nrat,\nmouse,", "cat red dog rat mouse", "Column 2", "red"),
        ("cat,chat\ndog,chien\nhorse,cheval", "cat dog horse", "Column 2", "chat chien cheval"),
        ("cat,chat\ndog,chien", "cat dog", "Every word", "cat chat dog chien"),
        ("English,French\ncat,chat\ndog,chien", "cat dog", "Columns", "cat chat dog chien"),
        ("word,mot\ncat,chat\ndog,chien", "cat dog", "Column 2", "chat chien"),
        ("cold warm\nhead tail", "cold warm head tail", "The first", "cold head"),
        ("ice cream\ncat\nhorse", "cat horse", "Every word", "ice cream cat horse"),
        (
            "Pets: cat, dog, rat\nHues: red, tan, blue",
            "cat dog rat red tan blue",
            "Column 1",
            "cat red",
        ),
        ("Animals\n\nHorse\nCat\nBee", "horse cat bee", "Part of", "animals horse cat bee"),
        ("cat noun\nrun verb", "cat noun run verb", "The first", "cat run"),
        ("word\tnoun\nwarm\tadjective", "warm", "Part of", "word warm"),
        ("ai: rain, tail\nee: feet, tree", "rain tail feet tree", "Words", "ai ee"),
        (
            "big: large, huge, vast\nwet: damp, moist, soggy",
            "large huge vast damp moist soggy",
            "Words",
            "big wet",
        ),
        ("le chat\nla main\nle pain", "chat main pain", "Every word", "le chat la main pain"),
        ("word\nhorse\ncat", "horse cat", "Part of", "word horse cat"),
        ('{"pets": ["cat", "dog"], "hues": ["red"]}', "cat dog red", "The keys", "pets hues"),
        ('[{"en": "cat", "fr": "chat"}, {"en": "a", "fr": "un"}]', "cat a", "Column 2", "chat un"),
    ],
)
def test_the_likeliest_reading_is_named_and_can_be_overruled(text, likeliest, option, other):
    result = pasted(text)
    assert result.words == tuple(likeliest.split()) and result.report()
    answers = {c.question: o for c in result.choices for o in c.options if o.startswith(option)}
    assert pasted(text, answers).words == tuple(other.split())


def test_hunspell_gives_stems_and_says_so(read):
    result = read("3\n\tA licence\ncat/S\ndog\nAC\\/DC/M\n", "en.dic")
    assert result.words == ("cat", "dog")
    assert "inflections" in result.notices[0]


def test_reference_files():
    if not (data := os.environ.get("WORDLADDER_REFERENCE_DATA")):
        pytest.skip("WORDLADDER_REFERENCE_DATA is not set")
    paths = list(Path(data, "list-files").iterdir())
    assert paths
    for path in paths:
        accented = ("café",) if path.name.startswith("accents") else ()
        expected = (*accented, "card", "cold", "cord", "ward", "warm", "word")
        assert read_word_file(path).words == expected, path.name


def test_a_few_words_for_each_day(read):
    assert read("Monday: cat, cot\nTuesday: dot, dog\n").words == ("cat", "cot", "dot", "dog")


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        ("pets cat cot  farm pig hen  hues red tan", "“pets”, “farm”, “hues”"),
        ("ANIMALS CAT DOG  COLOURS RED TAN", "“ANIMALS”, “COLOURS”"),
        ("Nature planet cat  Others bridge at", "“Nature”, “Others”"),
        ("planet  cat orange bridge", "“planet”"),
        ("word card cold", "“word”"),
    ],
)
def test_words_that_may_be_headings_are_kept_and_named(read, lines, named):
    result = read(lines.replace(" ", "\n"))
    assert result.words == tuple(lines.lower().split()) and f"({named})" in result.notices[0]


@pytest.mark.parametrize(
    "lines", ["food fool  foot fort", "ant bee  cat dingo", "cat elephant dog"]
)
def test_words_that_fit_their_list_are_not_named(read, lines):
    assert read(lines.replace(" ", "\n")).report() == []


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
@pytest.mark.parametrize("title", ["", "My list\n", "My list,,\n,,\n", "Exported,2024-01-05\n\n"])
def test_a_table_however_it_was_saved(read, separator, case, title):
    for gap in "", "\n", ",,\n":
        text = title + case("rank,word,count\n" + gap + each("{n},{w},{n}", "\n" + gap))
        assert read(text.replace(",", separator)).words == WORDS
