"""Draws resources/icon.png, icon.ico and icon.icns from icon.svg."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader

RESOURCES = Path(__file__).resolve().parents[1] / "resources"
ICO_SIZES = (16, 24, 32, 48, 64, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(size: int) -> bytes:
    reader = QImageReader(str(RESOURCES / "icon.svg"))
    reader.setScaledSize(QSize(size, size))
    buffer = QBuffer()
    reader.read().save(buffer, "PNG")
    return bytes(buffer.data().data())


# Qt writes both formats, but with only one size in a file.
def ico() -> bytes:
    index, images = struct.pack("<3H", 0, 1, len(ICO_SIZES)), b""
    for size in ICO_SIZES:
        image, offset = png(size), 6 + 16 * len(ICO_SIZES) + len(images)
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    return index + images


def icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in ICNS_SIZES.items()))


if __name__ == "__main__":
    for name, data in ("icon.png", png(256)), ("icon.ico", ico()), ("icon.icns", icns()):
        (RESOURCES / name).write_bytes(data)
