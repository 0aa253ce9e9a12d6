"""Tournaments: signing up, seating each round by standing, and running its tables."""
