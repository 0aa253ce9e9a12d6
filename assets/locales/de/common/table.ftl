## Das Brett

board-paused = ⏸️ Die Partie ist pausiert. Wer mitspielt, kann sie fortsetzen, heute oder an einem anderen Tag.
board-final = Die Schlussstellung.
board-alone = -# Die anderen haben aufgegeben. Spiel weiter oder hör hier auf.
board-clock = ⏱️ Die Uhr läuft { $time } ab.
board-reposted = Hier ist das Brett.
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
button-end-vote = Die anderen fragen
button-end-close = Lobby schließen
button-end-win = Hier aufhören
button-end-end = Partie beenden
button-replace = Platz übergeben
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
call-reminder = { $count ->
        [one] { $mention }, der Tisch wartet noch auf dich.
       *[other] { $mention }, der Tisch wartet noch auf euch.
    }
call-break = { $mention }, das Level ist vorbei. Wer mitspielt, kann das nächste beginnen.
call-agree = { $count ->
        [one] { $mention }, die Partie beginnt erst, wenn du den Einstellungen zustimmst.
       *[other] { $mention }, die Partie beginnt erst, wenn ihr den Einstellungen zustimmt.
    }
call-end-vote = { $count ->
        [one] { $mention }, jemand möchte diese Partie beenden. Ohne deine Zustimmung geht sie weiter.
       *[other] { $mention }, jemand möchte diese Partie beenden. Ohne eure Zustimmung geht sie weiter.
    }
call-unattended = { $mention }, der Tisch wartet auf jemanden, der fort ist oder schweigt. `/spiel ersetzen` übergibt den Platz.
call-joined = { $mention }, jemand ist deiner Lobby beigetreten.
call-host = { $mention }, der Gastgeber ist gegangen, die Lobby gehört jetzt dir.
call-invited = { $count ->
        [one] { $mention }, du bist zur nächsten Partie eingeladen.
       *[other] { $mention }, ihr seid zur nächsten Partie eingeladen.
    }
call-idle = { $mention }, diese Lobby wartet seit einem Tag. Wer mitspielt, kann sie jetzt starten.
call-removed = { $mention }, du wurdest aus dieser Lobby entfernt.
call-closed = { $mention }, diese Lobby wurde geschlossen.
call-paused = { $mention }, diese Partie ist pausiert. `/spiel fortsetzen` nimmt sie wieder auf.
call-absent = { $mention }, der Computer hält jetzt deinen Platz. Bist du am Ende der Partie nicht zurück, wirst du Letzter.
call-excused = { $mention }, der Computer hält deinen Platz, bis du zurück bist. Du warst nicht rechtzeitig zu erreichen, darum hat dich das nicht deinen Rang gekostet.
call-replaced = { $mention }, dein Platz wurde übergeben.
call-alone = { $mention }, die anderen haben aufgegeben. Du kannst gegen den Computer weiterspielen oder hier aufhören.
call-over = { $mention }, diese Partie ist vorbei.

## Was einem Tisch widerfährt

