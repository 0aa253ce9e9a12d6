## Die Aufzeichnung einer Partie

list-title = ### Die Partien dieses Servers
refused-no-games = Dieser Server hat noch keine Partien. `/spiel neu` eröffnet eine.

replay-title = **Rückblick** · Schritt { $step } von { $steps } · Zug { $turn }
button-replay-back = Zurück
button-replay-next = Weiter
button-replay-first = Zum Anfang
button-replay-last = Zum Ende

export-ended = Die ganze Partie. Eine zu Ende gespielte liest `/spiel import` auf jedem Server mit Starwarden ein.
export-unfinished = Die bisherige Partie, wie Zuschauer sie kennen. Ihre Geheimnisse kommen nach dem Ende dazu.
imported = Die Partie ist eingelesen. Sie zählt für keine Wertung und keine Kampagne.
refused-file-too-large = Die Datei wäre größer als die { $most } MiB, die Discord annimmt. Der Betreiber des Bots kann die Daten aus der Datenbank holen.
refused-file-unreadable = Discord hat mir die Datei nicht übergeben. Bitte häng sie noch einmal an.
refused-too-many-imports = Dieser Server hat schon { $most } eingelesene Partien; mehr geht nicht.
refused-import-too-large = Diese Datei ist größer als die erlaubten { $most } MiB.
refused-too-many-imported-steps = Mit dieser Partie hätten die importierten Partien des Servers zusammen mehr als { $most } Schritte, und das ist die Grenze.
refused-game-too-long = Diese Partie hat mehr als { $most } Schritte, und das ist die Grenze für einen Export oder Import.
refused-import-bad-zip = Diese ZIP-Datei ist beschädigt, gesperrt oder enthält nicht genau eine Datei. Hänge den Export so an, wie er von mir kam, oder packe nur seine JSON-Datei ein.
refused-import-unpacks-too-large = Diese Datei enthält weit mehr als jeder Export von mir.
refused-import-too-deep = Diese Datei ist tiefer als { $most } Ebenen verschachtelt und darum kein Export von mir.
refused-import-not-json = Diese Datei ist kein JSON, oder sie wurde abgeschnitten. Exportiere die Partie noch einmal.
refused-import-foreign = Diese Datei ist JSON, aber keine Partie aus `/spiel export`.
refused-import-newer = Dieser Export stammt von einem neueren Starwarden. Bitte den Betreiber, den Bot zu aktualisieren.
refused-import-unknown-game = Dieser Export gehört zu „{ $game }“, und das Spiel kenne ich nicht.
refused-import-unfinished = Nur eine zu Ende gespielte Partie lässt sich einlesen.
refused-import-altered = Dieser Export passt nicht zu seiner Prüfsumme: Er wurde verändert oder beschädigt. Exportiere die Partie noch einmal.
refused-import-damaged = Dieser Export ist beschädigt: Sein Inhalt ergibt keine Partie. Exportiere sie noch einmal.

verify-later = Der Startwert bleibt bis zum Ende geheim. Dann muss er zu diesem Fingerabdruck passen, der zu Beginn gesendet wurde:
    `{ $fingerprint }`
verify-sound = ✅ { $draws ->
        [one] Die eine Ziehung stammt
       *[other] Alle { $draws } Ziehungen fürs Würfeln und Mischen stammen
    } aus dem Startwert, und jeder Zug folgt daraus.
verify-wrong-draw = ❌ Die Ziehungen in Schritt { $step } stammen nicht aus dem Startwert.
verify-wrong-result = ❌ Würfel und Züge stimmen, aber das gespeicherte Ergebnis folgt nicht aus ihnen.
verify-wrong-move = ⚠️ Alle Ziehungen ({ $draws }) stammen aus dem Startwert, aber die heutigen Regeln ergeben in Schritt { $step } etwas anderes. Entweder wurde seitdem eine Regel berichtigt, oder die Aufzeichnung wurde verändert.
verify-method = Startwert: `{ $seed }`
    Sein SHA-256, zum Vergleich mit dem Fingerabdruck vom Beginn: `{ $fingerprint }`
    -# Ziehung Nummer n, gezählt ab 0, unter k Ergebnissen ist HMAC-SHA256(Startwert, n) modulo k.

## Wertungen

leader = { $rating } ({ $change }) · { $wins } von { $games } gewonnen
leaders-none = Noch keine gewerteten Partien.
leaders-note = -# Alle beginnen bei 1000; in Klammern steht die Änderung der letzten Partie. Gewertet wird, wenn mindestens zwei Menschen die Partie begonnen und gezogen haben.
rating = { $points }{ $provisional ->
        [1] ?
       *[0] { "" }
    }
rating-note = -# Eine Wertung mit ? ist vorläufig: Sie beruht auf weniger als { $games } Partien.
stats-none = Noch keine beendeten Partien.
stats-games = { $games ->
        [one] Eine Partie
       *[other] { $games } Partien
    }, { $wins } gewonnen. Bestes Ergebnis: { $best }.
stats-rating = Wertung { $rating }, aus { $games ->
        [one] einer gewerteten Partie
       *[other] { $games } gewerteten Partien
    }, { $wins } gewonnen.
stats-solo = **Solo:** { $won } von { $stages } Szenarien gewonnen
button-remove = Entfernen
ask-remove-import = { $everything ->
        [1] Alle diese importierten Partien
       *[0] Diese importierte Partie
    } vom Server entfernen?
refused-share-of-imports = Du hast { $most } Partien importiert; mehr stehen einem Mitglied auf einem Server nicht zu. `/spiel import` ohne Datei entfernt welche.
refused-share-of-imported-steps = Mit dieser Partie hätten deine Importe mehr als { $most } Schritte; mehr stehen einem Mitglied nicht zu. `/spiel import` ohne Datei entfernt welche.
verify-later-seed = Ab Schritt { $step }, nach dem Einspielen einer Sicherung, lautet der Startwert `{ $seed }`, mit dem Fingerabdruck `{ $fingerprint }`.
leader-unplaced = hat erst { $met } der { $people } Gegner getroffen, die ein Platz verlangt
imports-list = { $count ->
        [0] Es gibt keine importierte Partie, die du entfernen könntest. Häng einen Export als `datei` an, um eine zu importieren.
        [one] Eine importierte Partie kannst du entfernen.
       *[other] { $count } importierte Partien kannst du entfernen.
    }
button-remove-all = Alle entfernen
