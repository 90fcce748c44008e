import pytest

from reportlib.settings import open_project
from reportlib.sources import load_sources
from reportlib.storage import dump_yaml
from reportlib.week import Week


@pytest.fixture
def project_with(tmp_path):
    """project_with({"data/a.csv": text or bytes}, sources={...}, **other settings), for one factory named 一厂."""

    def make(files=None, **site):
        settings = {"parameters/site.yaml": dump_yaml({"language": "en"} | site), "parameters/f.yaml": "factory: 一厂"}
        for name, content in (settings | (files or {})).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return open_project(tmp_path)

    return make


@pytest.fixture
def snapshot_of():
    def take(project, week="2026-W32", factory="一厂", frames=None, now=None):
        week = Week.parse(week)
        return load_sources(project, week, week, [factory], frames).snapshot(factory, week, now)

    return take


@pytest.fixture
def read(project_with, snapshot_of):
    """The snapshot of 3 to 9 August 2026 from one table: a file's content, or several exports by name."""

    def take(table, content, *, source=None, week="2026-W32", **site):
        files = content if isinstance(content, dict) else {"t.csv": content}
        sources = {table: {"path": "data/*"} | (source or {})}
        project = project_with({f"data/{name}": text for name, text in files.items()}, sources=sources, **site)
        return snapshot_of(project, week)

    return take
