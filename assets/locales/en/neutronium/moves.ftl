## What the board asks

ask-starting = { $player }, your turn: roll the die.
ask-rolled = { $player }, your { $roll } leads to **{ $place }**.
ask-exploring = { $player }, you found **{ $tile }**. Where on it do you land?
ask-arrived = { $player }, you are at **{ $place }**. What now?
ask-fate = { $player }, you drew **Paradox X, { $number } of 3**. Accept it, or pay to put it back lower in the deck?
ask-decreeing = { $player }, will you proclaim 📜 **{ $decree }**?
ask-defending = { $player }, **{ $target }** is under attack: ⚔️ { $attack } against your 🛡️ { $defence }. { $winning ->
    [attacker] You need { $short } more to hold it. Play Recruits?
   *[defender] As things stand, you hold it.
}
ask-countering = { $player }, your attack on **{ $target }** stands at ⚔️ { $attack } against 🛡️ { $defence }. { $winning ->
    [attacker] That is enough to win.
   *[defender] You need { $short } more to win. Play Recruits?
}
ask-victorious = { $player }, **{ $target }** has fallen. Build a base there with your units?
ask-indebted = { $player }, you owe { $to } { $nn } Nn and are **{ $short } Nn short**. What do you sell?
ask-resting = Level { $level } is over. Anyone can start the next, now or another day.
ask-nothing = The game is over.

about-enemy = It belongs to { $owner }.
about-free = -# A base costs { $nn } Nn and earns { $income } Nn from each visitor and at the { $span ->
    [cycle] cycle's
   *[level] level's
} end{ $growing ->
    [1] , up to { $most } Nn when upgraded.
   *[0] .
}
about-barren = -# A base costs { $nn } Nn and earns nothing by itself, but counts towards the bonus for the most bases.
about-nothing = -# Nothing happens there.
about-empty = -# Territories are empty until level 2.
about-no-port = -# { $spare ->
    [0] You have no port left to build.
   *[other] A port takes a card, and you have none.
}
about-home = -# It is yours.{ $lacks ->
    [card] {" "}An upgrade takes a card, and you have none.
    [territories] {" "}Its first colony needs you to hold { $needed } territories.
    [strict] {" "}Its first colony needs a whole sector, or { $needed } territories of your colour.
   *[nothing] {""}
}
about-two-sites = -# Both sites give a card, but each turns the tile its own way.
about-onward = -# From there: { $exits }
about-last-paradox = -# 🌠 The next card is the last Paradox X, which ends the { $span ->
    [cycle] cycle
   *[level] level
}, with a chance of { $chance }.
about-promise = ⚠️ Paying takes Nn that you have promised, so your agreed trade could fall through.
about-short = ⚠️ You have only { $nn } Nn, so paying means selling.
about-ruin = ⚠️ **All that you own cannot pay this tribute: it would bankrupt you.**
about-attack = -# An attack must beat the defence. If it fails, you lose those units and still pay.
about-capture = -# Diplomacy wins it with its buildings, unless its owner lands here first.
about-ending = -# It would end: { $decree }
about-own-colour = It has your race's colour.
tip-free-colony = -# Sector B gives you a free colony: it is in the menu.
tip-recruits = -# If you hold Recruits, they can still join your army for an attack.

menu-moves = { $holds ->
    [navigation] 🧭 Navigate ({ $np } NP to spend)
    [both] 🧭 Navigate ({ $np } NP), and other moves
    [sales] Sell something else
   *[others] Other moves
}

## Moves

