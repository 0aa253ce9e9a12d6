## The table

refused-module-not-in-mode = { $module ->
    [libraries] { setting-modules-libraries }
    [warships] { setting-modules-warships }
    [random-tiles] { setting-modules-random-tiles }
    [random-techs] { setting-modules-random-techs }
    [megastructures] { setting-modules-megastructures }
    [empires] { setting-modules-empires }
    [mines] { setting-modules-mines }
   *[sublight] { setting-modules-sublight }
}: { $mode ->
    [classic] Classic kommt ohne die Plättchen, die Energie und die Zusätze von New Era aus.
    [solo] Im Solospiel steuert das Invasionsdeck die Wächter.
   *[new-era] Das Paket dieses Servers sieht das für New Era nicht vor.
} Schalte das Modul ab oder wähle einen anderen Modus.
refused-empire-taken = Zwei von euch haben dasselbe Imperium gewählt. Jemand muss ein anderes nehmen.

## The turn

refused-not-your-turn = { $seat } ist am Zug. Unter „Mein Imperium“ kannst du dich umsehen und deinen nächsten Zug vormerken.
refused-not-in-this-game = Das gibt es in diesem Spiel nicht. `/zug` zeigt deine Züge.
refused-stale-panel = Das geht nicht mehr. Wähle deinen Zug noch einmal am Spielbrett.
refused-other-action = Die Aktion dieses Zuges ist { the-action }, und es gibt nur eine. Mach damit weiter oder beende den Zug.
refused-no-energy = Beim { the-action } ist kein Schritt mehr übrig, und zum Verstärken fehlt dir Energie. Beende den Zug.
refused-no-steps = Beim { the-action } sind dafür zu wenige Schritte übrig. Wähle etwas anderes oder beende den Zug.
refused-too-many-manoeuvres = Ein Zug hat höchstens { $limit } Manöver. Schnippe von dort, wo du bist, oder beende den Zug.
refused-must-attack = In Classic musst du angreifen. Beende den Zug mit einem der Angriffsknöpfe.
refused-attack-too-weak = Ein Angriff muss größer sein als die Verteidigung, und jedes Schiff nimmt nur an einem teil. Das Spielbrett bietet alle an, die gelingen.
refused-nothing-chosen = Wähle mindestens ein Teil.

## Flicks and manoeuvres

refused-bearing-range = Die Richtung muss eine Zahl von { $low } bis { $high } sein: 0 ist oben, 90 rechts, 180 unten und 270 links.
refused-power-range = Die Kraft muss eine Zahl von { $low } bis { $high } sein.
refused-unknown-ship = Dieses Schiff kannst du nicht schnippen. Wähle eines aus der Liste: { $ships }.
refused-no-shooters = Du hast gerade kein Schiff zum Schnippen. `/zug` zeigt, was du tun kannst.
refused-no-such-ship = Dieses Schiff gehört dir nicht oder ist nicht mehr auf der Karte. Wähle ein anderes.
refused-no-such-place = Diesen Ort gibt es auf der Karte nicht. Wähle einen aus der Liste.
refused-ship-not-in-supply = Dieses Schiff ist nicht in deinem Vorrat. Wähle ein anderes.
refused-not-in-orbit = Dieses Schiff treibt im freien Raum. Schnippe es erst in eine Umlaufbahn.
refused-blockaded = Ein gegnerisches Schiff blockiert { $place }. Zerstöre oder ramme es zuerst.
refused-orbit-full = Die Umlaufbahn von { $place } ist voll. Schnippe erst ein Schiff hinaus.
refused-spot-range = Eine Stelle der Umlaufbahn ist eine Stunde von { $low } bis { $high }.
refused-spot-taken = An dieser Stelle bei { $place } liegt schon ein Schiff. Wähle eine andere.
refused-face-down = { $place } ist noch verdeckt. Entdecke den Ort zuerst.
refused-face-up = { $place } ist schon entdeckt. Versuche es bei einem Ort, der noch dunkel ist.
refused-not-a-planet = Auf { $place } geht das nicht. Wähle einen Planeten.
refused-not-yours = { $place } gehört jemand anderem. Greife erst an oder wähle einen anderen Planeten.
refused-not-a-wormhole = { $place } ist kein Wurmloch. Schnippe dein Schiff erst zu einem.
refused-wormhole-used = Das Wurmloch bei { $place } wurde in diesem Zug schon benutzt. Warte auf deinen nächsten.
refused-cruise-obstructed = Das Schiff käme auf einer Scheibe oder neben der Karte an. Ändere Richtung oder Kraft.
refused-cruise-enemy-orbit = Mit Unterlicht geht es in keine feindliche Umlaufbahn. Ändere den Kurs oder schnippe.
refused-cruise-enemy-range = Mit Unterlicht geht es nicht in die Reichweite eines Gegners. Ändere den Kurs oder schnippe.

