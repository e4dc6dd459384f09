import functools
import json
import os
import random
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from wordladder_gui.cli import run
from wordladder_gui.engine import Lexicon
from wordladder_gui.engine.words.letters import NO_LIST, use_alphabet

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_alphabet_in_use():
    use_alphabet(NO_LIST)


@pytest.fixture(autouse=True)
def _same_puzzles_in_every_run(monkeypatch):
    """Surprises and unseeded puzzles still differ each time, but come from a fixed series."""
    random.seed(0)
    monkeypatch.setattr("secrets.randbelow", random.randrange)


@pytest.fixture(scope="session")
def reference_data():
    folder = os.environ.get("WORDLADDER_REFERENCE_DATA")
    if not folder:
        pytest.skip("WORDLADDER_REFERENCE_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def reference(reference_data):
    """reference("enable") is that list as a Lexicon."""

    @functools.cache
    def load(name):
        return Lexicon.from_words((reference_data / f"{name}.txt").read_text().split(), name)

    return load


@pytest.fixture(scope="session")
def british():
    return Lexicon.bundled("british")


@pytest.fixture
def room_for():
    """Within `with room_for(size)`, no file can grow past that, as on a nearly full disk."""
    resource = pytest.importorskip("resource")

    @contextmanager
    def limit(size):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)

    return limit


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
