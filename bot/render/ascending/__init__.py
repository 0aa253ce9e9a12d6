"""Pictures of Ascending Empires."""
