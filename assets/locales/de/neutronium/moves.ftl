## What the board asks

ask-starting = { $player }, du bist dran: Würfle.
ask-rolled = { $player }, mit deiner { $roll } erreichst du **{ $place }**.
ask-exploring = { $player }, du hast **{ $tile }** entdeckt. Wo landest du dort?
ask-arrived = { $player }, du hast **{ $place }** erreicht. Was tust du?
ask-fate = { $player }, du ziehst **Paradox X, { $number } von 3**. Nimmst du es an, oder zahlst du und schiebst es tiefer in den Stapel?
ask-decreeing = { $player }, verkündest du 📜 **{ $decree }**?
ask-defending = { $player }, **{ $target }** wird angegriffen: ⚔️ { $attack } gegen deine 🛡️ { $defence }. { $winning ->
    [attacker] Zum Halten brauchst du noch { $short }. Spielst du Rekruten?
   *[defender] So wie es steht, hältst du stand.
}
ask-countering = { $player }, dein Angriff auf **{ $target }** steht bei ⚔️ { $attack } gegen 🛡️ { $defence }. { $winning ->
    [attacker] Das reicht zum Sieg.
   *[defender] Zum Sieg brauchst du noch { $short }. Spielst du Rekruten?
}
ask-victorious = { $player }, **{ $target }** ist gefallen. Baust du dort mit deinen Einheiten eine Basis?
ask-indebted = { $player }, du schuldest { $to } { $nn } Nn, und dir **fehlen { $short } Nn**. Was verkaufst du?
ask-resting = Level { $level } ist vorbei. Jeder kann das nächste starten, jetzt oder an einem anderen Tag.
ask-nothing = Das Spiel ist vorbei.

about-enemy = Das gehört { $owner }.
about-free = -# Eine Basis kostet { $nn } Nn und bringt { $income } Nn von jedem Besucher und am { $span ->
    [cycle] Zyklusende
   *[level] Levelende
}{ $growing ->
    [1] , ausgebaut bis zu { $most } Nn.
   *[0] .
}
about-barren = -# Eine Basis kostet { $nn } Nn und bringt allein nichts ein, zählt aber für den Bonus für die meisten Basen.
about-nothing = -# Dort passiert nichts.
about-empty = -# Gebiete sind bis Level 2 leer.
about-no-port = -# { $spare ->
    [0] Du hast keinen Hafen mehr übrig.
   *[other] Für einen Hafen fehlt dir eine Karte.
}
about-home = -# Das Gebiet gehört dir.{ $lacks ->
    [card] {" "}Für einen Ausbau fehlt dir eine Karte.
    [territories] {" "}Für seine erste Kolonie brauchst du { $needed } Gebiete.
    [strict] {" "}Für seine erste Kolonie brauchst du einen ganzen Sektor oder { $needed } Gebiete deiner Farbe.
   *[nothing] {""}
}
about-two-sites = -# Beide Fundstätten bringen eine Karte, aber jede dreht das Hexfeld anders.
about-onward = -# Von dort: { $exits }
about-last-paradox = -# 🌠 Die nächste Karte ist zu { $chance } das letzte Paradox X, das { $span ->
    [cycle] den Zyklus
   *[level] das Level
} beendet.
about-promise = ⚠️ Zum Zahlen brauchst du Nn, die du zugesagt hast: Dein abgemachter Handel kann platzen.
about-short = ⚠️ Du hast nur { $nn } Nn und müsstest zum Zahlen verkaufen.
about-ruin = ⚠️ **Dein ganzer Besitz reicht nicht für diesen Tribut: Du wärst bankrott.**
about-attack = -# Ein Angriff muss die Verteidigung übertreffen. Sonst verlierst du die Einheiten und zahlst trotzdem.
about-capture = -# Diplomatie bringt es dir samt Gebäuden, falls sein Besitzer nicht vorher hier landet.
about-ending = -# Damit endet: { $decree }
about-own-colour = Das Gebiet hat die Farbe deiner Rasse.
tip-free-colony = -# Sektor B schenkt dir eine Kolonie: Du findest sie im Menü.
tip-recruits = -# Falls du Rekruten hast, kannst du sie für einen Angriff noch aufstellen.

