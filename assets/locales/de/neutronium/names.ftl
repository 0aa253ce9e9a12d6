game-name = Neutronium Expansion
game-about = Erkunde ein verborgenes Universum, gründe ein Reich und vollende die Mega-Struktur. 2–6 Spieler.
game-credit = Eine inoffizielle Fan-Umsetzung des Brettspiels Neutronium Expansion. Die meisten Karten, alle Dekrete und die Grafik stammen von uns.
score = { $score } Nn
stage = Level { $stage }
ending-mega-structure = Die Mega-Struktur wurde gebaut.
ending-points = Das letzte Level ist zu Ende.
ranked-by = { $how ->
    [mega] Zuerst zählt, wer mit der Mega-Struktur am weitesten ist; Nn entscheiden nur bei Gleichstand.
    [goals] Zuerst zählen die erreichten Ziele aller Level, dann der Zuwachs an Nn.
    [goal] 🎯 Zuerst zählt das Ziel des Levels, erreicht von { $players }. Dann zählt der Zuwachs an Nn im Level.
   *[gain] Niemand hat das Ziel erreicht, also entscheidet der Zuwachs an Nn in diesem Level, ohne die mitgebrachten.
}

nn = { $nn } Nn
np = { $np } NP
cards = { $cards ->
    [one] 1 Karte
   *[other] { $cards } Karten
}
army = Armee { $army }
chance = { $percent } %
chance-tiny = unter 1 %

level-title = Level { $level } · { $name }
level-name-1 = Erkundung
level-name-2 = Expansion
level-name-3 = Entwicklung
level-name-4 = Konflikt
level-name-5 = Sieg

goal = Ziel: { $goal }
goal-with-prize = { $goal } (Prämie: { $nn } Nn)
goal-mega-structure = Mega-Struktur ({ $nn } Nn, { $stations } Stationen, Sektoren { $sectors })
goal-part-nn = { $n } Nn
goal-part-bases = { $n ->
    [one] 1 Basis
   *[other] { $n } Basen
}
goal-part-ports = { $n ->
    [one] 1 Hafen
   *[other] { $n } Häfen
}
goal-part-colonies = { $n ->
    [one] 1 Kolonie
   *[other] { $n } Kolonien
}
goal-part-conquests = { $n ->
    [one] ein Gebiet erobern
   *[other] { $n } Gebiete erobern
}

colour-green = Grün
colour-blue = Blau
colour-red = Rot

race-terano = Terano
race-mi-to = Mi-TO
race-iit = Iit
race-asters = Asters

kind-core = Alpha-Kern
kind-territory = Gebiet
kind-site = Fundstätte
kind-deposit = Vorkommen

# Always in the accusative.
place-edge = Rand { $edge }
place-unknown = ein verdecktes Hexfeld
place-core = den Alpha-Kern
place-site = eine Fundstätte auf { $tile }
place-deposit = das Vorkommen auf { $tile }
place-port = den Hafen auf { $tile }
port-on = Hafen { $tile }
port-title = Hafen auf { $tile }
cell = in Reihe { $row }, Position { $number }

buildings = { $colonies ->
    [0] Basis
    [one] 1 Kolonie
   *[other] { $colonies } Kolonien
}
buildings-station = Station

goods-nothing = nichts
goods-ports = { $ports ->
    [one] den Hafen auf { $tiles }
   *[other] die Häfen auf { $tiles }
}

## Cards

card-name-recruit = Rekrutieren
card-name-builder-drones = Baudrohnen
card-name-colony-ship = Kolonieschiff
card-name-land-charter = Landurkunde
card-name-homing-beacon = Heimatsignal
card-name-port-kit = Hafenbausatz
card-name-core-gate = Kerntor
card-name-neutronium-cache = Neutronium-Depot
card-name-relief-convoy = Hilfskonvoi
card-name-star-chart = Sternenkarte
card-name-salvage-probe = Bergungssonde

card-locked = { $nn } Nn wert, in diesem Level ohne Wirkung.

