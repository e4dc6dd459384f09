"""Wraps what build.spec left in dist/ in an installer, in dist/installers/."""

import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from platform import machine

ROOT = Path(__file__).resolve().parents[1]
DIST, RESOURCES = ROOT / "dist", ROOT / "resources"
FOLDER, APP, OUT = DIST / "WordLadder", DIST / "Word Ladder.app", DIST / "installers"
VERSION = runpy.run_path(str(ROOT / "wordladder_gui/__init__.py"))["__version__"]

CONTROL = """\
Package: wordladder
Version: {version}
Architecture: {architecture}
Maintainer: The Word Ladder authors <wordladder@example.invalid>
Installed-Size: {kilobytes}
Depends: {depends}
Recommends: libcups2, libwayland-client0, libwayland-cursor0, fonts-dejavu-core
Section: games
Priority: optional
Description: solve word ladders, explore chop trees and make new puzzles
 In a word ladder, one word becomes another a letter at a time. This program
 solves them, lets you play them, and prints new ones as worksheets.
"""
# Qt carries on without these when the system lacks their libraries.
OPTIONAL = "wayland", "gtk3", "cups"


def call(*command, **options):
    if not shutil.which(command[0]):
        sys.exit(f"Cannot make the installer: {command[0]} is not on the PATH.")
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)
    return done.stdout.strip()


def size_in_kilobytes(folder):
    return sum(file.lstat().st_size for file in folder.rglob("*")) // 1024


def debian_dependencies(work, program):
    """The packages that hold the system libraries which the build links to."""
    libraries = [file for file in program.rglob("*.so*") if not file.is_symlink()]
    needed = [
        file
        for file in libraries
        if not any(part in str(file.relative_to(program)).lower() for part in OPTIONAL)
    ]
    (work / "debian/control").touch()
    search = {f"-l{file.parent}" for file in libraries}
    command = ["dpkg-shlibdeps", "-O", "--ignore-missing-info", *sorted(search)]
    return call(*command, program / "WordLadder", *needed, cwd=work).partition("=")[2]


def deb(work):
    os.umask(0o022)
    tree = work / "debian/wordladder"
    program = tree / "usr/lib/wordladder"
    for_archive = shutil.ignore_patterns("add-to-menu", "wordladder.desktop", "wordladder.png")
    shutil.copytree(FOLDER, program, symlinks=True, ignore=for_archive)
    for source, target in (
        (RESOURCES / "wordladder.desktop", "applications/wordladder.desktop"),
        (RESOURCES / "icon.svg", "icons/hicolor/scalable/apps/wordladder.svg"),
        (RESOURCES / "icon.png", "icons/hicolor/256x256/apps/wordladder.png"),
        (ROOT / "LICENSE", "doc/wordladder/copyright"),
    ):
        call("install", "-D", source, "--mode=644", tree / "usr/share" / target)
    (tree / "usr/share/doc/wordladder/licences").symlink_to("../../../lib/wordladder/licences")
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/wordladder").symlink_to("../lib/wordladder/WordLadder")
    # Every user must be able to run it, whatever the builder's umask was.
    call("chmod", "-R", "u=rwX,go=rX", tree)

    (tree / "DEBIAN").mkdir()
    architecture = call("dpkg", "--print-architecture")
    control = CONTROL.format(
        version=VERSION,
        architecture=architecture,
        kilobytes=size_in_kilobytes(tree),
        depends=debian_dependencies(work, program),
    )
    (tree / "DEBIAN/control").write_text(control, "utf-8")
    file = OUT / f"wordladder_{VERSION}_{architecture}.deb"
    # Level 2 is several times quicker than the default, for a slightly larger file.
    call("dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", tree, file)
    return file


def setup_exe():
    file = OUT / f"WordLadder-{VERSION}-setup.exe"
    values = {
        "VERSION": VERSION,
        "FOLDER": FOLDER,
        "KILOBYTES": size_in_kilobytes(FOLDER),
        "ICON": RESOURCES / "icon.ico",
        "OUT": file,
    }
    defines = (f"-D{name}={value}" for name, value in values.items())
    call("makensis", "-WX", *defines, ROOT / ".packaging/installer.nsi")
    return file


def dmg(work):
    file = OUT / f"WordLadder-{VERSION}-macos-{machine()}.dmg"
    # ditto keeps the bundle's links and signature.
    call("ditto", APP, work / APP.name)
    (work / "Applications").symlink_to("/Applications")
    call("hdiutil", "create", "-volname", APP.stem, "-srcfolder", work, "-format", "UDZO", file)
    return file


if not FOLDER.is_dir():
    sys.exit("Cannot make the installer: build the app first.")
shutil.rmtree(OUT, ignore_errors=True)
OUT.mkdir()
with tempfile.TemporaryDirectory() as work:
    # The build decides, not this system, so that Linux can wrap a Windows build.
    if (FOLDER / "WordLadder.exe").exists():
        made = setup_exe()
    elif APP.exists():
        made = dmg(Path(work))
    else:
        made = deb(Path(work))
print(f"Made {made}")
