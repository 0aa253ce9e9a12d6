## Parts of one player's sentence

sentence = { $player } { $deeds }.
repeated = { $text } (×{ $n })
gain = (**+{ $vp } SP**)
at-place = { $there ->
    [1] { "" }
   *[0] { " " }auf { $place }
}

flick-plain = schnippt { $ship }
flick-wild = schnippt { $ship } zu kühn
flick-arrived = schnippt { $ship } nach { $orbit }
flick-banked = schnippt { $ship } über Bande nach { $orbit }
flick-in-range = schnippt { $ship } in Reichweite von { $target }
flick-strayed = zielt mit { $ship } auf { $target }, gerät aber nach { $orbit }
flick-missed = verfehlt { $target } mit { $ship } ({ $how })
flick-adrift = schnippt { $ship } in den freien Raum
flick-knocked = stößt { $ship } aus der Umlaufbahn von { $place }
miss-short = zu kurz
miss-long = zu weit
miss-wide = seitlich vorbei
miss-bounced = es prallt an { $obstacle } ab
miss-rebound = es prallt zu weit ab

told-empire-chosen = führt das Imperium *{ $empire }* ({ $text })
told-passed = passt
told-boosted = verstärkt mit { $energy } ⚡
told-cruised = gleitet mit { $ship } { $orbit ->
    [none] in den freien Raum
   *[some] nach { $orbit }
}
told-rammed = rammt { $victim }{ $implied ->
    [1] { "" }
   *[0] { " " }mit { $ship }
} 💥 ({ $wrecks ->
    [0] ohne Schaden
    [1] { $spared ->
        [1] es wird zerstört
       *[0] nur { $ship } geht verloren
    }
   *[2] beide werden zerstört
})
told-artifact-used = nutzt das Artefakt { $place }
told-launched = startet { $implied ->
    [1] von
   *[0] { $ship } von
} { $place }
told-landed = { $implied ->
    [1] landet{ at-place }
   *[0] landet mit { $ship } auf { $place }
}
told-repositioned = versetzt { $ship } in der Umlaufbahn von { $place }
told-jumped = springt mit { $ship } von { $origin } nach { $place }
told-discovered = entdeckt{ $there ->
    [1] { "" }
   *[0] { " " }bei { $place }
} { a-site }{ $tile ->
    [none] { "" }
   *[some] { " " }mit dem Ereignis *{ $tile }*
}
told-relic-found = { $archived ->
    [1] gibt das Relikt *{ $relic }* ins Archiv
   *[0] findet das Relikt *{ $relic }*
}
told-relic-used = nutzt *{ $relic }*{ $place ->
    [none] { "" }
   *[some] { " " }auf { $place }
}
relic-footnote = { $relic } (einmalig, als eigene Aktion)
told-relic-taken = holt *{ $relic }* aus dem Archiv
told-effect-applied = { $deed }
told-troops-deployed = stellt { $count ->
        [one] eine Truppe
       *[other] { $count } Truppen
    } auf { $place }
told-ship-deployed = setzt { $count ->
        [one] Schiff
       *[other] die Schiffe
    } { $numbers } bei { $place } ein
told-mine-laid = legt mit { $ship } eine Mine
told-recalled = holt { $count ->
        [one] eine Truppe
       *[other] { $count } Truppen
    } von { $place } zurück
told-mined = baut auf { $place } mit { $troops ->
        [one] einer Truppe
       *[other] { $troops } Truppen
    } ab
