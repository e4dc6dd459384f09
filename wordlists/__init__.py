"""Builds the bundled word lists and meanings in data/. See docs/word-data.md."""
