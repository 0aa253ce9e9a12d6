"""Ascending Empires: New Era, Classic, the solo campaign and the modules, on one mat."""
