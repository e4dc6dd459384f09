"""The rules of each kind of puzzle, as pure functions. `game.py` has what they must provide."""
