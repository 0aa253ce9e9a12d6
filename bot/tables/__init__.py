"""Lobbies, seats, moves, clocks, campaigns and ratings, for any game and without Discord."""
