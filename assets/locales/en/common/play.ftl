command-play = play
command-play-about = Find a table, for now or for a move a day
play-which-game = ### Which game, and at what pace?
play-which-pace = ### { $game }: at what pace?
play-paces = **Now** is one sitting, with { $now } for each turn. **A move a day** gives you { $daily }, and a ping when it is your move.
pace-now = Now
pace-daily = A move a day
play-waiting = ### { $count ->
        [one] A table is
       *[other] These tables are
    } waiting for players
play-already = You are already waiting for players in { $channel }.
play-opened = It starts by itself when its seats are taken, and you get a ping. Expecting more friends? Add seats now.
play-joined = You have a seat. Your table is in { $channel }.
button-join-host = Join { $name }
button-open-new = Open a new lobby
listing-pace = { $pace ->
        [now] Now, { $clock } a turn
        [daily] A move a day, { $clock } a turn
       *[any] Any pace, no clock
    }
listing-free = { $free ->
        [one] **1 seat free**
       *[other] **{ $free } seats free**
    }
refused-table-hidden = That table is in a channel that you cannot see, or in a private thread.
refused-seats-assigned = The seats at this table are assigned, so nobody can join it.

alerts-menu = 🔔 Tell me of new lobbies
alerts-item = New lobbies: { $game }
alerts-on = -# 🔔 You are told of new lobbies at most once an hour, and never in your quiet hours.
alerts-muted = -# 🔕 To be told of new lobbies, switch your pings on with `/me`.

setting-seats = Seats
setting-seats-about = The game starts by itself when this many are seated.
setting-seats-any = Open, the host starts
setting-seats-2 = 2
setting-seats-3 = 3
setting-seats-4 = 4
setting-seats-5 = 5
setting-seats-6 = 6
refused-seats-beyond = With these settings the table seats at most { $most }.
lobby-starts-when-full = Starts by itself with { $free ->
        [one] one more player.
       *[other] { $free } more players.
    }
lobby-asked = still there?
lobby-checking = ⏳ Whoever is marked “still there?” loses their seat { $time }, unless they press **I'm here**.
button-here = I'm here
button-fill = Fill with computers

call-new-lobby = { $mention }, a new table of { $game } is looking for players.
call-computers = { $mention }, the lobby still has empty seats. Computers can take them, or you can keep waiting.
call-still-there = { $mention }, the table is full. Still there? Say so now, or the seat goes to somebody else.
call-dropped = { $mention }, there was no answer, so the seat has been freed. `/play` finds another table.
call-started = { $mention }, the table is full and the game has begun.
call-expired = { $mention }, nothing has happened here for a long while, so this lobby is closed. `/play` finds another table.
too-late = { $why ->
        [table-full] That table is full.
        [already-started] That game has already started.
       *[game-over] That table has closed.
    } I can find you another like it, or open one.
button-another-table = Find me a table
