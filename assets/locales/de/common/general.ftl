list-and = { $others } und { $last }
none-chosen = Keine
former-player = Ehemaliger Spieler
computer-name = { $name } (KI)
stand-in-name = KI für { $name }
former-computer = Ein Computer
somebody-else = jemand anderem
menu-more = Weitere Auswahl ({ $page } von { $pages })

skill-easy = Leicht
skill-normal = Normal
skill-hard = Schwer
skill-expert = Experte

status-lobby = Lobby
status-running = läuft
status-paused = pausiert
status-finished = beendet
status-abandoned = abgebrochen

button-cancel = Abbrechen
button-done = Fertig
button-next-page = Weiter ({ $page }/{ $pages })

permission-view-channel = Kanal ansehen
permission-send-messages = Nachrichten senden
permission-send-messages-in-threads = Nachrichten in Threads senden
permission-create-public-threads = Öffentliche Threads erstellen
permission-connect = Verbinden
permission-embed-links = Links einbetten
permission-attach-files = Dateien anhängen

## Wenn etwas schiefgeht

too-fast = So schnell komme ich nicht mit. Warte ein paar Sekunden und versuch es noch einmal.
went-wrong = Bei mir ist etwas schiefgegangen; Näheres steht im Protokoll des Betreibers. `/brett` zeigt den Stand der Partie.
not-saved = Das konnte ich nicht speichern, darum hat sich nichts geändert. Versuch es noch einmal. Bleibt es dabei, sag dem Betreiber des Bots, dass die Festplatte voll oder die Datenbank gesperrt sein könnte.
stuck = Bei mir ist etwas schiefgegangen, darum hängt diese Partie. Kein Zug ist verloren, ich versuche es weiter, und Näheres steht im Protokoll des Betreibers. `/spiel beenden` gibt den Kanal frei.
damaged = Der Spielstand dieser Partie ist beschädigt, sie kann nicht weitergehen. `/spiel beenden` gibt den Kanal frei.

refused-stale = Die Partie ist inzwischen weiter, darum hat sich nichts geändert. So steht sie jetzt:
refused-outdated = Diese Schaltfläche ist veraltet, darum hat sich nichts geändert.
refused-command-changed = Dieser Befehl hat sich geändert. Gib ihn neu ein; hilft das nicht, starte Discord neu.
refused-missing-permission = Mir fehlt hier eine Berechtigung: { $permissions }. Bitte die Serververwaltung darum, oder nimm einen anderen Kanal.
refused-managers-only = Dafür brauchst du die Berechtigung „Server verwalten“.
refused-no-game-here = Hier läuft keine Partie. `/spiel neu` eröffnet eine, `/spiel liste` zeigt die übrigen.
refused-no-such-game = Diese Partie gibt es auf dem Server nicht. `/spiel liste` zeigt alle.
refused-not-started = Die Partie hat noch nicht begonnen. Der Gastgeber startet sie in der Lobby.
refused-already-started = Die Partie läuft schon. Mit `/spiel ersetzen` lässt sich ein Platz übergeben.
refused-paused = Die Partie ist pausiert. Wer mitspielt, kann sie mit `/spiel fortsetzen` wieder aufnehmen.
refused-game-over = Diese Partie ist vorbei. `/spiel neu` eröffnet die nächste.
refused-not-seated = Du hast in dieser Partie keinen Platz.
refused-players-only = Diese Partie können nur ihre Spieler oder jemand mit „Server verwalten“ beenden, solange einer von ihnen auf dem Server ist.
refused-not-a-player = Diese Person spielt hier nicht mit.
refused-not-in-this-game = Diesen Befehl (`/{ $command }`) kennt dieses Spiel nicht. `/zug` listet deine Züge auf.
refused-not-a-move = Das ist gerade keiner deiner Züge. Wähle einen aus der Liste, die `/zug` anbietet.
refused-nothing-to-decide = Du hast gerade nichts zu entscheiden: Der Tisch wartet auf { $seat }.
refused-guests-keep-out = Gäste dürfen nicht handeln.
discord-unreachable = Discord hat mir nicht geantwortet, darum hat sich nichts geändert. Versuch es gleich noch einmal.
