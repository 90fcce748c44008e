import pytest

from reportlib.render import render
from tests.render.reports import FORMATS, build


@pytest.fixture(scope="session")
def report():
    return build()


@pytest.fixture(scope="session")
def files(report):
    return render(report, FORMATS)
