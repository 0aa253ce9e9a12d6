game-name = Ascending Empires
game-about = Schnippe Raumschiffe durch die Galaxis, besiedle Planeten, forsche und kämpfe. Für 1–4.
game-credit = Eine inoffizielle Fan-Fassung von Ascending Empires: Zenith Edition von Ian Cooper. Die meisten Technologien, alle Plättchen, Missionen und Szenarien sowie die Grafik stammen von uns.

score = { $score } SP
stage = Szenario { $stage }
guardians = Wächter
ship = Schiff { $number }
warship = Kriegsschiff { $number }

colour-purple = Lila
colour-orange = Orange
colour-pink = Rosa
colour-green = Grün
colour-grey = Grau
colour-brown = Braun

building-outpost = Außenposten
building-city = Stadt
building-starbase = Sternenbasis
building-lab = Forschungsstation
building-colony = Kolonie
building-facility = Forschungsanlage
# In the accusative, like a-site.
a-building = { $building ->
    [outpost] einen Außenposten
    [city] eine Stadt
    [starbase] eine Sternenbasis
    [colony] eine Kolonie
    [facility] eine Forschungsanlage
   *[lab] eine Forschungsstation
}

kind-purple = lila Planet
kind-orange = oranger Planet
kind-pink = rosa Planet
kind-green = grüner Planet
kind-grey = grauer Planet
kind-brown = brauner Planet
kind-relic = Reliktplanet
kind-artifact = Artefakt
kind-asteroid = Asteroid
kind-wormhole = Wurmloch nach { $twin }
kind-unknown = unentdeckt
kind-gate = Warptor
kind-homeworld = Heimatwelt
kind-destroyed = zerstört
a-site = { $site ->
    [purple] einen lila Planeten 🟣
    [orange] einen orangen Planeten 🟠
    [pink] einen rosa Planeten 🌸
    [green] einen grünen Planeten 🟢
    [grey] einen grauen Planeten ⚪
    [brown] einen braunen Planeten 🟤
    [relic] einen Reliktplaneten 💎
    [asteroid] einen Asteroiden 🪨
   *[artifact] ein Artefakt ✴️
}

the-action = { $action ->
    [deploy] Einsetzen
    [build] Bauen
    [interact] Interagieren
    [recruit] Rekrutieren
    [recall] Zurückholen
    [mine] Abbauen
    [develop] Entwickeln
   *[move] Bewegen
}

count-troops = { $n } { $n ->
        [one] Truppe
       *[other] Truppen
    }
count-ships = { $n } { $n ->
        [one] Schiff
       *[other] Schiffe
    }
count-energy = { $n } ⚡
count-robots = { $n } Roboter
count-warships = { $n } { $n ->
        [one] Kriegsschiff
       *[other] Kriegsschiffe
    }
count-markers = { $n } Zerstört-Plättchen

## The mat in words

where-orbit = bei { $place }
where-near = nahe { $place }
where-exactly = { $gap } mm { $compass ->
    [n] nördlich
    [ne] nordöstlich
    [e] östlich
    [se] südöstlich
    [s] südlich
    [sw] südwestlich
    [w] westlich
   *[nw] nordwestlich
} von { $place }
place-scanned = von dir gesehen: { $kind }
place-defence = Verteidigung { $defence }
place-free = frei
place-orbit = in der Umlaufbahn: { $ships }
place-blockaded = ⛔ blockiert
place-neighbours = neben { $places }
holdings-planets = Planeten (Verteidigung): { $list }
holdings-ships = { $n ->
        [one] Schiff
       *[other] Schiffe
    } { $numbers } { $where }
holdings-warships = { $n ->
        [one] Kriegsschiff
       *[other] Kriegsschiffe
    } { $numbers } { $where }
holdings-levels = Technologiestufen: { $list }
holdings-relics = Relikte: { $list }
unheld-free = Frei: { $places }
unheld-unknown = Unentdeckt: { $places }
unheld-artifact = Artefakte: { $places }
unheld-wormhole = Wurmlöcher: { $places }
unheld-destroyed = Zerstört: { $places }
mat-adrift = Im freien Raum: { $ships }
mat-unseen = -# Hier noch zu finden: { $kinds }
mat-mines = Minen nahe: { $mines }
mat-mine = Eine Mine von { $owner } liegt { $where }.
mat-in-range = { $ship } hat { $enemies } in Reichweite.
mat-standing = { $player } { $score }
mat-goal = Ziel: { $goal }
mat-stock = Vorrat der Invasoren: { $stock }
quadrant = Quadrant { $letter }
corner = { $letter ->
    [B] Nordosten
    [C] Südosten
    [D] Südwesten
   *[A] Nordwesten
}
round = Runde { $round }
round-last = Letzte Runde
round-over = Spielende
pool = Vorrat { $vp } SP

## Text in and about pictures

key-troop = Truppe
key-outpost = Außenposten
key-city = Stadt
key-starbase = Basis
key-lab = Forschung
key-colony = Kolonie
key-facility = Forschung
key-defence = Verteidigung
key-blockade = Blockade
key-robot = Roboter
key-warship = Kriegsschiff
key-mine = Mine
key-library = Bibliothek
key-megastructure = Megastruktur
key-ship = Schiffe im Vorrat
key-energy = Energie
key-technology = Tech-Stufe
key-relic = Relikte
key-crown = Führt
key-vp = SP
key-home = Heimat
stock-title = Gehen diese aus, verlierst du
dashboard-footnote = Münzen: beim Gebäude SP, sobald es steht; bei Technologien für den Ersten
alt-zoom = { $title }, vergrößert. Die Nachricht zählt alles darin auf.
alt-dashboard = Die Spielertafel von { $player }. Gebaut: { $built }.
alt-replay = Der Schnipser in der Wiederholung.
alt-sheet = Die Wertung: { $standings }.
