campaigns-title = ### Die Kampagnen dieses Servers
campaign-founded = ## { $name }
    Eine neue Kampagne in { $game }! Neue Lobbys ihrer Mitglieder zählen für sie.
campaign-journal-about = Jeder Tisch spielt ein Level, und dein Fortschrittsjournal bringt dich ins nächste: an jedem Tag, in jedem Kanal, mit wem du willst.
campaign-ends = ⏳ Die Saison endet am { $time }.
campaign-best-of = { $scoring ->
        [leads] Je Mitglied zählt der Vorsprung vor höchstens { $count } Gegnern.
       *[other] { $count ->
            [one] Nur die beste Partie jedes Mitglieds zählt.
           *[other] Die besten { $count } Partien jedes Mitglieds zählen.
        }
    }
campaign-no-members = Noch keine Mitglieder.
campaign-featured = **{ $name }** ist hervorgehoben: Neue Lobbys dieses Spiels zählen dafür, auch wenn ihr Gastgeber nicht beigetreten ist.
campaign-unfeatured = Für **{ $name }** zählen jetzt nur noch die Lobbys der Mitglieder.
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
campaign-joined = Du bist Mitglied von **{ $name }**. `/spiel neu` eröffnet einen Tisch dafür.
campaign-left = Du hast **{ $name }** verlassen. Deine Ergebnisse bleiben, falls du zurückkommst.
ask-close-campaign = **{ $name }** abschließen und den Champion küren? Offene Partien gehen weiter, zählen aber nicht mehr. Das lässt sich nicht rückgängig machen.
button-close-campaign = Kampagne abschließen
button-join-campaign = Der Kampagne beitreten
button-journal = Mein Journal
button-feature = Auf dem Server hervorheben
button-unfeature = Nicht mehr hervorheben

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
column-opponents = Gegner
progress-journal = Übertrag aus jedem Level
progress-league = Punkte nach jeder Partie

journal-title = ### { $player } in { $name }
journal-next = Als Nächstes: **{ $stage }**.
journal-seated = Sitzt gerade in { $channel }.
journal-empty = Noch keine Einträge.
journal-game = Partie { $number }
journal-box = { $game } (Brettspiel)
ties-journal = -# Es zählt das Level, dann wer das letzte zuerst gewann, dann die Ziele, dann das Mitgenommene.
ties-league-people = -# Eine Partie bringt den Prozentsatz der geschlagenen Menschen. Es zählen die Punkte, dann die Siege.
ties-league-seats = -# Eine Partie bringt einen Punkt je Platz, der nicht besser war. Es zählen die Punkte, dann die Siege.
tie-between = -# Gleichstand: { $higher } liegt { $criterion } vor { $lower }.
tie-victory = durch den ersten Sieg im letzten Level
tie-goals = nach Zielen
tie-carried = nach dem Mitgenommenen
tie-wins = nach Siegen
tie-opponents = nach den Punkten der Gegner
tie-lot = durch das Los
journal-abandoned = aufgegeben
journal-unfinished = nicht ausgespielt
journal-met = erreicht
journal-missed = verfehlt

refused-no-campaign = Dieser Server hat noch keine Kampagne. `/kampagne neu` gründet eine.
refused-no-such-campaign = Auf diesem Server gibt es keine Kampagne dieses Namens. `/kampagne liste` zeigt alle.
refused-which-campaign = Dieser Server hat mehrere offene Kampagnen. Wähle eine mit der Option `kampagne`.
refused-series-name = Ein Name braucht 1 bis { $most } sichtbare Zeichen.
refused-series-name-taken = Der Name „{ $name }“ ist schon vergeben.
refused-end-date = Ich weiß nicht, welcher Tag mit „{ $text }“ gemeint ist. Schreib ihn als `31.3.2027`, `2027-03-31`, `30 Tage` oder `6 Wochen`.
refused-end-date-range = Eine Saison muss zwischen heute und in fünf Jahren enden; { $date } liegt nicht darin.
refused-best-of-needs-a-league = Nur eine Liga kann die besten Partien werten. Kampagnen dieses Spiels führen Journale.
refused-campaign-fixes-stage = Eine Kampagne kann die Länge nicht festlegen, denn jeder Tisch spielt das nächste Level seiner Spieler.
refused-fixed-by-campaign = „{ $name }“ legt diese Einstellung für alle Tische fest. In einer Lobby kannst du die Kampagne auf „Keine“ stellen, um sie zu ändern.
command-campaign-new-ends = Der letzte Tag, etwa 31.3.2027 oder 6 Wochen. Ein Krieg dauert 4 bis 8 Wochen, sonst 6
command-campaign-new-best-of = Vor wie vielen Gegnern der Vorsprung eines Mitglieds in einer Liga zählt
command-campaign-new-playing = Ob du selbst mitspielst; ohne Angabe ja
option-ends = endet
option-best-of = beste
option-playing = mitspielen
high-scores = **Bestwerte**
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
button-organise = Spielabende leiten
campaign-leads-about = Gegen jeden anderen Menschen zählen deine Siege minus deine Niederlagen, höchstens 2 in jede Richtung, und deine Punkte sind die Summe. Wer am Ende der Saison die meisten hat und drei Gegner oder den Großteil des Feldes getroffen hat, ist Champion.
ties-leads = -# Punkte sind Siege minus Niederlagen gegen jeden Gegner, höchstens 2 in jede Richtung; die Summe ist nie unter 0. Bei Gleichstand zählen { $journal ->
        [1] Level, Ziele und Übertrag
       *[0] die Siege
    }. Ein Champion muss { $people ->
        [one] einen Gegner
       *[other] { $people } Gegner
    } getroffen haben.
