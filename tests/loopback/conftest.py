import pytest

from tests.loopback.fake import LoopbackDiscord


@pytest.fixture
async def fake():
    async with LoopbackDiscord() as fake:
        yield fake
