"""Puzzles as text: reading what people write down, and writing what reads back the same."""
