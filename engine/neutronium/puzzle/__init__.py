"""Neutronium's puzzles: the last turns of a cycle, with the coming rolls and cards shown."""
