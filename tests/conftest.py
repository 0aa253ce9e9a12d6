import logging

import pytest

from bot.text import i18n
from tests.conformance import docking


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


@pytest.fixture(autouse=True)
def logged_errors():
    """Fails any test during which an error is logged. A test that expects one takes it off this list."""
    handler = _Errors()
    logging.getLogger().addHandler(handler)
    yield handler.records
    logging.getLogger().removeHandler(handler)
    assert not [handler.format(record) for record in handler.records]


@pytest.fixture(autouse=True)
def docking_catalogue(monkeypatch):
    """The test game brings its own messages, as a real one does in `assets/locales`."""
    real = i18n.sources
    monkeypatch.setattr(
        i18n,
        "sources",
        lambda language, scope: [docking.MESSAGES] if scope == "docking" else real(language, scope),
    )
