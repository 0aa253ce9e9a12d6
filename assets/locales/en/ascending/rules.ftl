-house = 🏠 *House ruling:*
house = 🏠 *House content: our own design, not the publisher's.*

chapter-basics = Basics
chapter-new-era = New Era
chapter-classic = Classic
chapter-solo = Solo
chapter-modules = Modules
chapter-empires = Empires
chapter-buildings = Buildings
chapter-technologies-new-era = Technologies of New Era
chapter-technologies-classic = Technologies of Classic
chapter-ships = Ships
chapter-tiles = Discovery tiles
chapter-missions = Missions

## Basics

topic-goal = The goal
topic-goal-words = win, winning, aim, objective, victory, how to play
topic-goal-brief = A planet scores once it has a building. You take a free planet by landing on it, and can build there in a later turn. “More” has the whole board in words.
topic-goal-text =
    Whoever has the most victory points (VP) at the end wins. They come from planets, buildings, technologies, attacks and missions.
    The mat has four quadrants, A to D, clockwise from the top left. You start at a warp gate in a corner with { $ships } ships in its orbit, and with { $troops } troops and { $energy } ⚡ in supply. That quadrant is your home. Most other places lie face down until somebody explores them.
    A good start: flick a ship to the nearest unexplored place, explore and land, and build there on your next turn.

topic-setup = Setting up and components
topic-setup-words = setup, set up, set-up, components, pieces, contents, box, material, preparation, start player, first player
topic-setup-text =
    The bot sets everything up, and draws the first player by lot. In New Era:
    - **The mat** has a warp gate in each player's corner. With four players each quadrant has six places, which lie face down with a discovery tile each. The maps for two and three have fewer, and robots on the middle planets; the one for two also has warships and wormholes.
    - **Beside it** lie the pool of { $pools } VP for 2 / 3 / 4 players, { $missions } missions and the technologies.
    - **Each player** starts with { $ships } ships at their gate, and { $troops } troops and { $energy } ⚡ in supply. Their buildings are: { $buildings }.
    In Classic each player starts with { $classic_ships } ships at their homeworld and { $classic_troops } troops in supply, and the pool holds { $classic_pools } VP. Their buildings are: { $classic_buildings }.
    { -house } the maps for two and three players are our own. A short game, the tutorial and each solo scenario have a set-up of their own.

topic-turn = Your turn
topic-turn-words = action, actions, pass, what can I do, round
topic-turn-brief = A turn is one action: Move ({ $move } flicks), Deploy, Build or Interact. Looking through the buttons commits you to nothing.
topic-turn-text =
    Choose one action. Your first step chooses it for you.
    - **Move**: { $move } flicks, and manoeuvres before, between and after them.
    - **Deploy**: { $deploy } ships or troops from your supply.
    - **Build**: one building.
    - **Interact**: { $interact } { $interact ->
        [one] use
       *[other] uses
    } of a relic, the archive or a mission.
    Then your attacks are fought, end-of-turn effects happen, and the next player is up. If you have nothing left to decide, your turn ends by itself.

topic-flick = Flicking a ship
topic-flick-words = move, fly, aim, shot, tremor, bearing, power, chance, fine-tune, bounce
topic-flick-brief = A 🚀 button aims for you, in private. Press Flick!, or pick another target first. Every hand trembles a little, so near targets are surer.
topic-flick-text =
    Tap a ship's 🚀 button, pick a target and press **Flick!** The private preview shows the line to the first contact in gold, the rest of a perfect shot dotted, and likely stopping points in white. **Fine-tune** changes the bearing, the power and the starting spot. No preview changes the game or gives the tremor away.
    The chances come from 144 trial shots. A ⚠️ names every ship of yours that any of them loses, and lesser harm from 5% up.
    Ships slide, slow down, and bounce off places and each other. Places never move, so a planet makes a good backstop.
    For a bank shot, give `/flick` a ship, a bearing (0 is up, 90 right) and a power from 1 to 100. A table can also do without all this help, and flick by eye.
    { -house } the mat is { $size } mm wide. In place of your finger, the game adds a random tremor to bearing and power, which grows with the power. The table chooses how strong it is.

