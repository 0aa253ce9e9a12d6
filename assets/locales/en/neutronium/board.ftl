## Spaces, and what landing there means

title-edge = Edge { $edge }
title-edges = Edge { $others } or { $last }
title-unknown = Unexplored tile
title-core = Alpha Core
title-site = Artifact site on { $tile }
title-deposit = Deposit on { $tile }
title-port = Port on { $tile }

outlook-tribute = Tribute { $nn } Nn
outlook-site = Draw a card
outlook-unknown = Pick where to land
outlook-deposit = { $ports ->
    [1] +{ $nn } Nn, or a port
   *[0] Loot { $nn } Nn
}
outlook-home = Your own base
outlook-harbour = Your own port
outlook-free = Base for { $nn } Nn
outlook-core = { $decrees ->
    [1] +{ $nn } Nn and a decree
   *[0] +{ $nn } Nn
}
outlook-discovery = First there: { $nn } Nn
outlook-nothing = Nothing happens

## In the picture

picture-paradox = Paradox X
picture-deck = { $cards ->
    [one] 1 card in the deck
   *[other] { $cards } cards in the deck
}
picture-routes = Where the die leads
picture-rolled = The die shows { $roll }
picture-exploring = Pick where to land
picture-here = Landed on
picture-fight = Fight on { $tile }
picture-attack = Attack { $strength }
picture-defence = Defence { $strength }
picture-over = The universe has ended
picture-place = No. { $place } in level { $level }

key-site = Draw a card
key-deposit = { $building ->
    [1] Loot, or a port
   *[0] Loot it for Nn
}
key-territory = { $building ->
    [1] Its price, or tribute
   *[0] Empty until level 2
}
key-core = { $decrees ->
    [1] Nn and a decree
   *[0] { $building ->
        [1] Nn for every visit
       *[0] A bonus for finding it
    }
}

## In words

described-level = { $level }. Paradox X: { $paradoxes } of 3. Cards in the deck: { $cards }.
lead = If the game ended now, { $why ->
    [all-tied] everyone would tie
    [tied] { $players } would tie for the win
    [goals] { $players } would win on goals
    [mega] { $players } would win with the furthest Mega-Structure
    [richest] { $players } would win by { $nn } Nn, with pay-outs and prizes
   *[nn] { $players } would win by { $nn } Nn
}.{ $early ->
    [1] {" "}But level 5 decides.
   *[0] {""}
}
described-routes = The die takes { $player } to:
described-route = - { $rolls } ({ $colour }): { $place }. { $outlook }.
described-place = At: { $place }.
described-bases = Bases: { $tiles }.
described-ports = Ports: { $tiles }.
described-capture = Capturing { $tile } in { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}.
described-race = { $race }{ $active ->
    [1] , bonuses active
   *[0] {""}
}.
described-progress = Goal so far: { $progress }.
described-mega = Mega { $done }/{ $parts }.
described-free = Free territories: { $tiles }.
described-more = More in /board text.
described-holding = - { $place }: { $has }, tribute { $nn } Nn
described-harbours = - Ports: { $tiles }, tribute { $nn } Nn
described-map = ### The map, each row from west to east, row 1 in the north
described-face-down = { $tiles } unexplored
described-deposits = Deposits{ $ports ->
    [1] {" "}without a port
   *[0] {""}
}: { $tiles }.
described-hidden = Unexplored tiles: { $tiles }.
described-sectors = Sectors controlled: { $leaders }.
described-parts = { $player } can land on:
described-part = - { $place }. { $outlook }.
described-owed = { $tribute } to { $owner }
described-unknown = Unexplored tile { $where }
described-second-site = Second site on { $tile }
described-row = - Row { $row }: { $tiles }
described-ahead = ### The roll after this one, from each landing
described-rivals = ### Where the waiting heroes can go
described-edges = ### The Edges, clockwise from the north
described-exits = - { $origin }. { $ways }
described-way = { $colours }: { $goal }.
described-off = an Edge
described-owned = { $place } ({ $owner }, tribute { $nn } Nn)

## A level's opening card

