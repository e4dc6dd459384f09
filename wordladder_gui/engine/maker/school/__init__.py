"""Makes puzzles for the classroom: school ladders, and ladders of spellings."""
