"""Where files are: those that ship with the program, and the user's own."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def shipped(folder: str, *parts: str) -> Path:
    """A path under resources/ or wordlists/.

    A wheel or a frozen build holds those folders inside the package; a checkout, beside it.
    """
    root = _PACKAGE if (_PACKAGE / folder).is_dir() else _PACKAGE.parent
    return root.joinpath(folder, *parts)


def data_folder() -> Path:
    """Where the user's library and the error log are."""
    if chosen := os.environ.get("WORDLADDER_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("WordLadder", appauthor=False)
