# Whatever is not marked comes from the rulebook.
-house = 🏠 *House ruling:*
-glossary = 📘 *From the publisher's glossary:*
-reading = 📖 *Where the book says two things:*

chapter-basics = Level 1: the basics
chapter-expansion = Level 2: expansion
chapter-development = Level 3: development
chapter-conflict = Level 4: conflict
chapter-victory = Level 5: victory
chapter-races = Races
chapter-cards = Artifact cards
chapter-decrees = Decree cards
chapter-territories = Territories

topic-overview = How to win, and the levels
topic-overview-words = win, winner, goal, money, Nn, Neutronium, cash, currency, points, score, level, start
topic-overview-brief = The buttons show all that you can do, and “Hint” suggests a move. “More” has the rules, and the board in words.
topic-overview-text =
    You steer a hero through five universes, one a level, and gather Neutronium (Nn). A universe lasts one cycle, until it collapses. Each level adds rules, and only your Nn survive from one to the next. Whoever builds the Mega-Structure in level 5 wins.
    The level goals:
    { $goals }
    { -glossary } missing a goal holds nobody back.
    { -house } a level before the fifth is ranked by goal met and then by Nn gained, and so is a game that stops before level 5. “One evening” has a rule of its own: the richest wins. The board says who would win if the game ended now, counting the pay-outs and goals as they stand.
    -# Anything in these rules without a mark comes from the rulebook.

topic-setup = Setup and components
topic-setup-words = setup, set up, setting up, preparation, components, contents, pieces, box, material, first player
topic-setup-text =
    The box holds 18 territory tiles and the Alpha Core, six Edges, { $artifacts } artifacts, three Paradox X cards and their track, markers for Nn and NP, a coloured die and a journal. Each player has a hero, a player board, { $pieces-bases } bases, { $pieces-colonies } colonies, { $pieces-stations } stations and { $pieces-ports } ports.
    The bot sets up every level for you. With the box:
    1. Lay out the six Edges with their numbers showing.
    2. Shuffle the Alpha Core in with 6 tiles for the small board or all 18 for the large one, and lay them face down between the Edges.
    3. Put the Paradox X track beside the board, with { $money-paradox } Nn on its spaces.
    4. For the small board, shuffle { $small-artifacts } artifacts with two Paradox X, and put the third beneath them.
    { -reading } for the large board, stack blocks of { $large-artifacts } artifacts from the top. One Paradox X goes under the first block, and one is shuffled into each of the others.
    { -house } the small board is sectors A and B, and heroes start on different Edges. Level 1's first player is drawn by lot. In later levels the poorest starts, and a lot settles a tie.

topic-movement = The die and moving
topic-movement-words = move, roll, dice, die, arrow, colour, color, fly, turn, hero, edge
topic-movement-brief = Your hero, the white ring, takes one step along the arrow that you roll: blue on 2, 4 or 5, red on 3 or 6, green on 1. The board lists where each leads, and “Routes” finds the way to any space. Around the map lie six empty Edges.
topic-movement-text =
    On your turn you may play cards and use NP, then you roll, move, and act where you land.
    - 🔵 Blue, the broad dart: 2, 4 or 5
    - 🔴 Red, the double chevron: 3 or 6
    - 🟢 Green, the thin arrow: 1
    { -glossary } a move is one step along the arrow of that colour. An arrow off the board takes you to the Edge with the number that you rolled.
    { -house } every space has one arrow of each colour. On a tile two lead out, and one leads clockwise to its next part. Heroes start on different Edges, where nothing happens, and may share a space.

topic-routes = Planning a route
topic-routes-words = route, way, path, plan, chance, odds, probability, preview, directions
topic-routes-text =
    “Routes” shows you, in private and at any time, every known arrow and what each space costs or gives you. Pick a space for the likeliest way there: first by the die alone, and then with the NP that you have or earn on the way, if they improve it.
    A chance is that of making every move at the first attempt. A route never crosses an unexplored tile, turns a tile only on its first move, and rerolls only a roll that has already fallen.
    When you can afford a Correction, Course Selection, Rotation or Full Control, “Preview the NP options” shows each choice on the map before you make it.

topic-exploring = Exploring tiles
topic-exploring-words = explore, discover, reveal, flip, tile, hex, face down, land
topic-exploring-brief = Entering an unexplored tile turns it up, and you pick which of its three parts to land on: a territory, an artifact site 💎, and a deposit ☢️ or second site.
topic-exploring-text =
    On the hidden map every tile starts face down, the Alpha Core among them.
    { -glossary } whoever enters a tile turns it up and picks its rotation, and so the part that they land on. Your button does both.
    { -house } a tile has three parts: a territory, an artifact site 💎, and either a deposit ☢️ or a second site. Whoever turns up the last tile is the Last Explorer, which the book pays { $money-last-explorer } Nn at the cycle's end.

