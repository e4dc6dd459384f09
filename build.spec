"""PyInstaller's recipe for Linux, Windows and macOS. See docs/building.md."""

import argparse
import re
import runpy
import shutil
import subprocess
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from platform import machine

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports
from PySide6 import QtCore

ROOT, DIST, WORK = (Path(CONF[key]) for key in ("specpath", "distpath", "workpath"))
PACKAGE, RESOURCES = ROOT / "wordladder_gui", ROOT / "resources"
VERSION = runpy.run_path(str(PACKAGE / "__init__.py"))["__version__"]
LINUX, WINDOWS, MACOS = (sys.platform == name for name in ("linux", "win32", "darwin"))
NAME = "WordLadder"

UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "tkinter", "readline", "curses", "setuptools"),
    "pydoc_data",
    *("PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtDBus", "PySide6.QtTest"),
]
UNUSED_FILES = re.compile(
    r"/translations/|opengl32sw|Qt6?(Qml|Quick|Network|OpenGL|Pdf|Virtual|EglFS|WlShell)",
    re.IGNORECASE,
)
# Naming the plugins to keep also leaves out the Virtual Keyboard, which is GPL only.
USED_PLUGINS = re.compile(
    r"/(lib)?(q(xcb|wayland(-generic)?|windows|cocoa|offscreen|svg|svgicon|gtk3|xdgdesktopportal)"
    r"|(compose|ibus)platforminputcontextplugin|cupsprintersupport|xdg-shell|adwaita|bradient)\."
)
# Every Linux desktop has the rest, and its graphics drivers and fonts need its own versions.
CARRIED_LIBRARIES = ["libxcb-*", "libxkbcommon*", "libffi*", "libbz2*", "libmpdec*", "libsqlite3*"]


def require_xcb_libraries():
    """PyInstaller would only warn, and make a program that cannot open its window."""
    plugin = Path(find_spec("PySide6").origin).parent / "Qt/plugins/platforms/libqxcb.so"
    if missing := sorted(name for name, path in get_imports(str(plugin)) if path is None):
        sys.exit(f"Cannot build: Qt needs {', '.join(missing)}, which this system lacks.")


def own_modules():
    """All of them, because the commands are imported by name."""
    paths = (file.relative_to(ROOT).with_suffix("") for file in PACKAGE.rglob("*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def unused_numpy():
    """NumPy loads these on first use, so they can go unless the source names them."""
    source = "".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    parts = "random", "fft", "polynomial", "testing", "f2py"
    return [f"numpy.{part}" for part in parts if not re.search(rf"(np|numpy)\.{part}", source)]


def is_used(entry):
    path = "/" + Path(entry[0]).as_posix()
    if path.startswith("/wordladder_gui/"):
        return True
    return bool(USED_PLUGINS.search(path)) if "/plugins/" in path else not UNUSED_FILES.search(path)


def without_symbols(entry):
    """Strips only Python's own binaries: stripping NumPy's breaks them."""
    name, source, kind = entry
    if kind == "SYMLINK" or not ("lib-dynload" in name or name.startswith("libpython")):
        return entry
    stripped = WORK / Path(name).name
    subprocess.run(["strip", "--strip-unneeded", "-o", stripped, source], check=True)
    return name, str(stripped), kind


def system_licences(binaries):
    """The notices of the libraries that came from this machine, where it keeps them."""
    notices = {}
    if LINUX and shutil.which("dpkg-query"):
        for name, source, _ in binaries:
            if source.startswith(("/lib", "/usr/lib")):
                query = ["dpkg-query", "--search", f"*/{Path(source).resolve().name}"]
                package = subprocess.run(query, capture_output=True, text=True).stdout.split(":")[0]
                notices.setdefault(Path("/usr/share/doc", package, "copyright"), []).append(name)
    elif WINDOWS:
        notices = {file: ["Python for Windows"] for file in Path(sys.base_prefix).glob("LICENSE*")}
    text = "\n\n".join(
        f"---- {', '.join(names)}\n\n{file.read_text('utf-8')}"
        for file, names in sorted(notices.items())
        if file.is_file()
    )
    if not text:
        return []
    file = WORK / "System-libraries.txt"
    file.write_text(text, "utf-8")
    return [(f"wordladder_gui/resources/licences/{file.name}", str(file), "DATA")]


def with_qt_version(entry):
    """The LGPL asks for the source of the very version that ships, which only a build knows."""
    name, source, kind = entry
    if Path(source) != RESOURCES / "licences/Qt.txt":
        return entry
    qt, pyside = QtCore.qVersion(), version("PySide6-Essentials")
    notice = WORK / "Qt.txt"
    notice.write_text(
        f"This build holds Qt {qt} and PySide6 {pyside}. Their source is at\n"
        f"https://download.qt.io/archive/qt/{qt.rpartition('.')[0]}/{qt}/submodules/\n"
        f"https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{pyside}-src/\n\n"
        + Path(source).read_text("utf-8"),
        "utf-8",
    )
    return name, str(notice), kind


def lowest_macos(binaries):
    """Asks the libraries themselves: a wheel's tag can promise more than its Qt allows."""
    from PyInstaller.utils.osx import macosx_version_min

    cores = [
        source
        for name, source, kind in binaries
        if kind != "SYMLINK" and re.search(r"/(QtCore$|_multiarray_umath\.)", name)
    ]
    return "{}.{}".format(*max(map(macosx_version_min, cores)))


def windows_version(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    fields = {
        "ProductName": "Word Ladder",
        "FileDescription": "Word Ladder",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "OriginalFilename": f"{name}.exe",
    }
    british_unicode = info.StringTable("080904B0", [info.StringStruct(*f) for f in fields.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([british_unicode]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0809, 0x04B0])]),
        ],
    )


