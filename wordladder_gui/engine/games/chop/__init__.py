"""The chop game: a word loses, or gains, one letter at a time."""
