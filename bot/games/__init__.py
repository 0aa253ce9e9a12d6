"""What the bot knows of each game: its controls, wording and drawing."""
