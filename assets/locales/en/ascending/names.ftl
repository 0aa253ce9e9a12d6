game-name = Ascending Empires
game-about = Flick starships across the galaxy, settle planets, research and fight. 1–4 players.
game-credit = An unofficial fan version of Ascending Empires: Zenith Edition by Ian Cooper. Most technologies, all tiles, missions and scenarios, and the art are our own.

score = { $score } VP
stage = Scenario { $stage }
guardians = Guardians
ship = ship { $number }
warship = warship { $number }

colour-purple = Purple
colour-orange = Orange
colour-pink = Pink
colour-green = Green
colour-grey = Grey
colour-brown = Brown

building-outpost = Outpost
building-city = City
building-starbase = Starbase
building-lab = Lab
building-colony = Colony
building-facility = Facility
a-building = { $building ->
    [outpost] an outpost
    [city] a city
    [starbase] a starbase
    [colony] a colony
    [facility] a facility
   *[lab] a lab
}

kind-purple = purple planet
kind-orange = orange planet
kind-pink = pink planet
kind-green = green planet
kind-grey = grey planet
kind-brown = brown planet
kind-relic = relic planet
kind-artifact = artifact
kind-asteroid = asteroid
kind-wormhole = wormhole to { $twin }
kind-unknown = unexplored
kind-gate = warp gate
kind-homeworld = homeworld
kind-destroyed = destroyed
a-site = { $site ->
    [purple] a purple planet 🟣
    [orange] an orange planet 🟠
    [pink] a pink planet 🌸
    [green] a green planet 🟢
    [grey] a grey planet ⚪
    [brown] a brown planet 🟤
    [relic] a relic planet 💎
    [asteroid] an asteroid 🪨
   *[artifact] an artifact ✴️
}

the-action = { $action ->
    [deploy] Deploy
    [build] Build
    [interact] Interact
    [recruit] Recruit
    [recall] Recall
    [mine] Mine
    [develop] Develop
   *[move] Move
}

count-troops = { $n } { $n ->
        [one] troop
       *[other] troops
    }
count-ships = { $n } { $n ->
        [one] ship
       *[other] ships
    }
count-energy = { $n } ⚡
count-robots = { $n } { $n ->
        [one] robot
       *[other] robots
    }
count-warships = { $n } { $n ->
        [one] warship
       *[other] warships
    }
count-markers = { $n } { $n ->
        [one] ruin marker
       *[other] ruin markers
    }

## The mat in words

where-orbit = at { $place }
where-near = near { $place }
where-exactly = { $gap } mm { $compass ->
    [n] north
    [ne] north-east
    [e] east
    [se] south-east
    [s] south
    [sw] south-west
    [w] west
   *[nw] north-west
} of { $place }
place-scanned = you have seen: { $kind }
place-defence = defence { $defence }
place-free = free
place-orbit = in orbit: { $ships }
place-blockaded = ⛔ blockaded
place-neighbours = next to { $places }
holdings-planets = planets (defence): { $list }
holdings-ships = { $n ->
        [one] ship
       *[other] ships
    } { $numbers } { $where }
holdings-warships = { $n ->
        [one] warship
       *[other] warships
    } { $numbers } { $where }
holdings-levels = technology levels: { $list }
holdings-relics = relics: { $list }
unheld-free = Free: { $places }
unheld-unknown = Unexplored: { $places }
unheld-artifact = Artifacts: { $places }
unheld-wormhole = Wormholes: { $places }
unheld-destroyed = Destroyed: { $places }
mat-adrift = In open space: { $ships }
mat-unseen = -# Still to be found here: { $kinds }
mat-mines = Mines near: { $mines }
mat-mine = A mine of { $owner } lies { $where }.
mat-in-range = { $ship } has { $enemies } in range.
mat-standing = { $player } { $score }
mat-goal = Goal: { $goal }
mat-stock = The invaders' stock: { $stock }
quadrant = Quadrant { $letter }
corner = { $letter ->
    [B] north-east
    [C] south-east
    [D] south-west
   *[A] north-west
}
round = Round { $round }
round-last = Last round
round-over = Game over
pool = Pool { $vp } VP

## Text in and about pictures

key-troop = Troop
key-outpost = Outpost
key-city = City
key-starbase = Starbase
key-lab = Lab
key-colony = Colony
key-facility = Facility
key-defence = Defence
key-blockade = Blockade
key-robot = Robot
key-warship = Warship
key-mine = Mine
key-library = Library
key-megastructure = Megastructure
key-ship = Ships in supply
key-energy = Energy
key-technology = Tech level
key-relic = Relics
key-crown = Leads
key-vp = VP
key-home = Home
stock-title = You lose if these run short
dashboard-footnote = A coin under a building scores once it is built; one on a technology goes to the first
alt-zoom = { $title }, enlarged. The message lists all that is in it.
alt-dashboard = The board of { $player }. Built: { $built }.
alt-replay = A replay of the flick.
alt-sheet = The score sheet: { $standings }.
