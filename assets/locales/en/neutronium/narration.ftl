## Parts of one player's sentence

sentence = { $player } { $actions }.

told-die-rolled = rolls { $roll }
told-rerolled = rerolls to { $roll } (−{ $nn } Nn)
told-course-set = rules out { $avoided } (−{ $np } NP)
told-steered = steers by { $roll } (−{ $np } NP)
told-corrected = corrects to { $roll } (−{ $np } NP)
told-scouted = scouts a tile (−{ $np } NP)
told-tile-rotated = turns { $tile } (−{ $np } NP)
told-tile-revealed = { $last ->
    [1] uncovers the last tile ({ $tile })
   *[0] uncovers { $tile }
}
told-moved = { $again ->
    [1] { $kind ->
        [site] searches its artifact site
        [deposit] lands on its deposit
       *[other] lands there
    }
   *[0] reaches { $place }
}
told-np-gained = gains { $np } NP
told-core-discovered = is the first to find it (+{ $nn } Nn at the collapse)
told-card-drawn = draws { $times ->
    [one] a card
   *[other] { $times } cards
}{ $again ->
    [1] {""}
   *[0] {" "}on { $id }
}
told-cards-sold = sells { $cards ->
    [one] a card
   *[other] { $cards } cards
} (+{ $nn } Nn)
told-card-played = plays *{ $card }*{ $times ->
    [one] {""}
   *[other] {" "}{ $times } times
}
told-nn-gained = { $way ->
    [lost] loses { $nn } Nn
   *[gained] takes { $nn } Nn
}
told-recruited = brings the army to { $army }
told-paradox-drawn = draws a Paradox X
told-paradox-postponed = buries the Paradox X in the deck (−{ $nn } Nn)
told-decree-drawn = draws the decree *{ $decree }*
told-decree-discarded = discards the decree *{ $decree }*
told-looted = loots { $nn } Nn { $again ->
    [1] there
   *[0] on { $id }
}
told-enriched = collects { $nn } Nn
told-base-built = builds a base { $again ->
    [1] there
   *[0] on { $territory }
} (−{ $nn } Nn)
told-port-built = opens a port { $again ->
    [1] there
   *[0] on { $id }
} (ports now earn { $income } Nn)
told-upgraded = raises { $again ->
    [1] it
   *[0] { $territory }
} to { $station ->
    [1] a station
   *[0] { $buildings }
} (income { $income } Nn)
told-tribute-paid = { $nn ->
    [0] owes { $to } nothing
   *[other] pays { $to } { $nn } Nn tribute
}
told-fell-into-debt = must raise { $due } Nn for { $to }
told-sold = sells { $what ->
    [colony] a colony on { $tile }
    [station] the station on { $tile }
    [port] the port on { $id }
   *[territory] { $tile }
} (+{ $nn } Nn)
told-attacked = attacks { $defender } at { $target } ⚔️ { $attack } against { $defence }
told-reinforced = { $cards ->
    [0] adds no Recruits
    [one] throws in a Recruit ({ $attack } against { $defence })
   *[other] throws in { $cards } Recruits ({ $attack } against { $defence })
}
told-occupied = occupies { $territory } for { $units ->
    [one] 1 unit
   *[other] { $units } units
}
told-units-lost = loses { $units ->
    [one] a unit
   *[other] { $units } units
}
told-capture-began = opens talks to take { $territory } from { $owner } in { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
told-turn-skipped = negotiates on { $territory }{ $turns_left ->
    [0] {""}
    [one] {" "}(1 more turn)
   *[other] {" "}({ $turns_left } more turns)
}
told-mega-paid = pays { $nn } Nn into the Mega-Structure (payments so far: { $total })
told-station-ticked = counts station { $total } towards the Mega-Structure
told-sector-ticked = secures sector { $sector } for the Mega-Structure

## Lines of their own

told-level-began = 🌌 **{ $level }** begins anew. { $seat } goes first.
told-cycle-ended = 💥 **The universe collapses!** Pay-outs in Nn: { $payouts }
told-overtime-began = ⏳ No Mega-Structure yet: { $limit ->
    [0] cycle { $cycle }
   *[other] cycle { $cycle } of { $limit }
} begins with a fresh deck, and the board stays.
told-paradox-found = 🌠 **Paradox X, { $number } of 3!** { $seat } takes { $nn } Nn.
told-decree-proclaimed = 📜 { $seat } proclaims **{ $decree }**. { $text }
told-went-bankrupt = 💸 { $seat } cannot raise { $due } Nn for { $to }. { $collapse ->
    [1] **Bankruptcy collapses the universe, and the level starts again.**
   *[0] Everything is sold and handed over.
}
told-fight-ended = { $won ->
    [1] 💥 { $seat } wins { $attack } to { $defence } and destroys the buildings at { $target }.
   *[0] 🛡️ { $defender } holds { $target }, { $defence } to { $attack }.
}
told-capture-broken = 🕊️ The talks of { $seat } on { $territory } fail: { $why ->
    [owner-came] its owner has come home.
    [changed-hands] it has changed hands.
   *[no-pieces] there are no pieces left to take it with.
}
told-captured = 🕊️ { $seat } talks { $loser } out of { $territory }, buildings and all.
told-race-bonus-changed = { $active ->
    [1] 🧬 { $seat } awakens the bonuses of the { $race }.
   *[0] 🧬 { $seat } loses the bonuses of the { $race }.
}
told-mega-built = 🛰️ **The Mega-Structure is complete!** { $seat } has built it.
told-offered = 🤝 { $seat } { $counter ->
    [1] counters, offering
   *[0] offers
} { $to } { $give } for { $ask }.
told-offer-stands = { $seat } makes { $to } { $counter ->
    [1] a counter-offer
   *[0] an offer
}.
told-deal-accepted = 🤝 { $to } accepts the offer from { $seat }.
told-deal-closed = { $why ->
    [declined] { $to } declines the offer from { $seat }.
    [withdrawn] { $seat } withdraws the offer to { $to }.
    [lapsed] The offer from { $seat } to { $to } lapses.
    [void] The offer from { $seat } to { $to } is off: what it offered is no longer to be had.
   *[failed] The trade between { $seat } and { $to } falls through: the goods are no longer there.
}
told-traded = 🤝 { $seat } trades { $give } to { $to } for { $ask }.

## For one player only

told-cards-received = 💎 You get **{ $card }**: { $text }
told-cards-parted = 🃏 Gone from your hand: { $cards }.
told-tile-seen = 🔭 Your scout sees **{ $tile }**.