move-roll = Roll
move-scout = Scout { $where }, { $np } NP
move-set-course = Roll without { $avoid }, { $np } NP
move-rotate = Turn { $tile } { $thirds ->
    [1] clockwise
   *[2] anticlockwise
}, { $np } NP
move-steer = Fly along { $colour }: { $place }, { $np } NP
move-play-card = { $aimed ->
    [1] { $card }: { $aim }
   *[0] Play { $card }
}
move-sell-card = Sell { $card }, +{ $nn } Nn
move-free-colony = Free colony on { $territory }
move-pay-mega = Pay { $nn } Nn into the Mega-Structure
move-reroll = Reroll, { $nn } Nn
move-correct = Make it a { $roll }: { $place }, { $np } NP
move-explore = Explore the tile
move-stay = { $kind ->
    [landed] Build nothing
    [edge] Fly to { $place }
    [idle] Land on { $id } (empty)
    [deposit] Land at your port on { $id }
   *[other] Just land on { $id }
}{ $np ->
    [0] {""}
   *[other] , +{ $np } NP
}
move-visit-core = Enter the Alpha Core{ $nn ->
    [0] {""}
   *[other] , +{ $nn } Nn
}
move-draw = { $paradox ->
    [1] Draw Paradox X, { $number } of 3{ $site ->
        [first] {" "}(first site)
        [second] {" "}(second site)
       *[only] {""}
    }
   *[0] { $site ->
        [first] Draw at the first site
        [second] Draw at the second site
       *[only] Draw a card
    }
}
move-loot = Loot, +{ $nn } Nn
move-build-base = Build on { $place }, { $nn } Nn{ $sell ->
    [0] {""}
    [one] {" "}(sells a card)
   *[other] {" "}(sells { $sell } cards)
}
move-build-port = Build a port, { $cards ->
    [0] free
   *[other] 1 card
} (income { $income } Nn)
move-spend-on-port = Spend { $card } on a port
move-upgrade = Upgrade to { $buildings }, { $cards ->
    [one] 1 card
   *[other] { $cards } cards
} (income { $income } Nn)
move-spend-on-upgrade = Spend { $card }: { $id } to { $buildings }
move-pay-tribute = { $nn ->
    [0] Land, no tribute due
   *[other] Pay { $nn } Nn tribute
}
move-begin-capture = Diplomacy: { $nn } Nn, skip { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
move-attack = Attack with { $units ->
    [one] 1 unit
   *[other] { $units } units
} ({ $attack } against { $defence })
move-accept-fate = { $last ->
    [1] Accept and end the { $span ->
        [cycle] cycle
       *[level] level
    }, +{ $nn } Nn
   *[0] Accept, +{ $nn } Nn
}
move-postpone-fate = Postpone, { $nn } Nn
move-proclaim = Proclaim it
move-discard-decree = Discard it
move-hold = { $result ->
    [won] Win without Recruits
    [lost] Give up the fight
   *[open] No Recruits
}
move-reinforce = Play { $cards ->
    [one] 1 Recruit
   *[other] { $cards } Recruits
} ({ $attack } against { $defence })
move-occupy = Build a base for { $units ->
    [one] 1 unit
   *[other] { $units } units
}
move-raze = Leave it empty, lose 1 unit
move-sell-cards = Sell { $cards ->
    [one] a card
   *[other] { $cards } cards
}, +{ $nn } Nn
move-sell-upgrade = Sell { $station ->
    [1] the station
   *[0] a colony
} on { $territory }, +{ $nn } Nn
move-sell-port = Sell the port on { $tile }, +{ $nn } Nn
move-sell-territory = Sell { $territory }, +{ $nn } Nn
move-next-level = Start { $level }
move-offer = Make { $to } an offer
move-counter = Counter the offer from { $seat }
move-accept = Accept { $give } for { $ask } from { $seat }
move-decline = Decline the offer from { $seat }
move-withdraw = Withdraw your offer to { $to }

giving-up = { $move }; give up { $tile }
aim-upgrade = { $tile } to { $buildings } (income { $income } Nn)
aim-base = build on { $tile }, { $nn } Nn
aim-port = a port on { $id }
aim-jump = jump to { $tile }

where-arrow = where { $colours } { $count ->
    [one] leads
   *[other] lead
}
where-side-0 = to the north-east
where-side-1 = to the east
where-side-2 = to the south-east
where-side-3 = to the south-west
where-side-4 = to the west
where-side-5 = to the north-west
way-there = { $count ->
    [0] None of your arrows points there.
    [one] Your { $colours } arrow points there.
   *[other] Your { $colours } arrows point there.
}

detail-scout = Only you see the tile, and you still roll.
detail-then = { $outlook }. Then { $exits }
detail-rival = For { $player } then { $exits }
detail-give-up = You have no base left, so { $tile } is sold for { $nn } Nn.
detail-leaves = Leaves you { $nn } Nn
detail-income = Income afterwards: { $nn } Nn

## My cards

hand-open = My cards
hand-open-recruits = My cards: Recruits
hand-title = 🃏 **{ $cards ->
    [0] You hold no cards
    [one] You hold 1 card
   *[other] You hold { $cards } cards
}** and { $nn } Nn
hand-card = - { $new ->
    [1] 🆕{" "}
   *[0] {""}
}**{ $card }**{ $count ->
    [1] {""}
   *[other] {" "}×{ $count }
}: { $text }
hand-scouted = 🔭 Scouted { $where }: **{ $tile }**{ $has ->
    [core] .
    [deposit] {" "}(base { $nn } Nn), with an artifact site and a deposit.
   *[sites] {" "}(base { $nn } Nn), with two artifact sites.
}
hand-empty = -# Land on an artifact site 💎 to draw one.
hand-no-recruits = You hold no Recruit. Anyone with cards is asked, so that nobody can tell.
hand-worth = -# Any card is worth { $nn } Nn{ $selling ->
    [1] , sold now or
   *[0] {""}
} at the { $span ->
    [cycle] cycle's
   *[level] level's
} end{ $building ->
    [1] , or pays for a building.
   *[0] .
}
hand-unplayable = None of yours can be played just now.
hand-promised = 🤝 Promised in an agreed trade, and so not yours to spend: { $goods }
hand-wait = Cards are played on your turn, before you roll.
hand-goal = 🎯 Your goal: { $progress }
hand-payout = 💰 If the { $span ->
    [cycle] cycle
   *[level] level
} ended now, you would get { $nn } Nn on top.
hand-race = 🧬 **{ $race }**, { $active ->
    [1] bonuses active
   *[0] bonuses asleep until you hold { $takes } of { $tiles } (now { $has })
}: { $bonus }
hand-menu-play = Play a card
hand-menu-reinforce = Play Recruits
hand-menu-spend = Pick the card that pays for the building
hand-menu-sell = Sell a card for { $nn } Nn
open-roll = { $player } rolls **{ $roll }** { $emoji } { $colour }.
