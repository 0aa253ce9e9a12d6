command-tournament = turnier
command-tournament-about = Die Turniere des Servers
command-tournament-new = neu
command-tournament-new-about = Ein Turnier ausschreiben
command-tournament-new-name = Wie es heißt
command-tournament-new-rounds = Wie viele Runden alle spielen; ohne Angabe 3
command-tournament-new-table-size = Höchstens so viele Spieler je Tisch; ohne Angabe 4
command-tournament-new-final-table = Ob die Besten danach an einem Finaltisch spielen
command-tournament-join = beitreten
command-tournament-join-about = Sich für ein Turnier anmelden
command-tournament-leave = verlassen
command-tournament-leave-about = Aus einem Turnier aussteigen
command-tournament-start = starten
command-tournament-start-about = Die Anmeldung schließen und Runde 1 beginnen
command-tournament-show = stand
command-tournament-show-about = Den Stand und die laufenden Tische zeigen
command-tournament-replace = ersetzen
command-tournament-replace-about = Den Platz eines Teilnehmers weitergeben
command-tournament-replace-entrant = Wer ausscheidet
command-tournament-replace-substitute = Wer den Platz übernimmt, wenn die Person zustimmt
command-tournament-cancel = absagen
command-tournament-cancel-about = Ein Turnier ohne Champion beenden
option-tournament = turnier
option-tournament-about = Ohne Angabe das laufende
option-rounds = runden
option-table-size = tischgröße
option-final-table = finaltisch
option-entrant = teilnehmer
option-substitute = ersatz
tournament-terms = Ein Turnier in { $game }: { $rounds ->
        [one] eine Runde
       *[other] { $rounds } Runden
    } an Tischen für bis zu { $size }{ $final ->
        [1] , dann ein Finaltisch.
       *[0] .
    }
tournament-how = In jeder Runde setze ich euch nach dem Stand, eröffne einen Thread für euren Tisch und rufe euch dort. Wer fernbleibt, scheidet aus.
ties-tournament = -# Eine Partie bringt den Prozentsatz der Geschlagenen am Tisch, ein Freilos 100. Bei Gleichstand zählen Siege, dann der Punkteschnitt der Gegner, dann das Los.
ties-final = -# Der Finaltisch entscheidet über die ersten Plätze.
tournament-entrants = { $count ->
        [0] Noch hat sich niemand angemeldet.
        [one] **Eine Anmeldung:** { $names }
       *[other] **{ $count } Anmeldungen:** { $names }
    }
tournament-round = Runde { $round } von { $rounds }
tournament-final = Finaltisch
tournament-table = Runde { $round }, Tisch { $table }
tournament-playing = **{ $round }** · { $count ->
        [0] die Tische werden gesetzt
        [one] ein Tisch spielt
       *[other] { $count } Tische spielen
    }
tournament-bye = **{ $name }** hat ein Freilos.
tournament-cancelled = Das Turnier ist abgesagt. Laufende Partien gehen als gewöhnliche weiter.
tournament-stuck = ⚠️ Ich kann die Tische von **{ $name }** nicht eröffnen und versuche es eine Woche lang weiter, dann wird es abgesagt. `/server prüfen` findet den Grund. Die Leitung kann auch mit `/turnier starten` in einem anderen Textkanal weitermachen, oder `/server kanal` legt einen fest.
tournament-joined = Du bist für **{ $name }** angemeldet; das { $count ->
        [one] ist die erste Anmeldung
       *[other] sind jetzt { $count } Anmeldungen
    }. Ich rufe dich an deinen Tisch.
tournament-left = Du bist aus **{ $name }** ausgestiegen. Mit `/turnier beitreten` bist du ab der nächsten Runde wieder dabei.
tournament-begun = **{ $name }** hat begonnen. Ich eröffne die Tische und leite von nun an jede Runde.
call-seated = { $mention }, hier wird im Turnier gespielt.
note-tournament-goes-on = Das Turnier wartet auf diesen Tisch, darum geht die Partie weiter.
ask-leave-tournament = Aus **{ $name }** aussteigen? Du gibst damit deine laufende Partie darin auf; das lässt sich nicht zurücknehmen.
ask-cancel-tournament = **{ $name }** absagen? Es gibt keinen Champion, und laufende Partien gehen als gewöhnliche weiter. Das lässt sich nicht zurücknehmen.
ask-replace-entrant = Den Platz von **{ $old }** an **{ $new }** weitergeben, samt einem Platz an einem laufenden Tisch? Punkte bleiben bei dem, der sie geholt hat.
rule-which = Über welchen Tisch willst du entscheiden?
rule-how = Wie wird **{ $table }** gewertet?
rule-scores = Nach dem jetzigen Punktestand
rule-winner = { $name } gewinnt, die anderen liegen gleichauf
rule-nobody = Niemand bekommt Punkte
ask-rule = **{ $table }:** { $verdict }? { $running ->
        [1] Die Partie endet damit endgültig.
       *[0] Das ersetzt die Punkte des Tisches; schon gesetzte Runden bleiben.
    } Die Entscheidung wird bekannt gegeben.
