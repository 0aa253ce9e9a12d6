refused-not-your-turn = Das Spiel wartet auf { $seat }. Du kannst solange in „Meine Karten“ schauen.
refused-only-watching = Du sitzt nicht an diesem Tisch, hast also keine Karten und kannst nicht handeln. Mit `/brett` und `/verlauf` verfolgst du das Spiel.
refused-not-possible = Dieser Zug geht gerade nicht. Die Knöpfe am Spielbrett und `/zug` zeigen, was geht.
refused-locked = { $mechanic ->
    [navigation] Navigation
    [building] Bauen
    [tribute] Tribut
    [trade] Handel
    [colonies] Kolonien
    [decrees] Dekrete
    [fate] Die Schicksalswahl
    [combat] Kämpfe
    [capture] Diplomatische Eroberungen
    [stations] Stationen
    [sectors] Sektorboni
    [mega-structure] Die Mega-Struktur
   *[other] Das
} gibt es erst ab Level { $level }. Wähle bis dahin einen Zug am Spielbrett.
refused-no-such-card = Diese Karte hast du nicht mehr. Öffne „Meine Karten“ noch einmal.
refused-card-locked = Diese Karte wirkt erst ab Level { $level }, ist aber wie jede Karte Nn wert.
refused-navigation-used = Die eine Navigationsoption dieses Zuges hast du schon genutzt. Mach mit den Knöpfen am Spielbrett weiter.
refused-not-enough-np = Das kostet { $needed } NP, und du hast { $held }. Freie und eigene Gebiete und der Kern bringen mehr.
refused-not-enough-nn = Das kostet { $needed } Nn, und du hast { $held }.{ $cards ->
    [0] {""}
   *[other] {" "}Unter „Meine Karten“ kannst du Karten verkaufen.
}
refused-routes-between-levels = Routen gibt es erst wieder, wenn ein Level läuft.
refused-nothing-to-preview = Die Vorschau zeigt nur dem Spieler am Zug die NP-Optionen, die er sich gerade leisten kann. „Routen“ ist immer offen.
refused-already-rerolled = Du hast in diesem Zug schon neu gewürfelt, der Wurf gilt. Wähle, was du dort tust.
refused-already-rolled = Du hast schon gewürfelt. Wähle, was du am Ziel tust.
refused-roll-first = Würfle zuerst.
refused-too-few-territories = Für eine erste Kolonie brauchst du { $needed } Gebiete (bei strengen Kolonien: ein Sektor oder deine Rassenfarbe). Baue erst mehr Basen.

refused-evening-is-small = „Ein Abend“ wird auf dem kleinen Spielbrett gespielt. Ändere das Spielbrett oder die Länge.
refused-race-taken = Zu viele Spieler haben { $race ->
    [terano] Terano
    [mi-to] Mi-TO
    [iit] Iit
   *[asters] Asters
} gewählt. Erst der fünfte und sechste Spieler dürfen eine Rasse doppeln; wähle eine andere.

refused-offer-for-another = Dieses Angebot gilt { $seat }. Mit „Handeln“ machst du ein eigenes.
refused-trade-gone = Dieses Angebot ist nicht deine Sache oder nicht mehr offen. Mit „Handeln“ machst du ein neues.
refused-trade-no-partner = Wähle einen anderen Spieler an diesem Tisch, der handeln darf.
refused-trade-guest = { $seat } hat dieses Level in der Kampagne schon hinter sich und darf darin nicht handeln.
refused-trade-between-levels = Gehandelt wird erst wieder, wenn ein Level läuft.
refused-trade-offer-open = Du hast schon ein offenes Angebot. Zieh es zurück oder warte die Antwort ab.
refused-trade-agreed = Dein letztes Angebot wurde angenommen. Ein neues kannst du nach diesem Zug machen.
refused-trade-promised = Dafür bräuchtest du etwas, das dein abgemachter Handel verlangt. Getauscht wird am Ende dieses Zuges; wähle etwas anderes.
refused-trade-promised-elsewhere = Ein Teil davon oder die Spielfiguren dafür sind in einem abgemachten Handel zugesagt. Versuch es nach diesem Zug noch einmal.
refused-trade-under-attack = { $seat } könnte { $tile } in diesem Zug noch angreifen. Nimm das Angebot nach dem Zug an.
refused-trade-negative = Ein Betrag kann nicht unter 0 liegen. Setze ihn stattdessen auf die andere Seite.
refused-trade-empty = Das Angebot ist leer. Wähle etwas, das du gibst oder bekommst.
refused-trade-lacks-nn = { $seat } hat nur { $nn } Nn. Versuch es mit weniger.
refused-trade-lacks-cards = { $seat } hat nur { $cards ->
    [one] 1 Karte
   *[other] { $cards } Karten
}. Versuch es mit weniger.
refused-trade-not-owned = { $seat } besitzt nicht mehr alles davon. Mach ein neues Angebot.
refused-trade-once-a-cycle = Was auf { $tile } steht, wurde in diesem Zyklus schon gehandelt. Lass es weg.
refused-trade-no-pieces = { $seat } hat zu wenige Spielfiguren übrig, um diese Gebäude zu übernehmen. Handle weniger davon.
refused-trade-name-all-cards = Wähle genau { $cards ->
    [one] 1 Karte
   *[other] { $cards } Karten
} oder keine, um die entbehrlichsten abzugeben.

refused-pack-unknown-territory = `{ $key }`: Dieses Gebiet gibt es nicht. Sie reichen von A1 bis F3.
refused-pack-arrows = `{ $key }`: Jedes Segment braucht einen grünen, einen blauen und einen roten Pfeil.
refused-pack-missing = `{ $key }` fehlt. Ergänze es im Paket.
refused-pack-blocks = `{ $key }` muss genau { $blocks ->
    [one] 1 Zahl
   *[other] { $blocks } Zahlen
} enthalten.
refused-pack-too-few = `{ $key }`: Es müssen mindestens { $needed } sein.
refused-pack-reserved = `{ $key }`: Dieser Name ist reserviert. Nenne die Karte anders.
refused-pack-two-targets = `{ $key }`: Eine Karte darf nur einen Effekt haben, der ein Ziel braucht.
refused-pack-repeated = `{ $key }` nennt etwas doppelt. Streiche die Wiederholung.