topic-artifacts = Artifacts (cards)
topic-artifacts-words = card, hand, draw, play, sell, deck, site, artefact
topic-artifacts-brief = An artifact site 💎 gives you a secret card, which you read and play in “My cards”. Each one that you keep pays { $money-card } Nn when the level ends.
topic-artifacts-text =
    Landing on an artifact site 💎 draws a card. Cards still in your hand when the cycle ends become { $money-card } Nn each.
    { -glossary } any card can be played, sold for { $money-card } Nn, or spent on a port, colony or station.
    { -house } hands are secret, but their sizes are not. Cards are played before you roll, and only once the level has unlocked their effect; Recruits also on meeting an enemy. You can still sell after the roll, and what you sell or spend stays face down. Sites never run out, and discards stay out until the next cycle. The book names only the Recruit; the other cards are our own.
    -# A board button that costs a card takes your least useful one. To pick it yourself, open “My cards”.

topic-looting = Deposits and looting
topic-looting-words = loot, mine, earn, money, radioactive, deposit
topic-looting-brief = Looting a radioactive deposit ☢️ pays { $money-loot } Nn at once, as often as you land there.
topic-looting-text =
    On a radioactive deposit ☢️ you loot { $money-loot } Nn. From level 2 you may build a port there instead.
    { -house } a deposit never runs out, but one with a port cannot be looted.

topic-foresight = Foresight (reroll)
topic-foresight-words = reroll, roll again, second try, bad roll
topic-foresight-brief = Don't like where the die leads? Once a turn you can reroll for { $money-foresight } Nn. That is a whole card's worth, so save it for when it matters.
topic-foresight-text =
    Once a turn, pay { $money-foresight } Nn to roll again. The new result stands, even if it is the same. You may follow it with a Correction, but not the other way round.
    { -house } Foresight does not use up the turn's one NP option. If you may need to sell a card to pay for it, sell before you roll.

topic-paradox = Paradox X
topic-paradox-words = end, ending, timer, how long, last card
topic-paradox-brief = Three Paradox X cards hide in the deck. Each pays its finder, and the third ends the level.
topic-paradox-text =
    Three Paradox X cards lie among the artifacts. They pay their finders { $money-paradox } Nn, and the third collapses the universe, which ends the cycle.
    { -reading } the small deck is { $small-artifacts } artifacts shuffled with two Paradox X, and the third beneath. The large deck has blocks of { $large-artifacts } artifacts: one Paradox X lies under the first, and one is shuffled into each of the others.

topic-collapse = The end of a cycle, and its bonuses
topic-collapse-words = end, payout, pay-out, bonus, scoring, income, money, round
topic-collapse-brief = The universe has collapsed. Cards, income and bonuses have been paid out in Nn, and only Nn come with you. The next level starts on a fresh board.
topic-collapse-text =
    When the third Paradox X is found, everyone is paid:
    - { $money-card } Nn for each card in hand
    - { $money-core-discovery } Nn for having found the Alpha Core
    - { $money-last-explorer } Nn for the Last Explorer
    - for the most bases, { $small-most-bases } Nn a base on the small board and { $large-most-bases } Nn on the large one
    Only Nn carry over to the next level.
    { -house } every territory and port also pays its owner its income once. Everyone tied for the most bases gets that bonus. On the open map the Core's first visitor counts as its finder, and there is no Last Explorer.

topic-board = Boards and maps
topic-board-words = map, size, small, large, hidden, open
topic-board-brief = The small board has 7 tiles and the large one 19.
topic-board-text =
    The small board has 6 territory tiles and the Alpha Core; the large one has 18 and the Core. Six Edges surround either. Tiles start face down, or face up on the open map, which is for tables that know the large board.
    { -house } the small board is sectors A and B. “One evening” stays on it. In other games levels 1 and 2 use it unless the table chooses otherwise, and level 5 is always large. On the open map tiles are turned at random.

topic-evening = One evening
topic-evening-words = evening, short game, quick game, preset, prize, richest
topic-evening-text =
    { -house } “One evening” is levels 2, 3 and 4 on the small board, and the richest wins. Everyone starts with { $money-evening-start } Nn. When level 4 has been paid out, the goals that you met add their prizes: { $money-evening-goals } Nn for the three levels in turn. A prize cannot be spent before then, and a tie is shared.
    Each level is played by its usual rules.

