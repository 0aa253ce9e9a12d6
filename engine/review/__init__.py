"""A finished game's review: the chances of winning, what luck gave, and what decisions cost."""
