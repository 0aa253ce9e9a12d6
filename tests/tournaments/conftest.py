from tests.tables.conftest import bot, few_heartbeats  # noqa: F401
