## Play my routine turns

setting-routine = Play my routine turns
setting-routine-about = Rolls and plays cards for you. Calls you to build, fight, trade, decree or pay a large tribute.
setting-routine-no = No
setting-routine-no-about = You play every turn yourself.
setting-routine-yes = Yes
setting-routine-yes-about = Also accepts every Paradox X, and takes the place of the orders for rolling and rerolls.

setting-routine-tribute = Tribute limit
setting-routine-tribute-about = Your routine calls you before it accepts a roll that costs more tribute than this.
setting-routine-tribute-0 = 0 Nn
setting-routine-tribute-5 = 5 Nn
setting-routine-tribute-10 = 10 Nn
setting-routine-tribute-20 = 20 Nn
setting-routine-tribute-50 = 50 Nn
setting-routine-tribute-any = Whatever I can pay

setting-routine-rerolls = Rerolls
setting-routine-rerolls-about = When your routine spends Nn or NP on a better landing.
setting-routine-rerolls-worth-it = When worth it
setting-routine-rerolls-worth-it-about = When the likely gain is more than the price.
setting-routine-rerolls-tribute = To dodge tribute
setting-routine-rerolls-tribute-about = And only if that is likely to be cheaper than paying.
setting-routine-rerolls-never = Never

setting-routine-cards = Cards to play
setting-routine-cards-about = The kinds of card that your routine plays when they help. It keeps your Recruits.
setting-routine-cards-gains = Cards that give Nn, NP or cards
setting-routine-cards-building = Cards that build from afar
setting-routine-cards-building-about = It picks the place, and pays for a base from your Nn.
setting-routine-cards-jumps = Cards that move my hero

## The itinerary

button-plan = Head for, build on…
itinerary-title = ### Your routine on this map
itinerary-no-map = You can choose once a level has begun.
itinerary-nowhere = 🧭 { $known ->
    [0] Once a tile is face up, you can head for it.
   *[other] No destination. Pick one, and your routine steers there.
}
itinerary-heading = 🧭 Heading for **{ $place }**. { $moves ->
    [0] No way there is known yet, so your routine plays as usual until one is.
    [1] With luck it takes one move.
   *[other] With luck it takes { $moves } moves.
}
itinerary-destination = Head for: { $place }
itinerary-no-destination = No destination
itinerary-spend = What to spend on the way
itinerary-spend-nothing = On the way: spend nothing
itinerary-spend-np = On the way: spend NP
itinerary-spend-np-and-rerolls = On the way: NP, and rerolls at { $nn } Nn
itinerary-build = 🏗️ { $count ->
    [0] You are called whenever you could build. Pick territories to build on without being asked.
   *[other] On **{ $tiles }** your routine builds a base if your Nn suffice{ $upgrades ->
        [1] , and later upgrades with all the cards it can.
       *[0] .
    }
}
itinerary-build-pick = Build on these if I can
itinerary-site = { $status ->
    [mine] Yours: upgrades cost a card each
    [free] Free: a base costs { $nn } Nn
   *[hidden] Not found yet: a base costs { $nn } Nn
}
itinerary-small-print = -# This holds while **Play my routine turns** is on. You are called if a rival gets there first or the map changes.
refused-itinerary-outdated = The map has changed since that panel was opened. Open `/orders` and choose again.

## Why the routine stopped

stop-base = You can build a base on { $tile }.
stop-upgrade = You can upgrade { $tile }.
stop-port = You can build a port on { $tile }.
stop-free-colony = You can place your free colony.
stop-attack = You have met { $seat } on { $tile }, and have units or cards that might make an attack.
stop-capture = You can begin to capture { $tile } from { $seat }.
stop-attacked = { $seat } attacks you on { $tile }.
stop-fight = Your attack needs a decision.
stop-offer = { $seat } has made you an offer.
stop-decree = You have a decree to decide on.
stop-tribute = You would pay { $seat } { $nn } Nn of tribute, and your limit is { $limit } Nn.
stop-debt = The tribute to { $seat } is { $nn } Nn, which is more than you have.
stop-payment = You can pay into the Mega-Structure, and { $closing ->
    [1] the game is about to end.
   *[0] have enough for all that is still due.
}
stop-arrived = You have reached your destination, { $tile ->
    [core] the Core
   *[other] { $tile }
}.
stop-destination-changed = Your destination { $tile } { $mine ->
    [1] is yours now
   *[0] has changed hands
}, so you are no longer heading there.
stop-site-taken = { $seat } now holds { $tile }, where you meant to build.
stop-new-map = The map is new, so your destination and the places to build on are gone.
