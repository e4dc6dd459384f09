"""Files that go to another computer: one puzzle, one worksheet, or a whole library."""
