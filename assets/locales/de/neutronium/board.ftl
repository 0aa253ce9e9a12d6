## Spaces, and what landing there means

title-edge = Rand { $edge }
title-edges = Rand { $others } oder { $last }
title-unknown = Verdecktes Hexfeld
title-core = Alpha-Kern
title-site = Fundstätte auf { $tile }
title-deposit = Vorkommen auf { $tile }
title-port = Hafen auf { $tile }

outlook-tribute = { $nn } Nn Tribut
outlook-site = Karte ziehen
outlook-unknown = Landeplatz wählen
outlook-deposit = { $ports ->
    [1] +{ $nn } Nn oder Hafen
   *[0] { $nn } Nn plündern
}
outlook-home = Deine eigene Basis
outlook-harbour = Dein eigener Hafen
outlook-free = Basis für { $nn } Nn
outlook-core = { $decrees ->
    [1] +{ $nn } Nn und ein Dekret
   *[0] +{ $nn } Nn
}
outlook-discovery = Entdecker: { $nn } Nn
outlook-nothing = Nichts passiert

## In the picture

picture-paradox = Paradox X
picture-deck = { $cards ->
    [one] 1 Karte im Stapel
   *[other] { $cards } Karten im Stapel
}
picture-routes = Wohin der Würfel führt
picture-rolled = Der Würfel zeigt { $roll }
picture-exploring = Landeplatz wählen
picture-here = Gelandet auf
picture-fight = Kampf auf { $tile }
picture-attack = Angriff { $strength }
picture-defence = Verteidigung { $strength }
picture-over = Das Level ist vorbei
picture-place = Platz { $place } in Level { $level }

key-site = Karte ziehen
key-deposit = { $building ->
    [1] Plündern oder Hafen
   *[0] Nn plündern
}
key-territory = { $building ->
    [1] Preis oder Tribut
   *[0] Erst ab Level 2
}
key-core = { $decrees ->
    [1] Nn und ein Dekret
   *[0] { $building ->
        [1] Nn bei jedem Besuch
       *[0] Bonus für den Fund
    }
}

## In words

described-level = { $level }. Paradox X: { $paradoxes } von 3. Karten im Stapel: { $cards }.
lead = Wäre jetzt Schluss, { $why ->
    [all-tied] lägen alle gleichauf
    [tied] lägen { $players } gemeinsam vorn
    [goals] gewänne { $players } nach Zielen
    [mega] gewänne { $players } mit der weitesten Mega-Struktur
    [richest] läge { $players } samt Auszahlung und Prämien { $nn } Nn vorn
   *[nn] gewänne { $players } mit { $nn } Nn Vorsprung
}.{ $early ->
    [1] {" "}Doch Level 5 entscheidet.
   *[0] {""}
}
described-routes = Der Würfel führt { $player } hierhin:
described-route = - { $rolls } ({ $colour }): { $place }. { $outlook }.
described-place = Ort: { $place }.
described-bases = Basen: { $tiles }.
described-ports = Häfen: { $tiles }.
described-capture = Erobert { $tile } in { $turns ->
    [one] 1 Zug
   *[other] { $turns } Zügen
}.
described-race = { $race }{ $active ->
    [1] , Boni aktiv
   *[0] {""}
}.
described-progress = Ziel bisher: { $progress }.
described-mega = Mega { $done }/{ $parts }.
described-free = Freie Gebiete: { $tiles }.
described-more = Mehr unter /brett text.
described-holding = - { $place }: { $has }, { $nn } Nn Tribut
described-harbours = - Häfen: { $tiles }, { $nn } Nn Tribut
described-map = ### Das Spielfeld, jede Reihe von West nach Ost, Reihe 1 im Norden
described-face-down = { $tiles } verdeckt
described-deposits = Vorkommen{ $ports ->
    [1] {" "}ohne Hafen
   *[0] {""}
}: { $tiles }.
described-hidden = Verdeckte Hexfelder: { $tiles }.
described-sectors = Kontrollierte Sektoren: { $leaders }.
described-parts = { $player } kann hier landen:
described-part = - { $place }. { $outlook }.
described-owed = { $tribute } an { $owner }
described-unknown = Verdecktes Hexfeld { $where }
described-second-site = Zweite Fundstätte auf { $tile }
described-row = - Reihe { $row }: { $tiles }
described-ahead = ### Der Wurf danach, von jedem Landeplatz aus
described-rivals = ### Wohin die wartenden Helden kommen
described-edges = ### Die Ränder, im Uhrzeigersinn ab Norden
described-exits = - { $origin }. { $ways }
described-way = { $colours }: { $goal }.
described-off = ein Rand
described-owned = { $place } ({ $owner }, { $nn } Nn Tribut)

## A level's opening card

