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

refused-not-your-turn = It is { $seat }'s turn. Meanwhile, “My empire” and “Zoom” are always open.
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
refused-no-such-mission = That mission is not in play. “My empire” shows those that are.
refused-mission-claimed = You have claimed that mission already.
refused-mission-unmet = You do not meet that mission yet. “My empire” shows how far you are.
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

reason-explore = It uncovers a place, and whatever is waiting there.
reason-settle = A free planet is there for the taking.
reason-reinforce = A troop there defends the planet, and can be spent on a building later.
reason-shipyard = With enough ships in that orbit, you can build with them.
reason-besiege = It gathers ships against that planet; they must exceed its defence.
reason-hunt = It brings an enemy ship into range.
reason-ram = Their ship matters more than yours just now.
reason-defend = A planet cannot be attacked while your ship orbits it.
reason-shortcut = It gets you further without using a flick.
reason-study = A library gives VP and a lasting ability.
reason-fleet = More ships on the mat give you more to fly next turn.
reason-minefield = A mine there makes enemy ships think twice.
reason-secure = A building holds the planet and adds to your score.
reason-unlock = It adds a new piece to your supply for good.
reason-research = It leads to your next technology, and the first there takes VP.
reason-megastructure = It is worth VP and gives a lasting ability.
reason-mine = It turns spare troops into VP.
reason-recall = Those troops are more useful elsewhere.
reason-mission = You meet this mission, and its VP are yours to keep.
reason-relic = This relic pays off now.
reason-attack = These attacks score the most.
reason-done = Nothing else is worth doing this turn.
