"""Answers questions about a whole list."""
