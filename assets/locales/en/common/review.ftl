command-game-review = review
command-game-review-about = See why a finished game went that way, and try a turn again
button-review = Review
button-review-refresh = Refresh
button-review-share = Share
button-review-mistake = { $rank } · Turn { $turn }
button-review-back = Back to the review
button-review-try = Try it again
refused-review-running = That game is still being played, and a review would give its secrets away. Ask again when it is over, or name a finished game with `table`.
refused-review-not-offered = This game has no review.
refused-review-one-at-a-time = I am still working on the last review that you asked for. Ask for this one when that is done.
refused-not-in-retry = That move is not part of this try.
review-failed = This game could not be reviewed. The bot's log tells its host why.
review-progress = 🔍 I am going through the game: { $bar } { $percent }%
    -# The work goes on if you close this message, and is done only once.
review-title = ### 🔍 Review · { $game }
review-graph = Chance of winning, in %
review-in-words = The chance of winning in %, from the start to the end:
review-swing = ❗ The game swung most in turn { $turn }: { $player } went from { $before }% to { $after }%.
review-accounts = 🎲 Points of winning chance gained and lost, roughly:
review-account = { $player } { $luck } by luck, { $cost } by decisions
review-decisions = ### Decisions of { $player }
review-mistake = **{ $rank } · Turn { $turn }, −{ $points } points:** { $played }
    -# { review-better }: { $other }
review-better = { $unsure ->
        [1] Probably better
       *[other] Better
    }
review-unsure = -# In this kind of game I often misjudge a move or overlook a mistake, so take these verdicts as suggestions.
review-same-words = The same move, aimed differently
review-no-mistake = ✅ I found no decision that clearly cost { $points } points or more. I can overlook one, though.
review-best = ⭐ **Best decision, turn { $turn }:** { $played }
    -# { $unsure ->
        [1] Probably better than
       *[other] About { $points } points better than
    }: { $other }
review-no-best = No decision stood out as clearly better than the obvious move.
review-points = -# A point is 1% of the chance of winning, and not a point of the score. All figures are estimates, and a whole game's can add up to more than 100. A decision is judged by what its player could know.
review-others = Look at a player's decisions
review-marks = -# The numbers mark the costliest decisions of { $player }.
review-shared-by = -# Shared by { $mention }. A point is 1% of the chance of winning.
review-has-been-shared = 📣 The graph is shared in this channel.
review-page = ### Turn { $turn }
    { $player } played: { $played }
    💡 { review-better }: **{ $other }**
    { $reason }
    By my estimate, the chance of winning would then have been { $points } points higher.
review-marked = -# The picture shows the board before the decision, with the better move marked.
review-trying = -# 🔁 Turn { $turn } again, with new luck. It changes no record.
review-comparing = 🔍 I am comparing your new line with the game.
review-tried = { $verdict ->
        [best] ### 🎯 Well found
            { "**" }{ $move }** is as good as any move I know here. The move in the game cost { $points } points.
        [better] ### 👍 Better than in the game
            { "**" }{ $move }** costs about { $cost } points, where the move in the game cost { $points }.
        [worse] ### Worse than in the game
            { "**" }{ $move }** costs about { $cost } points, where the move in the game cost { $points }.
        [same] ### The same as in the game
            { "**" }{ $move }** costs about { $points } points.
       *[alike] ### No clear difference from the game
            { "**" }{ $move }** costs about { $cost } points, and the move in the game cost { $points }.
    }
review-tried-later = Later in the turn, **{ $move }** gave away about { $points } points.
review-tried-note = -# Your decisions are judged, and not how they turned out this time.
review-figure = { $points }
stats-reviews = 🔍 Winning chance lost for each decision, in % and counted as in an even game, { $games ->
        [one] in the one reviewed game
       *[other] over the last { $games } reviewed games
    }: { $costs }
