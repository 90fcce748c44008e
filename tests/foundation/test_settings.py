from datetime import time

import pytest

from reportlib.errors import InputError
from reportlib.settings import open_project


def project(tmp_path, site="language: en", factory="factory: 一厂", encoding="utf-8"):
    (tmp_path / "parameters").mkdir()
    (tmp_path / "parameters/site.yaml").write_text(site, encoding=encoding)
    (tmp_path / "parameters/f.yaml").write_text(factory, encoding=encoding)
    return open_project(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_settings_as_notepad_saves_them(tmp_path, encoding):
    opened = project(tmp_path, "day_start: 8:30\r\nshifts: {早班: 8:30}\r\nclosed_days:\r\n", encoding=encoding)
    assert (opened.site.shifts, opened.site.closed_days) == ({"早班": time(8, 30)}, ())
    assert opened.factories["f"].factory == "一厂"


@pytest.mark.parametrize("name", ["007", "NO", "1.10", "12", "8:30"])
def test_a_name_stays_as_typed(tmp_path, name):
    assert project(tmp_path, factory=f"factory: {name}").factories["f"].factory == name


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"site": "language: en\ntimezon: UTC"}, r"site.yaml, line 2: timezon: unknown key. Did you mean timezone"),
        ({"site": "language: en\n\ntimezone: Mars/Base"}, "line 3: timezone"),
        ({"site": "language: en\nlanguage: en"}, "line 2: language is given twice"),
        ({"site": "language: en\nshifts: {a: 1"}, "site.yaml, line [23]"),
        ({"site": "format_version: 2"}, "line 1: format_version"),
        ({"site": "- a list"}, "line 1"),
        ({"factory": "recipients: []"}, "factory: this key is required"),
        ({"factory": "factory: A\ntargets: {first_pass_yield: 98}"}, "line 2.*0.98"),
        ({"factory": "factory: A\ntargets: {yield: 0.98}"}, "targets.yield is not a metric"),
        ({"factory": 'factory: A\nrecipients: ["a@example.com\\nBcc: b"]'}, "line 2: recipients"),
    ],
)
def test_a_mistake_is_named(tmp_path, settings, message):
    with pytest.raises(InputError, match=message):
        project(tmp_path, **settings)


def test_secrets_come_from_the_environment_before_the_file(tmp_path, monkeypatch):
    opened = project(tmp_path)
    (tmp_path / ".env").write_text("ONE=saved\nTWO=saved", encoding="utf-8-sig")
    monkeypatch.setenv("TWO", "set")
    assert opened.expand("${ONE}/${TWO}") == "saved/set"
    with pytest.raises(InputError, match="THREE"):
        opened.expand("${THREE}")
