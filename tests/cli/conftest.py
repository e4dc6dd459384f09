import json
from dataclasses import dataclass

import pytest

from wordladder_gui.cli import run


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def wordladder(capsys):
    """wordladder("solve", "cold", "warm") runs the command in this process."""

    def call(*arguments):
        try:
            code = run([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        return Ran(code, *capsys.readouterr())

    return call
