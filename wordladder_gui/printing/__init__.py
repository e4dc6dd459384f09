"""Draws pages with Qt's painter and no widgets."""
