"""Writes wordlists/data/matcher.npz."""

import argparse
from pathlib import Path

import numpy as np

from wordladder_gui.engine.clues.tokens import Tokens

from ..build import SOURCES
from .packing import packed
from .texts import company_kept, gather

_SHIPPED = Path(__file__).parents[1] / "data/matcher.npz"
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--wordnet", type=Path, default=SOURCES / "usr/share/wordnet")
parser.add_argument("--out", type=Path, default=_SHIPPED)
parser.add_argument("--retrain", action="store_true", help="train a new table of tokens too")
arguments = parser.parse_args()
texts = gather(arguments.wordnet)
if arguments.retrain:
    from .training import model_vectors, trained  # which needs PyTorch

    vocabulary, start = model_vectors()
    vectors = trained(start, texts, Tokens(vocabulary))
else:
    shipped = np.load(_SHIPPED)
    vocabulary = shipped["vocabulary"].tobytes().decode().split()
    vectors = shipped["table"] * shipped["scales"][:, None]
company = company_kept(arguments.wordnet, texts)
np.savez_compressed(arguments.out, **packed(vocabulary, vectors, texts, company))
