# The values come from engine/neutronium/computer/hint_facts.py.

hint-place = { $kind ->
    [edge] Rand { $edge }
    [unknown] ein verdecktes Hexfeld
    [core] den Alpha-Kern
    [site] eine Fundstätte auf { $tile }
    [deposit] das Vorkommen auf { $tile }
   *[territory] { $tile }
}{ $offer ->
    [tribute] {" "}({ $amount } Nn Tribut an { $seat })
    [own] {" "}(gehört dir)
    [base] {" "}(Basis für { $amount } Nn)
    [loot] {" "}({ $amount } Nn zu plündern)
    [core] {" "}({ $amount } Nn für dich)
    [site] {" "}(eine Karte)
   *[other] {""}
}
hint-cards = { $cards ->
    [one] 1 Karte
   *[other] { $cards } Karten
}
hint-deck = im Stapel { $deck ->
    [one] liegt noch 1 Karte
   *[other] liegen noch { $deck } Karten
}
hint-building = { $what ->
    [port] Mit einem Hafen auf { $tile } bringen deine Häfen { $income } Nn
    [upgrade] Ausgebaut bringt { $tile } { $income } Nn
   *[base] Eine Basis auf { $tile } bringt { $income } Nn
}

reason-roll = Du erreichst mit { $sites } von 6 Würfen eine Fundstätte{ $unexplored ->
    [0] {""}
   *[other] , mit { $unexplored } ein verdecktes Hexfeld
} und { $tributes ->
    [0] zahlst mit keinem Tribut
   *[other] zahlst mit { $tributes } bis zu { $amount } Nn Tribut
}. Vor dem Wurf ist nichts seinen Preis wert.
reason-better-space = Damit erreichst du sicher { hint-place }. Dieses Feld oder der Weg von dort ist den Preis wert.
reason-better-odds = { $how ->
    [reroll] Mit diesem Wurf erreichst du { hint-place }; { $faces } von { $possible } Würfen wären besser, für { $nn } deiner { $held } Nn.
    [course] Damit meidest du { hint-place }.
   *[rotation] Nach der Drehung erreichst du mit { $faces } von 6 Würfen { hint-place }.
}
reason-scout = Du hast { $np } NP und erreichst dieses Hexfeld mit { $faces } von 6 Würfen.
reason-draw = Eine Karte von { $tile } ist mindestens { $card-price } Nn wert. Du hast { hint-cards }, und { hint-deck }.
reason-explore = Auf einem neuen Hexfeld wählst du deinen Landeplatz selbst, und { $unexplored ->
    [one] dies ist das letzte.
   *[other] { $unexplored } sind noch verdeckt.
}
reason-loot = Plündern auf { $tile } bringt dich von { $held } auf { $left } Nn, und nichts anderes hier ist mehr wert.
reason-core = { $amount ->
    [0] Der Alpha-Kern bringt bei diesem Besuch nichts, aber ihn zu meiden, ist keines deiner { $held } Nn wert.
   *[other] Der Alpha-Kern bringt dir bei diesem Besuch { $amount } Nn.
}
reason-nothing-better = Du erreichst { hint-place } mit { $held } Nn und { hint-cards }, und nichts anderes ist gerade seinen Preis wert.
reason-income = { $income ->
    [0] { $tile } bringt noch nichts ein, zählt aber für den Bonus für die meisten Basen
   *[other] { hint-building } als Tribut und beim Kollaps
}, und { hint-deck }.
reason-level-goal = { hint-building }. { $part ->
    [ports] Du hast { $has }, und das Ziel verlangt { $takes }.
    [colonies] Das Ziel verlangt { $takes } Kolonien, und du hast { $has }.
    [territories] Für eine erste Kolonie brauchst du { $takes } Gebiete, und du hast { $has }.
   *[bases] Das Ziel verlangt { $takes } Basen, und du hast { $has }.
}
reason-race-bonus = { $tile } hat deine Rassenfarbe. Du hast { $race-bases } der { $race-takes } Basen, die deine Boni aktivieren.
reason-sector = { $tile } liegt in Sektor { $sector }. Dort steht es nach Basen { $own-bases } zu { $rival-bases } zwischen dir und dem stärksten Gegner.
reason-station = { $tile } bringt dich einer Station näher. Du hast { $stations } der { $stations-takes }, die die Mega-Struktur braucht.
reason-cheapest-way-out = Der Tribut auf { $tile } beträgt { $amount } Nn, und du hast { $held }. { $combat ->
    [1] Die Verteidigung ist { $defence }, deine Armee { $army }, und kein anderer Ausweg ist seinen Preis wert.
   *[0] Kein anderer Ausweg ist seinen Preis wert.
}
reason-attack = Du greifst { $tile } mit { $attack } gegen { $defence } an, statt { $amount } Nn zu zahlen. { $their-cards ->
    [0] { $seat } hat keine Karte, die Verteidigung kann also nicht wachsen.
    [one] { $seat } hat 1 Karte, die ein Rekrut sein könnte.
   *[other] { $seat } hat { $their-cards } Karten, die Rekruten sein könnten.
}
reason-recruit = Deine Armee ist { $army } stark, die Verteidigung von { $tile } { $defence }. Mit Rekruten kannst du angreifen, statt { $amount } Nn zu zahlen.
reason-capture = { $tile } bringt { $income } Nn und gehört dir nach { $turns ->
    [one] 1 ausgesetzten Zug
   *[other] { $turns } ausgesetzten Zügen
}, falls { $seat } nicht heimkehrt.
reason-turn-the-fight = Der Kampf um { $tile } steht { $attack } gegen { $defence }, und { $needed ->
    [one] 1 Rekrut wendet
   *[other] { $needed } Rekruten wenden
} ihn zu deinen Gunsten.
reason-keep-cards = Der Kampf um { $tile } steht { $attack } gegen { $defence }. { $ahead ->
    [1] Du liegst auch ohne Rekruten vorn.
   *[0] { $needed ->
        [0] Deine Karten können ihn nicht wenden.
       *[other] Ihn zu wenden, kostet { $needed } deiner Karten, und die sind mehr wert.
    }
}
reason-keep-units = Eine Basis auf { $tile } brächte { $income } Nn und kostete { $units } deiner { $army } Einheiten.
reason-card-pays = Behältst du die Karte, bringt sie beim Kollaps { $card-price } Nn, und { hint-deck }. Ihr Effekt ist jetzt mehr wert.
reason-mega-payment = Das sind dann { $has } von { $takes } Zahlungen, und dir bleiben { $left } Nn.
reason-take-paradox = Annehmen bringt dir { $reward } Nn. Verschieben kostet { $price } deiner { $held } Nn, mehr als dir die Zeit wert ist.
reason-more-time = Für { $price } deiner { $held } Nn kommt das Paradox X unter { $block ->
    [one] 1 weitere Karte
   *[other] { $block } weitere Karten
}, und diese Zeit kannst du nutzen.
reason-good-decree = Nach Basen steht es { $own-bases } zu { $rival-bases } zwischen dir und allen anderen, und das Verkünden ist dir etwa { $lead } Nn wert.
reason-bad-decree = Nach Basen steht es { $own-bases } zu { $rival-bases } zwischen dir und allen anderen, und das Verkünden { $lead ->
    [0] bringt dir nichts.
   *[other] kostet dich etwa { $lead } Nn.
}
reason-smallest-loss = Dir fehlen { $short } Nn. Das bringt { $nn } Nn und fehlt dir von allem, was du verkaufen kannst, am wenigsten.
reason-good-deal = Nach Schätzung des Computers gewinnst du bei diesem Handel mit { $seat } etwa { $lead } Nn.
reason-bad-deal = { $possible ->
    [1] Nach Schätzung des Computers verlierst du bei diesem Handel mit { $seat } etwa { $lead } Nn.
   *[0] Das Angebot von { $seat } lässt sich gerade nicht annehmen.
}
reason-better-price = { $seat } bietet { $offered } Nn. Für { $price } Nn wäre es ein guter Handel für dich.
reason-next-level = Level { $level } ist vorbei, und du nimmst { $held } Nn ins nächste mit.
