import os
import re
from datetime import date
from pathlib import Path

import pytest
import yaml

import reportlib
from reportlib.i18n import format_days, format_figure
from reportlib.storage import decode, write_together


def test_a_full_disk_leaves_every_earlier_file_whole(tmp_path, monkeypatch):
    files = {tmp_path / "a": b"old", tmp_path / "b": b"old"}
    write_together(files)
    room = iter([True, False])

    def fsync(_):
        if not next(room):
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(OSError, match="No space"):
        write_together(dict.fromkeys(files, b"new"), remove=files)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files


@pytest.mark.parametrize(
    ("arguments", "text"),
    [((0.98125, "%", 2), "98.13%"), ((1234.5, "件"), "1,235件"), ((-0.001, "kWh", 1), "0.0 kWh"), ((None,), "—")],
)
def test_figures(arguments, text):
    assert format_figure(*arguments) == text


def test_days():
    span = date(2026, 8, 30), date(2026, 9, 2)
    assert [format_days(*span, language) for language in ("zh", "en")] == ["8月30日至9月2日", "30 Aug–2 Sep"]


@pytest.mark.parametrize(
    "path", sorted(Path(reportlib.__file__).parent.rglob("messages.yaml")), ids=lambda p: p.parent.name
)
def test_every_message_has_both_languages(path):
    for key, texts in yaml.load(path.read_bytes(), yaml.CBaseLoader).items():
        assert set(texts) == {"zh", "en"}, key
        assert not re.search("[一-鿿]", texts["en"]) or "证据" in texts["en"], key


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("date,temp ℃\n2026-01-01,3\n", "utf_8"), ("date,line,qty\n2026-01-01,模压,3\n", "gbk")],
)
def test_text_that_is_valid_in_another_encoding_too(text, encoding):
    assert decode(text.encode(encoding), "a.csv", ["utf_8", "utf_16", "gb18030", "cp1252"]) == text
