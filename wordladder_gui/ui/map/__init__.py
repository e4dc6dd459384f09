"""Draws words in layers, joined by lines: the map of both the ladders and the chop tree."""

from ...engine.maps.layout import Layout, lay_out
from .describing import describe
from .panel import MapPanel

__all__ = ["Layout", "MapPanel", "describe", "lay_out"]
