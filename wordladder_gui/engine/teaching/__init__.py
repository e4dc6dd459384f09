"""Holds the two plain searches that How it works shows."""
