campaigns-title = ### This server's campaigns
campaign-founded = ## { $name }
    A new campaign of { $game }! Its members' new lobbies count for it.
campaign-journal-about = Each table plays one level, and your journal carries your progress to the next: on any day, in any channel, with anyone.
campaign-ends = ⏳ The season ends on { $time }.
campaign-best-of = { $scoring ->
        [leads] Each member's leads over { $count } people count at most.
       *[other] { $count ->
            [one] Only each member's best game counts.
           *[other] Each member's best { $count } games count.
        }
    }
campaign-no-members = No members yet.
campaign-featured = **{ $name }** is featured: new lobbies of its game count for it, even if their host has not joined.
campaign-unfeatured = Only the lobbies of its members count for **{ $name }** now.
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
campaign-joined = You are a member of **{ $name }**. `/game new` opens a table for it.
campaign-left = You have left **{ $name }**. Your record stays, in case you come back.
ask-close-campaign = Close **{ $name }** and name its champion? Unfinished games play on but no longer count for it. This cannot be undone.
button-close-campaign = Close the campaign
button-join-campaign = Join the campaign
button-journal = My journal
button-feature = Feature on this server
button-unfeature = Stop featuring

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
column-opponents = Opponents
progress-journal = What is carried out of each level
progress-league = Points after each game

journal-title = ### { $player } in { $name }
journal-next = Next up: **{ $stage }**.
journal-seated = Now seated in { $channel }.
journal-empty = No entries yet.
journal-game = Game { $number }
journal-box = { $game } (box)
ties-journal = -# Ranked by level, then by who won the last level first, then by goals, then by what is carried.
ties-league-people = -# A game gives the percentage of the other people beaten. Ranked by points, then by wins.
ties-league-seats = -# A game gives a point for each seat that did no better. Ranked by points, then by wins.
tie-between = -# Tie broken: { $higher } is ahead of { $lower } { $criterion }.
tie-victory = by winning the last level first
tie-goals = on goals
tie-carried = on what is carried
tie-wins = on wins
tie-opponents = on opponents' points
tie-lot = by lot
journal-abandoned = given up
journal-unfinished = not played out
journal-met = met
journal-missed = missed

refused-no-campaign = This server has no campaign yet. `/campaign new` founds one.
refused-no-such-campaign = This server has no campaign of that name. `/campaign list` shows them.
refused-which-campaign = This server has several open campaigns. Choose one with the option `campaign`.
refused-series-name = A name needs 1 to { $most } visible characters.
refused-series-name-taken = The name “{ $name }” is already in use.
refused-end-date = I cannot tell which day “{ $text }” means. Write it as `2027-03-31`, `31.3.2027`, `30 days` or `6 weeks`.
refused-end-date-range = A season has to end between today and five years from now, and { $date } does not.
refused-best-of-needs-a-league = Only a league can count each member's best games. This game's campaigns keep journals.
refused-campaign-fixes-stage = A campaign cannot fix the length, since each table plays its players' next level.
refused-fixed-by-campaign = “{ $name }” has fixed that setting for all its tables. In a lobby, set the campaign to None to change it.
command-campaign-new-ends = Its last day, such as 2027-03-31 or 6 weeks. A war lasts 4 to 8 weeks, by default 6
command-campaign-new-best-of = In a league, over how many people each member's leads count
command-campaign-new-playing = Whether you play in it yourself; by default you do
option-ends = ends
option-best-of = best-of
option-playing = playing
high-scores = **Best scores**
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
button-organise = Run game nights
campaign-leads-about = Against each other person you score your wins minus your losses, up to 2 either way, and your points are the sum. Whoever has the most when the season closes, and has met three people or most of the field, is champion.
ties-leads = -# Points are your wins minus your losses against each person, up to 2 either way; their sum is never below 0. Ties go by { $journal ->
        [1] level, goals and what is carried
       *[0] wins
    }. A champion must have met { $people ->
        [one] another person.
       *[other] { $people } people.
    }
tie-stage = on level
column-met = Met
column-final = Final
journal-leads = **Head to head:** { $leads }
journey-won = 🌌 { $names } { $count ->
        [one] has
       *[other] have
    } won the last level in **{ $name }**!
champion-corrected = The results of **{ $name }** have changed since it ended. { $champion }
call-champion = { $mention }, the title in **{ $name }** is yours. Congratulations!
call-dethroned = { $mention }, that takes the title in **{ $name }** from you.
campaign-box-games = 📦 { $count ->
        [one] One box game waits to be confirmed, and still counts if it is.
       *[other] { $count } box games wait to be confirmed, and still count if they are.
    }
button-box-games = Waiting box games
ask-close-rivals = { $war ->
        [1] Those who have given most
       *[0] The champion's nearest rivals
    } are asked first. It closes once they agree, or after a week if none refuses.
refused-share-of-campaigns = You have founded { $most } campaigns that are still open, which is one member's share on a server. Close one first.
help-organise-campaigns = 📅 **A campaign:** `/campaign new` founds one of three kinds, and each runs by itself.
    - **A war** (`game:War`) suits any server: everybody is on one side for six weeks, and every game and puzzle helps.
    - **A league** (`game:Ascending Empires`) suits rivals who want a table and a champion.
    - **Journals** (`game:Neutronium Expansion`) suit friends who want to go through the five levels at their own pace.
    📦 **Games from the box:** `/campaign record` enters one, and `/campaign void` strikes a result.
campaign-is-founded = **{ $name }** is founded. Its message in this channel stays up to date, so it is worth pinning.
campaign-is-founded-elsewhere = **{ $name }** is founded. If I cannot post here, its message goes to the server's feed or another channel. `/campaign show` gives it anywhere.
campaign-deleted = This campaign has been deleted.
campaign-first-members = { $count ->
        [one] Its first member is { $names }.
       *[other] Its { $count } members: { $names }
    }
campaign-climbs = 📈 In **{ $name }**, { $climbs }.
campaign-climb = **{ $name }** moves up to place { $place }
week-title = ### 📅 The week in { $name }
week-last = ### 🔔 The last week of { $name }
week-games = { $games ->
        [0] No game ended in the past week.
        [one] One game ended in the past week.
       *[other] { $games } games ended in the past week.
    }
week-climber = 📈 **{ $name }** has climbed furthest, from place { $before } to { $place }.
week-must-meet = -# Only games that end in time count, and a champion must have met { $people ->
        [one] another person.
       *[other] { $people } people.
    }
call-last-week = { $mention }, **{ $name }** is in its last week.
