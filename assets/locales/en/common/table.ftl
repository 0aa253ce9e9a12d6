## The board

board-paused = ⏸️ The game is paused. Any player can resume it, today or another day.
board-final = The final position.
board-alone = -# The others have given up. Play on against the computer, or stop here.
board-clock = ⏱️ The clock runs out { $time }.
board-reposted = Here is the board.
move-made = Done.
hint = 💡 **{ $move }**
    { $reason }
lesson = 💡 { $text }
act-which = Your moves:
act-choose = Choose a move
log-title = ### What has happened
more-title = What would you like to do?

button-hint = Hint
button-more = More
button-board = Show the board
button-rules = Rules
button-log = Log
button-in-words = Board in words
button-undo = Undo
button-orders = Standing orders
button-pause = Pause
button-resume = Resume
button-rest = Go on another day
button-resign = Resign
button-end = End the game
button-end-vote = Ask the others
button-end-close = Close the lobby
button-end-win = Stop here
button-end-end = End the game
button-replace = Pass the seat on
button-end-too = End the game too
button-back = I'm back
button-take-seat = Take the seat
button-decline-seat = Decline the seat
button-withdraw-seat = Withdraw the seat offer
button-earlier = Earlier
button-latest = Latest

## Calls

call-turn = { $mention }, it is your move.
call-offer = { $mention }, you have an offer.
call-seat = { $mention }, a seat in this game is yours if you want it.
call-clock = { $mention }, your clock is running out.
call-reminder = { $count ->
        [one] { $mention }, the table is still waiting for you.
       *[other] { $mention }, the table is still waiting for you all.
    }
call-break = { $mention }, the level is over. Any player can begin the next.
call-agree = { $count ->
        [one] { $mention }, the game cannot start until you agree to its settings.
       *[other] { $mention }, the game cannot start until you all agree to its settings.
    }
call-end-vote = { $count ->
        [one] { $mention }, another player would like to end this game. It goes on unless you agree.
       *[other] { $mention }, another player would like to end this game. It goes on unless you all agree.
    }
call-unattended = { $mention }, the table is waiting for somebody who is gone or silent. `/game replace` passes their seat on.
call-joined = { $mention }, somebody has joined your lobby.
call-host = { $mention }, the host has left, so this lobby is yours now.
call-invited = { $count ->
        [one] { $mention }, you are invited to the next game.
       *[other] { $mention }, you are all invited to the next game.
    }
call-idle = { $mention }, this lobby has waited for a day. Any of its players can start it now.
call-removed = { $mention }, you have been removed from this lobby.
call-closed = { $mention }, this lobby has been closed.
call-paused = { $mention }, this game is paused. `/game resume` goes on with it.
call-absent = { $mention }, the computer now keeps your seat. If you are not back when the game ends, you rank last.
call-excused = { $mention }, the computer keeps your seat until you are back. You could not be called in time, so that has not cost you your rank.
call-replaced = { $mention }, your seat has been passed on.
call-alone = { $mention }, the others have given up. You can play on against the computer, or stop here.
call-over = { $mention }, this game is over.

## What happens to a table

note-start = -# Dice fingerprint, for `/game verify` afterwards: { $fingerprint }
note-undo = ↩️ { $player } takes a move back.
note-paused = { $player } pauses the game.
note-resumed = { $player } resumes the game.
note-lost-channel = The game was paused because its channel could not be reached.
note-timed-out = ⏱️ { $player } is out of time, so the computer finishes the turn.
note-absent = ⏱️ { $player } has missed three clocks. The computer keeps the seat until they are back.
note-everyone-absent = ⏱️ Nobody is at the table, so the game is paused.
note-away = { $player } is away, and the computer stands in.
note-back = { $player } is back.
note-departed = { $player } has left the server, and the computer keeps the seat. Any player can pass it on with `/game replace`.
note-all-departed = { $player } has left the server, and no player is left on it. Anyone can end the game with `/game end`.
note-seat-offered = The seat of { $player } is offered to { $person }.
note-seat-declined = The offer to take over from { $player } is declined.
note-seat-withdrawn = The seat of { $player } is no longer on offer.
note-replaced = { $player } takes over from { $previous }.
note-changed = { $person } sets **{ $setting }** to **{ $value }**.
note-resigned = 🏳️ { $player } resigns.
note-wants-to-end = { $player } would like to end the game. It ends once everybody agrees.
note-changed-clock = The turn clock was changed.
note-changed-hints = The setting for hints was changed.
note-changed-language = The table's language was changed.

## Running a table

undone = Your move is taken back.
resumed = The game goes on here.
resigned = You have resigned.
ended = The game has been ended.
end-asked = The game ends once every other player agrees. Making a move withdraws your wish.
seat-offered = The seat is offered. It passes as soon as they take it. Until then you can withdraw the offer under **More** on the board.
seat-passed = The seat has a new occupant, with everything in it.
ask-resign = Give up this game? You rank below everybody who stays, and { $ends ->
        [1] the game ends at once.
       *[0] a computer plays your seat on.
    } This cannot be undone.
