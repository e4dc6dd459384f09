"""The ladder game: one word a row, each a step from the last."""
