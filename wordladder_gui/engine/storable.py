"""What a dataclass tells the library's codec about how it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Self

Tiles = Annotated[str, "tiles"]
"""Letters with one code point each. They are stored as ordinary text."""

NOT_STORED = {"stored": False}
"""The metadata of a field that lasts only while the program runs."""


@dataclass(frozen=True)
class Storable:
    unknown: Mapping[str, object] = field(
        default_factory=dict, kw_only=True, compare=False, repr=False, metadata=NOT_STORED
    )
    """Stored fields that a later release added. They are written back as they were read."""

    def checked(self) -> Self:
        """Return the value that was just read, or raise ValueError if it makes no sense."""
        return self