tie-stage = nach dem Level
column-met = Gegner
column-final = Finale
journal-leads = **Im direkten Vergleich:** { $leads }
journey-won = 🌌 { $names } { $count ->
        [one] hat
       *[other] haben
    } in **{ $name }** das letzte Level gewonnen!
champion-corrected = Die Ergebnisse von **{ $name }** haben sich seit dem Abschluss geändert. { $champion }
call-champion = { $mention }, Glückwunsch zum Titel in **{ $name }**!
call-dethroned = { $mention }, damit geht der Titel in **{ $name }** verloren.
campaign-box-games = 📦 { $count ->
        [one] Eine Brettspiel-Partie wartet auf Bestätigung und zählt dann noch.
       *[other] { $count } Brettspiel-Partien warten auf Bestätigung und zählen dann noch.
    }
button-box-games = Wartende Partien
ask-close-rivals = Zuerst frage ich { $war ->
        [1] die, die am meisten gegeben haben
       *[0] die nächsten Verfolger des Champions
    }. Sie endet, sobald alle zustimmen, oder nach einer Woche, wenn niemand ablehnt.
refused-share-of-campaigns = Du hast schon { $most } offene Kampagnen gegründet; mehr stehen einem Mitglied auf einem Server nicht zu. Schließ erst eine ab.
help-organise-campaigns = 📅 **Eine Kampagne:** `/kampagne neu` gründet eine von drei Arten, und jede läuft von selbst.
    - **Ein Krieg** (`spiel:Krieg`) passt zu jedem Server: Alle stehen sechs Wochen auf einer Seite, und jede Partie und jedes Rätsel hilft.
    - **Eine Liga** (`spiel:Ascending Empires`) passt zu Rivalen, die eine Tabelle und einen Champion wollen.
    - **Journale** (`spiel:Neutronium Expansion`) passen zu Freunden, die im eigenen Tempo durch die fünf Level wollen.
    📦 **Partien vom echten Tisch:** `/kampagne eintragen` nimmt eine auf, und `/kampagne annullieren` streicht ein Ergebnis.
campaign-is-founded = **{ $name }** ist gegründet. Die Nachricht dazu in diesem Kanal bleibt aktuell; es lohnt sich, sie anzuheften.
campaign-is-founded-elsewhere = **{ $name }** ist gegründet. Wenn ich hier nicht schreiben kann, geht die Nachricht dazu in den Feed oder einen anderen Kanal. `/kampagne stand` zeigt sie überall.
campaign-deleted = Diese Kampagne wurde gelöscht.
campaign-first-members = { $count ->
        [one] Das erste Mitglied ist { $names }.
       *[other] Die { $count } Mitglieder: { $names }
    }
campaign-climbs = 📈 In **{ $name }** { $climbs }.
campaign-climb = steigt **{ $name }** auf Platz { $place }
week-title = ### 📅 Die Woche in { $name }
week-last = ### 🔔 Die letzte Woche von { $name }
week-games = { $games ->
        [0] In der vergangenen Woche endete keine Partie.
        [one] In der vergangenen Woche endete eine Partie.
       *[other] In der vergangenen Woche endeten { $games } Partien.
    }
week-climber = 📈 Am weitesten gestiegen ist **{ $name }**, von Platz { $before } auf { $place }.
week-must-meet = -# Nur rechtzeitig beendete Partien zählen, und wer Champion werden will, muss { $people ->
        [one] eine andere Person
       *[other] { $people } Personen
    } getroffen haben.
call-last-week = { $mention }, für **{ $name }** läuft die letzte Woche.
