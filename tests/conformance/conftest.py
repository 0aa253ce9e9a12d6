import pytest

from bot import words
from tests.conformance import docking


@pytest.fixture(autouse=True)
def docking_catalogue(monkeypatch):
    """The test game brings its own messages, as a real one does in `assets/locales`."""
    real = words.sources
    monkeypatch.setattr(
        words,
        "sources",
        lambda language, scope: [docking.MESSAGES] if scope == "docking" else real(language, scope),
    )
