import os
from pathlib import Path

import pytest

from reportlib.storage import remove_leftovers, write_whole


@pytest.fixture
def open_elsewhere(monkeypatch):
    """As on Windows: a file cannot be replaced for this many tries."""
    monkeypatch.setattr("reportlib.storage.writing.WAITS_SECONDS", (0, 0, 0))
    replace, refusals = Path.replace, []

    def refusing(self, target):
        if refusals:
            raise refusals.pop()
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", refusing)
    return lambda tries: refusals.extend([PermissionError(13, "Access is denied")] * tries)


def test_a_file_that_is_open_for_a_moment_is_waited_for(tmp_path, open_elsewhere):
    open_elsewhere(3)
    write_whole(tmp_path / "report.json", "new")
    assert (tmp_path / "report.json").read_text() == "new"


def test_a_file_that_stays_open_is_named_and_left_whole(tmp_path, open_elsewhere):
    write_whole(tmp_path / "report.xlsx", "old")
    open_elsewhere(9)
    with pytest.raises(PermissionError, match=r"report.xlsx\. If it is open"):
        write_whole(tmp_path / "report.xlsx", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_only_old_temporary_files_are_removed(tmp_path):
    left, in_use, theirs = (
        tmp_path / "w" / name for name in (".a.0123abcd.partial", ".b.0123abcd.partial", "c.partial")
    )
    for path in (left, in_use, theirs):
        write_whole(path, "")
    for path in (left, theirs):
        os.utime(path, (0, 0))
    remove_leftovers(tmp_path)
    assert [path.exists() for path in (left, in_use, theirs)] == [False, True, True]
