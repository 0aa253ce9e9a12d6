war-name = War
war-choice = War: the whole server against an invader, with both games
war-home = Home
war-rift = The Rift
war-legend-home = Home
war-legend-rift = The Rift
war-legend-ours = Ours
war-legend-theirs = Invader
war-legend-governor = Governor
war-chapter = Chapter { $chapter } of { $length }
war-days-left = { $days ->
        [one] Last day
       *[other] { $days } days left
    }
war-status-begins = The rift opens
war-status-dispatch = Dispatch
war-status-called-off = Called off
war-status-rift-sealed = Victory
war-status-home-held = Victory
war-status-assault-failed = Defeat
war-status-home-fell = Defeat
war-status-overrun = Overrun
war-change-freed = FREED
war-change-defended = HELD
war-change-lost = LOST
war-led-by = Led by
war-alone = Solo game
war-any-game = Either game, with people, against the computer or alone
war-minutes = about { $minutes } min
war-prize = Prize { $prize }
war-map-prizes = Prizes for the last battle: { $start } / { $meter }
war-map-in-words = We hold { $ours }. The invader holds { $theirs }.
war-order-free = Free { $system }
war-order-defend = Defend { $system }
war-order-assault = Storm the rift
war-order-last-stand = Defend home
war-outcome-free = { $won ->
        [1] { $system } is free
       *[0] { $system } stays occupied
    }
war-outcome-defend = { $won ->
        [1] { $system } holds
       *[0] { $system } has fallen
    }
war-outcome-assault = { $won ->
        [1] The rift is sealed
       *[0] The rift stays open
    }
war-outcome-last-stand = { $won ->
        [1] Home holds
       *[0] Home has fallen
    }
war-opening = An invader has come through the rift, and we are all on one side. Games fill the meters below. We are unlikely to fill them all, so where shall we fight?
war-chapter-ends = **{ $chapter }** ends { $time }.
war-mission = { $mission }, about { $minutes } minutes.
mission-skirmish = Skirmish: a short game of Ascending Empires
mission-minefield = Minefield: a short game of Ascending Empires with mines
mission-blockade = Blockade: a short game of Ascending Empires with warships
mission-alliance = Alliance: a short game of Ascending Empires in which each empire has its own abilities
mission-supply-run = Supply run: Neutronium's first steps
mission-long-haul = Long haul: an evening of Neutronium
mission-deep-space = Deep space: level 4 of Neutronium
mission-foothold = Foothold: solo scenario 1 of Ascending Empires
mission-think-tank = Think tank: solo scenario 2 of Ascending Empires
mission-clean-sweep = Clean sweep: solo scenario 3 of Ascending Empires
war-stakes-free = Its prize is a head start of { $prize } in the last battle.
war-stakes-defend = Its prize is a head start of { $prize } in the last battle. Unless we fill its meter, it falls.
war-stakes-assault = The last battle: fill this meter and the war is won.
war-stakes-last-stand = The last battle: fill this meter, or home falls and the war is lost.
war-cuts-off = Freeing it also cuts off { $systems }, which halves the later meters there.
war-outlook = 🏁 The last battle decides the war, in chapter { $length }. With our prizes it starts at **{ $start } / { $meter }**. As things stand, { $aim ->
        [assault] we will storm the rift.
       *[last-stand] it will be fought at home.
    }
war-last-chance = ⚠️ **Unless we win a front in this chapter, the war is lost.**
war-everything-counts = -# Pick a front to play there. Any other game on this server helps too, and so does `/daily`.
war-ending-rift-sealed = **Victory!** We carried the war to the rift, and sealed it.
war-ending-home-held = **Victory!** The invader threw everything at our home, and broke on it.
war-ending-assault-failed = **Defeat.** We reached the rift, but could not seal it.
war-ending-home-fell = **Defeat.** The last battle was fought at home, and lost.
war-ending-overrun = **Defeat.** We won too few fronts, and the invader overran us before it came to a last battle.
war-ending-called-off = The war has been called off.
war-called-off = ⚔️ The war **{ $name }** has been called off.
honour-champion = 🏆 **Champion:** { $name }, for { $figure } strength
honour-defender = 🛡️ **Defender:** { $name }, for { $figure } strength in defence
honour-comrade = 🤝 **Comrade:** { $name }, for playing with { $figure ->
        [one] another member
       *[other] { $figure } others
    }
honour-ace = 🎯 **Ace:** { $name }, for { $figure } strength single-handed
honour-codebreaker = 🧩 **Codebreaker:** { $name }, for { $figure ->
        [one] a puzzle
       *[other] { $figure } puzzles
    }
honour-finisher = 💥 **Finisher:** { $name }, for the last blow at { $figure ->
        [one] a front
       *[other] { $figure } fronts
    }
honour-stalwart = 🎖️ **Stalwart:** { $name }, for serving in { $figure ->
        [one] a chapter
       *[other] { $figure } chapters
    }
