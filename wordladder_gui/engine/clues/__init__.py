"""Judges how well a word fits a clue."""
