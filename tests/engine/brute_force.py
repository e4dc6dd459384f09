"""Ladders by exhaustive search. It shares no code with the engine."""

import itertools
import re

from wordladder_gui.engine import Lexicon
from wordladder_gui.engine.words.familiarity import plain_facts
from wordladder_gui.engine.words.table import WordTable


def is_step(a, b, moves=("change",)):
    def without_one(word):
        return {"".join(sorted(word[:i] + word[i + 1 :])) for i in range(len(word))}

    if "change-rearrange" in moves and sorted(a) != sorted(b) and without_one(a) & without_one(b):
        return True
    if "add-rearrange" in moves and any(
        "".join(sorted(x)) in without_one(y) for x, y in ((a, b), (b, a))
    ):
        return True
    if len(a) == len(b):
        different = sum(x != y for x, y in zip(a, b, strict=True))
        if different == 2 and "change-two" in moves:
            return True
        if different == 1:
            return "change" in moves
        return different > 0 and sorted(a) == sorted(b) and "rearrange" in moves
    short, long = sorted((a, b), key=len)
    letters = itertools.combinations(long, len(long) - 1)
    return "add-remove" in moves and tuple(short) in letters


def all_ladders(words, start, end, rungs, *, moves=("change",), via=(), banned=()):
    patterns = [re.compile(rung.replace("?", ".").replace("*", ".*")) for rung in rungs]
    usable = set(words) - set(banned) - {start, end}
    near = {a: [b for b in usable if is_step(a, b, moves)] for a in usable | {start}}
    paths = [(start,)]
    for pattern in patterns:
        paths = [
            (*path, word)
            for path in paths
            for word in near[path[-1]]
            if word not in path and pattern.fullmatch(word)
        ]
    return [
        (*path, end)
        for path in paths
        if start != end
        and is_step(path[-1], end, moves)
        and tuple(word for word in path if word in via) == tuple(via)
    ]


def best_first(ladders, facts):
    def key(ladder):
        inner = [facts[word] for word in ladder[1:-1]]
        grades = sorted((9 if f["double"] else f["grade"] for f in inner), reverse=True)
        return grades, sum(f["rank"] for f in inner), ladder

    return sorted(ladders, key=key)


def random_graded_list(rng, lengths=(3,), alphabet="abc", most=14):
    """A small Lexicon with random grades, and those grades as plain dicts."""
    pool = ["".join(p) for n in lengths for p in itertools.product(alphabet, repeat=n)]
    facts = {
        word: {
            "grade": rng.choice([0, 0, 0, 2, 3, 8]),
            "rank": rng.choice([0, 0, 1, 99_999]),
            "double": rng.random() < 0.1,
            "s_form": rng.random() < 0.15,
        }
        for word in rng.sample(pool, rng.randint(4, most))
    }

    def table(length):
        words = sorted(word for word in facts if len(word) == length)
        records = plain_facts(len(words))
        for name in ("grade", "rank", "double", "s_form"):
            records[name] = [facts[word][name] for word in words]
        return WordTable(length, words, records)

    return Lexicon("random", lengths, table, is_english=False), facts, pool


def diamonds(count, width=3):
    """A list with width ** count shortest ladders, as (words, start, end)."""
    letters = [chr(0x4E00 + i) for i in range((count + 2) * (width + 2))]
    words, current = [], letters[:2]
    for n in range(count):
        *middles, first, second = letters[2 + n * (width + 2) : 2 + (n + 1) * (width + 2)]
        words.append("".join(current))
        words += [middle + other for middle in middles for other in (current[1], second)]
        current = [first, second]
    return [*words, "".join(current)], words[0], "".join(current)