## Pieces and buildings

refused-no-troops = Du hast zu wenige Truppen im Vorrat. Starten oder Bauen bringt welche zurück.
refused-planet-full = Auf { $place } ist dafür kein Platz. Wähle einen anderen Planeten.
refused-too-few-troops = Dafür brauchst du { $needed } deiner Truppen auf { $place }. Bring erst welche hin.
refused-too-few-ships = Dafür brauchst du { $needed } deiner Schiffe in der Umlaufbahn von { $place }. Schnippe erst welche hin.
refused-cannot-deploy = Bei { $place } kannst du das nicht einsetzen. Schiffe kommen zum Warptor, Truppen zu einem Außenposten oder einer Stadt.
refused-needs-building = Dafür musst du auf { $place } erst { a-building } bauen.
refused-already-built = Auf { $place } passt davon nichts mehr. Wähle einen anderen Planeten.
refused-no-building-left = Davon hast du schon alle gebaut. Wähle ein anderes Gebäude.
refused-bad-choice = Diese Wahl gibt es hier nicht. Nimm den Zug aus dem Menü „Bauen“.
refused-not-a-free-artifact = Eine Megastruktur braucht ein freies Artefakt, und { $place } ist keines.
refused-megastructure-taken = Diese Megastruktur steht schon. Wähle eine andere.
refused-mine-at-home = In eine Heimat-Umlaufbahn darf keine Mine. Bewege das Schiff erst weg.
refused-no-mines = Alle deine Minen liegen aus. Geht eine hoch, bekommst du sie zurück.
refused-no-yield = Mit dieser Zahl von Truppen lässt sich nichts abbauen. Nimm einen Zug aus dem Menü „Abbauen“.
refused-no-technology = Diese Farbe hat keine weitere Stufe. Wähle eine andere.
refused-too-few-labs = Diese Stufe braucht { $needed } { $needed ->
        [one] Forschungsanlage
       *[other] Forschungsanlagen
    } auf nicht blockierten Planeten ihrer Farbe.

## Interacting

refused-no-such-relic = Dieses Relikt ist nicht da. Wähle eines im Menü „Interagieren“.
refused-relic-needs-place = Dieses Relikt braucht einen Ort. Wähle ihn im Menü „Interagieren“.
refused-relic-no-effect = Bei { $place } würde dieses Relikt nichts bewirken. Wähle einen anderen Ort.
refused-archive-used = Das Archiv gibt je Zug ein Relikt her. Komm im nächsten Zug wieder.
refused-too-many-relics = Du darfst { $limit } { $limit ->
        [one] Relikt
       *[other] Relikte
    } haben. Nutze erst eines.
refused-no-such-mission = Diese Mission ist nicht im Spiel. „Missionen“ zeigt, welche ausliegen.
refused-mission-claimed = Diese Mission hast du schon erfüllt.
refused-mission-unmet = Für diese Mission fehlt dir noch etwas. „Missionen“ zeigt deinen Fortschritt.
refused-not-at-library = Zum Studieren brauchst du bei { $place } eine Bibliothek und dein Schiff oder deinen Planeten.
refused-already-studied = Bei { $place } hast du schon studiert. Versuche eine andere Bibliothek.

## Packs

refused-pack-missing = Im Paket fehlt `{ $key }`. Trage es ein.
refused-pack-unknown = `{ $key }` nennt etwas, das es im Paket nicht gibt. Prüfe die Schreibweise.
refused-pack-unplayable = Mit diesem Wert für `{ $key }` lässt sich nicht spielen. Vergleiche ihn mit der Vorlage.
refused-pack-geometry = Mit diesem `{ $key }` überlappen Umlaufbahnen oder Schiffe passen nicht auf die Karte. Vergleiche mit der Vorlage.
refused-pack-effect = Der Effekt `{ $key }` kann auf so einer Karte nicht wirken. Entferne ihn oder setze ihn auf ein Plättchen.
refused-pack-map = `{ $key }` passt nicht zum Rest der Karte. Prüfe Orte, Stapel und Vorrat.

## Why a hint suggests a move

