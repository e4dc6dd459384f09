"""Imports and builds a page's contents when first wanted, which keeps the launch quick."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from .controls import column

Contents = TypeVar("Contents", bound=QWidget)


class OnDemand(QWidget, Generic[Contents]):
    def __init__(self, build: Callable[[], Contents]) -> None:
        super().__init__()
        self._build = build

    @cached_property
    def contents(self) -> Contents:
        contents = self._build()
        layout = column(contents)
        self.setLayout(layout)
        contents.show()
        layout.activate()  # the page may be showing already
        return contents

    def showEvent(self, event: QShowEvent) -> None:
        _ = self.contents
