import pytest

from training.factory import SmallFactory


@pytest.fixture(scope="session")
def make_floor():
    return SmallFactory


@pytest.fixture
def floor():
    return SmallFactory()
