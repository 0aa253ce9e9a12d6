"""Neutronium Expansion: five levels of exploring, building and fighting, up to the Mega-Structure."""
