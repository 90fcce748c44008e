import pytest

from reportlib import llm
from reportlib.outputs import ReportId
from reportlib.settings import Factory, Project, Site
from reportlib.week import Week
from tests.llm.works import Works


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The pauses between retries, which are noted and not taken."""
    asked = []
    monkeypatch.setattr("reportlib.llm.session.sleep", asked.append)
    return asked


@pytest.fixture
def session_for(tmp_path):
    def make(endpoint, fresh=False, kept=True, offline=False, language="en", **settings):
        site = Site.model_validate({"language": language, "model": endpoint.settings | settings})
        project = Project(tmp_path, site, {"f": Factory(factory="F")}, tmp_path / "outputs")
        return llm.ModelSession(
            project, ReportId(Week.parse("2026-W33"), "f") if kept else None, fresh, offline=offline
        )

    return make


@pytest.fixture(scope="session")
def works(tmp_path_factory):
    return Works(tmp_path_factory.mktemp("works"))
