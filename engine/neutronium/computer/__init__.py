"""The computer players, which put a price in Nn on every move that their seat can see."""
