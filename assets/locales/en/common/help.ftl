help-title = ## Starwarden
    I run two space board games, and you need no rulebook.
help-how = **Learn** starts a guided game against the computer. **Play** finds you a table, or opens one.
help-commands = ### Commands
    Every move is also a button on the board.
    🚀 **Start** `/play` `/daily` `/game list` `/game new` `/game start`
    🎲 **Move** `/roll` `/flick` `/trade` `/act` `/game undo`
    🔍 **Look** `/board` `/hand` `/log` `/hint` `/rules`
    📅 **A move a day** `/turns` `/catch-up` `/orders` `/me`
    ☕ **Real life** `/game pause` `/game resume` `/game replace` `/game resign` `/game end`
    🏆 **Afterwards** `/game replay` `/game verify` `/game export` `/leaderboard` `/stats` `/campaign`
    -# Whoever resigns, passes their seat on or loses it to the clock ranks last. A pause costs nothing.
    -# Starwarden is an unofficial fan project.
button-learn = Learn { $game }
button-play = Play
button-commands = Commands

rules-which-game = The rules of which game? You can also search with `/rules topic`.
rules-now = What else matters right now
rules-chapter = More on { $chapter }
rules-chapters = All chapters
rules-page-note = This page is generated from what `/rules` shows, with the figures of the default pack.
refused-no-such-topic = The rules have nothing on that. Try another word, or `/rules` alone to browse.

practice-welcome = ## Welcome to the practice server
    This is the real Starwarden on a simulated Discord, and it all stays on your machine.
    Type `/help` below for a guided first game, or `/game new` to open a lobby.
    To play another member, press your name at the top. The clock beside it lets time pass.
help-organise = ### Running a server's game nights
    🏠 **A home:** `/server channel` opens every table as a thread in one channel, with a feed of results. `/server check` tries a channel out.
    🔎 **Finding players:** `/play` seats people in lobbies that fit.