menu-moves = { $holds ->
    [navigation] 🧭 Navigieren (du hast { $np } NP)
    [both] 🧭 Navigieren ({ $np } NP) und weitere Züge
    [sales] Etwas anderes verkaufen
   *[others] Weitere Züge
}

## Moves

move-roll = Würfeln
move-scout = Spähen: { $where }, { $np } NP
move-set-course = Ohne { $avoid } würfeln, { $np } NP
move-rotate = { $tile } { $thirds ->
    [1] rechtsherum
   *[2] linksherum
} drehen, { $np } NP
move-steer = Direktflug auf { $colour }: { $place }, { $np } NP
move-play-card = { $aimed ->
    [1] { $card }: { $aim }
   *[0] „{ $card }“ spielen
}
move-sell-card = „{ $card }“ verkaufen, +{ $nn } Nn
move-free-colony = Kostenlose Kolonie auf { $territory }
move-pay-mega = { $nn } Nn in die Mega-Struktur zahlen
move-reroll = Neu würfeln, { $nn } Nn
move-correct = Auf { $roll } ändern: { $place }, { $np } NP
move-explore = Hexfeld erkunden
move-stay = { $kind ->
    [landed] Nichts bauen
    [edge] Zu { $place } fliegen
    [idle] Auf { $id } landen (leer)
    [deposit] In deinem Hafen auf { $id } landen
   *[other] Nur auf { $id } landen
}{ $np ->
    [0] {""}
   *[other] , +{ $np } NP
}
move-visit-core = Zum Alpha-Kern{ $nn ->
    [0] {""}
   *[other] , +{ $nn } Nn
}
move-draw = { $paradox ->
    [1] Paradox X ziehen, { $number } von 3{ $site ->
        [first] {" "}(erste Fundstätte)
        [second] {" "}(zweite Fundstätte)
       *[only] {""}
    }
   *[0] { $site ->
        [first] An der ersten Fundstätte ziehen
        [second] An der zweiten Fundstätte ziehen
       *[only] Karte ziehen
    }
}
move-loot = Plündern, +{ $nn } Nn
move-build-base = Basis auf { $place }, { $nn } Nn{ $sell ->
    [0] {""}
    [one] {" "}(verkauft 1 Karte)
   *[other] {" "}(verkauft { $sell } Karten)
}
move-build-port = Hafen bauen, { $cards ->
    [0] gratis
   *[other] 1 Karte
} (bringt { $income } Nn)
move-spend-on-port = „{ $card }“ für einen Hafen abgeben
move-upgrade = Ausbau auf { $buildings }, { $cards ->
    [one] 1 Karte
   *[other] { $cards } Karten
} (bringt { $income } Nn)
move-spend-on-upgrade = „{ $card }“ abgeben: { $id } auf { $buildings }
move-pay-tribute = { $nn ->
    [0] Landen, kein Tribut fällig
   *[other] { $nn } Nn Tribut zahlen
}
move-begin-capture = Diplomatie: { $nn } Nn, { $turns ->
    [one] 1 Zug
   *[other] { $turns } Züge
} aussetzen
move-attack = Angriff mit { $units ->
    [one] 1 Einheit
   *[other] { $units } Einheiten
} ({ $attack } gegen { $defence })
move-accept-fate = { $last ->
    [1] Annehmen und { $span ->
        [cycle] Zyklus
       *[level] Level
    } beenden, +{ $nn } Nn
   *[0] Annehmen, +{ $nn } Nn
}
move-postpone-fate = Verschieben, { $nn } Nn
move-proclaim = Verkünden
move-discard-decree = Ablegen
move-hold = { $result ->
    [won] Ohne Rekruten gewinnen
    [lost] Kampf aufgeben
   *[open] Keine Rekruten
}
move-reinforce = { $cards } Rekruten spielen ({ $attack } gegen { $defence })
move-occupy = Basis bauen für { $units ->
    [one] 1 Einheit
   *[other] { $units } Einheiten
}
move-raze = Leer lassen, 1 Einheit verlieren
move-sell-cards = { $cards ->
    [one] 1 Karte
   *[other] { $cards } Karten
} verkaufen, +{ $nn } Nn
move-sell-upgrade = { $station ->
    [1] Station
   *[0] Kolonie
} auf { $territory } verkaufen, +{ $nn } Nn
move-sell-port = Hafen auf { $tile } verkaufen, +{ $nn } Nn
move-sell-territory = { $territory } verkaufen, +{ $nn } Nn
move-next-level = { $level } starten
move-offer = { $to } ein Angebot machen
move-counter = Gegenangebot an { $seat }
move-accept = Annehmen: { $give } für { $ask } von { $seat }
move-decline = Angebot von { $seat } ablehnen
move-withdraw = Angebot an { $to } zurückziehen