note-start = -# Fingerabdruck der Würfel, später für `/spiel prüfen`: { $fingerprint }
note-undo = ↩️ { $player } nimmt einen Zug zurück.
note-paused = { $player } pausiert die Partie.
note-resumed = { $player } setzt die Partie fort.
note-lost-channel = Die Partie wurde pausiert, weil ihr Kanal nicht erreichbar war.
note-timed-out = ⏱️ Für { $player } ist die Zeit um; der Computer spielt den Zug zu Ende.
note-absent = ⏱️ { $player } hat dreimal die Uhr verpasst. Der Computer übernimmt bis zur Rückkehr.
note-everyone-absent = ⏱️ Niemand ist am Tisch, darum pausiert die Partie.
note-away = { $player } ist abwesend und lässt den Computer spielen.
note-back = { $player } ist zurück.
note-departed = { $player } hat den Server verlassen, und der Computer hält den Platz. Wer mitspielt, kann ihn mit `/spiel ersetzen` übergeben.
note-all-departed = { $player } hat den Server verlassen, und niemand vom Tisch ist mehr da. Jeder kann die Partie mit `/spiel beenden` beenden.
note-seat-offered = Der Platz von { $player } wird { $person } angeboten.
note-seat-declined = Das Angebot, den Platz von { $player } zu übernehmen, wurde abgelehnt.
note-seat-withdrawn = Der Platz von { $player } wird nicht mehr angeboten.
note-replaced = { $player } übernimmt von { $previous }.
note-changed = { $person } stellt **{ $setting }** auf **{ $value }**.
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
end-asked = Die Partie endet, sobald alle anderen zustimmen. Mit einem Zug ziehst du deinen Wunsch zurück.
seat-offered = Der Platz ist angeboten. Er wechselt, sobald er angenommen wird. Bis dahin kannst du das Angebot am Brett unter **Mehr** zurückziehen.
seat-passed = Der Platz ist neu besetzt, mit allem, was dazugehört.
ask-resign = Diese Partie aufgeben? Du stehst dann hinter allen, die bleiben, und { $ends ->
        [1] die Partie endet sofort.
       *[0] ein Computer spielt für dich weiter.
    } Das lässt sich nicht zurücknehmen.
ask-end-vote = Um das Ende der Partie bitten? Sie endet, sobald alle anderen zustimmen; dein nächster Zug nimmt den Wunsch zurück.
ask-end-close = Diese Lobby für alle darin schließen?
ask-end-win = Diese Partie jetzt beenden? Nur ein Platz wurde nicht aufgegeben, und er gewinnt durch Aufgabe. Das lässt sich nicht zurücknehmen.
ask-end-end = Diese Partie jetzt ohne Sieger beenden? Niemand sonst wird noch gefragt, und es lässt sich nicht zurücknehmen.
ask-end-some-left = In der Wertung steht, wer einen Platz aufgegeben hat, hinter denen, die geblieben sind.
ask-end-journals = Alle Journale bleiben, wie sie sind.
ask-end-damaged = Der Spielstand dieser Partie ist beschädigt, sie kann nicht weitergehen. Endgültig beenden?
ask-replace-computer = Den Platz von { $player } einem Computer ({ $skill }) geben?
ask-replace-person = { $own ->
        [1] Den Platz von { $player } übernehmen?
       *[0] Den Platz von { $player } an **{ $person }** weitergeben? Er wechselt, sobald das Angebot angenommen wird.
    } Wer einspringt, wird nicht gewertet.
ask-replace-ranks-last = { $player } steht dann hinter allen, die bleiben, auch nach einer Rückkehr auf den Platz.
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
refused-no-such-seat = Welcher Platz? Wähle einen aus der Liste der Option `platz`; ein aufgegebener Platz lässt sich nicht übergeben.
refused-may-not-replace = Das entscheidet { $seat }, solange keine Uhr verpasst ist, der Tisch noch keine Woche wartet und der Server nicht verlassen ist. Mit „Server verwalten“ geht es jederzeit.
refused-seat-changed = Dieser Platz hat inzwischen gewechselt, darum hat sich nichts geändert.
refused-not-on-server = Diese Person ist nicht auf diesem Server.
refused-everyone-absent = Alle Spieler fehlen, darum muss einer von ihnen die Partie fortsetzen.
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
closing-journals = Das Level wurde nicht ausgespielt, darum bleiben alle Journale, wie sie sind.
closing-rating = Wertung { $rating } ({ $change })
closing-tutorial = 💡 Jetzt kennst du die Grundlagen. `/spiel neu` eröffnet eine volle Partie mit Freunden, und `/regeln` erklärt den Rest.
ending-resigned = Die Partie endet durch Aufgabe.
button-rematch = Revanche
button-next-stage = Weiter zu { $stage }
button-replay = Rückblick
button-campaign = Stand der Kampagne
button-whole-series = Zurück zur Karte
chart-title = Der Verlauf der Partie
chart-turns = Zug
chart-alt = Ein Diagramm der Punktestände über { $turns ->
        [one] einen Zug
       *[other] { $turns } Züge
    }. Am Ende: { $scores }.