def executable(name, console):
    return EXE(
        modules,
        analysis.scripts,
        *([binaries, datas] if options.onefile else []),
        exclude_binaries=not options.onefile,
        name=name,
        console=console,
        upx=False,
        icon=str(RESOURCES / "icon.ico") if WINDOWS else None,
        version=windows_version(name) if WINDOWS else None,
    )


def pack_folder():
    folder = DIST / NAME
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    shutil.copytree(folder / "_internal/wordladder_gui/resources/licences", folder / "licences")
    if LINUX:
        shutil.copy(RESOURCES / "wordladder.desktop", folder)
        shutil.copy(RESOURCES / "icon.png", folder / "wordladder.png")
        shutil.copy(ROOT / ".packaging/add-to-menu", folder)
    shutil.make_archive(str(archive), "zip" if WINDOWS else "gztar", DIST, NAME)


parser = argparse.ArgumentParser(prog="build.spec")
parser.add_argument("--onefile", action="store_true", help="build a single file")
options = parser.parse_args()
if options.onefile and MACOS:
    sys.exit("Cannot build: a macOS app is a folder, so there is no single-file build.")
if LINUX:
    require_xcb_libraries()

analysis = Analysis(
    [str(PACKAGE / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*own_modules(), "PySide6.QtSvg", "PySide6.QtPrintSupport"],
    excludes=[*UNUSED_MODULES, *unused_numpy()],
    datas=[
        (str(RESOURCES), "wordladder_gui/resources"),
        (str(ROOT / "wordlists/data"), "wordladder_gui/wordlists/data"),
        (str(ROOT / "LICENSE"), "."),
    ],
)
if LINUX:
    analysis.exclude_system_libraries(CARRIED_LIBRARIES)
binaries = list(filter(is_used, analysis.binaries))
datas = [*map(with_qt_version, filter(is_used, analysis.datas)), *system_licences(binaries)]
if LINUX:
    binaries = list(map(without_symbols, binaries))
modules = PYZ(analysis.pure)

programs = [executable(NAME, console=LINUX)]
if WINDOWS:
    programs.append(executable("wordladder-cli", console=True))

system = "linux" if LINUX else "windows" if WINDOWS else "macos"
archive = DIST / f"{NAME}-{VERSION}-{system}-{machine().lower()}"
if not options.onefile:
    collected = COLLECT(*programs, binaries, datas, name=NAME, upx=False)
    if MACOS:
        app = BUNDLE(
            collected,
            name="Word Ladder.app",
            icon=str(RESOURCES / "icon.icns"),
            bundle_identifier="app.wordladder.WordLadder",
            version=VERSION,
            info_plist={
                "LSApplicationCategoryType": "public.app-category.word-games",
                "LSMinimumSystemVersion": lowest_macos(binaries),
            },
        )
        # ditto keeps the bundle's links and signature, which Python's zip would lose.
        subprocess.run(["ditto", "-ck", "--keepParent", app.name, f"{archive}.zip"], check=True)
    else:
        pack_folder()
print(f"Built Word Ladder {VERSION} in {DIST}")
