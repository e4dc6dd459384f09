import configparser
import shlex
import sys
import tomllib
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PySide6.QtCore import qVersion

from .conftest import ROOT

pytestmark = pytest.mark.frozen
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about the Linux build")


def test_carries_every_licence(unpacked):
    wanted = {file.name for file in (ROOT / "resources/licences").iterdir()}
    assert {"Qt.txt", "Python.txt", "NumPy.txt", "PyInstaller.txt", "SCOWL.txt"} <= wanted
    assert wanted <= {file.name for file in unpacked.rglob("resources/licences/*")}


def with_their_own(requirements):
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            yield canonicalize_name(requirement.name)
            yield from with_their_own(requires(requirement.name) or [])


def test_every_dependency_has_a_notice(unpacked):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    notices = {canonicalize_name(file.stem) for file in unpacked.rglob("resources/licences/*")}
    under_qt = {"pyside6-essentials", "shiboken6"}
    assert set(with_their_own(project["dependencies"])) - notices - under_qt == set()


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("Qt", [f"Qt {qVersion()} ", f"/{qVersion()}/submodules/", "LESSER GENERAL PUBLIC"]),
        ("Qt-libraries", ["PCRE2", "HarfBuzz", "MD4C"]),
        ("Python-libraries", ["expat", "libmpdec"]),
    ],
)
def test_notices_say_what_is_inside_qt_and_python(unpacked, name, phrases):
    text = next(unpacked.rglob(f"resources/licences/{name}.txt")).read_text("utf-8")
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_has_the_plugins_that_fail_silently_and_none_that_is_gpl_only(unpacked):
    names = {file.stem.lower().removeprefix("lib") for file in unpacked.rglob("*")}
    assert {"qsvg", "qsvgicon", "qoffscreen"} <= names
    assert not [name for name in names if "virtualkeyboard" in name or "readline" in name]


@linux_only
def test_is_at_most_190_mb(unpacked):
    assert sum(file.lstat().st_size for file in unpacked.rglob("*")) <= 190_000_000


@linux_only
def test_carries_the_xcb_libraries_that_desktops_often_lack(unpacked):
    names = {file.name for file in unpacked.rglob("lib*")}
    assert {"libxcb-cursor.so.0", "libxcb-icccm.so.4", "libxkbcommon-x11.so.0"} <= names


@linux_only
def test_follows_a_gtk_theme_with_the_desktops_own_gtk(unpacked):
    assert [file.name for file in unpacked.rglob("lib*g[dt]k*")] == ["libqgtk3.so"]


@linux_only
def test_menu_entry_starts_the_program(unpacked, run, tmp_path):
    assert run(unpacked / "WordLadder/add-to-menu").returncode == 0
    file = configparser.ConfigParser(interpolation=None)
    file.read(tmp_path / ".local/share/applications/wordladder.desktop", "utf-8")
    entry = file["Desktop Entry"]
    assert run(*shlex.split(entry["Exec"]), "--version").stdout.startswith("Word Ladder ")
    with open(entry["Icon"], "rb") as icon:
        assert icon.read(4) == b"\x89PNG"
