"""A file for users appears whole or not at all."""

import os

import pytest

from chronicle.refusal import Refusal
from commands.files.writing import write_file


def is_ours(path):
    return path.read_bytes().startswith(b"<ours>")


@pytest.mark.parametrize("old", [b"", b"<ours>" + bytes(9000)], ids=["empty", "ours"])
def test_our_own_file_is_replaced_through_a_link_and_keeps_its_permissions(tmp_path, old):
    (page := tmp_path / "page").write_bytes(old)
    page.chmod(0o600)
    (tmp_path / "link").symlink_to(page)
    write_file(tmp_path / "link", [b"new", b" page"], is_ours)
    assert (page.read_bytes(), page.stat().st_mode & 0o777) == (b"new page", 0o600)


def test_nothing_else_is_written_over(table):
    (table.folder / "letter").write_text("Dear Merlin")
    table.path.with_name("copy").write_bytes(table.path.read_bytes())
    os.mkfifo("pipe")
    for name, message in {
        "letter": "would be lost",
        ".": "a folder",
        "pipe": "not a plain",
        "a/b": "no folder",
    }.items():
        with pytest.raises(Refusal, match=message):
            write_file(table.folder / name, b"new", is_ours)
    for name in "copy", "new.chronicle", "campaign.chronicle-journal", "CAMPAIGN.CHRONICLE-JOURNAL":
        with pytest.raises(Refusal, match=r"never written over|journal"):
            write_file(table.folder / name, b"new", lambda path: True)


def test_a_failure_half_way_leaves_the_old_file_and_nothing_more(tmp_path):
    def pieces():
        yield b"half"
        raise Refusal("Stopped")

    (page := tmp_path / "page").write_bytes(b"<ours>")
    with pytest.raises(Refusal, match="Stopped"):
        write_file(page, pieces(), is_ours)
    assert [(path, path.read_bytes()) for path in tmp_path.iterdir()] == [(page, b"<ours>")]