board-moved = ➡️ Diese Partie ist nach { $channel } umgezogen.
board-clock-waits = ⏱️ Die Uhr wartet, bis { $player } wieder am Tisch ist.
board-pause-ends = Sie geht { $time } von selbst weiter.
button-pause-too = Der Pause zustimmen
button-agree-to = Ja zu { $setting }: { $value }
call-wish = { $mention }, jemand bittet um eine Änderung, der alle zustimmen müssen. Am Brett gibt es einen Knopf dafür; ziehst du einfach, bleibt alles, wie es ist.
call-claimed = { $mention }, die anderen möchten deinen Platz übergeben. Er bleibt deiner, wenn du zurück bist, bevor du dreimal die Uhr verpasst hast.
call-resumed = { $mention }, diese Partie geht weiter.
call-moved = { $mention }, die Partie ist hierher umgezogen.
call-changed = { $mention }, eine Einstellung dieser Partie hat sich geändert.
call-out-of-sight = { $mention }, diese Partie ist pausiert, weil jemand vom Tisch ihren Kanal nicht lesen kann. `/spiel fortsetzen` nimmt sie in einem Kanal auf, den alle lesen können.
note-moved = { $player } verlegt die Partie in einen anderen Kanal.
note-excused = ⏱️ Für { $player } ist die Zeit wieder um, während der Ruhezeit. Der Computer übernimmt bis zur Rückkehr.
note-out-of-sight = { $player } kann diesen Kanal nicht lesen, darum pausiert die Partie.
note-cannot-see = { $player } kann diesen Kanal nicht lesen. Der Computer übernimmt bis zur Rückkehr.
note-seat-claimed = Der Platz von { $player } wird übergeben, falls er verwaist bleibt.
note-proposed = { $person } möchte **{ $setting }** auf **{ $value }** stellen. Das geschieht, sobald alle zustimmen.
note-wants-to-pause = { $player } möchte wieder pausieren. Die Partie pausiert, sobald alle zustimmen.
note-new-seed = -# Die Partie stammt aus einer Sicherung, darum wird alles noch Verdeckte mit neuen Würfeln neu verteilt. Ihr Fingerabdruck: { $fingerprint }
pause-asked = Deine eigene Pausenzeit in dieser Partie ist aufgebraucht, darum pausiert sie erst, wenn die anderen zustimmen.
seat-claimed = Das ist vorgemerkt, und die Person erfährt es. Der Platz wechselt von selbst, sobald sie dreimal die Uhr verpasst hat, es sei denn, sie ist vorher zurück.
ask-replace-later = Das gilt erst, wenn { $player } gerufen wurde und dreimal die Uhr verpasst hat.
refused-out-of-sight = { $seat } kann diesen Kanal nicht lesen, darum kann die Partie hier nicht weitergehen. Nimm `/spiel fortsetzen` in einem Kanal, den alle vom Tisch lesen können.
refused-pauses-used-up = Andere Tische warten auf diesen, und deine Pausenzeit ist aufgebraucht.
closing-left = { $how ->
        [resigned] aufgegeben
        [replaced] Platz abgegeben
       *[other] am Ende nicht zurück
    }
closing-substitute = eingesprungen, zählt darum in keiner Statistik
closing-walkover = Die Partie endet ohne Ergebnis, denn wer aufgegeben hat, hatte noch nicht gezogen.
closing-voided = 🚫 Das Ergebnis dieser Partie wurde annulliert und zählt nicht.
note-outage = Ich war eine Weile fort, darum wartet die Uhr, bis alle wieder da sind.
button-open-roll = Würfeln
refused-roll-at-a-table = In diesem Kanal gibt es jetzt eine Partie, und ein Wurf sähe hier wie ein Zug aus. Nimm `/würfeln` in einem anderen Kanal.
refused-hint-after-the-game = Diese Partie ist vorbei. `/spiel analyse` zeigt, was besser gewesen wäre.
