"""Draws words in layers, joined by lines: the map of both the ladders and the chop tree."""

from .describing import describe
from .layout import Layout, lay_out
from .panel import MapPanel

__all__ = ["Layout", "MapPanel", "describe", "lay_out"]
