import pytest

from bot.text import i18n
from tests.conformance import docking


@pytest.fixture(autouse=True)
def docking_catalogue(monkeypatch):
    """The test game brings its own messages, as a real one does in `assets/locales`."""
    real = i18n.sources
    monkeypatch.setattr(
        i18n,
        "sources",
        lambda language, scope: [docking.MESSAGES] if scope == "docking" else real(language, scope),
    )
