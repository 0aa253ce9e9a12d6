command-catch-up = catch-up
command-catch-up-about = See what has changed since you last looked
button-catch-up = Catch up
button-replay-from-there = Replay from there

catch-up-since = ### Since you last looked, { $time }
catch-up-last-round = { $seated ->
        [1] ### Nothing new. This was the last round
       *[0] ### The last round
    }
catch-up-left-out = -# Some moves are left out. The replay and `/log` have them all.
catch-up-by-clock = { $moves ->
        [one] The computer made one move for you, because your time was up.
       *[other] The computer made { $moves } moves for you, because your time was up.
    }
catch-up-by-computer = { $moves ->
        [one] The computer made one move for you while you were away.
       *[other] The computer made { $moves } moves for you while you were away.
    }
catch-up-by-order = { $moves ->
        [one] Your standing orders made one move.
       *[other] Your standing orders made { $moves } moves.
    }
catch-up-missed = { $misses ->
        [one] ⚠️ You missed your clock once.
        [2] ⚠️ You missed your clock twice.
       *[other] ⚠️ You missed your clock { $misses } times.
    }
catch-up-next-miss = { $left ->
        [one] If you miss the next,
       *[other] If you miss the next, the computer plays that turn. After { $left } more misses in a row,
    } { $last ->
        [1] the game pauses.
       *[0] the computer keeps your seat until you are back, and you rank last if the game ends first.
    }
catch-up-absent = The computer keeps your seat until you press **I'm back**.{ $forfeit ->
        [1] { " " }If the game ends first, you rank last.
       *[0] { "" }
    }
catch-up-decide = **Now it is up to you:**
catch-up-waiting = The table is waiting for { $player }.
catch-up-over = The game is over.

turns-next = ➡️ Also waiting for you: { $table }{ $others ->
        [0] { "" }
       *[other] { " " }`/turns` has { $others } more.
    }