topic-by-eye = Flicking by eye
topic-by-eye-words = by eye, eye, scope, judge, skill, bank shot, no odds, unassisted
topic-by-eye-brief = A 🚀 button shows the ship in a ring of bearings, with circles of power. Read both off the picture, press Flick… and type them in. Nothing aims for you.
topic-by-eye-text =
    At a table with **Aim: By eye** there are no odds, no target list and no preview, and a hint names a target but does not aim.
    A ship's 🚀 button shows it in a white ring of bearings, with gold circles for the power. Each point of power slides it { $power_step } mm. Press **Flick…** and type both numbers. You then see the ship's way, and by how many millimetres it missed. It explores or lands only when you say so.
    In an orbit, you can first move the ship to another spot, so that nothing is in its way. **Wider** shows more of the mat. **In words** lists what lies on each bearing, in rounded figures.
    A ship that hits a place head-on comes back with much less speed, so a little too much power often ends in its orbit all the same. One that grazes a place flies on at an angle: that is how to get round an obstacle.
    A flick cannot be queued. Computers misjudge too, the weaker ones by more. If the server has a feed, a game's most remarkable shot by a person is shown there after the game.
    { -house } since your eye brings its own errors, only { $eye_tremor }% of the table's tremor is added. Warships keep all of theirs.

topic-orbit = Orbits and occupying
topic-orbit-words = occupy, settle, colonise, own, take a planet, ring, capacity
topic-orbit-brief = A ship that stops close to a place is in its orbit. Landing swaps it for a troop from your supply, which takes the planet.
topic-orbit-text =
    A ship is in a place's orbit as soon as it touches the hatched ring.
    You occupy a planet while you have a troop or a building on it, or a starbase around it. Its ring then takes your colour, and its tag shows your sign, your pieces and their defence. A planet holds { $capacity } troops and buildings at most; a starbase takes no room.
    { -house } a ship that is put into an orbit gets the free spot that best faces its target, unless you pick another. A full orbit takes no more.

topic-ram = Ramming and the edge of the mat
topic-ram-words = crash, collide, collision, hit, edge, fall off, lost ship
topic-ram-brief = Hitting an enemy ship destroys both, for no VP. Flying off the mat destroys yours. Destroyed ships return to your supply, and Deploy brings them back.
topic-ram-text =
    If the ship that you flick hits an enemy ship, both are destroyed. Only the first one that it hits counts, and a ram scores nothing.
    A ship of yours that leaves the mat on your flick is destroyed. An enemy ship that is knocked off without being rammed is put back at the edge.
    Nothing is lost for good: destroyed pieces return to their owner's supply.

topic-blockade = Blockades
topic-blockade-words = block, blocked, siege, stuck
topic-blockade-brief = An enemy ship in orbit blockades a place ⛔: you cannot build, deploy or manoeuvre there until it is gone.
topic-blockade-text =
    While an enemy ship orbits a place, you cannot build, deploy or manoeuvre there. A blockaded planet has a red and white ring and a ⛔.
    Shoot the ship down or ram it to lift the blockade. The planet stays yours meanwhile, and still scores at the end.
    Warp gates and homeworlds cannot be blockaded.

topic-attack = Attacks
topic-attack-words = fight, shoot, battle, combat, war, destroy, kill, conquer, defence, defense, range
topic-attack-brief = As your turn ends, your ships can attack a ship nearby or the planet that they orbit. Exceed its defence to score that many VP: it takes two ships to beat one.
topic-attack-text =
    As your turn ends, each of your ships may join one attack: on an enemy ship in short range, or on the enemy planet that it orbits. A starship has attack 1 and defence 1.
    The attacks on a target must add up to **more** than its defence. Then everything there returns to its owner, and you take the defence in VP, at least 1.
    A planet's defence, shown in its shield, is 1 a troop plus each building's own. A planet with an enemy ship in its orbit cannot be attacked, and a warp gate never can.
    The Attack button makes the best-scoring attacks and ends your turn. You may choose others, or hold fire.
    { -house } short range is { $short } mm and long range { $long } mm, from edge to edge, and nothing blocks it.

