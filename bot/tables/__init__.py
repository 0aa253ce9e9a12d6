"""Everything that happens to a table, from its lobby to its end, with no need of Discord."""
