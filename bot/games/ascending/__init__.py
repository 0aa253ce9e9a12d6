"""Ascending Empires as its players see it."""
