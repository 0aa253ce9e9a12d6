refused-not-your-turn = The game is waiting for { $seat }. Meanwhile you can look at “My cards”.
refused-only-watching = You have no seat at this table, so you have no cards and cannot trade. `/board` and `/log` follow the game.
refused-not-possible = That move is not open to you now. The board's buttons and `/act` list those that are.
refused-locked = { $mechanic ->
    [navigation] Navigation
    [building] Building
    [tribute] Tribute
    [trade] Trade
    [colonies] Building colonies
    [decrees] Proclaiming decrees
    [fate] The Fate Choice
    [combat] Combat
    [capture] Diplomatic capture
    [stations] Building stations
    [sectors] Controlling sectors
    [mega-structure] The Mega-Structure
   *[other] That
} begins at level { $level }. Until then, pick a move from the board.
refused-no-such-card = You no longer hold that card. Open “My cards” again.
refused-card-locked = That card has no effect before level { $level }, but like any card it is worth Nn.
refused-navigation-used = You have used this turn's one NP option. Carry on with the board's buttons.
refused-not-enough-np = That takes { $needed } NP and you have { $held }. Free territories, your own and the Core give more.
refused-not-enough-nn = That takes { $needed } Nn and you have { $held }.{ $cards ->
    [0] {""}
   *[other] {" "}You could sell a card under “My cards”.
}
refused-routes-between-levels = There are no routes until a level is under way.
refused-nothing-to-preview = Only the player on turn can preview NP options, and only those that they can afford now. “Routes” is always open.
refused-already-rerolled = You have rerolled once this turn, so this roll stands. Pick what to do there.
refused-already-rolled = You have rolled already. Pick what to do where the die leads.
refused-roll-first = Roll the die first.
refused-too-few-territories = A first colony needs { $needed } territories (with strict colonies: one sector, or your race's colour). Build more bases first.

refused-evening-is-small = “One evening” is played on the small board. Change the board or the length.
refused-race-taken = Too many players have picked { $race ->
    [terano] Terano
    [mi-to] Mi-TO
    [iit] Iit
   *[asters] Asters
}. Only a fifth and sixth player may repeat a race, so pick another.

refused-offer-for-another = That offer is for { $seat }. Press “Trade” to make one of your own.
refused-trade-gone = That offer is not yours to answer, or is no longer open. Press “Trade” to make a new one.
refused-trade-no-partner = Pick another player at this table who can trade.
refused-trade-guest = { $seat } has already passed this level in the campaign, and so cannot trade in it.
refused-trade-between-levels = Trading is closed until a level is under way.
refused-trade-offer-open = You already have an offer open. Withdraw it, or wait for the answer.
refused-trade-agreed = Your last offer has been accepted. You can make another when this move has ended.
refused-trade-promised = That would use something that your agreed trade needs. The trade is carried out when this move ends, so pick another move.
refused-trade-promised-elsewhere = Some of that, or the pieces for it, is promised in an agreed trade. Try again when this move has ended.
refused-trade-under-attack = { $seat } could still attack { $tile } in this move. Accept the offer when the move has ended.
refused-trade-negative = An amount cannot be below 0. Put it on the other side instead.
refused-trade-empty = The offer is empty. Pick something to give or to get.
refused-trade-lacks-nn = { $seat } has only { $nn } Nn. Try a smaller amount.
refused-trade-lacks-cards = { $seat } holds only { $cards ->
    [one] 1 card
   *[other] { $cards } cards
}. Try fewer.
refused-trade-not-owned = { $seat } no longer owns all of that. Make a new offer.
refused-trade-once-a-cycle = What stands on { $tile } has been traded once this cycle. Leave it out.
refused-trade-no-pieces = { $seat } has too few pieces left to take over those buildings. Trade fewer.
refused-trade-name-all-cards = Pick exactly { $cards ->
    [one] 1 card
   *[other] { $cards } cards
}, or none to part with your least useful.

refused-pack-unknown-territory = `{ $key }`: there is no such territory. They run from A1 to F3.
refused-pack-arrows = `{ $key }`: each segment needs one green, one blue and one red arrow.
refused-pack-missing = `{ $key }` is missing. Add it to the pack.
refused-pack-blocks = `{ $key }` must list exactly { $blocks ->
    [one] 1 number
   *[other] { $blocks } numbers
}.
refused-pack-too-few = `{ $key }`: there must be at least { $needed }.
refused-pack-reserved = `{ $key }`: that name is reserved. Call the card something else.
refused-pack-two-targets = `{ $key }`: a card can have only one effect that needs a target.
refused-pack-repeated = `{ $key }` names something twice. Remove the repeat.
