"""The chop game's board."""
