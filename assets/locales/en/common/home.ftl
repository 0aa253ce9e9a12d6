feed-title = Results
feed-about = The results of this server's games, and its champions, appear here.

command-server-channel = channel
command-server-channel-about = Name the channel in which new tables open as threads
command-server-channel-channel = A text or forum channel. Leave it out to see or remove the present one
option-channel = channel
home-text = New tables open as threads in { $channel }, and results and champions are posted there.
home-forum = New tables open as posts in { $channel }, and results and champions go to one post there.
home-none = New tables open wherever somebody asks for one, and there is no feed of results. Name a channel with `/server channel` to change that.
button-no-home = Stop using this channel
refused-home-permission = To open tables in { $channel } I need more permissions there: { $permissions }. Somebody with Manage Server can grant them, or name another channel with `/server channel`.
refused-home-hidden = This server's tables open in a channel that you cannot see. Ask somebody with Manage Server for access.

button-follow = Follow
button-unfollow = Stop following
follow-menu = Follow a game
following = You follow this game, and are pinged once when it ends.
following-muted = You follow this game. To hear how it ends, switch your pings on with `/me`.
unfollowed = You no longer follow this game.
call-followed = { $mention }, the game of { $game } that you follow is over{ $winners ->
        [0] , without a winner.
        [one] : { $names } has won.
       *[other] : { $names } have won.
    }
refused-too-many-followers = This game already has { $most } followers. You can still watch it in its channel.
