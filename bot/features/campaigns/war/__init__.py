"""The war: a campaign that a whole server plays together, by the rules in `engine.war`."""
