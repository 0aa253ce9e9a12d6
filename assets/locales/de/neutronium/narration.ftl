## Parts of one player's sentence

sentence = { $player } { $actions }.

told-die-rolled = würfelt { $roll }
told-rerolled = würfelt neu: { $roll } (−{ $nn } Nn)
told-course-set = schließt { $avoided } aus (−{ $np } NP)
told-steered = steuert gezielt mit { $roll } (−{ $np } NP)
told-corrected = korrigiert auf { $roll } (−{ $np } NP)
told-scouted = späht ein Hexfeld aus (−{ $np } NP)
told-tile-rotated = dreht { $tile } (−{ $np } NP)
told-tile-revealed = { $last ->
    [1] deckt das letzte Hexfeld auf ({ $tile })
   *[0] deckt { $tile } auf
}
told-moved = { $again ->
    [1] { $kind ->
        [site] durchsucht dort die Fundstätte
        [deposit] landet dort auf dem Vorkommen
       *[other] landet dort
    }
   *[0] erreicht { $place }
}
told-np-gained = erhält { $np } NP
told-core-discovered = gilt als sein Entdecker (+{ $nn } Nn beim Kollaps)
told-card-drawn = zieht { $again ->
    [1] {""}
   *[0] auf { $id }{" "}
}{ $times ->
    [one] eine Karte
   *[other] { $times } Karten
}
told-cards-sold = verkauft { $cards ->
    [one] eine Karte
   *[other] { $cards } Karten
} (+{ $nn } Nn)
told-card-played = spielt { $times ->
    [one] {""}
   *[other] { $times }-mal{" "}
}*{ $card }*
told-nn-gained = { $way ->
    [lost] verliert { $nn } Nn
   *[gained] erhält { $nn } Nn
}
told-recruited = bringt die Armee auf { $army }
told-paradox-drawn = zieht ein Paradox X
told-paradox-postponed = schiebt das Paradox X zurück in den Stapel (−{ $nn } Nn)
told-decree-drawn = zieht das Dekret *{ $decree }*
told-decree-discarded = legt das Dekret *{ $decree }* ab
told-looted = plündert { $again ->
    [1] dort { $nn } Nn
   *[0] { $nn } Nn auf { $id }
}
told-enriched = reichert { $nn } Nn an
told-base-built = baut { $again ->
    [1] dort
   *[0] auf { $territory }
} eine Basis (−{ $nn } Nn)
told-port-built = eröffnet { $again ->
    [1] dort
   *[0] auf { $id }
} einen Hafen (Hafeneinkommen { $income } Nn)
told-upgraded = baut { $again ->
    [1] dort
   *[0] { $territory }
} { $station ->
    [1] zur Station
   *[0] auf { $buildings }
} aus (Einkommen { $income } Nn)
told-tribute-paid = { $nn ->
    [0] schuldet { $to } nichts
   *[other] zahlt { $to } { $nn } Nn Tribut
}
told-fell-into-debt = muss { $due } Nn für { $to } auftreiben
told-sold = verkauft { $what ->
    [colony] eine Kolonie auf { $tile }
    [station] die Station auf { $tile }
    [port] den Hafen auf { $id }
   *[territory] { $tile }
} (+{ $nn } Nn)
told-attacked = greift { $defender } bei { $target } an ⚔️ { $attack } gegen { $defence }
told-reinforced = { $cards ->
    [0] schickt keine Rekruten
    [one] schickt einen Rekruten ({ $attack } gegen { $defence })
   *[other] schickt { $cards } Rekruten ({ $attack } gegen { $defence })
}
told-occupied = besetzt { $territory } für { $units ->
    [one] 1 Einheit
   *[other] { $units } Einheiten
}
told-units-lost = verliert { $units ->
    [one] eine Einheit
   *[other] { $units } Einheiten
}
told-capture-began = will { $territory } in { $turns ->
    [one] 1 Zug
   *[other] { $turns } Zügen
} diplomatisch von { $owner } übernehmen
told-turn-skipped = verhandelt auf { $territory }{ $turns_left ->
    [0] {""}
    [one] {" "}(noch 1 Zug)
   *[other] {" "}(noch { $turns_left } Züge)
}
told-mega-paid = zahlt { $nn } Nn in die Mega-Struktur ein (Zahlungen bisher: { $total })
told-station-ticked = verbucht Station { $total } für die Mega-Struktur
told-sector-ticked = sichert Sektor { $sector } für die Mega-Struktur

## Lines of their own

told-level-began = 🌌 **{ $level }** beginnt von vorn. { $seat } fängt an.
told-cycle-ended = 💥 **Das Universum kollabiert!** Auszahlung in Nn: { $payouts }
told-overtime-began = ⏳ Noch keine Mega-Struktur: { $limit ->
    [0] Zyklus { $cycle }
   *[other] Zyklus { $cycle } von { $limit }
} beginnt mit frischem Stapel, das Spielbrett bleibt.
told-paradox-found = 🌠 **Paradox X, { $number } von 3!** { $seat } erhält { $nn } Nn.
told-decree-proclaimed = 📜 { $seat } verkündet **{ $decree }**. { $text }
told-went-bankrupt = 💸 { $seat } bringt die { $due } Nn für { $to } nicht auf. { $collapse ->
    [1] **Der Bankrott lässt das Universum kollabieren, und das Level beginnt von vorn.**
   *[0] Alles wird verkauft und ausgezahlt.
}
told-fight-ended = { $won ->
    [1] 💥 { $seat } siegt { $attack } zu { $defence } und zerstört die Gebäude bei { $target }.
   *[0] 🛡️ { $defender } hält { $target } mit { $defence } zu { $attack }.
}
told-capture-broken = 🕊️ Die Verhandlungen von { $seat } auf { $territory } scheitern: { $why ->
    [owner-came] Der Besitzer ist heimgekehrt.
    [changed-hands] Das Gebiet hat den Besitzer gewechselt.
   *[no-pieces] Für die Übernahme fehlen Spielfiguren.
}
told-captured = 🕊️ { $seat } übernimmt { $territory } samt Gebäuden von { $loser }.
told-race-bonus-changed = { $active ->
    [1] 🧬 { $seat } aktiviert die Boni der { $race }.
   *[0] 🧬 { $seat } verliert die Boni der { $race }.
}
told-mega-built = 🛰️ **Die Mega-Struktur ist vollendet!** { $seat } hat sie gebaut.
told-offered = 🤝 { $seat } bietet { $to } { $counter ->
    [1] stattdessen{" "}
   *[0] {""}
}{ $give } für { $ask }.
told-offer-stands = { $seat } macht { $to } ein { $counter ->
    [1] Gegenangebot
   *[0] Angebot
}.
told-deal-accepted = 🤝 { $to } nimmt das Angebot von { $seat } an.
told-deal-closed = { $why ->
    [declined] { $to } lehnt das Angebot von { $seat } ab.
    [withdrawn] { $seat } zieht das Angebot an { $to } zurück.
    [lapsed] Das Angebot von { $seat } an { $to } verfällt.
    [void] Das Angebot von { $seat } an { $to } entfällt: Das Angebotene ist nicht mehr zu haben.
   *[failed] Der Handel zwischen { $seat } und { $to } platzt: Die Ware ist nicht mehr da.
}
told-traded = 🤝 { $seat } gibt { $to } { $give } und bekommt dafür { $ask }.

## For one player only

told-cards-received = 💎 Du bekommst **{ $card }**: { $text }
told-cards-parted = 🃏 Von deiner Hand abgegeben: { $cards }.
told-tile-seen = 🔭 Dein Späher sieht: **{ $tile }**.
