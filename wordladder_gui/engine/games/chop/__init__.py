"""The chop game: find every word in a word's tree, or grow a word one letter at a time."""
