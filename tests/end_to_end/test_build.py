import configparser
import shlex
import sys

import pytest

from .conftest import ROOT

pytestmark = pytest.mark.frozen
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about the Linux build")


def test_carries_every_licence(unpacked):
    wanted = {file.name for file in (ROOT / "resources/licences").iterdir()}
    assert {"Qt.txt", "Python.txt", "NumPy.txt", "PyInstaller.txt", "SCOWL.txt"} <= wanted
    assert wanted <= {file.name for file in unpacked.rglob("resources/licences/*")}


def test_has_the_plugins_that_fail_silently_and_none_that_is_gpl_only(unpacked):
    names = {file.stem.lower().removeprefix("lib") for file in unpacked.rglob("*")}
    assert {"qsvg", "qsvgicon", "qoffscreen"} <= names
    assert not [name for name in names if "virtualkeyboard" in name or "readline" in name]


@linux_only
def test_is_at_most_185_mb(unpacked):
    assert sum(file.lstat().st_size for file in unpacked.rglob("*")) <= 185_000_000


@linux_only
def test_carries_the_xcb_libraries_that_desktops_often_lack(unpacked):
    names = {file.name for file in unpacked.rglob("lib*")}
    assert {"libxcb-cursor.so.0", "libxcb-icccm.so.4", "libxkbcommon-x11.so.0"} <= names


@linux_only
def test_menu_entry_starts_the_program(unpacked, run, tmp_path):
    assert run(unpacked / "WordLadder/add-to-menu").returncode == 0
    file = configparser.ConfigParser(interpolation=None)
    file.read(tmp_path / ".local/share/applications/wordladder.desktop", "utf-8")
    entry = file["Desktop Entry"]
    assert run(*shlex.split(entry["Exec"]), "--version").stdout.startswith("Word Ladder ")
    with open(entry["Icon"], "rb") as icon:
        assert icon.read(4) == b"\x89PNG"
