command-campaign-record = eintragen
command-campaign-record-about = Eine Partie vom echten Tisch eintragen
command-campaign-record-scores = Punkte oder Nn am Ende, in derselben Reihenfolge: 42, 35, 20
command-campaign-record-level = Bei Neutronium das gespielte Level
command-campaign-record-goals = Bei Neutronium, wer das Ziel des Levels erreicht hat: ja, nein, nein
command-campaign-record-places = Nur bei Gleichstand oder anderer Reihenfolge: 1, 1, 3
command-campaign-void = annullieren
command-campaign-void-about = Das Ergebnis einer Partie aus Ständen und Wertungen streichen
command-campaign-void-result = Die Partie, aus der Liste oder mit ihrer Kennung
option-box-player-about = Die Spieler in der Reihenfolge ihrer Plätze
option-player-1 = spieler-1
option-player-2 = spieler-2
option-player-3 = spieler-3
option-player-4 = spieler-4
option-player-5 = spieler-5
option-player-6 = spieler-6
option-scores = punkte
option-level = level
option-goals = ziele
option-places = plätze
option-result = ergebnis
box-title = ### 📦 Eine Brettspiel-Partie für { $name }: { $played }
box-goal = { $met ->
        [1] Ziel erreicht
       *[0] Ziel verfehlt
    }
box-waiting = Sie zählt für alle, die sie bestätigen, sobald es zwei sind. Die Frist dafür endet { $time }.
box-confirmed = { $counts ->
        [1] Du hast die Partie bestätigt, und sie zählt für dich.
       *[0] Du hast die Partie bestätigt. Sie zählt, sobald genug andere Spieler das auch tun.
    }
box-rejected = Das ist vermerkt. Die Partie zählt für niemanden, der sie nicht bestätigt hat.
button-confirm-box = Stimmt so
button-reject-box = Stimmt nicht
refused-bots-do-not-play = Ein Bot kann nicht zu den Spielern gehören.
refused-box-not-yours = Das ist Sache der Spieler dieser Partie oder der Leitung der Kampagne.
refused-box-another-confirms = Bestätigen kann nur, wer mitgespielt und noch nicht geantwortet hat.
refused-box-not-waiting = Diese Partie wartet nicht mehr: Sie wurde bestätigt oder abgelehnt, oder { $days } Tage sind vergangen.
refused-box-player-twice = Dieselbe Person ist zweimal genannt.
refused-box-needs-level = Dieses Spiel braucht `level`, von 1 bis { $most }, und `ziele`, mit einem Ja oder Nein je Spieler.
refused-box-has-no-level = Dieses Spiel hat weder Level noch Ziele. Lass `level` und `ziele` weg.
refused-box-level-is-nobodys = Dieses Level ist für keinen dieser Spieler das nächste. Trag die Level in der Reihenfolge ein, in der ihr sie gespielt habt.
refused-box-seats = Dieses Spiel ist für { $fewest } bis { $most } Spieler.
refused-box-places = Die Plätze beginnen bei 1, und nach einem geteilten Platz entfällt der nächste: `1, 1, 3`.
refused-box-score-against-place = **{ $name }** hat mehr als **{ $other }** und muss darum weiter vorn stehen. Nenne die Spieler in der Reihenfolge ihrer Plätze.
refused-box-count = `{ $option }` braucht einen Wert für jeden der { $players } Spieler, hat aber { $values }.
refused-box-number = „{ $text }“ in `{ $option }` ist keine ganze Zahl von 0 bis 99999 ohne Trennzeichen.
refused-box-yes-or-no = „{ $text }“ in `ziele` ist weder Ja noch Nein.
ask-void = { $game } annullieren? Stände und Wertungen werden ohne die Partie neu berechnet, und der Server erfährt es. Das lässt sich nicht zurücknehmen.
void-keeps-later = - **{ $name }** verliert diesen Eintrag und sein Ziel. { $count ->
        [one] Der spätere Eintrag bleibt, wie er gespielt wurde.
       *[other] Die { $count } späteren Einträge bleiben, wie sie gespielt wurden.
    }
void-goes-back = - **{ $name }** steht wieder vor { $stage }, mit { $carried }. Eine laufende Partie geht weiter, wie sie begonnen hat.
void-starting-value = dem Startwert
button-void = Ergebnis annullieren
voided = 🚫 Ein Ergebnis wurde annulliert: { $game }. Stände und Wertungen zählen es nicht mehr.
refused-no-such-result = Dieses Ergebnis gibt es auf dem Server nicht. Wähle eines aus der Liste, oder nenne die Kennung aus `/spiel liste`.
refused-already-void = Dieses Ergebnis ist schon annulliert.
refused-may-not-void = Annullieren lassen kann eine Partie nur, wer mitgespielt hat, ihre Kampagne oder ihr Turnier leitet oder „Server verwalten“ hat.
box-answer = { $answer ->
        [confirmed] ✅ bestätigt
        [rejected] ❌ nicht bestätigt
       *[none] ⏳ Antwort steht aus
    }
box-counts = { $everybody ->
        [1] Sie zählt wie jede andere Partie.
       *[0] Sie zählt für die, die sie bestätigt haben.
    }
box-does-not-count = Sie zählt nicht.
box-lapsed = 📦 Eine hier eingetragene Brettspiel-Partie wurde nicht bestätigt und zählt nicht.
box-entered = Die Partie ist eingetragen, und ihre Spieler werden um Bestätigung gebeten.
box-was-entered = Diese Partie war schon eingetragen, darum habe ich jenen Eintrag für dich bestätigt.
call-box = { $mention }, eine Brettspiel-Partie für **{ $name }** wartet auf Bestätigung.
refused-too-many-box-games = In dieser Kampagne warten schon { $most } Partien auf ihre Bestätigung.
refused-share-of-box-games = { $most } deiner Einträge warten noch auf Bestätigung; mehr stehen einem Mitglied nicht zu.
refused-box-answer-first = Ein anderer Eintrag mit diesen Spielern wartet auf deine Antwort. Bestätige ihn oder lehn ihn erst ab, unter `/kampagne stand`.
refused-box-entered-already = Eine Partie mit diesen Spielern und Punkten wurde in den letzten { $days } Tagen schon eingetragen; ich halte diese für dieselbe.
refused-box-counts-already = Diese Partie zählt schon. `/kampagne annullieren` bittet ihre Spieler, sie zu streichen.
call-voided = { $mention }, das betrifft eine eigene Partie.
asked-by = (Auf Wunsch von { $mention }.)
refused-box-gain-against-place = Laut den Journalen hat **{ $name }** in diesem Level { $gain } hinzugewonnen und **{ $other }** { $less }, muss also weiter vorn stehen. Ab Level 2 entscheidet der Zugewinn, nicht die Summe.
command-campaign-record-game = Was ihr gespielt habt; nur für einen Krieg nötig
