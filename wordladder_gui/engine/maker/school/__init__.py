"""This package makes puzzles for the classroom: school ladders, and ladders of spellings."""

from .ladders import make_school_ladders

__all__ = ["make_school_ladders"]
