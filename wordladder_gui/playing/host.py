"""What this layer needs from the program round it."""

from collections.abc import Callable
from datetime import date
from typing import Protocol, TypeVar

from ..engine import Budget, Lexicon
from ..library.library import Library

Result = TypeVar("Result")


class Host(Protocol):
    library: Library
    list_id: str
    today: date

    @property
    def wants_help(self) -> bool:
        """Whether No help was last switched off."""

    def run(
        self,
        key: str,
        work: Callable[[Lexicon, Budget], Result],
        on_done: Callable[[Result], object],
        *,
        label: str = ...,
        on_failed: Callable[[str], object] | None = None,
    ) -> None:
        """Do `work` on a worker, in place of any with the same key, and call back on this thread.

        `on_failed` gets a sentence if the work is refused, breaks, or is cancelled by the user.
        """

    def cancel(self, *keys: str) -> None: ...

    def tell(self, news: str) -> None:
        """Show a passing remark, such as why a key was refused."""
