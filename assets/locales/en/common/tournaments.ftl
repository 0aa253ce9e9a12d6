command-tournament = tournament
command-tournament-about = The server's tournaments
command-tournament-new = new
command-tournament-new-about = Announce a tournament
command-tournament-new-name = What it is called
command-tournament-new-rounds = How many rounds everybody plays; by default 3
command-tournament-new-table-size = The most players at a table; by default 4
command-tournament-new-final-table = Whether the best then meet at a final table
command-tournament-join = join
command-tournament-join-about = Enter a tournament
command-tournament-leave = leave
command-tournament-leave-about = Withdraw from a tournament
command-tournament-start = start
command-tournament-start-about = Close the entries and begin round 1
command-tournament-show = show
command-tournament-show-about = Show the standings and the running tables
command-tournament-replace = replace
command-tournament-replace-about = Give an entrant's place to somebody else
command-tournament-replace-entrant = Who drops out
command-tournament-replace-substitute = Who takes their place, if they agree
command-tournament-cancel = cancel
command-tournament-cancel-about = End a tournament without a champion
option-tournament = tournament
option-tournament-about = By default the one that is on
option-rounds = rounds
option-table-size = table-size
option-final-table = final-table
option-entrant = entrant
option-substitute = substitute
tournament-terms = A tournament of { $game }: { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    } at tables of up to { $size }{ $final ->
        [1] , and a final table.
       *[0] .
    }
tournament-how = Each round I seat you by standing, open a thread for your table and ping you there. Whoever stays away drops out.
ties-tournament = -# A game gives the percentage of your table that you beat, and a bye 100. Ties go by wins, then by the opponents' average points, then by lot.
ties-final = -# The final table decides the first places.
tournament-entrants = { $count ->
        [0] Nobody has entered yet.
        [one] **One entrant:** { $names }
       *[other] **{ $count } entrants:** { $names }
    }
tournament-round = Round { $round } of { $rounds }
tournament-final = Final table
tournament-table = Round { $round }, table { $table }
tournament-playing = **{ $round }** · { $count ->
        [0] the tables are being seated
        [one] one table is playing
       *[other] { $count } tables are playing
    }
tournament-bye = **{ $name }** has a bye.
tournament-cancelled = The tournament has been cancelled. Its running games go on as ordinary ones.
tournament-stuck = ⚠️ I cannot open the tables of **{ $name }**, and keep trying for a week before it is cancelled. `/server check` finds out why. Its organiser can also go on in another text channel with `/tournament start`, or `/server channel` names a home.
tournament-joined = You have entered **{ $name }**, which now has { $count ->
        [one] one entrant
       *[other] { $count } entrants
    }. You will be pinged at your table.
tournament-left = You have withdrawn from **{ $name }**. `/tournament join` takes you back, from the next round on.
tournament-begun = **{ $name }** has begun. I open the tables and run every round from here on.
call-seated = { $mention }, this is your table in the tournament.
note-tournament-goes-on = The tournament is waiting for this table, so the game goes on.
ask-leave-tournament = Withdraw from **{ $name }**? You resign the game that you are playing in it, which cannot be undone.
ask-cancel-tournament = Cancel **{ $name }**? It gets no champion, and its running games go on as ordinary ones. This cannot be undone.
ask-replace-entrant = Offer the place of **{ $old }** to **{ $new }**, with any seat at a running table? Points stay with whoever won them.
rule-which = Which table do you want to rule on?
rule-how = How is **{ $table }** decided?
rule-scores = By the scores as they stand
rule-winner = { $name } wins, and the others tie
rule-nobody = Nobody gets points
ask-rule = **{ $table }:** { $verdict }? { $running ->
        [1] Its game ends now, for good.
       *[0] This replaces its points; rounds that are already seated stay as they are.
    } The ruling is announced.
