"""The window."""

import sys

# Python's own hashes serve for shuffling puzzles, so OpenSSL's 4 MB stay unloaded, as in a build.
sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
