setting-length = Länge
setting-length-about = Welche Level ihr spielt. Zwischen zwei Leveln könnt ihr aufhören und später weiterspielen.
setting-length-full = Ganzes Spiel
setting-length-evening = Ein Abend
setting-length-intro = Erste Schritte
setting-length-level-1 = Nur Level 1
setting-length-level-2 = Nur Level 2
setting-length-level-3 = Nur Level 3
setting-length-level-4 = Nur Level 4
setting-length-level-5 = Nur Level 5

length-about = { $about } Etwa { $turns } Züge.
length-full = Alle fünf Level bis zur Mega-Struktur.
length-evening = Level 2–4 auf dem kleinen Spielbrett. Die meisten Nn gewinnen.
length-intro = Level 1 und 2, gut zum Lernen.
length-level-1 = Erkunden und sammeln.
length-level-2 = Basen, Häfen und Handel.
length-level-3 = Kolonien und Dekrete.
length-level-4 = Armeen, Diplomatie und Rassen.
length-level-5 = Das Rennen um die Mega-Struktur.

setting-board = Spielbrett
setting-board-about = Das kleine Spielbrett hat 7 Hexfelder, das große 19.
setting-board-growing = Erst klein, dann groß
setting-board-growing-about = Klein in Level 1 und 2, groß ab Level 3.
setting-board-large = Immer groß
setting-board-large-about = Dauert länger und bietet Platz für vier oder mehr Spieler.

setting-map = Kartenmodus
setting-map-about = Ob die Hexfelder zu Beginn verdeckt liegen.
setting-map-hidden = Geschlossen
setting-map-hidden-about = Erkundet das Universum Hexfeld für Hexfeld.
setting-map-open-later = Später offen
setting-map-open-later-about = Offen, sobald ihr ein Level auf dem großen Spielbrett gespielt habt.
setting-map-open = Offen
setting-map-open-about = Von Anfang an offen, für eine Runde, die das Spiel kennt.

setting-colonies = Kolonien
setting-colonies-about = Was die erste Kolonie eines Gebiets voraussetzt. Im Regelheft steht beides.
setting-colonies-any-three = Drei beliebige Gebiete
setting-colonies-strict = Strenge Kolonien
setting-colonies-strict-about = Ein ganzer Sektor oder drei Gebiete in der Farbe deiner Rasse.

setting-victory = Sieg
setting-victory-about = Wie Stationen und Sektoren für die Mega-Struktur zählen.
setting-victory-checklist = Checkliste (Hausregel)
setting-victory-checklist-about = Jede Station und jeder Sektor zählt dauerhaft, sobald du sie einmal hattest.
setting-victory-book = Sieg nach Regelheft
setting-victory-book-about = Halte alle Stationen und Sektoren gleichzeitig. Viel schwerer.

setting-cycles = Zyklen in Level 5
setting-cycles-about = Hausregel: Nach so vielen Zyklen in Level 5 gewinnt die weiteste Mega-Struktur.
setting-cycles-1 = 1 Zyklus
setting-cycles-2 = 2 Zyklen
setting-cycles-3 = 3 Zyklen
setting-cycles-4 = 4 Zyklen
setting-cycles-5 = 5 Zyklen
setting-cycles-6 = 6 Zyklen
setting-cycles-8 = 8 Zyklen
setting-cycles-10 = 10 Zyklen
setting-cycles-0 = Unbegrenzt

setting-race = Rasse
setting-race-about = Ab Level 4 aktivieren drei Basen in der Farbe deiner Rasse ihre beiden Boni.
setting-race-any = Beliebig
setting-race-terano = Terano
setting-race-mi-to = Mi-TO
setting-race-iit = Iit
setting-race-asters = Asters

## Standing orders

setting-roll = Würfeln
setting-roll-about = Ob zu Beginn deines Zuges für dich gewürfelt wird.
setting-roll-ask = Frag mich
setting-roll-idle = Würfeln, wenn sonst nichts geht
setting-roll-idle-about = Wartet, wenn du eine Karte hast oder navigieren, einzahlen oder gratis ausbauen könntest.
setting-roll-always = Immer würfeln
setting-roll-always-about = Vor dem Wurf spielst du keine Karten und nutzt keine NP. Wartet nur bei neuen Angeboten.

setting-reroll = Wurf ändern
setting-reroll-about = Ob dir Neuwurf und Korrektur angeboten werden.
setting-reroll-ask = Frag mich
setting-reroll-never = Jeden Wurf nehmen, wie er fällt

setting-defend = Rekruten im Kampf
setting-defend-about = Was geschieht, wenn du Rekruten in einen Kampf schicken könntest.
setting-defend-ask = Frag mich
setting-defend-enough = Gerade genug für die Wende spielen
setting-defend-never = Nie welche spielen

setting-fate = Schicksalswahl
setting-fate-about = Was geschieht, wenn du ein Paradox X verschieben könntest.
setting-fate-ask = Frag mich
setting-fate-accept = Immer annehmen

setting-payments = Zahlungen zur Mega-Struktur
setting-payments-about = Ob deine Nn von selbst in die Mega-Struktur fließen.
setting-payments-ask = Frag mich
setting-payments-always = Zahlen, sobald ich kann

## The lobby

lobby-length = ⏱️ Zu { $players ->
    [2] zweit
    [3] dritt
    [4] viert
    [5] fünft
   *[6] sechst
} insgesamt etwa { $turns } Züge.{ $several ->
    [1] {" "}Zwischen zwei Leveln könnt ihr aufhören und an einem anderen Tag weiterspielen.
   *[0] {""}
}
lobby-cramped = 🗺️ So viele Spieler erreichen auf dem kleinen Spielbrett selten ein Ziel. Erwägt „Immer groß“.
lobby-on-points = 🛰️ In so großer Runde wird die Mega-Struktur oft nicht rechtzeitig fertig; dann entscheiden die Punkte.
