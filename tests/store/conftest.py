from tests.chat.conftest import database, server, simcord_bot

__all__ = ["database", "server", "simcord_bot"]
