"""Pages, drawn with Qt's painter and no widgets."""
