## The turn

prompt-flick = { $player }, tap 🚀 to flick your ships, or choose another action.
prompt-choose = { $player }, choose an action.
prompt-continue = { $player }: { $left }
lead = If the game ended now, { $how ->
    [all] everybody would share the win with { $score } VP
    [shared] { $players } would share the win with { $score } VP
    [tie-break] { $players } would win with { $score } VP, on the tie-break
   *[alone] { $players } would win with { $score } VP
}.
prompt-over = The galaxy at the end.
prompt-last = ⏳ **Last turn!**
left-some = { $steps } left.
left-none = Your action is used up.
steps-artifact = { $n } { $n ->
        [one] free flick from an artifact
       *[other] free flicks from artifacts
    }
left-boosts = An extra { $action ->
    [move] flick
   *[other] step
} costs 1 ⚡; you have { $energy }.
steps-move = { $n } { $n ->
        [one] flick
       *[other] flicks
    }
steps-points = { $n } { $n ->
        [one] move point
       *[other] move points
    }
steps-deploy = { $n } { $n ->
        [one] deployment
       *[other] deployments
    }
steps-recruit = { $n } { $n ->
        [one] recruit
       *[other] recruits
    }
steps-build = { $n } { $n ->
        [one] building
       *[other] buildings
    }
steps-interact = { $n } { $n ->
        [one] interaction
       *[other] interactions
    }
steps-mine = { $n } { $n ->
        [one] mining trip
       *[other] mining trips
    }
steps-develop = { $n } { $n ->
        [one] development
       *[other] developments
    }
turn-over = ✅ Your turn is over.

shooter = { $ship } { $where }
shooter-free = { $ship } { $where }, free flick
shooter-launch = launch { $hull ->
    [advanced] { $ship } from
   *[plain] from
} { $place }
menu-shooters = 🚀 Flick a ship…

group-move = Manoeuvre…
group-deploy = Deploy…
group-recruit = Recruit…
group-recall = Recall…
group-build = Build…
group-develop = Develop…
group-mine = Mine…
group-interact = Interact…
group-end = Other attacks…
about-move = 🛰️ **Manoeuvres** belong to a Move. Landing swaps a ship for a troop, and launching swaps it back.
about-deploy = 🪂 **Deploy** brings ships from your supply to your gate, and troops to your outposts and cities.
about-recruit = 🪂 **Recruit** puts troops from your supply on your homeworld or your planets.
about-recall = ↩️ **Recall** takes troops back to your supply, even from a blockade.
about-build = 🏗️ **Build** once. The troops or ships that it costs return to your supply.
about-develop = 🔬 **Develop** raises one colour by a level, for good.
about-mine = ⛏️ **Mine** turns troops into VP. They return to your supply.
about-interact = ✨ **Interact** with a relic, the archive, a mission or a library.
about-end = ⚔️ **Attacks** end your turn. Each ship joins only one, and these are the best ways to share them out.
about-shift = Where in the orbit of { $place } should { $ship } go?
menu-moves = Choose a move…
menu-shift = Shift a ship within its orbit…
menu-spots = Choose a spot in the orbit…
shift-ship = Shift { $ship }
spot = { $spot } o'clock

button-hand = My empire
button-zoom = Zoom
button-technologies = Technologies
button-missions = Missions
button-invasion = Invasion
button-scores = Scores
button-my-turn = My turn
button-turn = Back

## Moves

price-energy = (−{ $energy } ⚡)
move-flick = flick { $ship } { $goal }
move-flick-launch = launch { $ship } from { $origin } { $goal }
move-cruise = cruise { $ship } { $goal }
move-cruise-launch = cruise { $ship } from { $origin } { $goal }
move-then-lands = { $move } and land
move-then-explores = { $move }, land if possible
goal-orbit = to { $target }
goal-range = into range of { $target }
goal-ram = to ram { $target }
goal-free = at { $bearing }°, power { $power }
move-launch = launch { $ship } into the orbit of { $place }
move-land = land { $ship } on { $place }
move-explore = { $land ->
    [1] explore { $place }, land if possible
   *[0] explore { $place }, stay in orbit
}
move-reposition = shift { $ship } { $enemy ->
    [none] to { $spot } o'clock at { $place }
   *[some] into range of { $enemy }
}
move-jump = jump { $ship } from { $place } to { $twin }
move-deploy-troops = { $action ->
    [recruit] recruit
   *[deploy] deploy
} { $count } { $count ->
        [one] troop
       *[other] troops
    } on { $place }
