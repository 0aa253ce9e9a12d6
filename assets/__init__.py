"""Packs, message catalogues and fonts, read through `importlib.resources`."""
