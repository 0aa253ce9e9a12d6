campaigns-title = ### This server's campaigns
campaign-founded = ## { $name }
    A new campaign of { $game }! New lobbies on this server count for it.
campaign-journal-about = Each table plays one level, and your journal carries your progress to the next: on any day, in any channel, with anyone. The first to win the last level is champion.
campaign-league-about = Every game gives you a point for each seat that did no better than yours, your own included. Whoever leads when the season closes is champion.
campaign-members = { $count ->
        [one] one member
       *[other] { $count } members
    }
campaign-champion = 🏆 { $count ->
        [one] Champion
       *[other] Champions
    }: { $names }
campaign-no-champion = Closed without a champion.
campaign-former-member = { $name } (left)
refused-close-which = This server has several open campaigns. Choose the one to close with the option `campaign`.
campaign-leaders-only = -# The first { $shown } of { $count } members. `/campaign journal` shows anyone's record.
campaign-joined = You are a member of **{ $name }**. `/game new` opens a table for it.
campaign-left = You have left **{ $name }**. Your record stays, in case you come back.
ask-close-campaign = Close **{ $name }** and name its champion? Unfinished games play on but no longer count for it. This cannot be undone.
button-close-campaign = Close the campaign
button-join-campaign = Join the campaign
button-journal = My journal

column-stage = Level
column-goals = Goals
column-goal = Goal
column-carried = Carries
column-points = Points
column-games = Games
column-wins = Wins
column-solo = Solo
column-place = Place
column-score = Score
progress-journal = What is carried out of each level
progress-league = Points after each game

journal-title = ### { $player } in { $name }
journal-next = Next up: **{ $stage }**.
journal-seated = Now seated in { $channel }.
journal-empty = No entries yet.
journal-game = Game { $number }
journal-abandoned = given up
journal-unfinished = not played out
journal-met = met
journal-missed = missed

refused-no-campaign = This server has no campaign yet. `/campaign new` founds one.
refused-no-such-campaign = This server has no campaign of that name. `/campaign list` shows them.
refused-campaign-name = A campaign's name needs 1 to { $most } visible characters.
refused-campaign-name-taken = An open campaign is already called “{ $name }”.
refused-too-many-campaigns = This server already has { $most } open campaigns. Close one first.
refused-campaign-closed = “{ $name }” is closed.
refused-campaign-of-other-game = “{ $name }” is a campaign of another game.
refused-campaign-plays-one-stage = A campaign's table plays one level at a time. Choose a single level, or set the campaign to None.
refused-founder-only = Only the campaign's founder, or somebody with Manage Server, can close it.
refused-not-a-member = You are not a member of “{ $name }”.
refused-no-journal = **{ $player }** is not a member of “{ $name }”.
refused-still-seated = You still have a seat at a table of “{ $name }”. Finish that game, or pass the seat on, first.
refused-journal-reserved = The journal of **{ $name }** is in use at another table of this campaign{ $channel ->
        [0] { "" }
       *[other] , in { $channel }
    }. That seat has to be finished or left first.
refused-nobody-at-this-stage = This level is nobody's next. Somebody whose journal has reached it must take a seat, or the host picks another level.
