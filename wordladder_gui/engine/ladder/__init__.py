"""Puzzles, and the ladders that complete them."""
