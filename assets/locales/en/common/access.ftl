## Why something could not be posted

obstacle-permissions = I lack: { $permissions }. Someone who manages the server can grant that in the channel's settings.
obstacle-private-thread = I am not a member of this private thread. Mention me in it to add me.
obstacle-locked-thread = This thread is locked. A moderator can unlock it.
obstacle-unknown = Discord refuses my messages. Someone who manages the server can find out why with `/server check`.
board-refused = ⚠️ I cannot post the board in { $channel }. { $obstacle }
board-refused-play-on = You can play on with this copy, or move the game with `/game resume` in another channel.
board-refused-lobby = Only you can see this copy. The lobby appears there once I can post, and `/game end` closes it.
board-failed = ⚠️ That is saved, but I could not update the board in { $channel }. I will keep trying.
board-pending = That is saved. The board is taking longer than usual, and will follow.
announcement-refused = ⚠️ Only you can see this, since I could not post it. { $obstacle }
request-refused = ⚠️ Discord refused that. { $obstacle }
attachment-refused = ⚠️ Discord refused my attachment here. `/board text:True` shows a board in words.

## /server check

command-server-check = check
command-server-check-about = Try out in this channel all that a game needs, and see what to mend
check-title = **Check of this channel**
check-post = Posting
check-post-without = Until then, nobody can play here.
check-attach = Attaching pictures
check-attach-without = Until then, boards are shown in words.
check-embed = Embedding
check-embed-without = Until then, animations crowd the board.
check-edit = Editing
check-edit-without = Until then, boards cannot follow the game.
check-thread = Opening a thread and posting in it
check-thread-without = Until then, each game needs a channel of its own.
check-clear = Clearing up
check-clear-without = Until then, old boards stay in the channel.
check-ping = Pinging you
check-ping-without = Until then, nobody is called for their turn.
check-no-thread = ➖ Opening a thread: not tried, since that needs a text channel.
check-thread-stays = -# The test thread { $thread } is left for you to delete, since that takes Manage Threads, which games do not need.
check-button-waits = ⏳ Buttons: press **Finish the check** in my ping. If the ping made no sound, look at your notification settings for this server.
check-button-works = ✅ Buttons work, and my ping is cleared away. That completes the check.
check-again = Type `/server check` again once that is mended.
check-grant = I lack: { $permissions }. Grant that in the channel's settings.
check-uploads-limited = Discord has limited uploads on this server. Only Discord can lift that.
check-automod = AutoMod blocked my message. Exempt my role in the server's AutoMod rules.
check-refused = Discord refused it with code { $code }. Look at my role and this channel's permissions, and whether I am timed out.
check-unreachable = Discord did not take it ({ $error }). Try again in a minute, and check the host's network if it lasts.
check-message = This is a test. It goes away by itself.
check-message-edited = This is an edited test. It goes away by itself.
check-thread-name = Starwarden check
check-ping-message = { $mention } this is how I call a player. Press the button to finish the check.
button-finish-check = Finish the check
