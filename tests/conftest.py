import functools
import os
from pathlib import Path

import pytest
from hypothesis import settings

from wordladder_gui.engine import Lexicon

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
