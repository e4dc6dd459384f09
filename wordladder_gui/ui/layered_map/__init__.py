"""Words in layers, joined by lines: the map of both the ladders and the chop tree."""

from .layout import Layout, lay_out
from .panel import MapPanel

__all__ = ["Layout", "MapPanel", "lay_out"]
