puzzle-goal = 🎯 **Goal: take all the VP you can in one turn**
puzzle-attacks = -# Including the attacks with which you could end the turn now
puzzle-energy = -# ⚡ Your energy buys { $flicks ->
        [one] one extra flick
       *[other] { $flicks } extra flicks
    }
puzzle-rules = ### How to play
    Tap 🚀 to pick a ship, pick its target, and flick. Your hand is perfectly steady, so every flick goes exactly as the forecast says.
    {""}**VP come from attacks,** which end your turn. Each of your ships joins one: on an enemy ship in short range, or on the enemy planet that it orbits.
    - Together the attackers must have **more** attack than the target's defence, which you then take in VP, at least 1.
    - A planet's defence is in its shield. It cannot be attacked while an enemy ship orbits it, but a ram removes both ships.
    - It costs no flick to launch a troop as any ship in your supply, to land, to shift within an orbit or to jump through a wormhole. Each artifact gives one free flick, and energy buys one more.
    - You cannot launch or land while an enemy ship blockades the planet ⛔. Landing takes a troop from your supply.

    The rival never gets a turn, so you need not guard anything.

## These replace messages of a game

in-puzzle-round = Daily puzzle
in-puzzle-pool = One turn
in-puzzle-mat-standing = { $player }
in-puzzle-chance-rough = { $percent ->
        [0] Misses
       *[other] Sure
    }
in-puzzle-risk-unguarded = {""}
in-puzzle-risk-exposed = {""}
in-puzzle-aim-abandons = {""}
