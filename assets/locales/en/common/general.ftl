list-and = { $others } and { $last }
none-chosen = None
former-player = Former player
computer-name = { $name } (CPU)
stand-in-name = CPU for { $name }
former-computer = A computer
somebody-else = somebody else
menu-more = More choices ({ $page } of { $pages })

skill-easy = Easy
skill-normal = Normal
skill-hard = Hard
skill-expert = Expert

status-lobby = lobby
status-running = running
status-paused = paused
status-finished = finished
status-abandoned = ended early

button-cancel = Cancel
button-done = Done
button-next-page = More ({ $page }/{ $pages })

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads
permission-connect = Connect
permission-embed-links = Embed Links
permission-attach-files = Attach Files

## When something goes wrong

too-fast = That is faster than I can follow. Wait a few seconds and try again.
went-wrong = Something went wrong on my side, and the host's log has the details. `/board` shows where the game stands.
not-saved = I could not save that, so nothing has changed. Try again; if it keeps happening, tell the bot's host that its disk may be full or its database locked.
stuck = Something went wrong on my side, so this game is stuck. No move is lost, I keep trying, and the host's log has the details. `/game end` frees the channel.
damaged = This game's saved data is damaged, so it cannot go on. `/game end` frees the channel.

refused-stale = The game has moved on since then, so nothing was changed. This is where it stands:
refused-outdated = That control is out of date, so nothing was changed.
refused-command-changed = That command has changed. Type it again; if it still fails, restart your Discord app.
refused-missing-permission = I lack a permission here: { $permissions }. Ask someone who manages the server to grant it, or use another channel.
refused-managers-only = That needs the Manage Server permission.
refused-no-game-here = There is no game here. `/game new` starts one, and `/game list` shows those elsewhere.
refused-no-such-game = This server has no such game. `/game list` shows what it has.
refused-not-started = The game has not started yet. The host starts it from the lobby.
refused-already-started = The game has already started. `/game replace` can hand a seat to somebody new.
refused-paused = The game is paused. Any player can go on with `/game resume`.
refused-game-over = That game is over. `/game new` starts another.
refused-not-seated = You have no seat in this game.
refused-players-only = Only this game's players or somebody with Manage Server can end it, as long as one of them is on the server.
refused-not-a-player = That person has no seat in this game.
refused-not-in-this-game = This game has no `/{ $command }`. `/act` lists your moves.
refused-not-a-move = That is none of your moves right now. Pick one from the list that `/act` offers.
refused-nothing-to-decide = There is nothing for you to decide: the table is waiting for { $seat }.
refused-guests-keep-out = Guests cannot trade.
discord-unreachable = Discord did not answer me, so nothing has changed. Try again in a moment.