topic-ending = The end of the game
topic-ending-words = end, finish, game over, last round, pool, how long
topic-ending-brief = The last round has begun. Planets score only with a building, so build or attack while you can.
topic-ending-text =
    The last round begins when the VP pool is empty, or when every planet is discovered and occupied. Everyone, including whoever brought it on, has one more turn, and VP can still be won.
    The pool holds { $pools } VP for 2 / 3 / 4 players. Every VP marker comes out of it: those for technologies, attacks and tiles. Planets, buildings and missions take none.
    { -house } in any mode, { $stall } rounds without a VP, a building or a discovery also bring on the last round, or lose a solo game.

topic-scoring = Scoring
topic-scoring-words = points, score, VP, victory points, tie, winner
topic-scoring-brief = Your VP show what you would score now: { $vp_home_planets } for a built-on planet at home, { $vp_far_planets } elsewhere. Technologies, attacks and events pay from the pool, and so bring the end nearer.
topic-scoring-text =
    1. Troops leave the planets and score { $vp_troops } VP for every { $troops_per_vp }. A planet left without a building or starbase is no longer yours.
    2. Each planet scores { $vp_home_planets } VP in your home quadrant and { $vp_far_planets } elsewhere, blockaded or not. A relic planet that was never terraformed adds { $vp_relic_planets }.
    3. Your buildings, by how many you have of each kind. “My empire” says what the next one brings.
    4. Your missions.
    5. The VP markers that you took during play.
    A tie goes to more VP markers, then to more technology levels. Each player's card shows what they would score now, and a crown marks who would win.
    { -house } a tie beyond that is shared.

topic-short = The short game
topic-short-words = short, quick, length, head start, turn order
topic-short-text =
    A short game is played by the same rules, with { $short_percent }% of the VP pool.{ $short_game ->
        [0] { "" }
       *[1] { " " }In New Era it also has a set-up of its own:
            - The map is tighter, so that fleets soon meet.
            - The missions are smaller ones, which can be met in a few turns.
            - Small head starts make up for the turn order, since the first player often has a turn more. They are named as the game begins.
    }
    { house }

topic-words = Playing without the picture
topic-words-words = screen reader, text, blind, accessibility
topic-words-text =
    `/board text:true`, or “Board in words” under “More”, lists the scores, every place with its neighbours, and the ships in range of each other. “Zoom” describes a single quadrant.
    A place is named by its quadrant and a number. 0 is the corner, 1 and 2 lie along the edges, 3 lies inwards of the corner, 4 and 5 border the next quadrants, and 6 is at the middle of the mat. North is the top, and a bearing of 0°.
    At a table that flicks by eye, a ship's **In words** lists what lies on each bearing. At any other, take a ship and pick a target by name: the menu gives a rough chance for each, or says what is in the way. The panel then gives a closer figure, what you can attack there, and any danger.

## New Era

topic-energy = Energy and boosting
topic-energy-words = boost, extra step, lightning, money, resources
topic-energy-brief = Each ⚡ buys one more step of your action, such as a third flick. It does not come back by itself.
topic-energy-text =
    Each ⚡ that you spend buys one more step of Move, Deploy or Interact. Build cannot be boosted. Buttons show the price before you pay it.
    Spent energy does not come back by itself. Building a city or a starbase refreshes all of it, and each lock that it opens adds one more for good.

topic-manoeuvres = Manoeuvres: launching and landing
topic-manoeuvres-words = land, launch, take off, shift, maneuver
topic-manoeuvres-brief = “Launch from …” swaps a troop for a ship and flicks it. A planet left empty is no longer yours, so build there first.
topic-manoeuvres-text =
    During a Move these are free, wherever you are not blockaded:
    - **Explore** a face-down place that you orbit.
    - **Land**: swap a ship in orbit for a troop from your supply, on a face-up planet that is free or yours.
    - **Launch**: swap a troop for a ship from your supply, in that planet's orbit.
    - **Shift** a ship to another spot of its orbit.
    - **Use an artifact** for a free flick.
    A flick can include them: it launches or shifts first, and explores and lands on arrival unless you say otherwise.
    { -house } a turn has { $manoeuvres } manoeuvres at most.

topic-explore = Exploring
topic-explore-words = discover, reveal, event, tile, face down, scout
topic-explore-brief = Each place hides an event, which happens at once, or a relic, which you keep for later.
topic-explore-text =
    A ship in the orbit of a face-down place can explore it during a Move. That turns up the place and its discovery tile: an event happens at once, and a relic is kept for later.
    With four players, each quadrant hides a planet of each colour, a relic planet and an artifact. “Zoom” lists what is still to be found in each.
    { -house } the tiles are our own.

