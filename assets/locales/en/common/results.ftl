command-campaign-record = record
command-campaign-record-about = Enter a game that was played at a real table
command-campaign-record-scores = Each player's final score or Nn, in the same order: 42, 35, 20
command-campaign-record-level = In Neutronium, the level that was played
command-campaign-record-goals = In Neutronium, who met the level's goal: yes, no, no
command-campaign-record-places = Only for ties or another order: 1, 1, 3
command-campaign-void = void
command-campaign-void-about = Strike a game's result from standings and ratings
command-campaign-void-result = The game, from the list or by its id
option-box-player-about = The players in the order in which they finished
option-player-1 = player-1
option-player-2 = player-2
option-player-3 = player-3
option-player-4 = player-4
option-player-5 = player-5
option-player-6 = player-6
option-scores = scores
option-level = level
option-goals = goals
option-places = places
option-result = result
box-title = ### 📦 A box game for { $name }: { $played }
box-goal = { $met ->
        [1] goal met
       *[0] goal missed
    }
box-waiting = { $mention }: it counts once one of you confirms it, within { $days } days.
box-confirmed = ✅ Confirmed by **{ $name }**. It counts like any other game.
box-rejected = ❌ Rejected by **{ $name }**. It does not count.
button-confirm-box = That is right
button-reject-box = That is wrong
refused-bots-do-not-play = A bot cannot be one of the players.
refused-box-not-yours = That is up to the game's own players, or to whoever runs the campaign.
refused-box-another-confirms = One of its players, other than whoever entered it, has to confirm the game.
refused-box-not-waiting = That game is no longer waiting: it was confirmed or rejected, or { $days } days have passed.
refused-box-too-many = This campaign already has { $most } games that wait to be confirmed.
refused-box-player-twice = The same person is named twice.
refused-box-needs-level = This game needs `level`, from 1 to { $most }, and `goals`, with a yes or no for each player.
refused-box-has-no-level = This game has no levels or goals. Leave out `level` and `goals`.
refused-box-level-is-nobodys = That level is next for none of these players. Enter the levels in the order in which you played them.
refused-box-seats = This game is for { $fewest } to { $most } players.
refused-box-places = Places begin at 1, and a shared place skips the next: `1, 1, 3`.
refused-box-score-against-place = **{ $name }** has more than **{ $other }**, so must be placed higher. Name the players in the order in which they finished.
refused-box-count = `{ $option }` needs one value for each of the { $players } players, and has { $values }.
refused-box-number = “{ $text }” in `{ $option }` is not a whole number from 0 to 99999 without separators.
refused-box-yes-or-no = “{ $text }” in `goals` is neither yes nor no.
ask-void = Void { $game }? Standings and ratings are worked out again without it, and the server is told. This cannot be undone.
void-keeps-later = - **{ $name }** loses this entry and its goal. { $count ->
        [one] Their later entry stays as it was played.
       *[other] Their { $count } later entries stay as they were played.
    }
void-goes-back = - **{ $name }** goes back to { $stage }, with { $carried }. A game that they are playing now goes on as it began.
void-starting-value = its starting value
button-void = Void the result
voided = 🚫 A result has been voided: { $game }. Standings and ratings no longer count it.
refused-no-such-result = This server has no such result. Pick one from the list, or give its game's id from `/game list`.
refused-already-void = That result is already void.
refused-may-not-void = Only whoever runs that game's campaign or tournament, or somebody with Manage Server, can void it.
