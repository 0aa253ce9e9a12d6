"""What outlasts a table: campaigns, their journals and standings, and ratings."""