told-built = baut{ at-place } { a-building }
told-unlocked = erhält { $gains }
told-terraformed = terraformt den Planeten zu { $colour }
told-developed = entwickelt *{ $technology }*
told-row-completed = erhält den Bonus für Stufe { $level } in allen Farben
told-megastructure-built = baut auf { $place } die Megastruktur *{ $megastructure }*
told-mission-claimed = erfüllt{ $first ->
    [1] { " " }vor allen anderen
   *[0] { "" }
} die Mission *{ $mission }* (**+{ $vp } SP**)
told-studied = studiert in der Bibliothek *{ $library }*
told-vp-taken = nimmt **{ $vp } SP**{ $reason ->
    [attack] { " " }für den Angriff
    [mine] { " " }für die Mine
    [blockade-vp] { " " }Zoll
   *[other] { "" }
}
told-ship-destroyed = schießt { $victim } ab 💥
told-planet-fell = besiegt { $owner } bei { $place } mit { $attack } gegen { $defence } 💥

applied-energy = erhält { $n } ⚡
applied-refresh = frischt { $n } ⚡ auf
applied-drain = verliert { $n } ⚡
applied-troops = erhält { $n ->
        [one] eine Truppe
       *[other] { $n } Truppen
    }
applied-ships = erhält { $n ->
        [one] ein Schiff
       *[other] { $n } Schiffe
    }
applied-retire-ships = mustert { $n ->
        [one] ein Raumschiff
       *[other] { $n } Raumschiffe
    } aus
applied-free-flicks = erhält { $n ->
        [one] einen freien
       *[other] { $n } freie
    } Schnipser
applied-free-builds = darf { $n ->
        [one] einmal
       *[other] { $n }-mal
    } zusätzlich bauen
applied-free-deploys = darf { $n ->
        [one] einmal
       *[other] { $n }-mal
    } zusätzlich einsetzen
applied-survey = späht { $n ->
        [one] einen verdeckten Ort
       *[other] { $n } verdeckte Orte
    } aus
applied-sabotage = entfernt { $n ->
        [one] einen
       *[other] { $n }
    } Verteidiger von { $place }

## Sentences of their own

told-ship-lost = { $cause ->
    [edge] { $ship } fliegt von der Karte und geht im All verloren.
    [mine] { $ship } läuft auf eine Mine 💥.
    [storm] { $ship } wird in den Vorrat zurückgefegt.
    [repulse] { $ship } wird in den Vorrat zurückgeschleudert.
   *[retired] { $ship } wird ausgemustert.
}
told-put-back = { $ship } rutscht über den Rand und wird zurückgelegt.
told-scanned = 🔭 Du siehst bei { $place } { a-site }.
told-robots-fled = { $place ->
    [none] 🤖 Die Roboter von { $origin } sind zerstört.
   *[some] 🤖 Die Roboter fliehen nach { $place } und sind jetzt { $robots }.
}
told-robots-landed = 🤖 { $robots ->
        [one] Ein Roboter landet
       *[other] { $robots } Roboter landen
    } auf { $place }.
told-warship-arrived = { $ship } taucht bei { $place } auf.
told-invasion-drawn = 🤖 Invasionskarte: *{ $card }*.
told-raid-repelled = 🛡️ { $place } hält stand, mit { $defence } gegen { $attack }.
told-planet-destroyed = 💥 { $place } ist für immer zerstört (noch { $markers_left } Zerstört-Plättchen).
told-overrun = 🤖 Die Invasoren brauchen noch { $piece ->
    [warships] ein Kriegsschiff
    [markers] ein Zerstört-Plättchen
   *[robots] einen Roboter
}, doch der Vorrat ist leer.
told-last-round = ⏳ **Letzte Runde!** { $ending ->
    [settled] Alle Planeten sind besetzt.
    [stalled] Zu lange ist nichts geschehen.
   *[pool] Der SP-Vorrat ist leer.
} { $turns ->
        [one] Es bleibt ein Zug
       *[other] Es bleiben { $turns } Züge
    }.

warship-orbit = { $ship } rückt auf { $place } vor.
warship-miss = { $ship } stürmt auf { $prey } los und verfehlt es.
warship-roam = { $ship } pirscht sich heran.
warship-ram = { $ship } rammt { $victim } 💥.
robots-archive = 🤖 Das Relikt *{ $relic }* wandert ins Archiv.
