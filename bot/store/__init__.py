"""The database: the only code with SQL."""
