"""The middle layer: it owns the puzzles in play, between the window and the games. No Qt."""
