"""The Chop tree tab."""
