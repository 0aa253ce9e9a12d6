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
box-waiting = It counts for each player who confirms it, once they are two. The time for that ends { $time }.
box-confirmed = { $counts ->
        [1] You have confirmed the game, and it counts for you.
       *[0] You have confirmed the game. It counts once enough of its other players have too.
    }
box-rejected = That is noted. The game counts for nobody who has not confirmed it.
button-confirm-box = That is right
button-reject-box = That is wrong
refused-bots-do-not-play = A bot cannot be one of the players.
refused-box-not-yours = That is up to the game's own players, or to whoever runs the campaign.
refused-box-another-confirms = Only a player of that game who has not answered yet can confirm it.
refused-box-not-waiting = That game is no longer waiting: it was confirmed or rejected, or { $days } days have passed.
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
refused-may-not-void = Only that game's players, whoever runs its campaign or tournament, or somebody with Manage Server can ask to void it.
box-answer = { $answer ->
        [confirmed] ✅ confirmed
        [rejected] ❌ not confirmed
       *[none] ⏳ yet to answer
    }
box-counts = { $everybody ->
        [1] It counts like any other game.
       *[0] It counts for those who have confirmed it.
    }
box-does-not-count = It does not count.
box-lapsed = 📦 A box game that was entered here was not confirmed, and does not count.
box-entered = The game is entered, and its players are asked to confirm it.
box-was-entered = Another player had entered this game already, so I have confirmed that entry for you.
call-box = { $mention }, a box game for **{ $name }** waits for your word.
refused-too-many-box-games = This campaign already has { $most } games that wait to be confirmed.
refused-share-of-box-games = { $most } games that you have entered are still waiting to be confirmed, which is one member's share.
refused-box-answer-first = Another entry with these players waits for your answer. Confirm or reject it first, under `/campaign show`.
refused-box-entered-already = A game with these players and scores was entered in the last { $days } days, so I take this for the same one.
refused-box-counts-already = That game counts already. `/campaign void` asks its players to strike it.
call-voided = { $mention }, you played in that game.
asked-by = ({ $mention } asked for that.)
refused-box-gain-against-place = By the journals, **{ $name }** gained { $gain } in this level and **{ $other }** { $less }, so must be placed higher. From level 2 on, the gain decides and not the total.
command-campaign-record-game = What you played; only a war needs to be told
