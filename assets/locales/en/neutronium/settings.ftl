setting-length = Length
setting-length-about = Which levels to play. You can stop between levels and go on another day.
setting-length-full = Full game
setting-length-evening = One evening
setting-length-intro = First steps
setting-length-level-1 = Level 1 only
setting-length-level-2 = Level 2 only
setting-length-level-3 = Level 3 only
setting-length-level-4 = Level 4 only
setting-length-level-5 = Level 5 only

length-about = { $about } About { $turns } turns.
length-full = All five levels, to the Mega-Structure.
length-evening = Levels 2–4 on the small board. The richest wins.
length-intro = Levels 1 and 2, good for learning.
length-level-1 = Explore and collect.
length-level-2 = Bases, ports and trade.
length-level-3 = Colonies and decrees.
length-level-4 = Armies, diplomacy and races.
length-level-5 = The race for the Mega-Structure.

setting-board = Board
setting-board-about = The small board has 7 tiles and the large one 19.
setting-board-growing = Small, then large
setting-board-growing-about = Small for levels 1 and 2, large from level 3.
setting-board-large = Always large
setting-board-large-about = Longer, with room for four or more players.

setting-map = Map
setting-map-about = Whether the tiles start face down.
setting-map-hidden = Hidden
setting-map-hidden-about = Explore the universe tile by tile.
setting-map-open-later = Open later
setting-map-open-later-about = Face up once you have played a level on the large board.
setting-map-open = Open
setting-map-open-about = Face up from the start, for a table that knows the game.

setting-colonies = Colonies
setting-colonies-about = What a territory's first colony needs. The book says both.
setting-colonies-any-three = Any three territories
setting-colonies-strict = Strict colonies
setting-colonies-strict-about = A whole sector, or three territories of your race's colour.

setting-victory = Victory
setting-victory-about = How stations and sectors count towards the Mega-Structure.
setting-victory-checklist = Checklist (house rule)
setting-victory-checklist-about = Each station and sector counts for good once you have had it.
setting-victory-book = Victory by the book
setting-victory-book-about = Hold all stations and sectors at once. Much harder.

setting-cycles = Level 5 cycles
setting-cycles-about = House rule: after so many cycles of level 5, the furthest Mega-Structure wins.
setting-cycles-1 = 1 cycle
setting-cycles-2 = 2 cycles
setting-cycles-3 = 3 cycles
setting-cycles-4 = 4 cycles
setting-cycles-5 = 5 cycles
setting-cycles-6 = 6 cycles
setting-cycles-8 = 8 cycles
setting-cycles-10 = 10 cycles
setting-cycles-0 = No limit

setting-race = Race
setting-race-about = From level 4, three bases of your race's colour wake its two bonuses.
setting-race-any = Any
setting-race-terano = Terano
setting-race-mi-to = Mi-TO
setting-race-iit = Iit
setting-race-asters = Asters

## Standing orders

setting-roll = Rolling
setting-roll-about = Whether the die is rolled for you when your turn begins.
setting-roll-ask = Ask me
setting-roll-idle = Roll if I can do nothing else
setting-roll-idle-about = Waits if you hold a card, or could navigate, pay or place a free colony.
setting-roll-always = Always roll
setting-roll-always-about = You play no cards and use no NP before the roll. Waits only for a new offer.

setting-reroll = Changing a roll
setting-reroll-about = Whether you are offered a reroll or a Correction.
setting-reroll-ask = Ask me
setting-reroll-never = Take every roll as it falls

setting-defend = Recruits in a fight
setting-defend-about = What happens when you could add Recruits to a fight.
setting-defend-ask = Ask me
setting-defend-enough = Play just enough to turn it
setting-defend-never = Never play any

setting-fate = Fate Choice
setting-fate-about = What happens when you could postpone a Paradox X.
setting-fate-ask = Ask me
setting-fate-accept = Always accept

setting-payments = Mega-Structure payments
setting-payments-about = Whether your Nn go into the Mega-Structure by themselves.
setting-payments-ask = Ask me
setting-payments-always = Pay whenever I can

## The lobby

lobby-length = ⏱️ About { $turns } turns in all with { $players } players.{ $several ->
    [1] {" "}You can stop between levels and go on another day.
   *[0] {""}
}
lobby-cramped = 🗺️ So many players rarely reach a goal on the small board. Consider “Always large”.
lobby-on-points = 🛰️ At a table this large the Mega-Structure is often not finished in time, and then points decide.
