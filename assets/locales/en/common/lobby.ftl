lobby-title = ## { $game }
lobby-tutorial = { $short ->
    [1] A guided first game of about ten minutes.
   *[0] A guided game.
} Look for the 💡 above the board.
lobby-players = **Players ({ $seated }/{ $most })**
lobby-host = host
lobby-not-agreed = has yet to agree to the settings
lobby-invited = ✉️ **{ $name }** · invited, has yet to join
lobby-no-campaign = **Campaign:** None{ $too_long ->
        [1] , since a campaign's table plays one level at a time.
       *[0] . The host can choose one in the settings.
    }
lobby-campaign = Campaign
lobby-campaign-about = The server's record that this game counts for.
lobby-needs-players = Waiting for players: join, or add a computer.
lobby-ready = Ready when the host is.
lobby-opened = The lobby is open in { $channel }.
lobby-joined = You have a seat.
lobby-left = You have left the lobby.
lobby-computer-added = A computer player has joined.
lobby-started = The game is on.
role-newcomer = newcomer
role-guest = guest

button-join = Join
button-leave = Leave
button-add-computer = Add computer
button-settings = Settings
button-start = Start
button-agree = Agree to the settings

settings-title = ### Table settings
settings-changed = The setting is changed.
settings-seats = Add or remove a player
settings-add = Add a computer: { $skill }
settings-remove = Remove { $name }

setting-clock = Turn clock
setting-clock-about = When it runs out, the computer finishes that turn.
setting-clock-off = Off
setting-clock-2m = 2 minutes
setting-clock-5m = 5 minutes
setting-clock-15m = 15 minutes
setting-clock-12h = 12 hours
setting-clock-1d = 1 day
setting-clock-3d = 3 days
setting-hints = Hints
setting-hints-about = Whether players may ask for a suggested move.
setting-hints-on = On
setting-hints-off = Off
setting-language = Language
setting-language-about = The language of the board and of everything that the whole table sees.
setting-language-en = English
setting-language-de = Deutsch

refused-channel-taken = This channel already has a game. `/board` shows it; for another, use `/game new` with `thread`. If its players have left the server, `/game end` frees the channel.
refused-too-many-games = This server already has { $most } unfinished games. End some with `/game end` first.
refused-no-threads-here = I can only open a thread in a text channel. Leave out `thread` to play right here.
refused-thread-failed = Discord would not open a thread. Try again later, or tell somebody with Manage Server.
refused-host-only = Only the table's host, or somebody with Manage Server, can do that.
refused-already-seated = You already have a seat.
refused-table-full = The table is full: with these settings it seats { $most }.
refused-too-many-seated = That setting seats only { $most }. Remove a player first.
refused-too-few-seated = This game needs { $fewest } players. Wait for a friend, or add a computer.
refused-not-agreed = **{ $name }** has yet to agree to the settings, with the button in the lobby.
refused-leave-running = The game is under way. `/game replace` hands your seat on, and `/game resign` gives up.
refused-lobby-changed = The lobby has changed since that menu was made. Open the settings again.
refused-not-a-setting = This game has no setting “{ $setting }”.
refused-unknown-value = “{ $setting }” can be: { $values }.
settings-proposed = The setting changes once the other players agree.
refused-no-seat-for-you = You cannot take a seat at this table. `/play` finds or opens another.
refused-share-of-games = You already sit at { $most } unfinished tables, which is one member's share on a server. Finish or leave one first; `/turns` lists them.
refused-opening-too-fast = You have opened a great deal in a short time. You can open more in { $minutes ->
        [one] a minute.
       *[other] { $minutes } minutes.
    }
refused-thread-title = AutoMod blocks the title of my thread. Somebody with Manage Server can exempt my role in the server's AutoMod rules.
refused-too-many-threads = This server has as many open threads as Discord allows. A moderator can close some that are no longer used.
refused-no-usable-tag = Every post in { $channel } needs a tag, and I may use none of them. Somebody who manages that forum can add a tag that is not only for moderators.
thread-cooldown = Discord is making me wait before I open another thread here. Try again { $time }.
