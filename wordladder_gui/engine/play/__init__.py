"""The rules of the game: plain functions over an Attempt."""
