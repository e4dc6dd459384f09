"""The .deb, unpacked rather than installed, so that the tests leave this system as it was."""

import configparser
import re
import subprocess
import sys

import pytest

from wordladder_gui import __version__

from .conftest import ROOT, call

pytestmark = [
    pytest.mark.frozen,
    pytest.mark.skipif(sys.platform != "linux", reason="about the Debian package"),
]


def dpkg_deb(*arguments):
    return subprocess.check_output(["dpkg-deb", *arguments], text=True)


@pytest.fixture(scope="module")
def deb():
    files = list((ROOT / "dist/installers").glob(f"wordladder_{__version__}_*.deb"))
    assert files, "Run `make installer` first."
    return files[0]


def test_menu_entry_starts_the_program_and_has_an_icon(deb, run, tmp_path):
    call("dpkg-deb", "--extract", deb, tmp_path / "root")
    usr = tmp_path / "root/usr"
    file = configparser.ConfigParser(interpolation=None)
    file.read(usr / "share/applications/wordladder.desktop", "utf-8")
    entry = file["Desktop Entry"]
    assert "WARM" in run(usr / "bin" / entry["Exec"], "solve", "cold", "warm").stdout
    assert list(usr.glob(f"share/icons/hicolor/*/apps/{entry['Icon']}.png"))


def test_depends_on_the_desktops_libraries_but_not_on_those_it_can_do_without(deb):
    depends = set(re.findall(r"\blib[\w.+-]+", dpkg_deb("--field", deb, "Depends")))
    assert {"libc6", "libegl1", "libfontconfig1", "libx11-xcb1"} <= depends
    assert not [name for name in depends if re.search("gtk|cups|wayland|qt", name)]


def test_files_are_roots_and_everyone_can_read_but_not_change_them(deb):
    kinds = {tuple(line.split()[:2]) for line in dpkg_deb("--contents", deb).splitlines()}
    modes = "drwxr-xr-x", "-rwxr-xr-x", "-rw-r--r--", "lrwxrwxrwx"
    assert kinds == {(mode, "root/root") for mode in modes}
