"""The daily puzzle: making it ahead of need, attempts and streaks, and who has asked to hear of it."""