effect-gain-nn = nimm { $n } Nn
effect-all-gain-nn = alle erhalten { $n } Nn
effect-levy = jeder Gegner zahlt dir { $n } Nn
effect-gain-np = nimm { $n } NP
effect-draw = ziehe { $n ->
    [one] eine Karte
   *[other] { $n } Karten
}
effect-recruit = verstärke deine Armee oder deine Seite im Kampf um { $n ->
    [one] eine Einheit
   *[other] { $n } Einheiten
}
effect-upgrade-afar = baue eines deiner Gebiete aus der Ferne um { $n ->
    [one] eine Stufe
   *[other] bis zu { $n } Stufen
} aus
effect-claim-afar = kaufe eine Basis auf einem beliebigen freien, aufgedeckten Gebiet
effect-port-afar = baue einen Hafen auf einem beliebigen freien, aufgedeckten Vorkommen
effect-jump-home = springe auf eines deiner Gebiete, statt zu würfeln
effect-jump-core = springe zum aufgedeckten Alpha-Kern, statt zu würfeln

## Decrees

decree-name-mining-boom = Bergbauboom
decree-name-land-rush = Landnahme
decree-name-free-passage = Freies Geleit
decree-name-border-tolls = Grenzzölle
decree-name-clear-skies = Klare Sicht
decree-name-core-surge = Kernflut
decree-name-galactic-tax = Galaktische Steuer
decree-name-research-grant = Forschungsförderung
decree-name-armistice = Waffenruhe
decree-name-open-embassies = Offene Botschaften

decree-instant = Sofort: { $effects }.
decree-standing = Für alle, bis zum nächsten Dekret: { $effects }.
decree-in-force = Dekret { $decree }: { $effects }

modifier-loot = Plündern { $change } Nn
modifier-enrichment = Anreicherung { $change } Nn
modifier-base-cost = Preis einer Basis { $change } Nn
modifier-foresight-cost = Preis eines Neuwurfs { $change } Nn
modifier-tribute-percent = Tribut { $change } %
modifier-attack = Angriff { $change }
modifier-defence = Verteidigung { $change }
modifier-capture-turns = Wartezüge bei diplomatischer Eroberung { $change }

## Where Nn come from and go

source-loot = Plündern
source-paradox = Paradox X
source-enrichment = Anreicherung
source-tribute-received = Tribut erhalten
source-cards-sold = Karten verkauft
source-buildings-sold = Gebäude verkauft
source-cards = Karteneffekte
source-decrees = Dekrete
source-trade = Handel
source-foresight = Neuwürfe
source-fate = Paradox verschoben
source-bases = Basen gebaut
source-tribute-paid = Tribut gezahlt
source-mega-structure = Mega-Struktur
source-territory-income = Gebietseinkommen
source-port-income = Hafeneinkommen
source-artifacts = Karten eingelöst
source-core-discovery = Kern entdeckt
source-last-explorer = Letzter Entdecker
source-most-bases = Meiste Basen

## Progress and bonuses

level-overtime = { $level } · { $limit ->
    [0] Zyklus { $cycle }
   *[other] Zyklus { $cycle } von { $limit }
}
progress-nn = { $has }/{ $takes } Nn
progress-bases = Basen { $has }/{ $takes }
progress-ports = Häfen { $has }/{ $takes }
progress-colonies = Kolonien { $has }/{ $takes }
progress-conquests = Eroberungen { $has }/{ $takes }
progress-payments = Zahlungen { $has }/{ $takes }
progress-stations = Stationen { $has }/{ $takes }
progress-sectors = Sektoren { $has }/{ $takes }

bonus-terano = Diplomatische Eroberungen dauern { $races-terano-turns ->
    [one] 1 Zug
   *[other] { $races-terano-turns } Züge
} weniger und bringen je { $races-terano-np } NP.
bonus-mi-to = Angriffe sind um { $races-mi-to-strength } stärker, und eine Korrektur kostet { $races-mi-to-correction } NP.
bonus-iit = Ein Hafen pro Zyklus kostet keine Karte, und jeder neue Hafen bringt { $races-iit-np } NP.
bonus-asters = { $races-asters-np } NP pro Zyklus, und eine Station auf { $asters-tiles } braucht nur { $races-asters-colonies } Kolonien.
