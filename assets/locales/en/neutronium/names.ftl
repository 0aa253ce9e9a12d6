game-name = Neutronium Expansion
game-about = Explore a hidden universe, build an empire and finish the Mega-Structure. 2–6 players.
game-credit = An unofficial fan version of the board game Neutronium Expansion. Most cards, all decrees and the art are our own.
score = { $score } Nn
stage = Level { $stage }
ending-mega-structure = The Mega-Structure was built.
ending-points = The last level has ended.
ranked-by = { $how ->
    [mega] The furthest Mega-Structure counts first, and Nn only break a tie.
    [goals] The goals met in all levels count first, and then the Nn gained.
    [goal] 🎯 The level's goal counts first, and { $players } met it. Then come the Nn gained in the level.
   *[gain] Nobody met the goal, so the Nn gained in this level decide, without those brought into it.
}

nn = { $nn } Nn
np = { $np } NP
cards = { $cards ->
    [one] 1 card
   *[other] { $cards } cards
}
army = Army { $army }
chance = { $percent }%
chance-tiny = under 1%

level-title = Level { $level } · { $name }
level-name-1 = Exploration
level-name-2 = Expansion
level-name-3 = Development
level-name-4 = Conflict
level-name-5 = Victory

goal = Goal: { $goal }
goal-with-prize = { $goal } (prize: { $nn } Nn)
goal-mega-structure = Mega-Structure ({ $nn } Nn, { $stations } stations, sectors { $sectors })
goal-part-nn = { $n } Nn
goal-part-bases = { $n ->
    [one] 1 base
   *[other] { $n } bases
}
goal-part-ports = { $n ->
    [one] 1 port
   *[other] { $n } ports
}
goal-part-colonies = { $n ->
    [one] 1 colony
   *[other] { $n } colonies
}
goal-part-conquests = { $n ->
    [one] conquer a territory
   *[other] conquer { $n } territories
}

colour-green = green
colour-blue = blue
colour-red = red

race-terano = Terano
race-mi-to = Mi-TO
race-iit = Iit
race-asters = Asters

kind-core = Alpha Core
kind-territory = Territory
kind-site = Artifact site
kind-deposit = Deposit

place-edge = Edge { $edge }
place-unknown = an unexplored tile
place-core = the Alpha Core
place-site = an artifact site on { $tile }
place-deposit = the deposit on { $tile }
place-port = the port on { $tile }
port-on = the port on { $tile }
port-title = Port on { $tile }
cell = in row { $row }, position { $number }

buildings = { $colonies ->
    [0] base
    [one] 1 colony
   *[other] { $colonies } colonies
}
buildings-station = station

goods-nothing = nothing
goods-ports = { $ports ->
    [one] the port on { $tiles }
   *[other] the ports on { $tiles }
}

## Cards

card-name-recruit = Recruit
card-name-builder-drones = Builder Drones
card-name-colony-ship = Colony Ship
card-name-land-charter = Land Charter
card-name-homing-beacon = Homing Beacon
card-name-port-kit = Port Kit
card-name-core-gate = Core Gate
card-name-neutronium-cache = Neutronium Cache
card-name-relief-convoy = Relief Convoy
card-name-star-chart = Star Chart
card-name-salvage-probe = Salvage Probe

card-locked = Worth { $nn } Nn. It has no effect in this level.

effect-gain-nn = take { $n } Nn
effect-all-gain-nn = everyone takes { $n } Nn
effect-levy = every rival pays you { $n } Nn
effect-gain-np = take { $n } NP
effect-draw = draw { $n ->
    [one] a card
   *[other] { $n } cards
}
effect-recruit = add { $n ->
    [one] a unit
   *[other] { $n } units
} to your army, or to your side of a fight
effect-upgrade-afar = build { $n ->
    [one] an upgrade
   *[other] up to { $n } upgrades
} on one of your territories, from anywhere
effect-claim-afar = buy a base on any free, explored territory
effect-port-afar = build a port on any free, explored deposit
effect-jump-home = jump to one of your territories instead of rolling
effect-jump-core = jump to the Alpha Core, once found, instead of rolling

## Decrees

decree-name-mining-boom = Mining Boom
decree-name-land-rush = Land Rush
decree-name-free-passage = Free Passage
decree-name-border-tolls = Border Tolls
decree-name-clear-skies = Clear Skies
decree-name-core-surge = Core Surge
decree-name-galactic-tax = Galactic Tax
decree-name-research-grant = Research Grant
decree-name-armistice = Armistice
decree-name-open-embassies = Open Embassies

decree-instant = At once: { $effects }.
decree-standing = For everyone, until the next decree: { $effects }.
decree-in-force = Decree { $decree }: { $effects }

modifier-loot = looting { $change } Nn
modifier-enrichment = Core enrichment { $change } Nn
modifier-base-cost = price of a base { $change } Nn
modifier-foresight-cost = price of a reroll { $change } Nn
modifier-tribute-percent = tribute { $change }%
modifier-attack = attack { $change }
modifier-defence = defence { $change }
modifier-capture-turns = turns to wait for a capture { $change }

## Where Nn come from and go

source-loot = Looting
source-paradox = Paradox X
source-enrichment = Core enrichment
source-tribute-received = Tribute received
source-cards-sold = Cards sold
source-buildings-sold = Buildings sold
source-cards = Card effects
source-decrees = Decrees
source-trade = Trade
source-foresight = Rerolls
source-fate = Paradox postponed
source-bases = Bases built
source-tribute-paid = Tribute paid
source-mega-structure = Mega-Structure
source-territory-income = Territory income
source-port-income = Port income
source-artifacts = Cards cashed in
source-core-discovery = Found the Core
source-last-explorer = Last Explorer
source-most-bases = Most bases

## Progress and bonuses

level-overtime = { $level } · { $limit ->
    [0] Cycle { $cycle }
   *[other] Cycle { $cycle } of { $limit }
}
progress-nn = { $has }/{ $takes } Nn
progress-bases = bases { $has }/{ $takes }
progress-ports = ports { $has }/{ $takes }
progress-colonies = colonies { $has }/{ $takes }
progress-conquests = conquests { $has }/{ $takes }
progress-payments = payments { $has }/{ $takes }
progress-stations = stations { $has }/{ $takes }
progress-sectors = sectors { $has }/{ $takes }

bonus-terano = Diplomatic captures take { $races-terano-turns ->
    [one] 1 turn
   *[other] { $races-terano-turns } turns
} less, and each earns { $races-terano-np } NP.
bonus-mi-to = Attacks are { $races-mi-to-strength } stronger, and a Correction costs { $races-mi-to-correction } NP.
bonus-iit = One port a cycle costs no card, and each new port earns { $races-iit-np } NP.
bonus-asters = { $races-asters-np } NP a cycle, and a station on { $asters-tiles } needs only { $races-asters-colonies } colonies.