topic-bases = Bases
topic-bases-words = build, buy, claim, territory, planet, property, price, income
topic-bases-brief = A base makes a territory yours. Its income, if it has any, is paid by each rival who lands there, and once more when the level ends. Having the most bases earns a large bonus.
topic-bases-text =
    On a free territory you may build a base for its price, { $cheapest-base } to { $dearest-base } Nn. It earns the territory's income as tribute and has defence in a fight. You have { $pieces-bases } bases.
    { -reading } in a game of two you have { $pieces-bases-for-two }.
    { -house } with none left, you may sell one of your territories to build or take another. The book prints three territories' incomes; the rest are our own.

topic-ports = Nuclear ports
topic-ports-words = port, harbour, harbor, build, income
topic-ports-brief = A port on a deposit costs one card. Ports grow stronger together: a rival who lands on any of them pays the income of them all.
topic-ports-text =
    On a free deposit you may spend a card to build a port, instead of looting. One port, two ports and so on earn { $money-port-income } Nn in all. A rival who lands on any of them pays you that whole income. You have { $pieces-ports } ports.
    { -house } more ports than the table lists earn as its last entry. A port has defence { $combat-port-defence }.

topic-tribute = Tribute
topic-tribute-words = rent, toll, pay, fee, tax, owe
topic-tribute-brief = Landing on a rival's base or port costs tribute. The board's list of where each roll leads names the price beforehand.
topic-tribute-text =
    Landing on a rival's territory or port, you pay its owner. A port charges the income of all that owner's ports. From level 4 you may attack instead.
    { -reading } a territory's tribute is its income, which grows with every colony.

topic-debt = Debt and bankruptcy
topic-debt-words = broke, bankrupt, cannot pay, no money, owe, sell
topic-debt-brief = If you cannot pay a tribute, you choose what to sell until you can.
topic-debt-text =
    If you cannot pay, you sell: a territory for its full price, a colony or station for { $money-upgrade } Nn. If everything is not enough, the universe collapses and everyone replays the level.
    { -house } you pick what goes, and can also sell cards and ports ({ $money-upgrade } Nn a port). A replay starts from the level's starting Nn with a fresh shuffle. It happens once a level at most, never in overtime, and never if the debtor has traded in that cycle; then the debtor sells everything and pays what it brings.

topic-navigation = Navigation points (NP)
topic-navigation-words = NP, scout, peek, correct, steer, rotate, turn a tile, course, full control
topic-navigation-brief = Landing on a free or own territory, or the Core, earns navigation points (NP). Once a turn the “Navigate” menu lets you spend them to peek at a tile or bend the die.
topic-navigation-text =
    You gain { $np-for-territory } NP on a free or own territory, { $np-for-core } at the Alpha Core and { $np-for-station } for building a station, and hold at most { $np-most }. One option a turn:
    - **Scout**, { $np-scout } NP: look at a neighbouring face-down tile
    - **Correction**, { $np-correction } NP: after rolling, add or subtract 1
    - **Course Selection**, { $np-course } NP: roll with one colour ruled out
    - **Rotation**, { $np-rotation } NP: turn a tile with a hero on it
    - **Full Control**, { $np-full-control } NP: pick your arrow instead of rolling
    { -house } NP are lost when the cycle ends. A Correction does not wrap from 6 to 1, and is offered only where it leads somewhere else. Course Selection also holds for a reroll. Only you see a scouted tile, and scouting is offered only where one of your arrows points. Rotation comes before the roll and turns a tile by a third; the Core never turns. With Full Control off the board, you pick among that colour's Edges.

topic-core = The Alpha Core and enrichment
topic-core-words = centre, center, middle, vortex, enrich
topic-core-brief = The Alpha Core 🌀 pays its finder { $money-core-discovery } Nn when the level ends. From level 2 every visit also pays Nn and NP.
topic-core-text =
    The Alpha Core 🌀 is shuffled in with the tiles. Its finder gets { $money-core-discovery } Nn at the cycle's end. A visit gives enrichment and { $np-for-core } NP, and from level 3 a decree.
    { -reading } enrichment begins at level 2.
    { -house } it pays your port income, and at least { $money-least-enrichment } Nn.

