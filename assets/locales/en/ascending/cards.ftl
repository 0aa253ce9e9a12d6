## Technologies of New Era

tech-gyro-helm = Gyro Helm
tech-tether-field = Tether Field
tech-slipstream = Slipstream
tech-star-charts = Star Charts
tech-courier-yards = Courier Yards
tech-ghost-drive = Ghost Drive
tech-fold-space = Fold Space
tech-perfect-helm = Perfect Helm
tech-prow-spikes = Prow Spikes
tech-rail-lances = Rail Lances
tech-siege-rays = Siege Rays
tech-prize-crews = Prize Crews
tech-capital-guns = Capital Guns
tech-toll-fleets = Toll Fleets
tech-nova-cannon = Nova Cannon
tech-world-breaker = World Breaker
tech-bunker-labs = Bunker Labs
tech-layered-hulls = Layered Hulls
tech-home-guard = Home Guard
tech-modular-docks = Modular Docks
tech-sky-shields = Sky Shields
tech-deep-tunnels = Deep Tunnels
tech-mirror-plate = Mirror Plate
tech-citadel-worlds = Citadel Worlds
tech-drop-beacons = Drop Beacons
tech-clone-vats = Clone Vats
tech-solar-farms = Solar Farms
tech-civic-pride = Civic Pride
tech-work-crews = Work Crews
tech-high-council = High Council
tech-arcologies = Arcologies
tech-boom-towns = Boom Towns

## Technologies of Classic

tech-boarding-prows = Boarding Prows
tech-long-guns = Long Guns
tech-battleship = Battleship
tech-bombardment = Bombardment
tech-launch-rails = Launch Rails
tech-ion-drive = Ion Drive
tech-drop-pods = Drop Pods
tech-warp-drive = Warp Drive
tech-guarded-labs = Guarded Labs
tech-heavy-plating = Heavy Plating
tech-planet-screens = Planet Screens
tech-smuggler-lanes = Smuggler Lanes
tech-conscription = Conscription
tech-assembly-lines = Assembly Lines
tech-core-drills = Core Drills
tech-standing-crews = Standing Crews

## Ships

hull-starship = Starship
hull-battleship = Battleship
hull-warship = Warship
hull-courier = Courier
hull-dreadnought = Dreadnought
hull-bulwark = Bulwark
hull-lancer = Lancer

## Discovery tiles

tile-tailwind = Tailwind
tile-lost-colony = Lost Colony
tile-derelict = Derelict
tile-ore-vein = Ore Vein
tile-sun-well = Sun Well
tile-old-probe = Old Probe
tile-warm-welcome = Warm Welcome
tile-empty-fort = Empty Fort
tile-sleepers = Sleepers
tile-ion-storm = Ion Storm
tile-supply-cache = Supply Cache
tile-dead-zone = Dead Zone
tile-seed-forge = Seed Forge
tile-star-key = Star Key
tile-storm-engine = Storm Engine
tile-muster-horn = Muster Horn
tile-mind-crystal = Mind Crystal
tile-whisper-plague = Whisper Plague
tile-gravity-bell = Gravity Bell
tile-ember-heart = Ember Heart
tile-ark-pod = Ark Pod
tile-true-compass = True Compass
tile-gold-rush = Gold Rush
tile-hive-nest = Hive Nest
tile-ghost-fleet = Ghost Fleet
tile-rift = Rift
tile-eager-hands = Eager Hands
tile-war-idol = War Idol
tile-aegis-stone = Aegis Stone
tile-crown-of-ages = Crown of Ages
tile-distress-call = Distress Call

## Missions

mission-wide-realm = Wide Realm
mission-frontier = Frontier
mission-metropolis = Metropolis
mission-star-forts = Star Forts
mission-polymath = Polymath
mission-spectrum = Spectrum
mission-conqueror = Conqueror
mission-pathfinder = Pathfinder
mission-first-victory = First Victory
mission-scout = Scout
mission-first-strike = First Strike
mission-raider = Raider
mission-expedition = Expedition
mission-bridgehead = Bridgehead
mission-inventor = Inventor
mission-twin-worlds = Twin Worlds
mission-crossroads = Crossroads
mission-surveyor = Surveyor

## Libraries

library-hall-of-pilots = Hall of Pilots
library-hall-of-war = Hall of War
library-hall-of-embers = Hall of Embers
library-hall-of-walls = Hall of Walls

## Megastructures

mega-sun-shell = Sun Shell
mega-ring-world = Ring World
mega-star-sling = Star Sling
mega-fleet-foundry = Fleet Foundry

## Empires

setting-empire-drifters = Drifters
setting-empire-forgeborn = Forgeborn
setting-empire-corsairs = Corsairs
setting-empire-wardens = Wardens
setting-empire-seers = Seers
setting-empire-swarm = Swarm

## Invasion cards

invasion-lull = Lull
invasion-scouts = Scouts
invasion-landing = Landing
invasion-build-up = Build-up
invasion-arrival = Arrival
invasion-the-hunt = The Hunt
invasion-skirmish = Skirmish
invasion-onslaught = Onslaught
