"""A finished game outside the bot: its export, its import, and the check of its dice."""