move-deploy-ships = deploy { $ships } at { $place }
move-lay-mine = lay a mine with { $ship } { $where }
move-recall = recall { $count } { $count ->
        [one] troop
       *[other] troops
    } from { $place }
move-mine = mine { $place } (−{ $troops } { $troops ->
        [one] troop
       *[other] troops
    }, +{ $vp } VP)
move-build = build { a-building } on { $place } ({ $details })
move-build-megastructure = build { $name } on { $place } (−{ $ships } { $ships ->
        [one] ship
       *[other] ships
    })
move-develop = develop { $name }{ vp-if-any }
move-use-relic = use { $name }{ $place ->
    [none] { "" }
   *[some] { " " }on { $place }
}
move-take-relic = take { $name } from the archive
move-claim-mission = claim the mission { $name } (+{ $vp } VP)
move-study = study at the library of { $place }
move-end = end turn
move-pass = pass
move-hold-fire = end turn, hold fire
move-attack = attack { $targets ->
    [many] { $count } targets
   *[few] { $targets }
} (+{ $vp } VP), end turn
vp-if-any = { $vp ->
    [0] { "" }
   *[other] { " " }(+{ $vp } VP)
}
choice-troop = { $spare ->
    [0] no new troop left
   *[other] new troop
}
choice-ship = { $spare ->
    [0] no new ship left
   *[other] new ship
}
choice-colour = turns { $colour }
building-on = { $building } on { $places }

note-attack = { $target }: { $attack } against { $defence }
note-develops = develops { $name }: { $text }
note-research = a step towards { $name }: { $text }
note-score = { $vp } VP
note-defence = defence then { $defence }
note-unlocks = you gain { $gains }
note-deploys = troops can deploy here
note-grows = can become a city
note-mine = destroys the next enemy ship whose flick ends within { $reach } mm of it, for { $vp } VP
note-in-range = In range: { $ships }
note-abandons = your last troop leaves, so you give the planet up

## Aiming

menu-targets = 🎯 Aim somewhere else…
menu-other-ship = 🚀 Take another ship…
menu-start = 🕐 Start from another spot…
target-range = Into range of { $ship }
target-ram = Ram { $ship }
chance-rough = { $percent ->
        [0] Hardly a chance
        [100] Almost sure
       *[other] About { $percent }%
    }
chance-cruise = Sure, at sublight
chance-mined = A mine lies in wait there
chance-blocked = { $obstacle ->
    [none] No clear line
   *[some] { $obstacle } is in the way
}
aim-hopeless = Pick another target, or fine-tune a bank shot.
odds-orbit = { $percent }% to reach the orbit of { $place }
odds-range = { $percent }% to end in range
odds-ram = { $percent }% to hit
risk-lost = ⚠️ { $percent }% to lose { $subject } ({ $causes })
risk-knocked = ⚠️ { $percent }% to knock your { $subject } out of the orbit of { $place }
risk-attack = ⚠️ { $percent }% to lose the attack that you can now make on { $subject }
risk-unguarded = ⚠️ { $percent }% to leave { $subject } unguarded against { $enemies }
risk-hunted = ⚠️ { $percent }% that { $subject } stops where a warship may ram it ({ $enemies })
risk-exposed = ⚠️ { $percent }% that { $subject } stops in an enemy's range ({ $enemies })
loss-edge = off the mat
loss-mine = to a mine
loss-ram = in a ram
aim-abandons = ⚠️ Your last troop leaves { $place }, so you give that planet up.
aim-lifts-siege = ⚠️ This ship leaves { $place }. If it stays and you flick another ship there, you can attack and win.
aim-wins = ⚔️ { $percent }% that you can then attack and win, { $attack } against defence { $defence }
aim-lacks = ⚔️ Your attack is then { $attack } at best, against defence { $defence }: you need { $lacking } more.
aim-guarded = ⚔️ You cannot attack the planet while an enemy ship orbits it.
course-clear = A perfect shot touches nothing and { $rest }.
course-bounce = A perfect shot bounces off { $target } and { $rest }.
course-backstop = A perfect shot bumps into { $target } and stays in its orbit.
course-ram = A perfect shot rams { $target }.
rest-orbit = stops at { $place }
rest-near = stops in open space, { $where }
rest-lost = { $cause ->
    [edge] flies off the mat
    [mine] ends on a mine
   *[ram] is destroyed in a ram
}
rest-put-back = is put back at the edge of the mat
aim-lands = { $arrival ->
    [explores] Explores on arrival, and lands if it can.
    [perhaps] It may be unable to land.
    [unable] It cannot land there.
    [waits] No point will be left for landing.
    [blockaded] The enemy ship there keeps it from landing.
    [unmanned] It cannot land, since you have no troop in supply.
    [full] It cannot land, since the planet is full.
   *[lands] Lands on arrival.
}
aim-settings = Bearing { $bearing }°, power { $power }.
button-flick = Flick!
button-flick-anyway = Flick anyway
button-cruise = Cruise
button-cruise-anyway = Cruise anyway
button-stay = Don't land
button-land = Land on arrival
button-to-flick = Flick instead
button-to-cruise = Sublight instead
button-fine-tune = Fine-tune
button-targets = Targets
button-softer = Softer
button-harder = Harder

