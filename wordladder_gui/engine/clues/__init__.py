"""How well a word fits a clue."""
