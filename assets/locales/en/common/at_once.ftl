note-at-once = ⏩ As everybody agreed, this level is played out at once, with real dice. `/log` has every move.
