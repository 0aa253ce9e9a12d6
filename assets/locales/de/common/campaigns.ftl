campaigns-title = ### Die Kampagnen dieses Servers
campaign-founded = ## { $name }
    Eine neue Kampagne in { $game }! Neue Lobbys auf diesem Server zählen für sie.
campaign-journal-about = Jeder Tisch spielt ein Level, und dein Fortschrittsjournal bringt dich ins nächste: an jedem Tag, in jedem Kanal, mit wem du willst. Wer zuerst das letzte Level gewinnt, ist Champion.
campaign-league-about = Jede Partie bringt dir einen Punkt je Platz, der nicht besser war als deiner, deinen eingeschlossen. Wer am Ende der Saison führt, ist Champion.
campaign-members = { $count ->
        [one] ein Mitglied
       *[other] { $count } Mitglieder
    }
campaign-champion = 🏆 { $count ->
        [one] Champion
       *[other] Champions
    }: { $names }
campaign-no-champion = Ohne Champion abgeschlossen.
campaign-former-member = { $name } (ausgetreten)
refused-close-which = Dieser Server hat mehrere offene Kampagnen. Wähle mit der Option `kampagne`, welche du abschließen willst.
campaign-leaders-only = -# Die ersten { $shown } von { $count } Mitgliedern. `/kampagne journal` zeigt jedes einzelne.
campaign-joined = Du bist Mitglied von **{ $name }**. `/spiel neu` eröffnet einen Tisch dafür.
campaign-left = Du hast **{ $name }** verlassen. Deine Ergebnisse bleiben, falls du zurückkommst.
ask-close-campaign = **{ $name }** abschließen und den Champion küren? Offene Partien gehen weiter, zählen aber nicht mehr. Das lässt sich nicht rückgängig machen.
button-close-campaign = Kampagne abschließen
button-join-campaign = Der Kampagne beitreten
button-journal = Mein Journal

column-stage = Level
column-goals = Ziele
column-goal = Ziel
column-carried = Übertrag
column-points = Punkte
column-games = Partien
column-wins = Siege
column-solo = Solo
column-place = Platz
column-score = Ergebnis
progress-journal = Übertrag aus jedem Level
progress-league = Punkte nach jeder Partie

journal-title = ### { $player } in { $name }
journal-next = Als Nächstes: **{ $stage }**.
journal-seated = Sitzt gerade in { $channel }.
journal-empty = Noch keine Einträge.
journal-game = Partie { $number }
journal-abandoned = aufgegeben
journal-unfinished = nicht ausgespielt
journal-met = erreicht
journal-missed = verfehlt

refused-no-campaign = Dieser Server hat noch keine Kampagne. `/kampagne neu` gründet eine.
refused-no-such-campaign = Eine Kampagne dieses Namens gibt es hier nicht. `/kampagne liste` zeigt alle.
refused-campaign-name = Der Name einer Kampagne braucht 1 bis { $most } sichtbare Zeichen.
refused-campaign-name-taken = Eine offene Kampagne heißt schon „{ $name }“.
refused-too-many-campaigns = Dieser Server hat schon { $most } offene Kampagnen. Schließ erst eine ab.
refused-campaign-closed = „{ $name }“ ist abgeschlossen.
refused-campaign-of-other-game = „{ $name }“ ist die Kampagne eines anderen Spiels.
refused-campaign-plays-one-stage = Ein Tisch einer Kampagne spielt immer nur ein Level. Wähle ein einzelnes Level, oder stell die Kampagne auf „Keine“.
refused-founder-only = Abschließen kann eine Kampagne nur, wer sie gegründet hat oder „Server verwalten“ darf.
refused-not-a-member = Du bist kein Mitglied von „{ $name }“.
refused-no-journal = **{ $player }** ist kein Mitglied von „{ $name }“.
refused-still-seated = Du sitzt noch an einem Tisch von „{ $name }“. Spiel die Partie erst zu Ende, oder übergib den Platz.
refused-journal-reserved = Das Journal von **{ $name }** ist an einem anderen Tisch dieser Kampagne in Gebrauch{ $channel ->
        [0] { "" }
       *[other] , in { $channel }
    }. Dieser Platz muss erst zu Ende gespielt oder verlassen werden.
refused-nobody-at-this-stage = Dieses Level ist für niemanden das nächste. Jemand, dessen Journal so weit ist, muss Platz nehmen, oder der Gastgeber wählt ein anderes Level.
