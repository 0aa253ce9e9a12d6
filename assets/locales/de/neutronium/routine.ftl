## Play my routine turns

setting-routine = Routinezüge spielen
setting-routine-about = Würfelt und spielt Karten für dich. Ruft dich bei Bau, Kampf, Angebot, Dekret und hohem Tribut.
setting-routine-no = Nein
setting-routine-no-about = Du spielst jeden Zug selbst.
setting-routine-yes = Ja
setting-routine-yes-about = Nimmt auch jedes Paradox X an und ersetzt die Aufträge zum Würfeln und Ändern des Wurfs.

setting-routine-tribute = Tributgrenze
setting-routine-tribute-about = Deine Routine ruft dich, bevor sie einen Wurf annimmt, der mehr Tribut kostet.
setting-routine-tribute-0 = 0 Nn
setting-routine-tribute-5 = 5 Nn
setting-routine-tribute-10 = 10 Nn
setting-routine-tribute-20 = 20 Nn
setting-routine-tribute-50 = 50 Nn
setting-routine-tribute-any = Was ich zahlen kann

setting-routine-rerolls = Neuwürfe
setting-routine-rerolls-about = Wann deine Routine Nn oder NP für ein besseres Feld ausgibt.
setting-routine-rerolls-worth-it = Wenn es sich lohnt
setting-routine-rerolls-worth-it-about = Wenn der erwartete Gewinn höher ist als der Preis.
setting-routine-rerolls-tribute = Nur gegen Tribut
setting-routine-rerolls-tribute-about = Und nur, wenn Ausweichen wohl billiger ist als Zahlen.
setting-routine-rerolls-never = Nie

setting-routine-cards = Karten spielen
setting-routine-cards-about = Welche Karten deine Routine spielt, wenn sie helfen. Deine Rekruten behält sie.
setting-routine-cards-gains = Karten, die Nn, NP oder Karten bringen
setting-routine-cards-building = Karten, die aus der Ferne bauen
setting-routine-cards-building-about = Sie wählt den Ort und bezahlt eine Basis von deinen Nn.
setting-routine-cards-jumps = Karten, die meinen Helden bewegen

## The itinerary

button-plan = Ziel und Bauplätze …
itinerary-title = ### Deine Routine auf diesem Spielfeld
itinerary-no-map = Du kannst wählen, sobald ein Level begonnen hat.
itinerary-nowhere = 🧭 { $known ->
    [0] Sobald ein Hexfeld offen liegt, kannst du es ansteuern.
   *[other] Kein Ziel. Wähle eins, und deine Routine steuert es an.
}
itinerary-heading = 🧭 Ziel: **{ $place }**. { $moves ->
    [0] Noch ist kein Weg dorthin bekannt. Bis dahin spielt deine Routine wie sonst.
    [1] Mit Glück ist es ein Zug.
   *[other] Mit Glück sind es { $moves } Züge.
}
itinerary-destination = Ziel: { $place }
itinerary-no-destination = Kein Ziel
itinerary-spend = Was der Weg kosten darf
itinerary-spend-nothing = Unterwegs: nichts ausgeben
itinerary-spend-np = Unterwegs: NP ausgeben
itinerary-spend-np-and-rerolls = Unterwegs: NP und Neuwürfe zu { $nn } Nn
itinerary-build = 🏗️ { $count ->
    [0] Du wirst gerufen, wann immer du bauen könntest. Wähle Gebiete, auf denen ohne Rückfrage gebaut wird.
   *[other] Auf **{ $tiles }** baut deine Routine eine Basis, wenn deine Nn reichen{ $upgrades ->
        [1] , und baut später mit so vielen Karten wie möglich aus.
       *[0] .
    }
}
itinerary-build-pick = Hier bauen, wenn ich kann
itinerary-site = { $status ->
    [mine] Deins: Jeder Ausbau kostet eine Karte
    [free] Frei: Eine Basis kostet { $nn } Nn
   *[hidden] Noch nicht entdeckt: Eine Basis kostet { $nn } Nn
}
itinerary-small-print = -# Das gilt, solange **Routinezüge spielen** an ist. Du wirst gerufen, wenn dir jemand zuvorkommt oder das Spielfeld wechselt.
refused-itinerary-outdated = Das Spielfeld hat sich geändert, seit du das geöffnet hast. Öffne `/daueraufträge` und wähle neu.

## Why the routine stopped

stop-base = Du kannst auf { $tile } eine Basis bauen.
stop-upgrade = Du kannst { $tile } ausbauen.
stop-port = Du kannst auf { $tile } einen Hafen bauen.
stop-free-colony = Du kannst deine kostenlose Kolonie setzen.
stop-attack = Du triffst auf { $tile } auf { $seat } und hast Einheiten oder Karten, die für einen Angriff taugen könnten.
stop-capture = Du kannst beginnen, { $tile } von { $seat } zu übernehmen.
stop-attacked = { $seat } greift dich auf { $tile } an.
stop-fight = Dein Angriff braucht eine Entscheidung.
stop-offer = { $seat } hat dir ein Angebot gemacht.
stop-decree = Du hast über ein Dekret zu entscheiden.
stop-tribute = Du würdest { $seat } { $nn } Nn Tribut zahlen, und deine Grenze liegt bei { $limit } Nn.
stop-debt = Der Tribut an { $seat } beträgt { $nn } Nn, und so viel hast du nicht.
stop-payment = Du kannst in die Mega-Struktur einzahlen, und { $closing ->
    [1] das Spiel endet bald.
   *[0] deine Nn reichen für alles, was noch fehlt.
}
stop-arrived = Du hast dein Ziel erreicht: { $tile ->
    [core] den Kern
   *[other] { $tile }
}.
stop-destination-changed = Dein Ziel { $tile } { $mine ->
    [1] gehört jetzt dir
   *[0] hat den Besitzer gewechselt
}, also steuerst du es nicht mehr an.
stop-site-taken = { $tile }, wo du bauen wolltest, gehört jetzt { $seat }.
stop-new-map = Das Spielfeld ist neu, also sind dein Ziel und deine Bauplätze hinfällig.
