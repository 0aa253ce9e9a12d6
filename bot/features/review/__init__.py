"""The review of a finished game, and playing one of its turns again."""
