"""Drop puzzles: short clued chains whose spare letters spell words down the columns."""
