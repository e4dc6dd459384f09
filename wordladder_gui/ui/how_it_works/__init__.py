"""Holds the window that plays backtracking and breadth-first search side by side."""
