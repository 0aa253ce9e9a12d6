turns-title = { $count ->
        [0] No game on this server is waiting on you.
        [one] ### One game is waiting on you
       *[other] ### { $count } games are waiting on you
    }
turns-others = **Your other games**

me-title = ### Your preferences
    They hold on every server. Quiet hours follow the time zone { $timezone }, which `/me timezone` changes; turn clocks keep running through them.
me-pings = Pings
me-quiet = Quiet hours
me-language = Language
pings-channel = In the game's channel
pings-dm = By direct message
pings-off = None
language-auto = As Discord is set
data-export = Download my data
data-erase = Erase my data
me-exported = This is all that is stored about you.
ask-erase-me = Erase your data on every server? Your ratings and preferences are deleted, your seats and journals lose their name, and a computer takes your seat in running games. This cannot be undone.
me-erased = Your data is erased. Messages already posted in Discord stay as they are.
refused-quiet-hours = Give quiet hours as two different full hours from 0 to 24, such as `22-8`, or `off`.
refused-timezone = I do not know the time zone “{ $text }”. Type a large city near you and pick from the list, or an offset such as `UTC+5`.
refused-timezone-ambiguous = Several time zones have that name. Pick one of them: { $zones }.

server-language = New tables on this server speak { $language }.
server-exported = This server's games, campaigns, ratings and packs. `/game export` gives each game's moves.
ask-erase-server = Erase all of this server's games, running ones too, with its campaigns, ratings and packs? This cannot be undone.
button-erase-server = Erase everything
server-erased = This server's data is erased.
option-avoid = avoid
option-member = member
command-me-avoid = Somebody who cannot join your lobbies or have you pinged; they are not told
command-server-erase-member = Only clear up what this member has opened and nobody else uses
me-avoided = { $count ->
        [0] -# With `/me avoid` you can name somebody who is kept out of your lobbies and cannot have you pinged.
       *[other] You avoid { $names }. They cannot join your lobbies, be matched with you or have you pinged, and are not told.
    }
me-stop-avoiding = Stop avoiding…
refused-avoid-yourself = You cannot avoid yourself.
refused-avoid-too-many = You can avoid { $most } people at most. `/me` has a menu to take somebody off the list.
ask-clear-up = Clear up after **{ $name }**? That ends the tables at which they are the only person, cancels their tournaments that have not begun, and deletes their imports, their waiting box games and requests, and their campaigns in which nobody else has played. This cannot be undone.
button-clear-up = Clear up
