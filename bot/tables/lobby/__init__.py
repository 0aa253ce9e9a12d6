"""A table before its game: opening it, its settings and seats, and finding players."""
