"""Neutronium Expansion's board."""