giving-up = { $move }; { $tile } aufgeben
aim-upgrade = { $tile } auf { $buildings } (bringt { $income } Nn)
aim-base = Basis auf { $tile }, { $nn } Nn
aim-port = Hafen auf { $id }
aim-jump = Sprung, Ziel { $tile }

where-arrow = wohin { $colours } { $count ->
    [one] führt
   *[other] führen
}
where-side-0 = im Nordosten
where-side-1 = im Osten
where-side-2 = im Südosten
where-side-3 = im Südwesten
where-side-4 = im Westen
where-side-5 = im Nordwesten
way-there = { $count ->
    [0] Keiner deiner Pfeile zeigt dorthin.
    [one] { $colours } führt dich dorthin.
   *[other] { $colours } führen dich dorthin.
}

detail-scout = Nur du siehst das Hexfeld, und du würfelst danach.
detail-then = { $outlook }. Dann { $exits }
detail-rival = Für { $player } dann { $exits }
detail-give-up = Du hast keine Basis mehr übrig, darum wird { $tile } für { $nn } Nn verkauft.
detail-leaves = Dir bleiben { $nn } Nn
detail-income = Einkommen danach: { $nn } Nn

## My cards

hand-open = Meine Karten
hand-open-recruits = Meine Karten: Rekruten
hand-title = 🃏 **{ $cards ->
    [0] Du hast keine Karten
    [one] Du hast 1 Karte
   *[other] Du hast { $cards } Karten
}** und { $nn } Nn
hand-card = - { $new ->
    [1] 🆕{" "}
   *[0] {""}
}**{ $card }**{ $count ->
    [1] {""}
   *[other] {" "}×{ $count }
}: { $text }
hand-scouted = 🔭 Ausgespäht, { $where }: **{ $tile }**{ $has ->
    [core] .
    [deposit] {" "}(Basis { $nn } Nn), mit Fundstätte und Vorkommen.
   *[sites] {" "}(Basis { $nn } Nn), mit zwei Fundstätten.
}
hand-empty = -# Lande auf einer Fundstätte 💎, um eine zu ziehen.
hand-no-recruits = Du hast keinen Rekruten. Gefragt wird jeder, der Karten hat, damit das niemand merkt.
hand-worth = -# Jede Karte ist { $selling ->
    [1] jetzt verkauft oder{" "}
   *[0] {""}
}am { $span ->
    [cycle] Zyklusende
   *[level] Levelende
} { $nn } Nn wert{ $building ->
    [1] {" "}oder bezahlt ein Gebäude.
   *[0] .
}
hand-unplayable = Gerade kannst du keine davon spielen.
hand-promised = 🤝 In einem abgemachten Handel zugesagt und darum gesperrt: { $goods }
hand-wait = Karten spielst du in deinem Zug vor dem Wurf.
hand-goal = 🎯 Dein Ziel: { $progress }
hand-payout = 💰 Würde { $span ->
    [cycle] der Zyklus
   *[level] das Level
} jetzt enden, bekämst du { $nn } Nn dazu.
hand-race = 🧬 **{ $race }**, { $active ->
    [1] Boni aktiv
   *[0] Boni erst aktiv mit { $takes } Basen auf { $tiles } (bisher { $has })
}: { $bonus }
hand-menu-play = Karte spielen
hand-menu-reinforce = Rekruten spielen
hand-menu-spend = Karte wählen, die das Gebäude bezahlt
hand-menu-sell = Karte für { $nn } Nn verkaufen
open-roll = { $player } würfelt **{ $roll }** { $emoji } { $colour }.
