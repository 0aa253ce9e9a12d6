## Lasting effects

effect-moves = +{ $n } { $n ->
        [one] step
       *[other] steps
    } in each Move
effect-deploys = +{ $n } { $n ->
        [one] step
       *[other] steps
    } when you deploy or recruit
effect-interactions = +{ $n } { $n ->
        [one] step
       *[other] steps
    } in each Interact
effect-free-launch = launching is free
effect-free-landing = landing is free
effect-steady-hand = { $n }% less tremor
effect-edge-proof = safe from the mat's edge
effect-ram-proof = survive your own rams
effect-ram-vp = { $n } VP for each ship you destroy by ramming
effect-long-range = attack ships at long range
effect-gunnery = +{ $n } attack against ships
effect-siege = +{ $n } attack against planets
effect-plunder = +{ $n } VP for each successful attack
effect-armour = +{ $n } defence for ships
effect-shields = +{ $n } defence for your planets
effect-lab-defence = +{ $n } defence for each research building
effect-blockade-proof = blockades do not hinder you
effect-capacity = your planets hold { $n } more { $n ->
        [one] piece
       *[other] pieces
    }
effect-shipyards = deploy ships wherever you have a building
effect-beacons = deploy troops on any planet of yours
effect-garrison = a troop joins whatever you build, if there is room
effect-cheap-starbase = starbases cost { $n } { $n ->
        [one] ship
       *[other] ships
    } less
effect-city-units = each city adds { $n } more { $n ->
        [one] unit
       *[other] units
    }
effect-city-vp = { $n } VP for each city you build
effect-explore-vp = { $n } VP for each place you discover
effect-mining = +{ $n } VP whenever you mine
effect-recharge = refresh { $n } ⚡ after each turn
effect-reinforce = after each turn, { $n } { $n ->
        [one] ship enters
       *[other] ships enter
    } your home orbit
effect-blockade-vp = { $n } VP after each turn in which you blockade a player
effect-far-scan = after each turn, see unexplored places near your ships

## One-off effects

effect-vp = take { $n } VP
effect-energy = gain { $n } ⚡ for good
effect-refresh = refresh { $n ->
        [one] 1 spent ⚡
       *[other] your spent ⚡ ({ $n } at most)
    }
effect-drain = spend { $n } ⚡ for nothing
effect-troops = gain { count-troops }
effect-ships = gain { count-ships }
effect-retire-ships = { $n } of your starships { $n ->
        [one] leaves
       *[other] leave
    } the game
effect-free-flicks = { $n } free { $n ->
        [one] flick
       *[other] flicks
    } this turn
effect-free-builds = build { $n ->
        [one] once
        [2] twice
       *[other] { $n } times
    } for free this turn
effect-free-deploys = deploy { $n ->
        [one] once
        [2] twice
       *[other] { $n } times
    } for free this turn
effect-survey = look at the { $n ->
        [one] nearest unexplored place
       *[other] { $n } nearest unexplored places
    }
effect-settlers = { count-troops } { $n ->
        [one] lands
       *[other] land
    } on a free or own planet
effect-outpost = an outpost rises on a free or own planet
effect-robots = { count-robots } { $n ->
        [one] seizes
       *[other] seize
    } the place
effect-warship = a warship enters the orbit
effect-storm = { $n } of your ships there { $n ->
        [one] returns
       *[other] return
    } to supply
effect-jump = { count-ships } from supply { $n ->
        [one] enters
       *[other] enter
    } a planet's orbit
effect-sabotage = remove up to { $n } { $n ->
        [one] troop or robot
       *[other] troops or robots
    } from an enemy planet
effect-repulse = send up to { $n } enemy { $n ->
        [one] ship
       *[other] ships
    } in one orbit back to supply
effect-breakthrough = develop the next technology in a colour of your planets, up to level { $n }

brings-ship = brings the { $hull } ({ $text })
ship-figures = attack { $attack }, defence { $defence }

## What missions and scenarios ask for

need-planets = { $n } { $n ->
        [one] planet
       *[other] planets
    }
need-far-planets = { $n } { $n ->
        [one] planet
       *[other] planets
    } outside your quadrant
need-middle-planets = { $n } of the four middle planets
need-relic-planets = { $n } { $n ->
        [one] relic planet
       *[other] relic planets
    }
need-quadrants = planets in { $n } { $n ->
        [one] quadrant
       *[other] quadrants
    }
need-colours = planets of { $n } { $n ->
        [one] colour
       *[other] colours
    }
need-troops = { count-troops } on planets
need-cities = { $n } { $n ->
        [one] city
       *[other] cities
    }
need-starbases = { $n } { $n ->
        [one] starbase
       *[other] starbases
    }
need-tech-levels = { $n } { $n ->
        [one] technology
       *[other] technologies
    }
need-top-level = a technology of level { $n }
need-discoveries = { $n } { $n ->
        [one] discovery
       *[other] discoveries
    }
need-victories = { $n } successful { $n ->
        [one] attack
       *[other] attacks
    }
need-warships = { $n } destroyed { $n ->
        [one] warship
       *[other] warships
    }

measure-planets = Planets
measure-far-planets = Far planets
measure-middle-planets = Middle planets
measure-relic-planets = Relic planets
measure-quadrants = Quadrants
measure-colours = Colours
measure-troops = Troops
measure-cities = Cities
measure-starbases = Starbases
measure-tech-levels = Technologies
measure-top-level = Highest level
measure-discoveries = Discoveries
measure-victories = Attacks won
measure-warships = Warships destroyed

missions-terms = { $needs } · { $first } VP if you are first, else { $others }

## The invasion deck

threat-land = { count-robots } { $n ->
        [one] takes
       *[other] take
    } the free place nearest the invasion's origin
threat-mass = the { $n ->
        [one] weakest robot planet gains
       *[other] { $n } weakest robot planets each gain
    } a robot, and a full one is destroyed
threat-warship = { count-warships } { $n ->
        [one] arrives
       *[other] arrive
    }
threat-hunt = up to { count-warships } { $n ->
        [one] charges
       *[other] charge
    } at your ships or planets
threat-bombard = warships bombard up to { $n } of your planets
threat-raid = an attack of { $n } on your weakest planet without a ship
no-threat = nothing happens

scenario-1 = Foothold
scenario-1-story = The old guardians are waking. Stake your claim before their scouts fill the sky.
scenario-2 = Think Tank
scenario-2-story = Guns will not stop them, but science might. Raise your labs while the raids are still light.
scenario-3 = Clean Sweep
scenario-3-story = Robots sit on every crossroads. Gather your fleet and drive them out, planet by planet.
scenario-4 = The Wall
scenario-4-story = Warships are on their way. Build something that they cannot break.
scenario-5 = Far Shores
scenario-5-story = The middle is lost, but the wormholes are open. Slip past, and settle the whole galaxy.
scenario-6 = Last Stand
scenario-6-story = This is the heart of the machine. Sink a warship and take back the middle, or lose everything.
