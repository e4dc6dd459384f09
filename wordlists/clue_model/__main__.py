"""Writes wordlists/data/matcher.npz."""

import argparse
from pathlib import Path

import numpy as np

from wordladder_gui.engine.clues.tokens import Tokens

from ..build import SOURCES
from .packing import packed
from .texts import company_kept, gather
from .training import model_vectors, trained

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--wordnet", type=Path, default=SOURCES / "usr/share/wordnet")
parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "data/matcher.npz")
arguments = parser.parse_args()
texts = gather(arguments.wordnet)
vocabulary, start = model_vectors()
np.savez_compressed(
    arguments.out,
    **packed(
        vocabulary,
        trained(start, texts, Tokens(vocabulary)),
        texts,
        company_kept(arguments.wordnet, texts),
    ),
)
