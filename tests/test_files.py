import os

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
