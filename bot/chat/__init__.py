"""The only code that imports discord: commands, controls and messages."""
