from tests.tables.conftest import bot  # noqa: F401