new-how-to-win = -# Nn ist Neutronium, das Geld des Spiels. { $last ->
    [5] Es gewinnt, wer in Level 5 die Mega-Struktur baut; ein verfehltes Ziel davor hält niemanden auf.
   *[other] Diese Partie endet mit Level { $last }: Es zählen die erreichten Ziele, dann der Zuwachs an Nn.
}
new-evening = -# Nn ist Neutronium, das Geld des Spiels. Alle beginnen mit { $money-evening-start } Nn in Level 2.
new-all-before = -# { $level ->
    [2] Würfle dich von Hexfeld zu Hexfeld und sammle Karten und Nn. Die dritte Karte „Paradox X“ beendet das Level.
   *[other] Alles aus den Leveln vor Level { $level } gilt ebenfalls; `/regeln` erklärt es.
}
new-movement = **Bewegen:** Würfle, und dein Held folgt dem Pfeil dieser Farbe. Hexfelder deckst du beim Betreten auf.
new-artifacts = **Sammeln:** Eine Fundstätte 💎 bringt eine Karte im Wert von { $money-card } Nn, ein Vorkommen ☢️ bringt { $money-loot } Nn.
new-foresight = **Neu würfeln:** einmal pro Zug, für { $money-foresight } Nn.
new-paradox = **Paradox X:** Drei liegen im Stapel. Beim dritten kollabiert das Universum: Das Level endet, und nur deine Nn nimmst du mit.
new-navigation = **Navigationspunkte (NP):** Du bekommst sie beim Landen und beeinflusst damit den Würfel.
new-building = **Bauen:** eine Basis auf einem Gebiet für { $cheapest-base }–{ $dearest-base } Nn oder einen Hafen auf einem Vorkommen für eine Karte.
new-tribute = **Tribut:** Wer auf deinen Gebäuden landet, zahlt dir ihr Einkommen. Am Ende des Levels bekommst du es noch einmal.
new-enrichment = **Alpha-Kern:** zahlt dir bei jedem Besuch dein Hafeneinkommen, mindestens { $money-least-enrichment } Nn.
new-trade = **Handel:** Nn, Karten, Gebiete und Häfen, jederzeit.
new-colonies = **Kolonien:** Mit { $strict ->
    [1] einem ganzen Sektor oder { $pieces-territories-for-colony } Gebieten deiner Farbe
   *[0] { $pieces-territories-for-colony } Gebieten
} kannst du auf einem davon landen, es für Karten ausbauen und sein Einkommen vervielfachen.
new-decrees = **Dekrete:** Am Kern ziehst du eines und darfst es für alle verkünden.
new-fate = **Schicksalswahl:** Für { $money-fate-postponed } Nn verschiebst du das zweite oder dritte Paradox X.
new-combat = **Kampf:** Stelle mit „Rekrutieren“ eine Armee auf und greife an, statt Tribut zu zahlen.
new-capture = **Diplomatie:** Setze auf einem fremden Gebiet ein paar Züge aus, und es gehört dir, falls sein Besitzer nicht heimkehrt.
new-races = **Rassen:** { $races-bases } Basen deiner Farbe aktivieren deine Boni; siehe „Meine Karten“.
new-stations = **Stationen:** eine weitere Karte auf drei Kolonien, für das höchste Einkommen.
new-sectors = **Sektoren:** Wer dort die meisten Basen hat, kontrolliert einen. A, B und C bringen Boni.
new-mega-structure = **Mega-Struktur:** { $mega-payments } Zahlungen zu { $mega-payment } Nn, { $mega-stations } Stationen und die Sektoren { $mega-sectors } gewinnen das Spiel.
new-who-is-who = 🧬 { $races }

house-victory = 🏠 **Hausregel:** { $by-the-book ->
    [1] Einen Sektor kontrolliert, wer dort die meisten Basen hat. Wie im Regelheft musst du Stationen und Sektoren gleichzeitig halten.
   *[0] Die Mega-Struktur ist eine Checkliste. Eine Station zählt dauerhaft, sobald sie gebaut ist, und ein Sektor, sobald du dort { $mega-turns-held } Züge in Folge die meisten Basen hattest.
}
house-evening = 🏠 **Hausregel:** Wer nach Level 4 die meisten Nn hat, gewinnt. Die Ziele der drei Level bringen am Ende Prämien von { $money-evening-goals } Nn.
house-shortcuts = In so großer Runde zählt auch eine diplomatisch eroberte Station, und bei den Basen genügt ein Gleichstand an der Spitze.
house-overtime = { $cycle-limit ->
    [0] Level 5 geht Zyklus um Zyklus weiter, bis jemand sie gebaut hat.
    [one] Endet Level 5 ohne sie, gewinnt, wer am weitesten ist.
   *[other] Level 5 dauert bis zu { $cycle-limit } Zyklen; dann gewinnt, wer am weitesten ist.
}

## Summaries

summary-title = Level { $level } ist vorbei
summary-ranking = -# { $prize ->
    [0] Es zählt zuerst das Ziel, dann der Zuwachs an Nn.
   *[other] Es zählt der Zuwachs an Nn samt der Prämie von { $prize } Nn für das Ziel, die am Spielende dazukommt.
}
summary-player = { $player }: **{ $end } Nn** ({ $change }){ $met ->
    [1] {" "}🎯 Ziel erreicht
   *[0] {""}
}
summary-gist = 🏁 **Level { $level } ist vorbei.**{ $winners ->
    [0] {""}
    [one] {" "}{ $winner } gewinnt es.
   *[other] {" "}{ $winner } teilen sich Platz 1.
} 🎯 { $met ->
    [0] Niemand hat das Ziel erreicht.
   *[other] Ziel erreicht: { $players }.
}
summary-start = Zu Beginn
summary-total = Nn
summary-alt = Ein Wertungsblatt mit dem Titel „{ $title }“. Dieselben Zahlen stehen im Text der Nachricht.

result-title = { $how ->
    [mega-structure] { $player } hat die Mega-Struktur gebaut
    [points] Die Zeit für die Mega-Struktur ist um
   *[goals] Alle Level zusammen
}
result-goals = { $goals ->
    [one] 1 Ziel
   *[other] { $goals } Ziele
} erreicht, { $gain } Nn
result-richest = { $nn } Nn und { $prizes } Nn Prämien ergeben **{ $total } Nn**
result-purse = Nn am Ende
result-prizes = Prämien für Ziele
result-stations = Stationen
result-sectors = Sektoren
result-payments = Zahlungen
result-goals-met = Ziele erreicht
result-gained = Zuwachs an Nn
