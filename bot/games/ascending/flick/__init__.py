"""The screens with which a player aims and takes a shot."""
