"""Reads puzzles as people write them down, and writes text that reads back the same."""
