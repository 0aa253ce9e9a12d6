import pytest

from tests.daily.samples import Generator
from tests.tables.conftest import bot  # noqa: F401


@pytest.fixture(autouse=True)
def generator(monkeypatch):
    return Generator(monkeypatch)
