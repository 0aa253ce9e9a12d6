trade-open = Trade
trade-with-whom = 🤝 **Whom would you like to make an offer?**
trade-pick-partner = Pick a player
trade-partner-has = Has { $nn } Nn and { $cards ->
    [one] 1 card
   *[other] { $cards } cards
}
trade-title = 🤝 **{ $counter ->
    [1] Counter-offer
   *[0] Offer
}** to { $player }
trade-you-give = **You give:** { $goods }
trade-you-get = **You get:** { $goods }
trade-unnamed = your least useful, unless you pick
trade-trimmed = ⚠️ Left out, because { $player } does not have it to trade: { $goods }
trade-counter-unnamed = ⚠️ The offer named { $cards }. A counter asks only for a number of cards, so { $player } picks anew.
trade-one-offer = { $accepted ->
    [1] You can make another offer once this trade has been carried out.
   *[0] You can have one offer open. To make another, withdraw this one.
}
trade-editing-give = -# Pick what you **give** below.{ $cards ->
    [0] {""}
   *[other] {" "}Only the two of you will see which cards.
}
trade-editing-ask = -# Pick what you want to **get** below, then send the offer.
trade-pick-nn = { $side ->
    [give] Nn that you give: { $nn }
   *[ask] Nn that you get: { $nn }
}
trade-pick-cards = Cards that you give
trade-pick-card-count = Cards that you get: { $cards }
trade-pick-territories = { $side ->
    [give] Territories that you give
   *[ask] Territories that you get
}
trade-territory = { $has }, income { $income } Nn, cost { $nn } Nn to build
trade-pick-ports = { $side ->
    [give] Ports that you give
   *[ask] Ports that you get
}
trade-nudge = { $way ->
    [less] −{ $by } Nn
   *[more] +{ $by } Nn
}
trade-turn-to-ask = Next: what you get
trade-turn-to-give = Back: what you give
trade-send = Send offer

deal-terms = 🤝 { $seat } offers { $to } { $give } for { $ask }.{ $accepted ->
    [1] {" "}Agreed, and carried out when this move ends.
   *[0] {""}
}
deal-blocked = ⚠️ It cannot be accepted just now. { $why }
deal-menu = Open offers: { $count }
deal-parties = { $seat } to { $to }
deal-goods = { $give } for { $ask }
deal-review = Look at the offer
deal-accept = Accept the offer
deal-decline = Decline
deal-counter = Counter
deal-withdraw = Withdraw
deal-card = - **{ $card }**: { $text }
deal-pick-cards-about = -# Pick { $cards ->
    [one] the card that you give, or just accept to part with your least useful one.
   *[other] the { $cards } cards that you give, or just accept to part with your least useful ones.
}
