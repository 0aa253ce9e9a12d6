note-at-once = ⏩ As everybody agreed, this level is played out at once, with real dice. `/log` has every move.
refused-tournament-without-moves = With these settings every game would be played out at once, and nobody would move. Choose a longer game.
