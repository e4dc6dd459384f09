"""Rewrites the notices of the code inside Qt and Python from Debian's packages.

Usage: gather_notices.py FOLDER, where `dpkg -x` has unpacked qt6-base-doc-html, qt6-svg-doc-html,
wayland-protocols, libbz2-1.0 and python3.11-doc.
"""

import re
import sys
import textwrap
from pathlib import Path

from bs4 import BeautifulSoup

LICENCES = Path(__file__).resolve().parents[1] / "resources/licences"
SHARE = Path(sys.argv[1], "usr/share")
# These are for other platforms, or only for building Qt.
NOT_SHIPPED = re.compile(r"android|dejayvu|cmake|kwin")


def qt_notices():
    for module in "qtcore", "qtdbus", "qtgui", "qtsvg":
        for file in sorted((SHARE / "qt6/doc" / module).glob("*-attribution-*.html")):
            if not NOT_SHIPPED.search(file.name):
                page = BeautifulSoup(file.read_text("utf-8"), "html.parser")
                # The copyright and the licence, with the licence's name between them.
                parts = page.select(".descr pre, .descr pre ~ p")
                text = "\n\n".join(textwrap.dedent(part.text).strip("\n") for part in parts)
                yield page.h1.text.partition(", version")[0], text


def debian_notice(package):
    return (SHARE / "doc" / package / "copyright").read_text("utf-8")


def write(name, introduction, notices):
    sections = [introduction, *(f"---- {title}\n\n{text.strip()}" for title, text in notices)]
    text = re.sub(r"[ \t]+$", "", "\n\n\n".join(sections), flags=re.MULTILINE)
    (LICENCES / name).write_text(f"{text}\n", "utf-8")


qt_index = (SHARE / "qt6/doc/qtcore/qtcore-index.html").read_text("utf-8")
qt_version = re.search(r"Qt ([\d.]+) Reference", qt_index)[1]
write(
    "Qt-libraries.txt",
    f"Code by others inside Qt, from the documentation of Qt {qt_version}. Not every\n"
    "system's build holds all of it. Qt's own list, which also covers the Wintab\n"
    "headers on Windows, is at https://doc.qt.io/qt-6/licenses-used-in-qt.html",
    [*qt_notices(), ("Wayland protocols", debian_notice("wayland-protocols"))],
)

python_page = (SHARE / "doc/python3.11/html/_sources/license.rst.txt").read_text("utf-8")
_, *pieces = re.split(r"^(.+)\n-{4,}\n", python_page.split("Incorporated Software")[1], flags=re.M)
pieces = [re.sub(r":\w+:`([^`]+)`", r"\1", piece).replace("::\n", ":\n") for piece in pieces]
write(
    "Python-libraries.txt",
    "Code by others inside Python, from the documentation of Python 3.11. Not every\n"
    "system's build holds all of it.",
    [*zip(pieces[::2], pieces[1::2], strict=True), ("bzip2", debian_notice("libbz2-1.0"))],
)
