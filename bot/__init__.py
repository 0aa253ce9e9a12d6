"""Starwarden, a Discord game master."""
