"""Lays the table and the texts out as the arrays that the matcher reads."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordladder_gui.engine import Lexicon
from wordladder_gui.engine.clues.grammar import Form, form_of, shape_of
from wordladder_gui.engine.clues.matcher import PAIRS
from wordladder_gui.engine.clues.tokens import Tokens

from .texts import OURS, OURS_OF_STEM, Company, Texts

# Five bits a number lose little, and leave the table half the size once compressed.
_LARGEST_ENTRY = 15
_MOST_TOKENS = 18
_ABOUT = np.dtype(
    [("texts", "u2"), ("norm", "f2"), ("beside", "u2"), ("form", "u1"), ("grade", "u1")]
)


def packed(
    vocabulary: list[str], vectors: NDArray[np.float32], texts: Texts, company: Company
) -> dict[str, Any]:
    # Commonest first, so that the high bytes of their numbers compress well.
    every = chain.from_iterable(map(Tokens(vocabulary), chain.from_iterable(texts.values())))
    order = np.argsort(-np.bincount([*every], minlength=len(vocabulary)), kind="stable")
    vocabulary, vectors = [vocabulary[number] for number in order], vectors[order]
    scales = np.abs(vectors).max(axis=1) / _LARGEST_ENTRY
    table = np.round(vectors / scales[:, None]).astype(np.int8)
    vectors, tokens = table * scales[:, None], Tokens(vocabulary)
    groups: dict[int, dict[str, list[tuple[list[int], int]]]] = defaultdict(dict)
    holders = np.ones(len(vocabulary))
    for key, known in texts.items():
        if cut := cut_texts(known, tokens):
            groups[PAIRS if " " in key else len(key)][key] = cut
            holders[list({token for numbers, _ in cut for token in numbers})] += 1
    arrays = {
        "vocabulary": np.frombuffer(" ".join(vocabulary).encode(), np.uint8),
        "table": table,
        "scales": scales,
        "rarity": np.log(len(texts) / holders).astype(np.float32),
        "agreement": _agreement(texts),
    }
    for number, group in groups.items():
        parts = group_arrays(group, vectors, company, _form_and_grade)
        arrays |= {f"{name} {number}": array for name, array in parts}
    return arrays


def cut_texts(known: dict[str, int], tokens: Tokens) -> list[tuple[list[int], int]]:
    # A sum has no order, and sorted tokens compress better.
    cut = [(sorted(tokens(text)[:_MOST_TOKENS]), kind) for text, kind in known.items()]
    return [text for text in cut if text[0]]


def _form_and_grade(key: str) -> tuple[Form, int]:
    if " " in key:
        return Form.PLAIN, 0
    return form_of(key), int(Lexicon.bundled("large").facts(key)["grade"])


def group_arrays(
    group: dict[str, list[tuple[list[int], int]]],
    vectors: NDArray[np.float32],
    company: Company,
    form_and_grade: Callable[[str], tuple[Form, int]],
) -> Iterator[tuple[str, NDArray[Any]]]:
    norms, about = [], []
    for key, texts in group.items():
        sums = np.array([vectors[numbers].sum(axis=0) for numbers, _ in texts])
        norms.append(np.linalg.norm(sums, axis=1))
        whole = np.linalg.norm((sums / norms[-1][:, None]).sum(axis=0))
        about.append((len(texts), whole, len(company[key]), *form_and_grade(key)))
    every = [*chain.from_iterable(group.values())]
    yield "keys", np.array(list(group), bytes)
    yield "about", np.array(about, _ABOUT)
    yield (
        "tokens",
        np.array(np.divmod([token for numbers, _ in every for token in numbers], 256), np.uint8),
    )
    yield "beside", np.array([code for key in group for code in sorted(company[key])], np.uint16)
    yield "sizes", np.array([len(numbers) for numbers, _ in every], np.uint8)
    yield "norms", np.concatenate(norms).astype(np.float16)
    yield "ours", np.array([kind in (OURS, OURS_OF_STEM) for _, kind in every])


def _agreement(texts: Texts) -> NDArray[np.float32]:
    """How much likelier each form of word is, given a clue's shape, among our own clues."""
    seen = np.ones((len(Form),) * 3)
    for key, known in texts.items():
        for text, kind in known.items():
            if kind == OURS and " " not in key:
                seen[*shape_of(text), form_of(key)] += 1
    usual = seen.sum(axis=(0, 1)) / seen.sum()
    ratios: NDArray[np.float32] = np.log(seen / seen.sum(axis=2, keepdims=True) / usual)
    return ratios.astype(np.float32)
