"""Seasons: leagues, journals, and games from the box."""
