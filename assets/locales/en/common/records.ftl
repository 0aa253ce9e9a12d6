## A game's record

list-title = ### This server's games
refused-no-games = This server has no games yet. `/game new` starts one.

replay-title = **Replay** · step { $step } of { $steps } · turn { $turn }
button-replay-back = Back
button-replay-next = Next
button-replay-first = To the start
button-replay-last = To the end

export-ended = The whole game. `/game import` reads a finished one on any server with Starwarden.
export-unfinished = The game so far, as a spectator knows it. Its secrets are added once it has ended.
imported = The game is imported. It counts for no rating and no campaign.
refused-file-too-large = The file would be larger than the { $most } MiB that Discord takes. The bot's host can get the data from its database.
refused-file-unreadable = Discord did not hand me that file. Please attach it again.
refused-too-many-imports = This server already holds { $most } imported games, which is the limit.
refused-import-too-large = That file is larger than the limit of { $most } MiB.
refused-too-many-imported-steps = With this game, the server's imported games would have more than { $most } steps together, which is the limit.
refused-game-too-long = That game has more than { $most } steps, which is the limit for an export or an import.
refused-import-bad-zip = That ZIP file is damaged, locked, or does not hold exactly one file. Attach the export as it came from me, or zip its JSON file alone.
refused-import-unpacks-too-large = That file holds far more than any export of mine.
refused-import-too-deep = That file is nested more than { $most } levels deep, so it is no export of mine.
refused-import-not-json = That file is not JSON, or it was cut off: { $cause }
refused-import-foreign = That file is JSON, but not a game from `/game export`.
refused-import-newer = That export comes from a newer Starwarden. Ask the bot's host to upgrade.
refused-import-unknown-game = That export is of “{ $game }”, a game that I do not know.
refused-import-unfinished = Only a finished game can be imported.
refused-import-altered = That export does not match its checksum: it was edited or damaged. Export the game again.
refused-import-damaged = That export is damaged: { $cause }

verify-later = The seed stays secret until the game ends. Then it must match this fingerprint, posted at the start:
    `{ $fingerprint }`
verify-sound = ✅ { $draws ->
        [one] The one draw comes
       *[other] All { $draws } draws for rolls and shuffles come
    } from the seed, and every move follows from them.
verify-wrong-draw = ❌ The draws at step { $step } do not come from the seed.
verify-wrong-result = ❌ The dice and the moves are sound, but the recorded result does not follow from them.
verify-wrong-move = ⚠️ All draws ({ $draws }) come from the seed, but today's rules give another result at step { $step }. Either a rule was corrected since, or the record was altered.
verify-method = Seed: `{ $seed }`
    Its SHA-256, to compare with the fingerprint posted at the start: `{ $fingerprint }`
    -# Draw number n, counted from 0, among k results is HMAC-SHA256(seed, n) modulo k.

## Ratings

leader = { $rating } ({ $change }) · { $wins } of { $games } won
leaders-none = No rated games yet.
leaders-note = -# Everyone starts at 1000; in brackets, the change in their last game. A game is rated when at least two people began it and moved.
rating = { $points }{ $provisional ->
        [1] ?
       *[0] { "" }
    }
rating-note = -# A rating with a ? is provisional: it rests on fewer than { $games } games.
stats-none = No finished games yet.
stats-games = { $games ->
        [one] One game
       *[other] { $games } games
    }, { $wins } won. Best score: { $best }.
stats-rating = Rating { $rating }, from { $games ->
        [one] one rated game
       *[other] { $games } rated games
    }, { $wins } won.
stats-solo = **Solo:** { $won } of { $stages } scenarios won
button-remove = Remove
ask-remove-import = Remove { $everything ->
        [1] all those imported games
       *[0] this imported game
    } from the server?
refused-share-of-imports = You have imported { $most } games, which is one member's share on a server. `/game import` without a file removes some.
refused-share-of-imported-steps = With this game your imports would have more than { $most } steps, which is one member's share on a server. `/game import` without a file removes some.
verify-later-seed = From step { $step } on, after a backup was restored, the seed is `{ $seed }`, with the fingerprint `{ $fingerprint }`.
leader-unplaced = has met { $met } of the { $people } people that a place takes
imports-list = { $count ->
        [0] There is no imported game that you could remove. Attach an export as `file` to import one.
        [one] There is one imported game that you can remove.
       *[other] There are { $count } imported games that you can remove.
    }
button-remove-all = Remove them all
