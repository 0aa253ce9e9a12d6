## Technologies of New Era

tech-gyro-helm = Kreiselruder
tech-tether-field = Fangfeld
tech-slipstream = Sternensog
tech-star-charts = Sternenatlas
tech-courier-yards = Kurierwerften
tech-ghost-drive = Geisterantrieb
tech-fold-space = Raumfaltung
tech-perfect-helm = Meisterruder
tech-prow-spikes = Rammsporn
tech-rail-lances = Magnetlanzen
tech-siege-rays = Sturmstrahler
tech-prize-crews = Prisenjäger
tech-capital-guns = Schwere Geschütze
tech-toll-fleets = Zollflotten
tech-nova-cannon = Novakanone
tech-world-breaker = Weltenbrecher
tech-bunker-labs = Bunkerlabore
tech-layered-hulls = Schichtrümpfe
tech-home-guard = Heimatwache
tech-modular-docks = Moduldocks
tech-sky-shields = Himmelsschilde
tech-deep-tunnels = Tiefe Stollen
tech-mirror-plate = Spiegelpanzer
tech-citadel-worlds = Festungswelten
tech-drop-beacons = Landebaken
tech-clone-vats = Klontanks
tech-solar-farms = Sonnenfarmen
tech-civic-pride = Bürgerstolz
tech-work-crews = Bautrupps
tech-high-council = Hoher Rat
tech-arcologies = Arkologien
tech-boom-towns = Gründerzeit

## Technologies of Classic

tech-boarding-prows = Enterbug
tech-long-guns = Ferngeschütze
tech-battleship = Schlachtschiff
tech-bombardment = Bombardement
tech-launch-rails = Startrampen
tech-ion-drive = Ionenantrieb
tech-drop-pods = Landekapseln
tech-warp-drive = Warpantrieb
tech-guarded-labs = Bewachte Labore
tech-heavy-plating = Schwere Panzerung
tech-planet-screens = Planetenschirme
tech-smuggler-lanes = Schmuggelpfade
tech-conscription = Wehrpflicht
tech-assembly-lines = Fließbänder
tech-core-drills = Kernbohrer
tech-standing-crews = Stammbesatzung

## Ships

hull-starship = Raumschiff
hull-battleship = Schlachtschiff
hull-warship = Kriegsschiff
hull-courier = Kurier
hull-dreadnought = Koloss
hull-bulwark = Bollwerk
hull-lancer = Lanzierer

## Discovery tiles

tile-tailwind = Rückenwind
tile-lost-colony = Verschollene Kolonie
tile-derelict = Treibendes Wrack
tile-ore-vein = Erzader
tile-sun-well = Sonnenquell
tile-old-probe = Alte Sonde
tile-warm-welcome = Herzlicher Empfang
tile-empty-fort = Verlassenes Fort
tile-sleepers = Schläfer
tile-ion-storm = Ionensturm
tile-supply-cache = Vorratslager
tile-dead-zone = Tote Zone
tile-seed-forge = Keimschmiede
tile-star-key = Sternenschlüssel
tile-storm-engine = Sturmmaschine
tile-muster-horn = Heerhorn
tile-mind-crystal = Gedankenkristall
tile-whisper-plague = Flüsterseuche
tile-gravity-bell = Schwereglocke
tile-ember-heart = Glutherz
tile-ark-pod = Archenkapsel
tile-true-compass = Wahrer Kompass
tile-gold-rush = Goldrausch
tile-hive-nest = Roboternest
tile-ghost-fleet = Geisterflotte
tile-rift = Raumriss
tile-eager-hands = Fleißige Hände
tile-war-idol = Kriegsgötze
tile-aegis-stone = Schutzstein
tile-crown-of-ages = Krone der Zeitalter
tile-distress-call = Notruf

## Missions

mission-wide-realm = Weites Reich
mission-frontier = Grenzland
mission-metropolis = Metropole
mission-star-forts = Sternenfesten
mission-polymath = Universalgenie
mission-spectrum = Spektrum
mission-conqueror = Eroberer
mission-pathfinder = Pfadfinder
mission-first-victory = Erster Sieg
mission-scout = Späher
mission-first-strike = Erstschlag
mission-raider = Freibeuter
mission-expedition = Expedition
mission-bridgehead = Brückenkopf
mission-inventor = Erfinder
mission-twin-worlds = Zwillingswelten
mission-crossroads = Drehkreuz
mission-surveyor = Kartograf

## Libraries

library-hall-of-pilots = Halle der Lotsen
library-hall-of-war = Halle des Krieges
library-hall-of-embers = Halle der Glut
library-hall-of-walls = Halle der Mauern

## Megastructures

mega-sun-shell = Sonnenhülle
mega-ring-world = Ringwelt
mega-star-sling = Sternenschleuder
mega-fleet-foundry = Flottenschmiede

## Empires

setting-empire-drifters = Nomaden
setting-empire-forgeborn = Schmiedevolk
setting-empire-corsairs = Korsaren
setting-empire-wardens = Hüter
setting-empire-seers = Seher
setting-empire-swarm = Schwarm

## Invasion cards

invasion-lull = Atempause
invasion-scouts = Späher
invasion-landing = Landung
invasion-build-up = Aufmarsch
invasion-arrival = Ankunft
invasion-the-hunt = Die Jagd
invasion-skirmish = Scharmützel
invasion-onslaught = Ansturm
