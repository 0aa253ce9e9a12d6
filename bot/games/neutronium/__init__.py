"""What players see of Neutronium Expansion."""
