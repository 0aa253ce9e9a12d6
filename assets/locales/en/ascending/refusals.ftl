## The table

refused-module-not-in-mode = { $module ->
    [libraries] { setting-modules-libraries }
    [warships] { setting-modules-warships }
    [random-tiles] { setting-modules-random-tiles }
    [random-techs] { setting-modules-random-techs }
    [megastructures] { setting-modules-megastructures }
    [empires] { setting-modules-empires }
    [mines] { setting-modules-mines }
   *[sublight] { setting-modules-sublight }
}: { $mode ->
    [classic] Classic is played without New Era's tiles, energy and extras.
    [solo] in a solo game the invasion deck runs the guardians.
   *[new-era] this server's pack leaves it out of New Era.
} Switch that module off, or choose another mode.
refused-empire-taken = Two players have picked the same empire. One of them must pick another.

## The turn

refused-not-your-turn = It is { $seat }'s turn. Meanwhile, “My empire” lets you look around and queue your next turn.
refused-not-in-this-game = That is not part of this game. `/act` lists your moves.
refused-stale-panel = That is no longer possible. Pick your move from the board again.
refused-other-action = This turn's action is { the-action }, and a turn has only one. Go on with it, or end your turn.
refused-no-energy = { the-action } has no steps left, and you lack the energy for another. End your turn.
refused-no-steps = { the-action } has too few steps left for that. Pick another move, or end your turn.
refused-too-many-manoeuvres = A turn has at most { $limit } manoeuvres. Flick from where you are, or end your turn.
refused-must-attack = Attacks are compulsory in Classic. End your turn with one of the attack buttons.
refused-attack-too-weak = An attack must exceed the defence, and each ship joins only one. The board offers those that work.
refused-nothing-chosen = Choose at least one piece.

## Flicks and manoeuvres

refused-bearing-range = The bearing must be a number from { $low } to { $high }: 0 is up, 90 right, 180 down and 270 left.
refused-power-range = The power must be a number from { $low } to { $high }.
refused-unknown-ship = You cannot flick that ship. Pick one from the list: { $ships }.
refused-no-shooters = You have no ship to flick right now. `/act` lists what you can do.
refused-no-such-ship = That ship is not yours to move, or has left the mat. Pick another.
refused-no-such-place = There is no such place on this map. Pick one from the list.
refused-ship-not-in-supply = That ship is not in your supply. Pick another.
refused-not-in-orbit = That ship is in open space. Flick it into an orbit first.
refused-blockaded = An enemy ship blockades { $place }. Destroy or ram it first.
refused-orbit-full = The orbit of { $place } is full. Flick a ship out of it first.
refused-spot-range = A spot in an orbit is an hour from { $low } to { $high }.
refused-spot-taken = Another ship is on that spot at { $place }. Pick another spot.
refused-face-down = { $place } is unexplored. Explore it first.
refused-face-up = { $place } is already explored. Try a place that is still dark.
refused-not-a-planet = That cannot be done on { $place }. Pick a planet.
refused-not-yours = { $place } is somebody else's. Attack it first, or pick another planet.
refused-not-a-wormhole = { $place } is no wormhole. Flick your ship to one first.
refused-wormhole-used = The wormhole at { $place } has worked once this turn. Wait for your next.
refused-cruise-obstructed = The ship would end on a disc or off the mat. Change the bearing or power.
refused-cruise-enemy-orbit = Sublight cannot enter an enemy's orbit. Change course, or flick.
refused-cruise-enemy-range = Sublight cannot end in range of an enemy ship. Change course, or flick.

## Pieces and buildings

refused-no-troops = You have too few troops in supply. Launching or building brings some back.
refused-planet-full = { $place } has no room for that. Pick another planet.
refused-too-few-troops = That needs { $needed } of your troops on { $place }. Bring some there first.
refused-too-few-ships = That needs { $needed } of your ships in the orbit of { $place }. Flick some there first.
refused-cannot-deploy = You cannot deploy that at { $place }. Ships go to your gate, and troops to an outpost or a city.
refused-needs-building = That needs { a-building } on { $place }. Build one first.
refused-already-built = { $place } cannot take another of those. Pick another planet.
refused-no-building-left = You have built all of those. Pick another building.
refused-bad-choice = That choice is not open here. Pick the move from the Build menu.
refused-not-a-free-artifact = A megastructure needs a free artifact, and { $place } is none.
refused-megastructure-taken = That megastructure already stands. Pick another.
refused-mine-at-home = No mine can be laid in a home orbit. Move the ship away first.
refused-no-mines = All your mines are out. One returns when it goes off.
refused-no-yield = That many troops mine nothing. Pick a move from the Mine menu.
refused-no-technology = That colour has no further level. Pick another.
refused-too-few-labs = That level needs { $needed } { $needed ->
        [one] facility
       *[other] facilities
    } on planets of its colour, free of blockades.

## Interacting

refused-no-such-relic = That relic is not there. Pick one from the Interact menu.
refused-relic-needs-place = That relic needs a place. Pick one from the Interact menu.
refused-relic-no-effect = That relic would do nothing at { $place }. Pick another place.
refused-archive-used = The archive gives one relic a turn. Come back next turn.
refused-too-many-relics = You can hold { $limit } { $limit ->
        [one] relic
       *[other] relics
    }. Use one first.
