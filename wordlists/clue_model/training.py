"""Makes the table of token vectors: from a sentence model, then trained on our own texts."""

import random
import re
from collections.abc import Callable
from itertools import accumulate, chain

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from .texts import NAME, OURS, OURS_OF_STEM, PHRASE, Texts

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_DIMENSIONS = 256
_STEPS = 200  # more would fit our own texts better, and other people's worse
_WORDS_A_STEP = 384
_TEXTS_A_WORD = 14
_SHARPNESS = 14.0
_RATE = 0.006
_SMOOTHING = 1e-3


def model_vectors() -> tuple[list[str], torch.Tensor]:
    """Each of the model's English tokens, run through it alone."""
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL)
    numbers = tokenizer.get_vocab()
    vocabulary = sorted(filter(re.compile(r"(##)?([a-z]+|[0-9]{1,2})|[_!?]").fullmatch, numbers))
    alone = [[tokenizer.cls_token_id, numbers[each], tokenizer.sep_token_id] for each in vocabulary]
    with torch.no_grad():
        parts = [model(part).last_hidden_state.mean(1) for part in torch.tensor(alone).split(1024)]
    return vocabulary, torch.cat(parts)


def trained(
    start: torch.Tensor, texts: Texts, tokens: Callable[[str], list[int]]
) -> NDArray[np.float32]:
    """Each of a word's texts learns to pick that word, by its other texts, out of a crowd."""
    torch.manual_seed(0)
    rng = random.Random(0)
    words = [
        [(numbers, kind) for text, kind in known.items() if (numbers := tokens(text))]
        for known in texts.values()
        if NAME in known.values() and OURS_OF_STEM not in known.values() and len(known) > 2
    ]
    counts = torch.bincount(
        torch.tensor([n for w in words for text, _ in w for n in text]), minlength=len(start)
    )
    centred = start - start.mean(0)
    reduced = centred @ torch.linalg.svd(centred, full_matrices=False).Vh[:_DIMENSIONS].T
    # Common tokens count for less from the start, and training moves each vector and its weight.
    table = functional.normalize(reduced, dim=1).requires_grad_()
    weights = (_SMOOTHING / (_SMOOTHING + counts / counts.sum())).log()[:, None].requires_grad_()
    optimiser = torch.optim.SparseAdam(
        [{"params": [table]}, {"params": [weights], "lr": 0.01}], _RATE / 4
    )
    shares = list(accumulate(1 + sum(kind == OURS for _, kind in word) for word in words))
    for _ in range(_STEPS):
        crowd = dict.fromkeys(rng.choices(range(len(words)), cum_weights=shares, k=_WORDS_A_STEP))
        chosen = [
            (owner, *text)
            for owner, word in enumerate(crowd)
            for text in rng.sample(words[word], min(len(words[word]), _TEXTS_A_WORD))
        ]
        owners, kinds = (torch.tensor([each[part] for each in chosen]) for part in (0, 2))
        used, places = torch.tensor([*chain.from_iterable(text for _, text, _ in chosen)]).unique(
            return_inverse=True
        )
        offsets = torch.tensor([0, *accumulate(len(text) for _, text, _ in chosen)][:-1])
        rows = (
            functional.embedding(used, table, sparse=True)
            * functional.embedding(used, weights, sparse=True).exp()
        )
        vectors = functional.normalize(functional.embedding_bag(places, rows, offsets), dim=1)
        asked = torch.nonzero(
            (kinds == OURS)
            | ((kinds != NAME) & (kinds != PHRASE) & (torch.rand(len(kinds)) < 0.15))
        )[:1024, 0]
        likeness = (_SHARPNESS * vectors @ vectors[asked].T).exp()
        likeness = likeness * (torch.arange(len(chosen))[:, None] != asked)
        by_word = torch.zeros(len(crowd), len(asked)).index_add(0, owners, likeness)
        loss = functional.cross_entropy((by_word.T + 1e-9).log(), owners[asked])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    result: NDArray[np.float32] = (table * weights.exp()).detach().numpy()
    return result
