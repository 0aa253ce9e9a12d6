## Das Brett

board-paused = ⏸️ Die Partie ist pausiert. Wer mitspielt, kann sie fortsetzen, heute oder an einem anderen Tag.
board-final = Die Schlussstellung.
board-clock = ⏱️ Die Uhr läuft { $time } ab.
board-away = -# Der Computer vertritt { $players }.
board-reposted = Hier ist das Brett.
board-blocked = ⚠️ Ich kann das Brett hier nicht senden, denn mir fehlt: { $permissions }. Du kannst mit dieser Kopie weiterspielen oder die Partie mit `/spiel fortsetzen` in einen anderen Kanal holen.
move-made = Erledigt.
hint = 💡 **{ $move }**
    { $reason }
lesson = 💡 { $text }
act-which = Deine Züge:
act-choose = Wähle einen Zug
log-title = ### Was bisher geschah
more-title = Was möchtest du tun?

button-hint = Tipp
button-more = Mehr
button-board = Brett zeigen
button-rules = Regeln
button-log = Verlauf
button-in-words = Brett in Worten
button-undo = Zurücknehmen
button-orders = Daueraufträge
button-pause = Pause
button-resume = Fortsetzen
button-rest = Ein andermal weiter
button-resign = Aufgeben
button-end = Partie beenden
button-end-too = Auch beenden
button-back = Bin zurück
button-take-seat = Platz übernehmen
button-decline-seat = Platz ablehnen
button-withdraw-seat = Platzangebot zurückziehen
button-earlier = Früher
button-latest = Neueste

## Aufrufe

call-turn = { $mention }, du bist dran.
call-offer = { $mention }, du hast ein Angebot.
call-seat = { $mention }, ein Platz in dieser Partie gehört dir, wenn du magst.
call-clock = { $mention }, deine Uhr läuft bald ab.
call-reminder = { $mention }, der Tisch wartet noch auf dich.

## Was einem Tisch widerfährt

note-start = -# Fingerabdruck der Würfel, später für `/spiel prüfen`: { $fingerprint }
note-undo = ↩️ { $player } nimmt einen Zug zurück.
note-paused = { $player } pausiert die Partie.
note-resumed = { $player } setzt die Partie fort.
note-lost-channel = Die Partie wurde pausiert, weil ihr Kanal nicht erreichbar war.
note-timed-out = ⏱️ Für { $player } ist die Zeit um; der Computer spielt den Zug zu Ende.
note-absent = ⏱️ Für { $player } ist die Zeit wieder um. Der Computer übernimmt bis zur Rückkehr.
note-everyone-absent = ⏱️ Niemand ist am Tisch, darum pausiert die Partie.
note-away = { $player } ist abwesend und lässt den Computer spielen.
note-back = { $player } ist zurück.
note-departed = { $player } hat den Server verlassen. Wer mitspielt, kann den Platz mit `/spiel ersetzen` übergeben.
note-seat-offered = Der Platz von { $player } wird jemand anderem angeboten.
note-seat-declined = Das Angebot, den Platz von { $player } zu übernehmen, wurde abgelehnt.
note-seat-withdrawn = Der Platz von { $player } wird nicht mehr angeboten.
note-replaced = { $player } übernimmt den Platz.
note-resigned = 🏳️ { $player } gibt auf.
note-wants-to-end = { $player } möchte die Partie beenden. Sie endet, sobald alle zustimmen.
note-changed-clock = Die Zuguhr wurde umgestellt.
note-changed-hints = Die Einstellung für Tipps wurde geändert.
note-changed-language = Die Sprache des Tisches wurde geändert.

## Einen Tisch führen

undone = Dein Zug ist zurückgenommen.
resumed = Die Partie geht hier weiter.
resigned = Du hast aufgegeben.
ended = Die Partie ist beendet.
end-asked = Die Partie endet, sobald auch alle anderen `/spiel beenden` benutzt haben. Mit einem Zug ziehst du deinen Wunsch zurück.
seat-offered = Der Platz ist angeboten. Er wechselt, sobald er angenommen wird. Bis dahin kannst du das Angebot am Brett unter **Mehr** zurückziehen.
seat-passed = Der Platz ist neu besetzt, mit allem, was dazugehört.
ask-resign = Diese Partie aufgeben? Das zählt als letzter Platz, und ein Computer spielt für dich weiter.
ask-end = Diese Partie ohne Ergebnis beenden? Alle müssen zustimmen.
orders-title = ### Daueraufträge
    Nur du kennst sie, und sie gelten auch an deinem nächsten Tisch.

setting-away = Spiel für mich
setting-away-about = Solange du weg bist, macht der Computer all deine Züge.
setting-away-no = Nein, ich bin da
setting-away-yes = Ja, ich bin weg

refused-nothing-to-undo = Du hast keinen Zug, den du zurücknehmen kannst. Hinter einen Wurf, einen Schnipser, etwas Aufgedecktes oder eine fremde Entscheidung geht es nie zurück.
refused-undo-under-offer = Ein Angebot, das seitdem gemacht wurde, hängt von diesem Zug ab; er muss stehen bleiben.
refused-not-paused = Die Partie läuft hier schon. `/brett` zeigt sie.
refused-resume-which = Welche Partie? Wähle eine deiner Partien mit der Option `tisch`.
refused-not-away = Der Computer vertritt dich gerade nicht.
refused-no-such-seat = Welcher Platz? Wähle einen aus der Liste der Option `platz`; ein aufgegebener Platz lässt sich nicht übergeben.
refused-may-not-replace = Das entscheidet { $seat }, solange weder die Uhr abgelaufen noch der Server verlassen ist. Mit „Server verwalten“ geht es jederzeit.
refused-held-another-seat = Niemand kann in einer Partie einen zweiten Platz einnehmen, denn man kennt die Geheimnisse des ersten.
refused-seat-is-theirs = Dieser Platz gehört der Person schon.
refused-no-seat-offered = Dieser Platz wird nicht dir angeboten.
refused-seat-not-on-offer = Dieser Platz wird nicht mehr angeboten.
refused-person-or-computer = Nenne entweder eine Person, die kein Bot ist, oder die Stärke eines Computers.
refused-last-person = Dann säßen nur noch Computer am Tisch. Nimm stattdessen `/spiel beenden` oder `/spiel aufgeben`.
refused-hints-off = Dieser Tisch spielt ohne Tipps.

## Das Ende

closing-title = ## Spielende
closing-lobby = Diese Lobby ist geschlossen.
closing-abandoned = Die Partie wurde ohne Ergebnis beendet.
closing-resigned = aufgegeben
closing-rating = Wertung { $rating } ({ $change })
closing-tutorial = 💡 Jetzt kennst du die Grundlagen. `/spiel neu` eröffnet eine volle Partie mit Freunden, und `/regeln` erklärt den Rest.
closing-seed = -# Die Würfel stammen aus diesem Startwert, den `/spiel prüfen` nachrechnet: { $seed }
ending-resigned = Die Partie endet durch Aufgabe.
button-rematch = Revanche
button-next-stage = Weiter zu { $stage }
button-replay = Rückblick
button-standings = Stand der Kampagne
chart-title = Der Verlauf der Partie
chart-turns = Zug
chart-alt = Ein Diagramm der Punktestände über { $turns ->
        [one] einen Zug
       *[other] { $turns } Züge
    }. Am Ende: { $scores }.
