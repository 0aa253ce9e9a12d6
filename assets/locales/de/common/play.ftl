command-play = spielen
command-play-about = Einen Tisch finden, für jetzt oder für einen Zug am Tag
play-which-game = ### Welches Spiel, und in welchem Tempo?
play-which-pace = ### { $game }: in welchem Tempo?
play-paces = **Jetzt** heißt am Stück, mit { $now } je Zug. Bei **Ein Zug am Tag** hast du { $daily } Zeit und bekommst einen Ping, wenn du dran bist.
pace-now = Jetzt
pace-daily = Ein Zug am Tag
play-waiting = ### { $count ->
        [one] Ein Tisch sucht
       *[other] Diese Tische suchen
    } Mitspieler
play-already = Du wartest schon in { $channel } auf Mitspieler.
play-opened = Die Partie beginnt von selbst, sobald alle Plätze besetzt sind, und du bekommst einen Ping. Kommen noch mehr? Dann stell jetzt mehr Plätze ein.
play-joined = Du hast einen Platz. Dein Tisch ist in { $channel }.
button-join-host = Beitreten: { $name }
button-open-new = Neue Lobby eröffnen
listing-pace = { $pace ->
        [now] Jetzt, { $clock } je Zug
        [daily] Ein Zug am Tag, { $clock } je Zug
       *[any] Jedes Tempo, ohne Uhr
    }
listing-free = { $free ->
        [one] **1 Platz frei**
       *[other] **{ $free } Plätze frei**
    }
refused-table-hidden = Dieser Tisch ist in einem Kanal, den du nicht sehen kannst, oder in einem privaten Thread.
refused-seats-assigned = Die Plätze an diesem Tisch sind zugeteilt, daher kann niemand beitreten.

alerts-menu = 🔔 Sag mir bei neuen Lobbys Bescheid
alerts-item = Neue Lobbys: { $game }
alerts-on = -# 🔔 Von neuen Lobbys erfährst du höchstens einmal pro Stunde und nie in deiner Ruhezeit.
alerts-muted = -# 🔕 Um von neuen Lobbys zu erfahren, schalte mit `/ich` deine Pings ein.

setting-seats = Plätze
setting-seats-about = Die Partie beginnt von selbst, sobald so viele am Tisch sitzen.
setting-seats-any = Offen, der Gastgeber startet
setting-seats-2 = 2
setting-seats-3 = 3
setting-seats-4 = 4
setting-seats-5 = 5
setting-seats-6 = 6
refused-seats-beyond = Mit diesen Einstellungen hat der Tisch höchstens { $most ->
        [one] einen Platz
       *[other] { $most } Plätze
    }.
lobby-starts-when-full = Es geht von selbst los, sobald noch { $free ->
        [one] ein Platz besetzt ist.
       *[other] { $free } Plätze besetzt sind.
    }
lobby-asked = noch da?
lobby-checking = ⏳ Wer mit „noch da?“ markiert ist und nicht **Ich bin da** drückt, verliert { $time } den Platz.
button-here = Ich bin da
button-fill = Mit Computern auffüllen

call-new-lobby = { $mention }, ein neuer Tisch { $game } sucht Mitspieler.
call-computers = { $mention }, in der Lobby sind noch Plätze frei. Computer können sie übernehmen, oder das Warten geht weiter.
call-still-there = { $mention }, der Tisch ist voll. Noch da? Ohne baldige Antwort geht der Platz an jemand anderen.
call-dropped = { $mention }, es kam keine Antwort, daher ist der Platz wieder frei. `/spielen` findet einen anderen Tisch.
call-started = { $mention }, der Tisch ist voll, und die Partie hat begonnen.
call-expired = { $mention }, hier hat sich lange nichts getan, daher ist die Lobby geschlossen. `/spielen` findet einen anderen Tisch.
too-late = { $why ->
        [table-full] Dieser Tisch ist voll.
        [already-started] Diese Partie läuft schon.
       *[game-over] Dieser Tisch ist geschlossen.
    } Ich kann dir einen ähnlichen Tisch suchen oder einen eröffnen.
button-another-table = Tisch für mich suchen