topic-artifact = Artifacts
topic-artifact-words = artefact, free flick
topic-artifact-brief = Nobody can land on an artifact ✴️, but a ship in its orbit gets a free flick.
topic-artifact-text =
    An artifact ✴️ is no planet, so nobody lands on it. During a Move, a ship in its orbit can be flicked without using a step.
    { -house } each artifact works once a turn.

topic-deploy = Deploying
topic-deploy-words = reinforce, new ships, troops, supply, gate, respawn
topic-deploy-brief = Deploy brings ships from your supply to your gate, or troops to your outposts and cities.
topic-deploy-text =
    Deploy has { $deploy } steps. Each puts a ship from your supply into your warp gate's orbit, or a troop on a planet with your outpost or city.
    Ships that have landed or were destroyed are in your supply again, so this is how they return.
    { -house } nobody can have more than { $most_ships } starships and { $most_troops } troops; any further gain is lost.

topic-build = Building
topic-build-words = construct, building, outpost, lab, buy, cost
topic-build-brief = A troop on a planet can become an outpost, which defends, or a lab, which develops a technology. “Build…” shows what you can build now, and what each would score.
topic-build-text =
    Build once a turn, on a planet of yours that is not blockaded. What you pay returns to your supply.
    - An **outpost** defends, and lets you deploy troops there.
    - A **city** replaces an outpost. It scores well, and unlocks a troop and energy.
    - A **starbase** is made from ships in the orbit of a free or own planet. It unlocks a ship and energy.
    - A **lab** develops a technology of the planet's colour.
    Look up each building for its price and defence.

topic-cities = Cities and starbases
topic-cities-words = city, starbase, town, base, unlock, upgrade
topic-cities-brief = An outpost and a troop can become a city, and ships in orbit a starbase. Both score, add a piece to your supply and refill your ⚡.
topic-cities-text =
    These two make an empire grow. Each scores at the end, adds 1 ⚡ for good and refreshes all your energy.
    - For a **city**, build an outpost, bring a troop there by deploying or landing, and build again. It adds a troop to your supply.
    - For a **starbase**, gather ships in the orbit of a free or own planet, choosing “Don't land” as you aim, and build on a later turn. It adds a ship.

topic-technology = Technologies and terraforming
topic-technology-words = tech, research, science, develop, level, terraform
topic-technology-brief = Each lab raises the technology of its planet's colour by a level. The first player to reach a level takes that many VP.
topic-technology-text =
    Your level in a colour is the number of your labs on planets of that colour, up to 4. The first player to develop a technology takes its level in VP. Level 3 also brings an advanced ship.
    You keep a technology when a lab is destroyed, but must replace the lab before you can go higher.
    A lab on a relic planet 💎 terraforms it into a colour of your choice, and each colour can be chosen once. The planet then loses its { $vp_relic_planets } extra VP.
    { -house } what each technology does is our own.

topic-relics = Relics and the archive
topic-relics-words = relic, item, card, treasure, archive
topic-relics-brief = A relic works once, as your Interact action. “My empire” shows what yours do.
topic-relics-text =
    You can hold { $relics } relics; any more that you find go to the archive. With a step of Interact, use a relic, which then leaves the game, or take one from the archive, once a turn.
    Everyone can see your relics under “My empire”.
    { -house } a blockade does not stop a relic.

topic-missions = Missions
topic-missions-words = quest, task, objective, achievement, claim, race
topic-missions-brief = Meet a mission, then claim it with Interact. The first to do so scores more. The board shows how far everybody is.
topic-missions-text =
    { $missions } missions are in play, each on a random side. When you meet one, claim it with a step of Interact. Everyone can claim each once, and the first scores more.
    The VP count at the end, even if you no longer meet the mission, and do not come from the pool.

