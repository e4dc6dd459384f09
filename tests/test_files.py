import errno
import os
from pathlib import Path

import pytest

from wordladder_gui.engine import BadInput
from wordladder_gui.files import write_whole


def test_a_full_disk_is_named_and_the_old_file_stays(tmp_path, room_for):
    path = tmp_path / "sheet.pdf"
    path.write_bytes(b"old")
    with room_for(1000), pytest.raises(BadInput, match="File too large"):
        write_whole(path, bytes(2000))
    assert ([*tmp_path.iterdir()], path.read_bytes()) == ([path], b"old")


@pytest.mark.skipif(os.name == "nt", reason="needs links and file modes")
def test_a_link_and_a_files_mode_are_kept(tmp_path):
    path, link = tmp_path / "sheet.pdf", tmp_path / "link.pdf"
    path.touch(0o600)
    link.symlink_to(path)
    write_whole(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


def test_a_file_is_replaced_on_a_drive_that_has_no_modes(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    (path := tmp_path / "sheet.pdf").write_bytes(b"old")
    monkeypatch.setattr(Path, "chmod", refuse)
    write_whole(path, b"new")
    assert path.read_bytes() == b"new"


@pytest.fixture
def held_open(tmp_path, monkeypatch):
    """A file that is open elsewhere. As on Windows, it cannot be replaced until it is closed."""
    (path := tmp_path / "sheet.pdf").write_bytes(b"old")
    replace = Path.replace

    def replace_unless_open(draft, target):
        if not file.closed:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(draft, target)

    if os.name != "nt":
        monkeypatch.setattr(Path, "replace", replace_unless_open)
    with path.open("rb") as file:
        yield path, file


def test_a_file_that_is_open_elsewhere_is_named_as_such(held_open):
    path, _ = held_open
    with pytest.raises(BadInput, match=r"sheet\.pdf: it may be open in another program\.$"):
        write_whole(path, b"new")
    assert ([*path.parent.iterdir()], path.read_bytes()) == ([path], b"old")


def test_a_file_that_is_open_only_for_a_moment_is_waited_for(held_open, monkeypatch):
    path, file = held_open
    monkeypatch.setattr("time.sleep", lambda _: file.close())
    write_whole(path, b"new")
    assert path.read_bytes() == b"new"
