# The values come from engine/neutronium/computer/hint_facts.py.

hint-place = { $kind ->
    [edge] Edge { $edge }
    [unknown] an unexplored tile
    [core] the Alpha Core
    [site] an artifact site on { $tile }
    [deposit] the deposit on { $tile }
   *[territory] { $tile }
}{ $offer ->
    [tribute] {" "}({ $amount } Nn tribute to { $seat })
    [own] {" "}(your own)
    [base] {" "}(a base for { $amount } Nn)
    [loot] {" "}({ $amount } Nn to loot)
    [core] {" "}({ $amount } Nn for you)
    [site] {" "}(a card)
   *[other] {""}
}
hint-cards = { $cards ->
    [one] 1 card
   *[other] { $cards } cards
}
hint-deck = { $deck ->
    [one] 1 card is
   *[other] { $deck } cards are
} left in the deck
hint-building = { $what ->
    [port] With a port on { $tile } your ports earn { $income } Nn
    [upgrade] Upgraded, { $tile } earns { $income } Nn
   *[base] A base on { $tile } earns { $income } Nn
}

reason-roll = Your chances are { $sites } in 6 of an artifact site{ $unexplored ->
    [0] {""}
   *[other] , { $unexplored } in 6 of an unexplored tile
} and { $tributes ->
    [0] none of a tribute
   *[other] { $tributes } in 6 of a tribute of up to { $amount } Nn
}. Nothing that you could do first is worth its price.
reason-better-space = It takes you to { hint-place } for certain. That space, or where it leads next, is worth the price.
reason-better-odds = { $how ->
    [reroll] This roll leads to { hint-place }, and { $faces } of { $possible } faces would be better, for { $nn } of your { $held } Nn.
    [course] It rules out { hint-place }.
   *[rotation] Once the tile is turned, { $faces } of 6 faces would lead to { hint-place }.
}
reason-scout = You have { $np } NP, and { $faces } of 6 faces would take you to that tile.
reason-draw = A card from { $tile } is worth at least { $card-price } Nn. You hold { hint-cards }, and { hint-deck }.
reason-explore = A new tile lets you pick where to land, and { $unexplored ->
    [one] this is the last one.
   *[other] { $unexplored } are still face down.
}
reason-loot = Looting { $tile } takes you from { $held } to { $left } Nn, and nothing else here is worth more.
reason-core = { $amount ->
    [0] The Alpha Core pays nothing on this visit, but avoiding it is not worth any of your { $held } Nn.
   *[other] The Alpha Core is worth { $amount } Nn to you on this visit.
}
reason-nothing-better = You reach { hint-place } with { $held } Nn and { hint-cards }, and nothing else open to you is worth its price.
reason-income = { $income ->
    [0] { $tile } earns nothing yet, but counts towards the bonus for the most bases
   *[other] { hint-building } in tribute and at the collapse
}, and { hint-deck }.
reason-level-goal = { hint-building }. { $part ->
    [ports] You have { $has }, and the goal asks for { $takes }.
    [colonies] The goal asks for { $takes } colonies, and you have { $has }.
    [territories] A first colony needs { $takes } territories, and you have { $has }.
   *[bases] The goal asks for { $takes } bases, and you have { $has }.
}
reason-race-bonus = { $tile } has your race's colour. You hold { $race-bases } of the { $race-takes } such bases that wake your bonuses.
reason-sector = { $tile } is in sector { $sector }, where your bases stand at { $own-bases } against the strongest rival's { $rival-bases }.
reason-station = { $tile } brings you closer to a station. You have { $stations } of the { $stations-takes } that the Mega-Structure needs.
reason-cheapest-way-out = The tribute on { $tile } is { $amount } Nn, and you have { $held }. { $combat ->
    [1] Its defence is { $defence } against your army of { $army }, and no other way out is worth its price.
   *[0] No other way out is worth its price.
}
reason-attack = You attack { $tile } with { $attack } against { $defence } instead of paying { $amount } Nn. { $their-cards ->
    [0] { $seat } holds no card, so the defence cannot grow.
    [one] { $seat } holds 1 card, which could be a Recruit.
   *[other] { $seat } holds { $their-cards } cards, which could be Recruits.
}
reason-recruit = Your army is { $army } and the defence of { $tile } is { $defence }. With Recruits you can attack instead of paying { $amount } Nn.
reason-capture = { $tile } earns { $income } Nn, and is yours after { $turns ->
    [one] 1 skipped turn
   *[other] { $turns } skipped turns
} unless { $seat } comes home.
reason-turn-the-fight = The fight for { $tile } stands at { $attack } against { $defence }, and { $needed ->
    [one] 1 Recruit turns
   *[other] { $needed } Recruits turn
} it your way.
reason-keep-cards = The fight for { $tile } stands at { $attack } against { $defence }. { $ahead ->
    [1] You are ahead without Recruits.
   *[0] { $needed ->
        [0] Your hand cannot turn it.
       *[other] Turning it would take { $needed } of your cards, which are worth more.
    }
}
reason-keep-units = A base on { $tile } would earn { $income } Nn, and cost { $units } of your army of { $army }.
reason-card-pays = Kept, that card pays { $card-price } Nn at the collapse, and { hint-deck }. Its effect is worth more now.
reason-mega-payment = That makes { $has } of { $takes } payments, and leaves you { $left } Nn.
reason-take-paradox = Accepting pays you { $reward } Nn. Postponing would cost { $price } of your { $held } Nn, more than the time is worth to you.
reason-more-time = For { $price } of your { $held } Nn the Paradox X goes under { $block ->
    [one] 1 more card
   *[other] { $block } more cards
}, and you can use that time.
reason-good-decree = Your bases stand at { $own-bases } against your rivals' { $rival-bases }, and proclaiming it is worth about { $lead } Nn to you.
reason-bad-decree = Your bases stand at { $own-bases } against your rivals' { $rival-bases }, and you would { $lead ->
    [0] gain nothing
   *[other] lose about { $lead } Nn
} by proclaiming it.
reason-smallest-loss = You are { $short } Nn short. This raises { $nn } Nn, and of all that you could sell you will miss it least.
reason-good-deal = By the computer's estimate, this trade with { $seat } leaves you about { $lead } Nn better off.
reason-bad-deal = { $possible ->
    [1] By the computer's estimate, this trade with { $seat } leaves you about { $lead } Nn worse off.
   *[0] The offer from { $seat } cannot be accepted as things stand.
}
reason-better-price = { $seat } offers { $offered } Nn. At { $price } Nn it would be a good trade for you.
reason-next-level = Level { $level } is over, and you take { $held } Nn into the next.