topic-trade = Trade
topic-trade-words = swap, exchange, deal, offer, give, gift, buy, sell, negotiate
topic-trade-brief = “Trade” builds an offer of Nn, cards, territories and ports, even when it is not your turn. Offers never hold up the game.
topic-trade-text =
    From level 2, players may trade. Press “Trade” or use `/trade`.
    { -house } Nn, cards, territories and ports can be mixed freely. You ask for a number of cards, never for a certain one. You may have one offer open, made at any time; it never holds up play and lapses with the cycle, or when you part with what it offers. A territory or port is traded once a cycle at most.
    { -house } an accepted offer binds. It is carried out at once before a roll, and otherwise when the move ends, ahead of any pay-outs. Until then neither side can spend what it promised, and only a debt (a tribute or a decree's levy) can take it. An offer of buildings that the move under way could still attack cannot be accepted until that move ends.

topic-colonies = Colonies
topic-colonies-words = upgrade, improve, develop, city, house, colony
topic-colonies-brief = On your own territory, each card that you spend builds a colony, up to three. Every colony multiplies the income.
topic-colonies-text =
    On your own territory, spend a card for each colony, up to three. Each raises its income and its defence. You have { $pieces-colonies } colonies.
    { -reading } a territory's first colony needs any { $pieces-territories-for-colony } territories. With the setting “Strict colonies” they must be a whole sector, or of your race's colour.
    { -house } one visit may build several upgrades.

topic-decrees = Decrees
topic-decrees-words = law, event, edict, proclaim
topic-decrees-brief = At the Core you draw a decree, and may proclaim it. Its lasting effect binds everyone until the next one.
topic-decrees-text =
    From level 3, a visit to the Alpha Core draws a decree. Proclaiming it ends the one before.
    { -reading } a decree acts at once for you, or lasts for everyone until the next, or both.
    { -house } everyone sees it, and you may discard it instead. No decree outlasts the cycle. The book prints no decrees, so all of them are our own.

topic-fate = Fate Choice
topic-fate-words = postpone, delay, put back, more time
topic-fate-brief = You may postpone the second or third Paradox X, which keeps the level going, or accept it and take its Nn.
topic-fate-text =
    When you draw the second or third Paradox X, either accept it for { $money-fate-accepted } Nn, or pay { $money-fate-postponed } Nn to put it under the current block of the deck. The first cannot be postponed.
    { -reading } the choice begins at level 3, and the Nn for accepting replace the card's usual reward.
    { -house } each card can be postponed once, and not if it is already the last of its block. You must have the Nn in hand.

topic-army = Armies
topic-army-words = recruit, troops, soldiers, units, military
topic-army-brief = Each Recruit that you play adds a unit to your army. With an army you can attack instead of paying tribute.
topic-army-text =
    From level 4, each Recruit that you play becomes a unit of strength 1. An army has at most { $pieces-army } units.
    { -house } it stays with you until the cycle ends, and only attacks. To defend, keep Recruits in your hand; those are discarded after the fight.

topic-combat = Combat
topic-combat-words = attack, fight, battle, war, defend, defence, defense, conquer, destroy
topic-combat-brief = The attack must be higher than the defence. First the defender may add Recruits from hand, then the attacker. A win destroys the buildings.
topic-combat-text =
    On a rival's territory you may attack, once a turn. The defender may play Recruits, and then you may. You win if your attack is higher than the defence: { $combat-defence } for a base, one, two and three colonies, and a station, plus their Recruits.
    After a win you may build a base at once, for as many units as you won by.
    { -house } attacking replaces the tribute, and ports can be attacked too. A win destroys the buildings and meets level 4's goal. The base costs no Nn and at most the units that you committed; without it the win costs one unit. A loss or tie costs the committed units, and the tribute is due. Anyone who holds any card is asked, so that being asked gives nothing away, except an attacker who has already won.

topic-capture = Diplomatic capture
topic-capture-words = diplomacy, take over, steal, peaceful, skip turns
topic-capture-brief = Sit out a few turns on a rival's territory and it is yours, buildings and all, unless its owner comes home first.
topic-capture-text =
    On a rival's territory whose owner is away, you may skip one turn more than it has buildings. Then it is yours with everything on it. If the owner lands there first, the capture fails.
    { -house } you pay the tribute on arrival and need a spare base. The base, each colony and a station count as buildings. The skipped turns pass without a click. The capture also fails if the territory changes hands or is lost.

topic-races = Races and their bonuses
topic-races-words = faction, species, alien, ability, power
topic-races-brief = { $races-bases } bases on territories of your race's colour wake its two bonuses. “My cards” lists yours.
topic-races-text =
    You play the Terano (pink), Mi-TO (blue), Iit (orange) or Asters (green). { $races-bases } bases on territories of your colour wake your race's two bonuses. On the board, a free territory's ring matches the ring beside that race's name.
    { -reading } both bonuses begin at level 4.
    { -house } they last while you hold those bases. A fifth and sixth player repeat a race.

topic-stations = Stations
topic-stations-words = space station, upgrade, highest income
topic-stations-brief = One more card on top of three colonies builds a station: the highest income, and a part of your Mega-Structure.
topic-stations-text =
    In level 5, spend a card on a territory with three colonies to build a station. It has the highest income and defence, and earns { $np-for-station } NP. You have { $pieces-stations } stations, and the Mega-Structure needs { $mega-stations }.
    { -house } the Asters' advanced station, on { $asters-tiles }, needs only { $races-asters-colonies } colonies.

topic-sectors = Sectors and their bonuses
topic-sectors-words = region, area, control, majority
topic-sectors-brief = Territories with the same letter form a sector. Whoever has the most bases there controls it.
topic-sectors-text =
    The three territories with the same letter form a sector. In level 5, controlling one gives:
    - **A**, Asteroids: { $money-asteroid-enrichment } Nn more from enrichment
    - **B**, Meteorites: one free colony a cycle
    - **C**, Comets: a card when you visit the Alpha Core
    - **{ $mega-sectors }**: parts of the Mega-Structure
    { -house } you control a sector while you have more bases in it than anyone else.

topic-mega-structure = The Mega-Structure
topic-mega-structure-words = win, victory, megastructure, payment, finish
topic-mega-structure-brief = To win, complete your Mega-Structure: { $mega-payments } payments of { $mega-payment } Nn, { $mega-stations } stations, and sectors { $mega-sectors }.
topic-mega-structure-text =
    Win in level 5 with { $mega-payments } payments of { $mega-payment } Nn, { $mega-stations } stations, and control of sectors { $mega-sectors }. The row under your name on the board shows all three.
    { -house } it is a checklist that only fills. Make any number of payments before you roll. A station is ticked when you build it, once for each territory. A sector is ticked when you control it at the end of { $mega-turns-held } of your turns running, not counting bases traded to you in that cycle.{ $shortcuts-from ->
        [0] {""}
       *[other] {" "}With { $shortcuts-from } or more players, a station is also ticked when you take it by diplomatic capture, and a tie for the most bases is enough for a sector.
    }
    With the setting “Victory by the book”, you must hold the stations and sectors all at once.

topic-overtime = Overtime
topic-overtime-words = tie, tiebreak, extra time, cycle limit, nobody wins
topic-overtime-brief = Level 5 goes on with a fresh deck until the Mega-Structure is built or the cycles run out. The board stays as it is.
topic-overtime-text =
    { -house } if level 5 collapses without a winner, everyone gets the usual pay-outs and play goes on with a fresh deck. The board stays. After the table's limit of cycles the furthest Mega-Structure wins: most stations and sectors, then most payments, then most Nn.

## Entries made from the pack

entry-race =
    { $bonus }
    Active from level 4, with { $bases } bases among { $tiles }.
    { -house } { $race ->
        [asters] the NP come when the bonuses first wake in a cycle, and the number of colonies is ours.
        [mi-to] the extra strength does not help in defence, and the list of territories is ours.
        [iit] the free port is once a cycle, and the list of territories is ours.
       *[other] the list of territories is ours.
    }
entry-card =
    { $text }.
    Playable from level { $level }. Like any card, it can be sold for { $nn } Nn or spent on a building. { $count ->
        [0] The usual deck has no copy.
        [one] There is 1 copy.
       *[other] There are { $count } copies.
    }
    { $origin ->
        [book] This card is from the book.
       *[house] 🏠 *This card is house-made.*
    }
entry-card-swap = From level 3 on the large board, tables of { $players } or more players get it in place of { $cards }.
entry-decree =
    { $text }
    { $origin ->
        [book] This decree is from the book.
       *[house] 🏠 *This decree is house-made.*
    }
entry-territory =
    { $sector }, in the colour of the { $race }. A base costs { $cost } Nn.
    Income with a base, one, two and three colonies, and a station: { $income } Nn.
    Its tile also has { $deposit ->
        [1] an artifact site and a deposit.
       *[0] two artifact sites.
    }
    { $known ->
        [0] 🏠 *These facts are house-made.*
       *[other] 🏠 *House-made, except for its { $facts }.*
    }

sector-a = Sector A (Asteroids)
sector-b = Sector B (Meteorites)
sector-c = Sector C (Comets)
sector-d = Sector D (Near-Earth Objects)
sector-e = Sector E (Space Stations)
sector-f = Sector F (Satellites)

fact-name = name
fact-race = colour
fact-cost = price
fact-income = income
fact-deposit = deposit
fact-arrows = arrows
