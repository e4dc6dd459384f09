"""Where the files that ship with the program are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def shipped(folder: str, *parts: str) -> Path:
    """A path under resources/ or wordlists/.

    A wheel or a frozen build holds those folders inside the package; a checkout, beside it.
    """
    root = _PACKAGE if (_PACKAGE / folder).is_dir() else _PACKAGE.parent
    return root.joinpath(folder, *parts)