topic-robots = Guardian robots
topic-robots-words = robot, guardian, neutral, monster, flee
topic-robots-brief = Robots 🤖 hold some planets. Orbit one with more ships than it has robots, and attack as your turn ends.
topic-robots-text =
    With two or three players, robots 🤖 hold the four middle planets. Each has defence { $robot }, and you attack them like any planet.
    Fewer than { $stand } beaten robots flee to an unexplored place in their quadrant, discover it, and gain one more. { $stand } are destroyed.
    { -house } driving them off scores like any attack. They flee to the nearest such place, and are destroyed if there is none. They ignore its event and send its relic to the archive, and an artifact that they hold works for nobody. The maps for two and three are our own.

topic-warships = Guardian warships
topic-warships-words = warship, patrol, pirate
topic-warships-brief = A warship 🤖 rams ships that stop near it, and takes no damage. Keep away, or shoot it down with more than { $warship } attack.
topic-warships-text =
    Warships guard the map for two players, and come up in solo games and with a module. A warship has defence { $warship } and blockades like any enemy ship. A ram destroys the other ship, but never the warship.
    { -house } after each round, a warship is flicked at the nearest player's ship within { $patrol } mm. It never aims at a ship in a home orbit, but may still hit one by chance. Its attack of { $warship_attack } counts only when it bombards a planet in a solo game.

topic-wormholes = Wormholes
topic-wormholes-words = jump, teleport, portal, shortcut
topic-wormholes-brief = A ship in a wormhole's orbit 🌀 can jump to its other end, for free during a Move.
topic-wormholes-text =
    Wormholes 🌀 come in pairs, and each one's tag names the other end. During a Move, a ship in the orbit of one can jump into the orbit of the other as a manoeuvre.
    { -house } each pair works once a turn.

## Classic

topic-classic = Classic mode
topic-classic-words = first edition, original, homeworld
topic-classic-brief = Flick a ship to an unexplored place and land; then recruit troops there, to mine or build with.
topic-classic-text =
    Classic plays by the first edition's rules: no energy, tiles, relics or missions. You start with a homeworld, { $classic_ships } ships in its orbit and { $classic_troops } troops in supply, and can come to { $classic_most_ships } ships and { $classic_most_troops } troops at most.
    A homeworld cannot be mined, built on, attacked or blockaded. An asteroid 🪨 is a planet that takes no facility. Each planet holds { $classic_capacity } troops and buildings at most.
    As your turn ends, you privately see the face-down planets that you orbit; “My empire” lists them.
    { -house } the maps for two and three, all technologies but the battleship, and the bonuses for a level in all four colours are our own.

topic-classic-actions = Classic: the actions
topic-classic-actions-words = recruit, recall, mining, facility, colony
topic-classic-actions-brief = A turn is one action: Move, Recruit, Mine, Build or Develop. A Move has { $classic_move } points, and launching, flicking and landing cost one each.
topic-classic-actions-text =
    Choose one action a turn.
    - **Recruit**: put up to { $classic_recruit } troops on your homeworld or planets. Or **recall** any number, even from a blockade.
    - **Move**: { $classic_move } points. Launching, flicking and landing cost 1 each, and landing turns a planet up.
    - **Mine**: give up { $classic_miners } troops from one planet for { $classic_mining } VP.
    - **Build** a colony, a city or a facility.
    - **Develop** the next level of a colour. You need as many facilities on planets of that colour as the level, and the first player there takes the level in VP.
    A blockade stops all of these on its planet, except recalling.

topic-classic-attack = Classic: attacks and rams
topic-classic-attack-words = compulsory attack, must attack, classic fight
topic-classic-attack-brief = After a Move your ships must attack if they can: two ships destroy one nearby, and ships in orbit take a planet whose defence they exceed.
topic-classic-attack-text =
    Attacks follow only a Move in which you spent a point, and are compulsory. Each ship joins one.
    Two ships in short range destroy a ship, for 1 VP. A battleship counts as two ships, falls to three, and is worth 2 VP.
    A planet falls when your ships in its orbit exceed its defence, for 1 VP for each piece on it. Any other player's ship in that orbit prevents the attack.
    The first two enemy ships to collide both return to supply, for no VP. So does any ship that leaves the mat.

topic-classic-scoring = Classic: the end and scoring
topic-classic-scoring-words = classic points, classic end
topic-classic-scoring-brief = The game ends soon after the VP pool is empty. Planets, colonies and cities then add to the VP that you took.
topic-classic-scoring-text =
    The pool holds { $classic_pools } VP for 2 / 3 / 4 players. Whoever empties it finishes their turn, and each other player has one more.
    Add to the VP that you took: { $classic_vp_planets } for each planet or asteroid, { $classic_vp_colonies } for each colony, { $classic_vp_cities } for each city, and { $classic_spread } for cities in 1 / 2 / 3 / 4 quadrants.
    A tie goes to more VP taken, then to more technologies.