reason-explore = { $place } ist unentdeckt. Noch verdeckte Orte in diesem Quadranten: { $unseen }, davon zum Landen: { $planets }.
reason-settle = { $place } ist frei und bringt dir { $vp } SP, { $needs_building ->
    [1] sobald du dort baust.
   *[0] solange du den Planeten hältst.
}
reason-reinforce = Du hast { $troops } { $troops ->
    [one] Truppe
   *[other] Truppen
} auf { $place }. { $kind ->
    [homeworld] Jede dort kann ein Schiff starten, und im Vorrat hast du { $reserve }.
   *[other] Jede erhöht die Verteidigung von { $defence } und kann später bauen oder starten.
}
reason-shipyard = Du hast { $ships } { $ships ->
    [one] Schiff
   *[other] Schiffe
} bei { $place }. Mit { $needed } kannst du dort eine { $kind ->
    [artifact] Megastruktur
   *[other] Sternenbasis
} bauen.
reason-besiege = { $place } hat Verteidigung { $defence }, und deine Schiffe dort haben bisher Angriff { $attack }. Ein Sieg bringt { $reward } SP.
reason-hunt = Das Schiff hat Verteidigung { $defence }, und sein Abschuss bringt { $reward } SP. Deine anderen Schiffe in Reichweite: { $ships }.
reason-ram = Das Schiff hat Angriff { $attack }{ $place ->
    [none] { "" }
   *[some] { " " }und umkreist deinen Planeten { $place }
}. Rammen zerstört es trotz seiner Verteidigung von { $defence }.
reason-defend = { $besiegers ->
    [one] Ein gegnerisches Schiff umkreist
   *[other] { $besiegers } gegnerische Schiffe umkreisen
} { $place } (Verteidigung { $defence }). Solange auch dein Schiff dort ist, kann kein Spieler den Planeten angreifen.
reason-shortcut = { $twin ->
    [none] Das Artefakt { $place } gibt einem Schiff in seiner Umlaufbahn einen freien Schnipser.
   *[some] Das Wurmloch { $place } führt ohne Schnipser nach { $twin }.
}
reason-study = Bei { $place } hast du noch nicht studiert. Die Bibliothek wirkt für jeden einmal{ $library_vp ->
    [0] { "" }
   *[other] , mit { $library_vp } SP
}.
reason-fleet = Du hast { $flying } { $flying ->
    [one] Schiff
   *[other] Schiffe
} auf der Karte und { $reserve } im Vorrat, wo sie weder fliegen noch kämpfen.
reason-minefield = Deine Gegner haben { $enemies } { $enemies ->
    [one] Schiff
   *[other] Schiffe
} auf der Karte, und läuft eines auf die Mine, nimmst du { $mine_vp } SP.
reason-secure = Ein Gebäude hält { $place } auch ohne Truppen. Dein Stand geht damit von { $score } auf { $new_score } SP.
reason-unlock = Im Vorrat hast du { $supply } { $supply ->
    [one] Truppe
   *[other] Truppen
} und { $reserve } { $reserve ->
    [one] Schiff
   *[other] Schiffe
}. Mit diesem Bau auf { $place } geht dein Stand von { $score } auf { $new_score } SP.
reason-research = { $level ->
    [0] Forschung auf { $place } zählt für die Technologien dieser Farbe; dein Stand geht von { $score } auf { $new_score } SP.
   *[other] Das entwickelt Stufe { $level }, und dein Stand geht von { $score } auf { $new_score } SP.
}
reason-megastructure = Du hast { $ships } { $ships ->
    [one] Schiff
   *[other] Schiffe
} beim freien Artefakt { $place }. Mit dem Bau geht dein Stand von { $score } auf { $new_score } SP.
reason-mine = Du hast { $troops } { $troops ->
    [one] Truppe
   *[other] Truppen
} auf { $place }. Mit dem Abbau geht dein Stand von { $score } auf { $new_score } SP; im SP-Vorrat liegen { $pool }.
reason-recall = Zum Landen und Rekrutieren hast du { $supply } { $supply ->
    [one] Truppe
   *[other] Truppen
} im Vorrat, und auf { $place } stehen { $troops }.
reason-mission = Du erfüllst diese Mission, und { $claimed ->
    [0] noch ist dir niemand zuvorgekommen
   *[other] andere waren schon vor dir
}. Dein Stand geht von { $score } auf { $new_score } SP.
reason-relic = Du hast { $relics } von höchstens { $relic_limit } Relikten, und ein Relikt wirkt erst, wenn du es nutzt.
reason-attack = Deine Schiffe können { $targets ->
    [one] dieses Ziel
   *[other] diese { $targets } Ziele
} jetzt besiegen, für { $reward } SP.
reason-done = Du hast { $flying } { $flying ->
    [one] Schiff
   *[other] Schiffe
} auf der Karte und { $supply } { $supply ->
    [one] Truppe
   *[other] Truppen
} im Vorrat; { $steps ->
    [0] nichts, was noch geht, ist seinen Preis wert.
   *[other] für deine übrigen Schritte ({ $steps }) gibt es keine gute Verwendung.
}
