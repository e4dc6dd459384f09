"""Words in layers with the links between them, and how to set them out."""