rule-made = ⚖️ Über { $table } von **{ $name }** wurde entschieden. Punkte: { $points }.
button-entrants = Wer ist dabei?
button-my-table = Mein Tisch
button-tournament = Stand des Turniers
button-rule = Über einen Tisch entscheiden
button-confirm-ruling = So entscheiden
button-cancel-tournament = Turnier absagen
button-replace-entrant = Teilnehmer ersetzen
refused-no-tournament = Auf diesem Server gibt es noch kein Turnier. `/turnier neu` schreibt eines aus.
refused-no-such-tournament = Ein Turnier dieses Namens gibt es hier nicht. Wähle eines aus der Liste.
refused-which-tournament = Es laufen mehrere Turniere. Wähle eines mit der Option `turnier`.
refused-too-many-tournaments = Dieser Server hat schon { $most } Turniere, die nicht vorbei sind.
refused-tournament-needs-a-clock = Ein Turnier braucht eine Zuguhr, damit niemand eine Runde aufhalten kann.
refused-tournament-not-solo = Ein Turnier lässt sich nicht solo spielen.
refused-tournament-table-size = An einem Tisch dieses Spiels sitzen { $fewest } bis { $most }.
refused-tournament-needs-threads = Die Tische eines Turniers sind Threads. Schreib es in einem Textkanal aus, oder bestimme mit `/server kanal` einen Kanal.
refused-tournament-over = „{ $name }“ ist vorbei.
refused-tournament-started = „{ $name }“ hat schon begonnen.
refused-tournament-full = Das Turnier ist mit { $most } Teilnehmern voll.
refused-too-few-entrants = Ein Turnier braucht { $fewest } Teilnehmer, und dieses hat { $entered }.
refused-organiser-only = Das kann nur die Leitung des Turniers oder jemand mit „Server verwalten“.
refused-already-entered = Du bist für „{ $name }“ schon angemeldet.
refused-not-entered = Du nimmst an „{ $name }“ nicht teil.
refused-not-an-entrant = Diese Person nimmt an „{ $name }“ nicht teil.
refused-substitute-entered = **{ $player }** hat in diesem Turnier schon einen eigenen Platz.
refused-fixed-by-tournament = Das Turnier legt diese Einstellung für alle seine Tische fest.
tournament-unstuck = **{ $name }** konnte eine Weile keine Tische eröffnen und geht weiter.
tournament-roll-call = 🏆 **{ $name }** wird live gespielt. Es beginnt, sobald alle da sind, spätestens aber am { $time }.
tournament-roll-call-over = { $begun ->
        [1] Der Aufruf zu **{ $name }** ist vorbei.
       *[0] **{ $name }** hat zu wenige Anmeldungen, um zu beginnen. Die Leitung kann es erneut starten.
    }
tournament-called = Die Uhr von **{ $name }** zählt in Minuten, darum habe ich alle gerufen, die nicht da sind. Es beginnt, sobald sie da sind, oder in einem Tag. Mit „Server verwalten“ beginnt es ein zweites **Starten** sofort.
tournament-ready = Für die nächste Stunde giltst du als bereit für **{ $name }**. Ich rufe dich an deinen Tisch.
call-ready = { $mention }, bereit für **{ $name }**?
call-bye = { $mention }, du setzt in dieser Runde von **{ $name }** aus und bekommst ihre 100 Punkte.
call-ruling = { $mention }, eine Entscheidung in **{ $name }** betrifft den eigenen Tisch.
call-cancelled = { $mention }, **{ $name }** ist abgesagt.
call-stuck = { $mention }, **{ $name }** braucht einen Kanal für seine Tische.
call-dropped-out = { $mention }, ohne Lebenszeichen ist die Teilnahme an **{ $name }** beendet. `/turnier beitreten` gilt ab der nächsten Runde wieder.
refused-share-of-tournaments = Du leitest schon { $most } Turniere, die nicht vorbei sind; mehr stehen einem Mitglied auf einem Server nicht zu.
help-organise-tournaments = 🏆 **Ein Turnier:** `/turnier neu`, mit Startzeit oder einem Druck auf **Starten**. Ich setze jede Runde und küre den Champion.
option-starts = beginn
command-tournament-new-starts = Wann es von selbst beginnt, etwa Samstag 19:00 oder 31.3.2027 19:00, in deiner Zeitzone
tournament-starts = ⏰ Es beginnt von selbst am { $time }, also { $left }.
tournament-start-past = { $status ->
        [open] Es beginnt nicht mehr zur angekündigten Zeit. `/turnier stand` zeigt, wie es steht.
        [cancelled] Es ist abgesagt.
       *[begun] Es hat begonnen. `/turnier stand` zeigt die Tische.
    }
tournament-lacks = { $count ->
        [one] Es fehlt noch eine Anmeldung.
       *[other] Es fehlen noch { $count } Anmeldungen.
    }
call-soon = { $mention }, **{ $name }** beginnt bald. Wer nicht kann, meldet sich bitte jetzt ab.
call-postponed = { $mention }, **{ $name }** hatte zu wenige Anmeldungen, um pünktlich zu beginnen. Die Leitung kann es später mit `/turnier starten` beginnen.
refused-start-time = Ich erkenne nicht, welchen Tag und welche Uhrzeit „{ $text }“ meint. Schreibe etwa `19:00`, `Samstag 19 Uhr`, `31.3. 19:00` oder `2027-03-31 19:00`.
refused-start-time-range = Ein Turnier muss im kommenden Jahr beginnen, und „{ $text }“ liegt in deiner Zeitzone, { $zone }, nicht darin. `/ich` ändert die Zone.
refused-tournament-is-planned = „{ $name }“ beginnt von selbst zu der Zeit, für die sich alle angemeldet haben. Früher geht es nur mit „Server verwalten“.
