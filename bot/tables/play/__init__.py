"""A game under way: moves, waits, orders, computers, and the ending."""
