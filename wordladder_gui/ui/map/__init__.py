"""Draws words in layers, joined by lines: the maps of ladders and of chops, and the chop tree."""

from .describing import describe
from .panel import MapPanel

__all__ = ["MapPanel", "describe"]
