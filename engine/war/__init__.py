"""The war that a whole server fights against an invader, in chapters, with the results of its games."""
