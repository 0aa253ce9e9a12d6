"""Each folder is one feature, with its store, rules, screens and commands. `bot/app.py` lists them."""
