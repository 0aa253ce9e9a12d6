import pytest

from tests.chat.conftest import database, server, simcord_bot, strict_discord
from tests.loopback.fake import LoopbackDiscord

__all__ = ["database", "server", "simcord_bot", "strict_discord"]


@pytest.fixture
async def fake():
    async with LoopbackDiscord(keep_uploads=False) as fake:
        yield fake


@pytest.fixture
def complaints(logged_errors):
    """Takes the errors that have been logged so far, which a test then expects."""

    def take():
        messages = [record.getMessage() for record in logged_errors]
        logged_errors.clear()
        return messages

    return take