ask-end-vote = Ask to end this game? It ends once every other player agrees, and your next move withdraws the wish.
ask-end-close = Close this lobby for everybody in it?
ask-end-win = End this game now? Only one seat has not been given up, and it wins by resignation. This cannot be undone.
ask-end-end = End this game now, without a winner? Nobody else will be asked, and it cannot be undone.
ask-end-some-left = In the ratings, whoever gave up a seat ranks below those who stayed.
ask-end-journals = All journals stay as they are.
ask-end-damaged = This game's saved data is damaged, so it cannot go on. End it for good?
ask-replace-computer = Give the seat of { $player } to a computer ({ $skill })?
ask-replace-person = { $own ->
        [1] Take over the seat of { $player }?
       *[0] Offer the seat of { $player } to **{ $person }**? It passes as soon as they accept.
    } A substitute is not rated.
ask-replace-ranks-last = { $player } then ranks below everybody who stays, even after taking the seat back.
orders-title = ### Standing orders
    They are private, and come with you to your next table.

setting-away = Play for me
setting-away-about = While you are away, the computer makes all your moves.
setting-away-no = No, I am here
setting-away-yes = Yes, I am away

refused-nothing-to-undo = You have no move to take back. Undo never goes past a roll, a flick, something revealed, or another player's decision.
refused-undo-under-offer = An offer made since then depends on that move, so it has to stand.
refused-not-paused = The game is already running here. `/board` shows it.
refused-resume-which = Which game? Choose one of yours with the option `table`.
refused-no-such-seat = Which seat? Choose one from the list that the option `seat` offers; a resigned seat cannot be passed on.
refused-may-not-replace = That is up to { $seat }, until they miss their clock, keep the table waiting for a week, or leave the server. Somebody with Manage Server can do it at any time.
refused-seat-changed = That seat has changed hands meanwhile, so nothing was changed.
refused-not-on-server = That person is not on this server.
refused-everyone-absent = Every player is absent, so one of them has to resume the game.
refused-held-another-seat = Nobody can take a second seat in one game, since they know the first one's secrets.
refused-seat-is-theirs = That seat is already theirs.
refused-no-seat-offered = That seat is not offered to you.
refused-seat-not-on-offer = That seat is no longer on offer.
refused-person-or-computer = Name either a person, who is not a bot, or a computer's skill.
refused-last-person = That would leave only computers at the table. Use `/game end` or `/game resign` instead.
refused-hints-off = This table plays without hints.

## The end

closing-title = ## Game over
closing-lobby = This lobby is closed.
closing-abandoned = The game was ended without a result.
closing-journals = The level was not played out, so all journals stay as they are.
closing-rating = rating { $rating } ({ $change })
closing-tutorial = 💡 Now you know the basics. `/game new` opens a full game for your friends, and `/rules` explains the rest.
ending-resigned = The game ends by resignation.
button-rematch = Rematch
button-next-stage = On to { $stage }
button-replay = Replay
button-campaign = Campaign standings
button-whole-series = Back to the map
chart-title = How the game went
chart-turns = Turn
chart-alt = A chart of the scores over { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }. At the end: { $scores }.
board-moved = ➡️ This game has moved to { $channel }.
board-clock-waits = ⏱️ The clock waits until { $player } is back at the table.
board-pause-ends = It goes on by itself { $time }.
button-pause-too = Agree to pause
button-agree-to = Agree: { $setting } { $value }
call-wish = { $mention }, another player asks for a change that needs everybody's consent. The board has a button for it; if you just move, nothing changes.
call-claimed = { $mention }, the others would like to pass your seat on. It stays yours if you are back before you have missed three clocks.
call-resumed = { $mention }, this game goes on.
call-moved = { $mention }, your game has moved here.
call-changed = { $mention }, a setting of this game has changed.
call-out-of-sight = { $mention }, this game is paused because one of its players cannot read its channel. `/game resume` goes on with it in one that all can read.
note-moved = { $player } moves the game to another channel.
note-excused = ⏱️ { $player } is out of time again, in their quiet hours. The computer keeps the seat until they are back.
note-out-of-sight = { $player } cannot read this channel, so the game is paused.
note-cannot-see = { $player } cannot read this channel. The computer keeps the seat until they are back.
note-seat-claimed = The seat of { $player } will be passed on if they stay away.
note-proposed = { $person } would like to set **{ $setting }** to **{ $value }**. It changes once everybody agrees.
note-wants-to-pause = { $player } would like to pause again. The game pauses once everybody agrees.
note-new-seed = -# The game was restored from a backup, so all that is still hidden is dealt anew, from new dice. Their fingerprint: { $fingerprint }
pause-asked = You have used up your own time for pauses in this game, so it pauses once the others agree.
seat-claimed = That is noted, and its player is told. The seat passes by itself once they have missed three clocks, unless they are back first.
ask-replace-later = That takes effect only once { $player } has been called and has missed three clocks.
refused-out-of-sight = { $seat } cannot read this channel, so the game cannot go on here. Use `/game resume` in a channel that all its players can read.
refused-pauses-used-up = Other tables are waiting for this one, and you have used up your time for pauses.
closing-left = { $how ->
        [resigned] resigned
        [replaced] gave up the seat
       *[other] not back at the end
    }
closing-substitute = substitute, so it goes into no record
closing-walkover = The game ends without a result, since those who gave up had not made a move.
closing-voided = 🚫 This game's result has been voided, and counts for nothing.
note-outage = I was away for a while, so the clock waits for each player to be back.
button-open-roll = Roll
refused-roll-at-a-table = This channel has a game now, and a roll here would be taken for a move. Use `/roll` in another channel.
refused-hint-after-the-game = This game is over. `/game review` shows what would have been better.
