## Where an arrow leads, in a few letters

short-edge = Rand { $edges }
short-unknown = Verdeckt
short-core = Alpha-Kern
short-territory = Gebiet { $tile }
short-site = Fundstätte { $tile }
short-deposit = Vorkommen { $tile }
short-port = Hafen { $tile }
short-tribute = { $place } −{ $nn } Nn

## The preview of NP options

preview-open = Vorschau der NP-Optionen
preview-about = Sieh dir jede Wahl erst auf dem Spielfeld an, nur für dich.
preview-menu = Andere Option ansehen
preview-rotate = { $tile } drehen
preview-steer = Volle Kontrolle
preview-correct = Korrektur
preview-set-course = Kursauswahl
preview-now = So liegt es jetzt
preview-turned = { $thirds ->
    [1] Rechtsherum
   *[2] Linksherum
}
preview-without = Ohne { $avoid }
preview-along = Auf { $colour }

## The Routes view

routes-open = Routen
routes-title = 🗺️ **Routen** für { $player }, ab: { $place }{ $np ->
    [-1] {""}
   *[other] {" "}· { $np } NP
}
routes-pick = Wohin willst du?
routes-pick-about = -# Wähle ein Hexfeld, um den besten Weg dorthin zu sehen.
routes-scouted = Ausgespäht: { $tile }
routes-goal = **Ziel: { $place }.** { $outlook }.
routes-none = Dorthin führen keine bekannten Pfeile. Vielleicht geht der Weg über ein verdecktes Hexfeld, oder eines muss gedreht werden.
routes-summary = { $how ->
    [np] 🧭 **Mit NP: { $chance }**
    [reroll] 🔮 **Mit Neuwurf: { $chance }**
   *[die] 🎲 **Nur mit dem Würfel: { $chance }**
} in { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}, für { $np ->
    [0] 0 NP
   *[other] höchstens { $np } NP
}{ $nn ->
    [0] {""}
   *[other] {" "}und { $nn } Nn
}{ $tribute ->
    [0] .
   *[other] , mit { $tribute } Nn Tribut.
}
routes-leg = { $number }. { $colour } { $place }: { $chance }{ $method ->
    [reroll] {" "}mit Neuwurf ({ $nn } Nn)
    [correction] , notfalls mit Korrektur ({ $np } NP)
    [course] {" "}ohne { $avoid } ({ $np } NP)
    [full-control] {" "}mit Voller Kontrolle ({ $np } NP)
    [rotation] , wenn du dein Hexfeld { $thirds ->
        [1] rechtsherum
       *[2] linksherum
    } drehst ({ $np } NP)
   *[roll] {""}
}{ $tribute ->
    [0] {""}
   *[other] , { $tribute } Nn Tribut
}
routes-certain = -# Jeden Zug des Würfelwegs sicher zu machen, kostet höchstens { $np } NP.
routes-small-print = -# Jede Chance gilt für den ersten Versuch und das Spielfeld, wie es liegt. Unterwegs verdiente NP zählen mit.

routes-picture = { $turned ->
    [1] Routen, dein Hexfeld gedreht
   *[0] Routen
}
routes-picture-about = { $building ->
    [1] In Nn: + bekommst du, − zahlst du als Tribut, ohne Zeichen: Preis einer Basis
   *[0] Die Zahlen sind die Nn, die du dort bekommst
}
routes-key-site = Karte ziehen
routes-key-deposit = { $building ->
    [1] Plündern oder Hafen
   *[0] Nn plündern
}
routes-key-territory = { $building ->
    [1] Frei oder deins: +{ $np } NP
   *[0] Erst ab Level 2
}
routes-key-core = { $building ->
    [1] Nn und NP
   *[0] Bonus für den Fund
}
routes-core = Kern
routes-alt = Das Spielfeld mit allen bekannten Pfeilen. Wähle unten ein Feld, um seine Pfeile und den Weg dorthin im Text zu lesen.
