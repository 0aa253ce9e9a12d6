"""What a table is owed after a change: its board, its pings and its timers."""
