puzzle-goal = 🎯 **Goal: the most Nn after { $turns } turns**
puzzle-purse = -# { $nn } Nn now + { $due } Nn pay-out at the end
puzzle-turn = Turn **{ $turn } of { $turns }** · { $np } NP · 🃏 { $count ->
        [0] no cards
       *[other] { $cards }
    }
puzzle-rolls = 🎲 Next rolls: { $rolls }
puzzle-deck = -# 💎 Next draws: { $cards }
puzzle-pay-out = 💰 Paid out at the end, as things stand: { $nn } Nn
puzzle-card-menu = 🃏 Use a card
puzzle-arrows = Every arrow on the map. Pick a tile to read where its arrows lead.
puzzle-arrows-menu = Where do a tile's arrows lead?
puzzle-rules = ### How to play
    A roll moves your hero along the arrow of its colour: 🟢 1, 🔵 2 4 5, 🔴 3 6. Luck plays no part, since the rolls are shown. After the last one they begin again.
    {""}**After your last turn** you are paid the income of your territories and ports, { $money-card } Nn a card, and { $small-most-bases } Nn a base if the rival has no more bases than you. Your score always includes that.
    {""}**NP** change your way, once a turn:
    - { $np-correction } NP: add 1 to your roll, or subtract 1
    - { $np-course } NP: skip the rolls of one colour
    - { $np-rotation } NP: turn a tile with a hero on it
    - { $np-full-control } NP: pick an arrow, and keep your roll for later

    A reroll costs { $money-foresight } Nn and takes the next roll. The rival never moves, but takes tribute. There are no trades and no decrees.
    {""}**Ports** cost a card each and earn { $ports } Nn in all. The Alpha Core pays you as much on each visit.
    {""}**Colonies** cost a card each when you land on your territory, and its first needs { $pieces-territories-for-colony } territories. Income with 0 / 1 / 2 / 3:
button-puzzle-arrows = Arrows
button-puzzle-cards = Cards

## These replace messages of a game

in-puzzle-level-title = Daily puzzle
in-puzzle-goal = Goal: end with the most Nn
in-puzzle-picture-paradox = {""}
in-puzzle-picture-deck = {""}
in-puzzle-chance = {""}
in-puzzle-described-level = {""}
in-puzzle-lead = {""}
in-puzzle-described-progress = {""}
in-puzzle-key-core = Nn and NP
in-puzzle-outlook-core = +{ $nn } Nn
in-puzzle-ask-starting = Take the next roll, or first use NP or a card.
in-puzzle-told-cards-parted = {""}
in-puzzle-told-cycle-ended = 💰 Pay-outs in Nn: { $payouts }
in-puzzle-routes-picture = Arrows
in-puzzle-routes-alt = The map with every arrow. Pick a tile below to read its arrows in the text.
in-puzzle-card-locked = Worth { $nn } Nn, or pays for a building. It has no effect of its own here.
in-puzzle-about-free = -# A base costs { $nn } Nn and pays { $income } Nn at the end{ $growing ->
        [1] , or up to { $most } Nn when upgraded.
       *[0] .
    }
