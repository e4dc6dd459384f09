"""Finds the chop chains of one word, their map, and the records of a whole list."""

from .maps import chain_through, chop_map
from .records import ChopRecords, chop_records, surprise
from .tree import Chain, ChopTree, chop_tree, grow_tree

__all__ = [
    "Chain",
    "ChopRecords",
    "ChopTree",
    "chain_through",
    "chop_map",
    "chop_records",
    "chop_tree",
    "grow_tree",
    "surprise",
]