new-how-to-win = -# Nn is Neutronium, the game's money. { $last ->
    [5] Whoever builds the Mega-Structure in level 5 wins; a missed goal before that holds nobody back.
   *[other] This game ends with level { $last }: most goals met wins, and then most Nn gained.
}
new-evening = -# Nn is Neutronium, the game's money. Everyone starts with { $money-evening-start } Nn in level 2.
new-all-before = -# { $level ->
    [2] Roll to move from tile to tile, and gather cards and Nn. The third Paradox X card ends the level.
   *[other] Everything from the levels before { $level } applies too; `/rules` explains it.
}
new-movement = **Move:** roll, and your hero follows the arrow of that colour. New tiles turn up as you enter them.
new-artifacts = **Collect:** a site 💎 gives a card worth { $money-card } Nn, and a deposit ☢️ gives { $money-loot } Nn.
new-foresight = **Reroll:** once a turn, for { $money-foresight } Nn.
new-paradox = **Paradox X:** three are in the deck. The third collapses the universe: the level ends, and only your Nn come with you.
new-navigation = **Navigation points (NP):** earn them by landing, and spend them to bend the die.
new-building = **Build:** a base on a territory for { $cheapest-base }–{ $dearest-base } Nn, or a port on a deposit for a card.
new-tribute = **Tribute:** whoever lands on your buildings pays you their income. You get it again at the level's end.
new-enrichment = **Alpha Core:** every visit pays you what your ports earn, and at least { $money-least-enrichment } Nn.
new-trade = **Trade:** Nn, cards, territories and ports, at any time.
new-colonies = **Colonies:** with { $strict ->
    [1] a whole sector or { $pieces-territories-for-colony } territories of your colour
   *[0] { $pieces-territories-for-colony } territories
}, you can land on one and spend cards there to multiply its income.
new-decrees = **Decrees:** at the Core you draw one, and may proclaim it for everyone.
new-fate = **Fate Choice:** pay { $money-fate-postponed } Nn to postpone the second or third Paradox X.
new-combat = **Combat:** play Recruits to raise an army, and attack instead of paying tribute.
new-capture = **Diplomacy:** sit out a few turns on a rival's territory to take it whole, unless its owner comes home.
new-races = **Races:** { $races-bases } bases of your colour wake your bonuses; see “My cards”.
new-stations = **Stations:** one more card on top of three colonies, for the highest income.
new-sectors = **Sectors:** most bases in a sector controls it. A, B and C give bonuses.
new-mega-structure = **Mega-Structure:** { $mega-payments } payments of { $mega-payment } Nn, { $mega-stations } stations and sectors { $mega-sectors } win the game.
new-who-is-who = 🧬 { $races }

house-victory = 🏠 **House rule:** { $by-the-book ->
    [1] you control a sector with the most bases in it. As in the book, stations and sectors must all be held at once.
   *[0] the Mega-Structure is a checklist. A station counts for good once built, and a sector once you have had the most bases there for { $mega-turns-held } turns running.
}
house-evening = 🏠 **House rule:** the richest after level 4 wins. The three levels' goals add prizes of { $money-evening-goals } Nn at the end.
house-shortcuts = At a table this large, capturing a station counts too, and so does a tie for the most bases.
house-overtime = { $cycle-limit ->
    [0] Level 5 goes on, cycle after cycle, until someone has built it.
    [one] If level 5 ends without one, the furthest wins.
   *[other] Level 5 lasts up to { $cycle-limit } cycles, and then the furthest wins.
}

## Summaries

summary-title = Level { $level } is over
summary-ranking = -# { $prize ->
    [0] Ranked by the goal, then by Nn gained.
   *[other] Ranked by Nn gained and the goal's prize of { $prize } Nn, which is added when the game ends.
}
summary-player = { $player }: **{ $end } Nn** ({ $change }){ $met ->
    [1] {" "}🎯 goal met
   *[0] {""}
}
summary-gist = 🏁 **Level { $level } is over.**{ $winners ->
    [0] {""}
    [one] {" "}{ $winner } wins it.
   *[other] {" "}{ $winner } share first place.
} 🎯 { $met ->
    [0] Nobody met its goal.
   *[other] Goal met by { $players }.
}
summary-start = At the start
summary-total = Nn
summary-alt = A score sheet headed “{ $title }”. The text of the message has the same figures.

result-title = { $how ->
    [mega-structure] { $player } has built the Mega-Structure
    [points] Time ran out on the Mega-Structure
   *[goals] All levels together
}
result-goals = { $goals ->
    [one] 1 goal
   *[other] { $goals } goals
} met, { $gain } Nn
result-richest = { $nn } Nn and { $prizes } Nn in prizes make **{ $total } Nn**
result-purse = Nn at the end
result-prizes = Prizes for goals
result-stations = Stations
result-sectors = Sectors
result-payments = Payments
result-goals-met = Goals met
result-gained = Nn gained