refused-no-such-mission = That mission is not in play. “Missions” shows those that are.
refused-mission-claimed = You have claimed that mission already.
refused-mission-unmet = You do not meet that mission yet. “Missions” shows how far you are.
refused-not-at-library = Studying needs a library at { $place }, and your ship or your planet there.
refused-already-studied = You have studied at { $place } already. Try another library.

## Packs

refused-pack-missing = The pack lacks `{ $key }`. Add it.
refused-pack-unknown = `{ $key }` names something that the pack does not have. Check its spelling.
refused-pack-unplayable = The game cannot be played with this value of `{ $key }`. Compare it with the template.
refused-pack-geometry = With this `{ $key }`, orbits overlap or ships do not fit on the mat. Compare it with the template.
refused-pack-effect = The effect `{ $key }` cannot work on that kind of card. Remove it, or put it on a tile.
refused-pack-map = `{ $key }` does not fit the rest of its map. Check the places, stacks and stock.

## Why a hint suggests a move

reason-explore = { $place } is unexplored. Places still face down in its quadrant: { $unseen }, of which you could land on { $planets }.
reason-settle = { $place } is free, and scores you { $vp } VP { $needs_building ->
    [1] once you build there.
   *[0] while you hold it.
}
reason-reinforce = You have { $troops } { $troops ->
    [one] troop
   *[other] troops
} on { $place }. { $kind ->
    [homeworld] Each one there can launch a ship, and your supply holds { $reserve }.
   *[other] Each one adds to its defence of { $defence }, and can build or launch later.
}
reason-shipyard = You have { $ships } { $ships ->
    [one] ship
   *[other] ships
} at { $place }. With { $needed } you can build { $kind ->
    [artifact] a megastructure
   *[other] a starbase
} there.
reason-besiege = { $place } has defence { $defence }, and your ships there have attack { $attack } so far. Beating it scores { $reward } VP.
reason-hunt = That ship has defence { $defence }, and shooting it down scores { $reward } VP. Your other ships in range of it: { $ships }.
reason-ram = That ship has attack { $attack }{ $place ->
    [none] { "" }
   *[some] { " " }and orbits your planet { $place }
}. A ram destroys it whatever its defence, which is { $defence }.
reason-defend = { $besiegers ->
    [one] An enemy ship orbits
   *[other] { $besiegers } enemy ships orbit
} { $place }, which has defence { $defence }. No player can attack it while your ship is there too.
reason-shortcut = { $twin ->
    [none] The artifact { $place } gives a ship in its orbit a free flick.
   *[some] The wormhole { $place } leads to { $twin } without using a flick.
}
reason-study = You have not studied at { $place } yet. Its library gives its effect to every player once{ $library_vp ->
    [0] { "" }
   *[other] , with { $library_vp } VP
}.
reason-fleet = You have { $flying } { $flying ->
    [one] ship
   *[other] ships
} on the mat and { $reserve } in supply, where they can neither fly nor fight.
reason-minefield = Your enemies have { $enemies } { $enemies ->
    [one] ship
   *[other] ships
} on the mat, and one that hits the mine earns you { $mine_vp } VP.
reason-secure = A building holds { $place } even without troops. It takes your score from { $score } to { $new_score } VP.
reason-unlock = Your supply holds { $supply } { $supply ->
    [one] troop
   *[other] troops
} and { $reserve } { $reserve ->
    [one] ship
   *[other] ships
}. Building this on { $place } takes your score from { $score } to { $new_score } VP.
reason-research = { $level ->
    [0] Research on { $place } takes your score from { $score } to { $new_score } VP, and counts towards that colour's technologies.
   *[other] It develops level { $level }, and takes your score from { $score } to { $new_score } VP.
}
reason-megastructure = You have { $ships } { $ships ->
    [one] ship
   *[other] ships
} at the free artifact { $place }. Building there takes your score from { $score } to { $new_score } VP.
reason-mine = You have { $troops } { $troops ->
    [one] troop
   *[other] troops
} on { $place }. Mining takes your score from { $score } to { $new_score } VP, and the pool holds { $pool }.
reason-recall = You have { $supply } { $supply ->
    [one] troop
   *[other] troops
} in supply to land or recruit with, and { $troops } on { $place }.
reason-mission = You meet this mission, and { $claimed ->
    [0] nobody has claimed it yet
   *[other] others have claimed it before you
}. It takes your score from { $score } to { $new_score } VP.
reason-relic = You hold { $relics } of at most { $relic_limit } relics, and a relic does nothing until it is used.
reason-attack = Your ships can beat { $targets ->
    [one] this target
   *[other] these { $targets } targets
} now, for { $reward } VP.
reason-done = With { $flying } { $flying ->
    [one] ship
   *[other] ships
} on the mat and { $supply } { $supply ->
    [one] troop
   *[other] troops
} in supply, { $steps ->
    [0] nothing that you can still do is worth its price.
   *[other] there is no good use for your remaining steps ({ $steps }).
}