rule-made = ⚖️ There is a ruling on { $table } of **{ $name }**. Points: { $points }.
button-entrants = Who is in?
button-my-table = My table
button-tournament = Tournament standings
button-rule = Rule on a table
button-confirm-ruling = Rule so
button-cancel-tournament = Cancel the tournament
button-replace-entrant = Replace the entrant
refused-no-tournament = This server has no tournament yet. `/tournament new` announces one.
refused-no-such-tournament = This server has no tournament of that name. Pick one from the list.
refused-which-tournament = Several tournaments are on. Choose one with the option `tournament`.
refused-too-many-tournaments = This server already has { $most } tournaments that are not over.
refused-tournament-needs-a-clock = A tournament needs a turn clock, so that nobody can hold up a round.
refused-tournament-not-solo = A tournament cannot be played solo.
refused-tournament-table-size = This game's tables seat { $fewest } to { $most }.
refused-tournament-needs-threads = A tournament's tables are threads. Announce it in a text channel, or name a home with `/server channel`.
refused-tournament-over = “{ $name }” is over.
refused-tournament-started = “{ $name }” has already begun.
refused-tournament-full = The tournament is full, with { $most } entrants.
refused-too-few-entrants = A tournament needs { $fewest } entrants, and this one has { $entered }.
refused-organiser-only = Only the tournament's organiser, or somebody with Manage Server, can do that.
refused-already-entered = You have already entered “{ $name }”.
refused-not-entered = You are not in “{ $name }”.
refused-not-an-entrant = That person has not entered “{ $name }”.
refused-substitute-entered = **{ $player }** has a place of their own in this tournament.
refused-fixed-by-tournament = The tournament has fixed that setting for all its tables.
tournament-unstuck = **{ $name }** could not open its tables for a while, and goes on.
tournament-roll-call = 🏆 **{ $name }** is played live. It begins as soon as every entrant is here, and at the latest on { $time }.
tournament-roll-call-over = { $begun ->
        [1] The roll call for **{ $name }** is over.
       *[0] **{ $name }** has too few entrants to begin. Its organiser can start it again.
    }
tournament-called = The clock of **{ $name }** runs in minutes, so I have called the entrants who are not here. It begins once they are, or in a day. With Manage Server, a second **Start** begins it at once.
tournament-ready = You are down as ready for **{ $name }** for the next hour, and will be pinged at your table.
call-ready = { $mention }, are you here for **{ $name }**?
call-bye = { $mention }, you sit this round of **{ $name }** out, and get its 100 points.
call-ruling = { $mention }, a ruling in **{ $name }** concerns your table.
call-cancelled = { $mention }, **{ $name }** has been cancelled.
call-stuck = { $mention }, **{ $name }** needs a channel for its tables.
call-dropped-out = { $mention }, you could not be reached, so you are out of **{ $name }**. `/tournament join` takes you back from the next round on.
refused-share-of-tournaments = You are organising { $most } tournaments that are not over, which is one member's share on a server.
help-organise-tournaments = 🏆 **A tournament:** `/tournament new`, with a start time or a press on **Start**. I seat every round and name the champion.
option-starts = starts
command-tournament-new-starts = When it begins by itself, such as Saturday 19:00 or 2027-03-31 19:00, in your time zone
tournament-starts = ⏰ It begins by itself on { $time }, which is { $left }.
tournament-start-past = { $status ->
        [open] It no longer begins at the announced time. `/tournament show` says how it stands.
        [cancelled] It has been cancelled.
       *[begun] It has begun. `/tournament show` has its tables.
    }
tournament-lacks = { $count ->
        [one] It needs one more entrant.
       *[other] It needs { $count } more entrants.
    }
call-soon = { $mention }, **{ $name }** begins soon. Whoever cannot make it should leave now.
call-postponed = { $mention }, **{ $name }** had too few entrants to begin on time. Its organiser can begin it later with `/tournament start`.
refused-start-time = I cannot tell which day and time “{ $text }” means. Write it as `19:00`, `Saturday 7pm`, `2027-03-31 19:00` or `31.3. 19:00`.
refused-start-time-range = A tournament has to begin within the coming year, and “{ $text }” in your time zone, { $zone }, does not. `/me` changes the zone.
refused-tournament-is-planned = “{ $name }” begins by itself at the time for which people entered. Only Manage Server can begin it sooner.
