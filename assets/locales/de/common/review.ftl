command-game-review = analyse
command-game-review-about = Sehen, warum eine beendete Partie so lief, und einen Zug noch einmal versuchen
button-review = Analyse
button-review-refresh = Aktualisieren
button-review-share = Teilen
button-review-mistake = { $rank } · Zug { $turn }
button-review-back = Zurück zur Analyse
button-review-try = Noch einmal versuchen
refused-review-running = Diese Partie läuft noch, und eine Analyse würde ihre Geheimnisse verraten. Frag nach dem Ende noch einmal, oder nenne mit `tisch` eine beendete Partie.
refused-review-not-offered = Für dieses Spiel gibt es keine Analyse.
refused-review-one-at-a-time = Ich arbeite noch an der letzten Analyse, um die du gebeten hast. Frag nach dieser, wenn sie fertig ist.
refused-not-in-retry = Dieser Zug gehört nicht zu diesem Versuch.
review-failed = Diese Partie ließ sich nicht analysieren. Den Grund nennt das Protokoll des Bots.
review-progress = 🔍 Ich gehe die Partie durch: { $bar } { $percent } %
    -# Die Arbeit geht weiter, wenn du diese Nachricht schließt, und fällt nur einmal an.
review-title = ### 🔍 Analyse · { $game }
review-graph = Siegchance in %
review-in-words = Die Siegchance in %, vom Anfang bis zum Ende:
review-swing = ❗ Am stärksten kippte die Partie in Zug { $turn }: { $player } kam von { $before } % auf { $after } %.
review-accounts = 🎲 Gewonnene und verlorene Punkte Siegchance, grob geschätzt:
review-account = { $player } { $luck } durch Glück, { $cost } durch Entscheidungen
review-decisions = ### Entscheidungen von { $player }
review-mistake = **{ $rank } · Zug { $turn }, −{ $points } Punkte:** { $played }
    -# { review-better }: { $other }
review-better = { $unsure ->
        [1] Vermutlich besser
       *[other] Besser
    }
review-unsure = -# In dieser Art von Partie schätze ich eine Entscheidung öfter falsch ein oder übersehe einen Fehler. Nimm diese Urteile darum als Anregung.
review-same-words = Dasselbe, anders gezielt
review-no-mistake = ✅ Ich habe keine Entscheidung gefunden, die eindeutig { $points } Punkte oder mehr gekostet hat. Ich kann aber eine übersehen.
review-best = ⭐ **Beste Entscheidung, Zug { $turn }:** { $played }
    -# { $unsure ->
        [1] Vermutlich besser als
       *[other] Etwa { $points } Punkte besser als
    }: { $other }
review-no-best = Keine Entscheidung war eindeutig besser als der naheliegende Zug.
review-points = -# Ein Punkt ist 1 % Siegchance, kein Punkt der Wertung. Alle Zahlen sind Schätzungen und können über eine ganze Partie mehr als 100 ergeben. Eine Entscheidung wird danach beurteilt, was man wissen konnte.
review-others = Die Entscheidungen einer Person ansehen
review-marks = -# Die Zahlen markieren die teuersten Entscheidungen von { $player }.
review-shared-by = -# Geteilt von { $mention }. Ein Punkt ist 1 % Siegchance.
review-has-been-shared = 📣 Die Grafik ist in diesem Kanal geteilt.
review-page = ### Zug { $turn }
    { $player } spielte: { $played }
    💡 { review-better }: **{ $other }**
    { $reason }
    Nach meiner Schätzung wäre die Siegchance damit um { $points } Punkte höher gewesen.
review-marked = -# Das Bild zeigt das Brett vor der Entscheidung, der bessere Zug ist markiert.
review-trying = -# 🔁 Zug { $turn } noch einmal, mit neuem Glück. Das ändert keine Wertung.
review-comparing = 🔍 Ich vergleiche deinen neuen Weg mit der Partie.
review-tried = { $verdict ->
        [best] ### 🎯 Gut gefunden
            { "**" }{ $move }** ist so gut wie das Beste, was ich hier kenne. Die Entscheidung in der Partie kostete { $points } Punkte.
        [better] ### 👍 Besser als in der Partie
            { "**" }{ $move }** kostet etwa { $cost } Punkte, die Entscheidung in der Partie kostete { $points }.
        [worse] ### Schlechter als in der Partie
            { "**" }{ $move }** kostet etwa { $cost } Punkte, die Entscheidung in der Partie kostete { $points }.
        [same] ### Genau wie in der Partie
            { "**" }{ $move }** kostet etwa { $points } Punkte.
       *[alike] ### Kein klarer Unterschied zur Partie
            { "**" }{ $move }** kostet etwa { $cost } Punkte, die Entscheidung in der Partie kostete { $points }.
    }
review-tried-later = Später im Zug hat **{ $move }** etwa { $points } Punkte verschenkt.
review-tried-note = -# Beurteilt werden deine Entscheidungen, nicht ihr Ausgang in diesem Versuch.
review-figure = { $points }
stats-reviews = 🔍 Verlorene Siegchance je Entscheidung, in % und auf eine ausgeglichene Partie umgerechnet, { $games ->
        [one] in der einen analysierten Partie
       *[other] über die letzten { $games } analysierten Partien
    }: { $costs }
