"""One ladder or chop tree on the whole screen, revealed a step at a time."""
