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
call-paused = { $mention }, this game is paused. `/game resume` goes on with it, in any channel.
call-absent = { $mention }, the computer now keeps your seat. If you are not back when the game ends, you rank last.
call-excused = { $mention }, the clock was shortened while you were away. The computer keeps your seat until you are back.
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
note-absent = ⏱️ { $player } is out of time again. The computer keeps the seat until they are back.
note-everyone-absent = ⏱️ Nobody is at the table, so the game is paused.
note-away = { $player } is away, and the computer stands in.
note-back = { $player } is back.
note-departed = { $player } has left the server. Any player can pass the seat on with `/game replace`.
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
ask-replace-ranks-last = { $player } then ranks below everybody who stays in the ratings, even after coming back.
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
refused-not-away = The computer is not standing in for you.
refused-no-such-seat = Which seat? Choose one from the list that the option `seat` offers; a resigned seat cannot be passed on.
refused-may-not-replace = That is up to { $seat }, until their clock runs out, they keep the table waiting for a week, or they leave the server. A clock that was cut to minutes counts only once they have played under it. Somebody with Manage Server can do it at any time.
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
closing-resigned = resigned
closing-absent = not back at the end
closing-gave-up = { $name } gave up this seat
closing-journals = The level was not played out, so all journals stay as they are.
closing-rating = rating { $rating } ({ $change })
closing-tutorial = 💡 Now you know the basics. `/game new` opens a full game for your friends, and `/rules` explains the rest.
ending-resigned = The game ends by resignation.
button-rematch = Rematch
button-next-stage = On to { $stage }
button-replay = Replay
button-standings = Campaign standings
chart-title = How the game went
chart-turns = Turn
chart-alt = A chart of the scores over { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }. At the end: { $scores }.
