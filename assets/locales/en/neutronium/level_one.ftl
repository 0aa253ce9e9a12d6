setting-level-one = Level 1
setting-level-one-about = Level 1 is mostly luck. If everybody agrees, it is played out at once.
setting-level-one-by-turns = Play it turn by turn
setting-level-one-at-once = Play it out at once
setting-level-one-at-once-about = Real dice and one summary. Everybody must agree.

lobby-level-one-by-turns = 🎲 Level 1 is mostly luck, with hardly a choice to make. A table that agrees can have it played out at once.
lobby-level-one-at-once = ⏩ Level 1 is mostly luck, and is played out at once with real dice. { $alone ->
    [1] It counts for a campaign's journal, but not for ratings.
   *[0] You begin level 2 with what it brings.
}
