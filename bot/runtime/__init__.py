"""What a running process needs around the bot: its configuration, its log and its workers."""