## Looking things up

empire-heading = { $player } would score **{ $score } VP** now.
empire-supply = In supply: { $supply }.
empire-unbuilt = Left to build: { $buildings }.
empire-building = { $building } ×{ $n }{ $vp ->
    [0] { "" }
   *[other] { " " }(the next scores { $vp } VP)
}
empire-energy = { $ready }/{ $most } ⚡
empire-scanned = 🔭 Only you have seen: { $places }.
ladder-labs = { $emoji } **{ $colour }**: each lab on a planet of this colour develops the next level.
ladder-develop = { $emoji } **{ $colour }**: to develop a level, you need that many facilities on planets of this colour.
ladder-holders = Developed by { $players }
ladder-open = { $vp } VP for the first to develop it
ladder-row = -# Level { $level } in all four colours: { $text }
missions-done = ✓ { $vp } VP
deck-heading = **Left in the invasion deck** (when it runs out, a planet is ruined)
archive-heading = **In the archive**
scores-heading = **If the game ended now**

## Briefing and score sheet

briefing-new-era =
    🌌 **The most victory points (VP) win.** Flick your ships to planets, land, build and fight. The end comes when the VP pool is empty or every planet is taken.
    Warp gates: { $homes }
briefing-classic =
    🌌 **The most victory points (VP) win.** Recruit troops, launch them as ships and flick them to planets; then mine, build and fight until the VP pool is empty.
    Homeworlds: { $homes }
briefing-solo = 🌌 **Scenario { $number }: { $name }**
briefing-head-starts = -# The head starts make up for the turn order.
briefing-missions = **Missions**, for extra VP:
briefing-tutorial = 🤖 **To begin:** one of your ships orbits a robot's planet. Flick the other there too, then attack.
briefing-terms =
    🏆 You win as soon as you have { $goal }.
    🤖 After each of your turns an invasion card is drawn, and the invaders spread from { $origin ->
        [corner] the corner of quadrant { $quadrant }
       *[place] { $origin }
    }. They have { $stock } in all: you lose if they need a piece and none is left.

sheet-title = Score sheet
sheet-rounds = After { $n } { $n ->
    [one] round
   *[other] rounds
}
tie-broken = A tie goes to more VP markers, and then to more technologies.
sheet-total = Total
source-troops = troops
source-home-planets = home planets
source-far-planets = far planets
source-relic-planets = relic planets
source-planets = planets
source-colonies = colonies
source-cities = cities
source-spread = cities across quadrants
source-symbols = buildings
source-missions = missions
source-megastructures = megastructures
source-markers = VP markers
row-troops = Troops ({ $vp } per { $troops })
row-home-planets = Home planets ({ $vp } each)
row-far-planets = Far planets ({ $vp } each)
row-relic-planets = Relic planets (+{ $vp } each)
row-planets = Planets ({ $vp } each)
row-colonies = Colonies ({ $vp } each)
row-cities = Cities ({ $vp } each)
row-spread = Cities across quadrants
row-symbols = Buildings
row-missions = Missions
row-megastructures = Megastructures
row-markers = VP markers
ending-pool = The VP pool ran dry.
ending-settled = Every planet was settled.
ending-stalled = The galaxy came to a standstill.
ending-won = The goal is met.
ending-lost = The invasion could not be stopped.
