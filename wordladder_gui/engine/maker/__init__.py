"""New puzzles, and what is printed with them."""