## Solo

topic-solo = The solo campaign
topic-solo-words = alone, single player, scenario, invasion
topic-solo-brief = Meet the scenario's goal before the invaders run short of a piece. Destroyed robots and warships return to their stock, which buys you time.
topic-solo-text =
    Six scenarios are played alone, by the rules of New Era but without missions or a VP pool. You win the moment that you meet the goal; “My empire” shows how far you are.
    After each of your turns an invasion card moves the robots and warships. You lose when a robot, a warship or a ruin marker is due and none is left. Destroyed robots and warships return to the stock; a ruined planet stays ruined. Each time the deck runs out, the face-up planet nearest the invasion's origin is ruined, and the deck is shuffled.
    Your progress is saved for this server, and you can try a scenario again.
    { -house } the scenarios and the invasion deck are our own.

## Modules

module-libraries =
    An ancient library 📖 stands at each of the middle places. With a ship in its orbit, or as the planet's owner, spend a step of Interact to study there. Each player can study once at each.
    { -house } how libraries work and what they teach is our own.
module-warships =
    Extra events are shuffled into the discovery tiles. Each brings a guardian warship into the orbit where it was found.
    { -house } the event is our own.
module-random-tiles =
    More events and relics are shuffled into the discovery tiles, so some stay in the box unseen.
    { -house } the extra tiles are our own.
module-random-techs = Each technology is turned to its A or B side by lot, the same for all players. “My empire” leads to those in play.
module-sublight = In place of a flick, a ship may cruise up to { $long } mm without any tremor. It cannot end in an enemy's orbit or in range of an enemy ship. Every person at the table must agree to this module.
module-megastructures =
    With Build, turn ships in the orbit of a free artifact into a megastructure. Each can be built once. It scores at the end, gives a lasting ability, and cannot be attacked. The artifact then works for you alone.
    { -house } the megastructures are our own.
module-empires =
    Each player leads an empire with abilities of its own. Pick one in the lobby, or have one drawn.
    { -house } the empires are our own.
module-mines =
    With a step of Deploy, lay a mine where one of your ships is, outside the home orbits. You have { $mines }. A mine destroys the next enemy ship that stops within { $mine_reach } mm of it, earns you { $mine_vp } VP, and returns to you. Flying past is safe, and so is arriving by launching, deploying, shifting or jumping.
    { -house } how mines work is our own.

## Buildings and cards

plan-figures = Costs { $price }. Defence { $defence }. Each player has { $count }.
plan-orbital = It circles a free or own planet, takes no room there, and falls only with the planet. { -house } a planet takes only one.
plan-deploys = You can deploy troops on its planet.
plan-develops = It counts towards the technology of its planet's colour, which develops at once.
plan-research = It counts towards the technology of its planet's colour. An asteroid takes none.
plan-limit = A planet takes { $limit }; { $doubled } of your planets may take one more.
plan-unlocks = It adds { $unit ->
    [ship] a ship
    [either] a troop or a ship
   *[troop] a troop
} to your supply.
plan-locks = It also adds 1 ⚡ and refreshes all your energy. { -house } rebuilding a destroyed one only refreshes.
plan-symbols = { -house } the first, the second and so on score { $symbols } VP at the end.
card-technology = { $colour }, level { $level }{ $side ->
    [none] .
   *[some] , side { $side }.
}
card-row = Level { $level } in all four colours
card-tile = { $kind ->
    [relic] A relic: keep it, and use it once with Interact.
   *[event] An event: it happens at once, where it is found.
} The box holds { $copies }{ $module ->
    [none] .
   *[some] , with the module “{ $module }”.
}
card-short-mission = Only a short game draws it.
card-library = The library at { $place }.
card-megastructure = A megastructure. It costs { $ships } { $ships ->
        [one] ship
       *[other] ships
    } and scores { $vp } VP at the end.
card-deck = The deck: { $deck }.
card-invasion = Invasion card: { $name }