war-gives = Your next game here gives this much strength, depending on the result:
    👥 With people: **{ $people }**
    🤖 Against the computer, at once: { $computers }
war-gives-alone = Your next game here gives **{ $strength }** strength, depending on the result.
war-gives-less = -# Your best { $games } games of a chapter count, each for less than the one before, and only one with the same company. Giving up gives nothing.
war-game-begun = Your game has begun in { $channel }.
war-part = ⚔️ **{ $strength }** strength given. By chapter: { $chapters }
war-part-none = No strength given yet.
war-part-governs = 👑 Governor of { $systems }
war-leaders = **Who has given most**
war-rules = ### How the war works
    It has { $length } chapters of a week. Each has fronts, and a front is won by filling its meter with **strength** before the chapter ends. Its prize gives us a head start in the last battle, which decides the war. The more stars, the greater the prize. We lose sooner if only home is left, or if we win no front before the last chapter.
    { "**" }What gives strength**
    - A game with people: { $played } each, and up to { $most } for the winner
    - Against the computer: up to { $computer }, by its skill and the result. In level 1 and in a tutorial it counts as Easy
    - A solo game: up to { $solo }
    - A game from the box, entered with `/campaign record`: { $box }
    - The daily puzzle: { $puzzle }, up to { $puzzles } times a chapter
    Your best games of a chapter count at { $shares }, and only one with the same company. A game that is not played to its end gives nothing.
    { "**" }Where it goes:** to the front at which you play. Anything else goes to your last front, or to the one that lacks least.
    { "**" }The meters** follow the server's best week so far, so they rise with us and never fall. Whoever gives most to free a system governs it.
    -# The war is house-made, and no part of either game's rules.
war-effort = **+{ $strength }** for **{ $system }**{ $shares }, now at { $meter }.
war-effort-none = ⚔️ Nothing for the war{ $why ->
        [unfinished] , since a game counts only if both sides play it to its end.
        [unopposed] , since it takes a player and an opponent who both make their own moves from start to end.
        [easy] , since a loss against a computer gives no strength on Easy, in level 1 or in a tutorial.
        [puzzle] , since this chapter has had all the puzzles that count.
       *[spent] , since only a member's best games of a chapter count, and only one with the same company.
    }
lobby-war = -# ⚔️ Played to its end, it gives strength in the war { $name }.
dispatch-title = ### 📜 { $name }: dispatch { $chapter }
dispatch-summary = { $mood ->
        [silent] No fleet sailed this week.
        [all] Every front is won!
        [some] We gained ground.
        [held] We stood our ground.
        [mixed] A week of gains and losses.
       *[none] A dark week.
    } { $people ->
        [0] { "" }
        [one] One of us gave { $strength } strength.
       *[other] { $people } of us gave { $strength } strength.
    }
dispatch-credit = { $aim ->
        [free] , and { $name } governs it.
       *[defend] , with { $name } at the head of its defence.
    }
dispatch-short = { $tried ->
        [1] : we were { $short } short.
       *[0] : nobody went there.
    }
dispatch-might = That was our best week yet, so the invader sends more.
dispatch-next = **Next:** { $fronts }.
dispatch-last-battle = 🏁 **Now for the last battle:** { $aim ->
        [assault] we storm the rift.
       *[last-stand] the invader is at our home.
    } With our prizes it starts at **{ $start } / { $meter }**, and we have one week.
finale-battle = The last battle ended at **{ $filled } / { $meter }**.
finale-figures = { $people ->
        [0] Nobody fought.
        [one] One of us gave { $strength } strength in all. Fronts won: { $fronts }.
       *[other] { $people } of us gave { $strength } strength in all. Fronts won: { $fronts }.
    }
finale-alt = An animation of the whole war, chapter by chapter. { $end }
call-governor = { $mention }, { $count ->
        [one] your name is
       *[other] your names are
    } now on the map of **{ $name }**.
call-honoured = { $mention }, you are honoured for your part in **{ $name }**.
war-joined = You are in **{ $name }**. `/campaign show` has its fronts.
war-left = You have left **{ $name }**. Your games still help, but it no longer honours or calls you.
ask-call-off-war = Call off **{ $name }**? It ends without a last battle or honours. This cannot be undone.
button-war = The war
button-war-fronts = To the fronts
button-war-part = My part
button-war-rules = How it works
button-war-alone = Play alone
refused-war-is-on = This server is already fighting the war “{ $name }”. `/campaign show` has its fronts.
refused-war-has-no-settings = A war's fronts bring their own settings, so it takes only a name and `ends`.
refused-war-length = A war lasts { $fewest } to { $most } weeks. Write `ends` as `6 weeks`, or leave it out.
refused-front-closed = That front has closed. `/campaign show` has the present ones.
refused-box-needs-game = Say with `game` which game you played.
