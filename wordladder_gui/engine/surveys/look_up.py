"""Finds what a list knows about one word, and which of its words fit a pattern."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import merge
from itertools import islice

import numpy as np

from ..arrays import Ints
from ..budget import Budget
from ..graph.traversal import Network
from ..graph.word_graph import Graph, graph_of
from ..ladder.pattern import UNKNOWN, UNKNOWN_MARKS
from ..limits import BadInput
from ..words import glossary
from ..words.familiarity import RAREST_EVERYDAY_GRADE, RAREST_USUAL_GRADE, most_familiar_first
from ..words.letters import typed_word
from ..words.lexicon import Lexicon
from ..words.spelling import suggest_spelling
from ..words.table import WordTable

MOST_WORDS_SHOWN = 20_000
_ANY_RUN = "*"
_WILDCARDS = UNKNOWN_MARKS + _ANY_RUN


@dataclass(frozen=True)
class Words:
    """There are `count` words in all, and `shown` has the first of them alphabetically."""

    count: int
    shown: tuple[str, ...]
    less_familiar: frozenset[str]


@dataclass(frozen=True)
class Matches:
    pattern: str
    words: Words


@dataclass(frozen=True)
class Entry:
    """Describes a word. If it is unlisted, `group` has the words that ladders from it can reach."""

    word: str
    is_listed: bool
    standing: str
    """This sentence says how familiar the word is, or why it is not listed."""
    suggestion: str | None
    senses: tuple[str, ...]
    neighbours: Words
    group: Words
    steps_to_furthest: int
    furthest: tuple[str, ...]
    """These words are the furthest from it, most familiar first."""


def look_up(lexicon: Lexicon, text: str, budget: Budget) -> Entry | Matches:
    """Return a word's Entry or a pattern's Matches. ?, . and _ are a letter; * is any number."""
    word = typed_pattern(lexicon, text)
    if UNKNOWN in word or _ANY_RUN in word:
        return _matches(lexicon, word, budget)
    graph = graph_of(lexicon, len(word), budget=budget)
    is_listed = word in graph.index
    neighbours = np.array(graph.one_step_from(word), np.intp)
    sources = np.array([graph.index[word]]) if is_listed else neighbours
    steps = Network(graph.starts, graph.neighbours).distances(sources, budget.for_work_that_ends())
    group = np.flatnonzero(steps >= 0)
    if not is_listed:
        steps[group] += 1
    most = int(steps.max(initial=0))
    furthest = np.flatnonzero((steps == most) & (most > 0))
    furthest = furthest[most_familiar_first(graph.facts[furthest])]
    return Entry(
        word,
        is_listed,
        _standing(lexicon, word),
        suggest_spelling(lexicon, word),
        glossary.senses(word) if lexicon.is_english else (),
        _words(graph, neighbours),
        _words(graph, group),
        most,
        tuple(graph.words[number] for number in furthest[:MOST_WORDS_SHOWN].tolist()),
    )


def typed_pattern(lexicon: Lexicon, text: str) -> str:
    try:
        word = typed_word(lexicon.alphabet.read(text), "word", _WILDCARDS)
        return lexicon.spell(re.sub(f"[{UNKNOWN_MARKS}]", UNKNOWN, word))
    except BadInput as error:
        if set(text).isdisjoint(_WILDCARDS):
            raise
        hint = "A pattern can also have ? for one letter, and * for any number."
        raise BadInput(f"{error} {hint}", "word") from None


def fitting(lexicon: Lexicon, pattern: str, budget: Budget) -> Iterator[tuple[WordTable, Ints]]:
    """Yield the words that fit, by their places in each length's table."""
    fewest = len(pattern.replace(_ANY_RUN, ""))
    for length in lexicon.lengths:
        if length == fewest or (length > fewest and _ANY_RUN in pattern):
            budget.check_cancelled()
            table = lexicon.table(length)
            yield table, _fitting(table, pattern, length - fewest)


def _matches(lexicon: Lexicon, pattern: str, budget: Budget) -> Matches:
    found = [_words(*each) for each in fitting(lexicon, pattern, budget)]
    shown = tuple(islice(merge(*(words.shown for words in found)), MOST_WORDS_SHOWN))
    rare = frozenset(word for words in found for word in words.less_familiar).intersection(shown)
    return Matches(pattern, Words(sum(words.count for words in found), shown, rare))


def _fitting(table: WordTable, pattern: str, spare: int) -> Ints:
    """Return the places of the words that fit, where the stars take `spare` letters in all."""
    codes = table.codes()
    fits = np.zeros((len(table), spare + 1), bool)
    fits[:, 0] = True
    place = 0
    for letter in pattern:
        if letter == _ANY_RUN:
            fits = np.logical_or.accumulate(fits, axis=1)
            continue
        if letter != UNKNOWN:
            # Use uint32, as NumPy 2.1 crashes on comparing a slice with an int too big for it.
            fits &= codes[:, place : place + spare + 1] == np.uint32(ord(letter))
        place += 1
    return np.flatnonzero(fits[:, spare])


def _words(source: WordTable | Graph, numbers: Ints) -> Words:
    first = numbers[:MOST_WORDS_SHOWN]
    rare = first[source.facts["grade"][first] > RAREST_EVERYDAY_GRADE]
    spelling = source.words.__getitem__
    return Words(
        len(numbers), tuple(map(spelling, first.tolist())), frozenset(map(spelling, rare.tolist()))
    )


def _standing(lexicon: Lexicon, word: str) -> str:
    if word not in lexicon:
        if lexicon.has(word):
            return "This word is never suggested, but it is accepted when you type it."
        if lexicon.wider is not None and lexicon.wider.has(word):
            return f"Not in this word list, but it is in the {lexicon.wider.title}."
        return "Not in this word list."
    if not lexicon.is_english:
        return "In this word list, which has no meanings and counts all its words as familiar."
    grade = lexicon.facts(word)["grade"]
    if grade <= RAREST_EVERYDAY_GRADE:
        return "An everyday word."
    return "A less familiar word." if grade <= RAREST_USUAL_GRADE else "A rare word."
