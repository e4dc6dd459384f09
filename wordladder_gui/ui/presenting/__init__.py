"""A puzzle, a chop tree or a worksheet on the whole screen, revealed a step at a time."""
