## Why something could not be posted

obstacle-permissions = Mir fehlt: { $permissions }. Die Serververwaltung kann das in den Kanaleinstellungen erlauben.
obstacle-private-thread = Ich bin nicht Mitglied dieses privaten Threads. Erwähne mich darin, um mich hinzuzufügen.
obstacle-locked-thread = Dieser Thread ist gesperrt. Die Moderation kann ihn entsperren.
obstacle-unknown = Discord lehnt meine Nachrichten ab. Den Grund findet die Serververwaltung mit `/server prüfen`.
board-refused = ⚠️ Ich kann das Brett in { $channel } nicht senden. { $obstacle }
board-refused-play-on = Du kannst mit dieser Kopie weiterspielen oder die Partie mit `/spiel fortsetzen` in einen anderen Kanal holen.
board-refused-lobby = Diese Kopie siehst nur du. Die Lobby erscheint dort, sobald ich senden kann, und `/spiel beenden` schließt sie.
board-failed = ⚠️ Das ist gespeichert, aber ich konnte das Brett in { $channel } nicht erneuern. Ich versuche es weiter.
board-pending = Das ist gespeichert. Das Brett braucht länger als sonst und folgt noch.
announcement-refused = ⚠️ Das siehst nur du, denn ich konnte es nicht senden. { $obstacle }
request-refused = ⚠️ Discord hat das abgelehnt. { $obstacle }
attachment-refused = ⚠️ Discord hat meinen Anhang hier abgelehnt. `/brett text:True` zeigt ein Brett in Worten.

## /server check

command-server-check = prüfen
command-server-check-about = In diesem Kanal alles ausprobieren, was eine Partie braucht, und sehen, was fehlt
check-title = **Prüfung dieses Kanals**
check-post = Senden
check-post-without = Bis dahin kann hier niemand spielen.
check-attach = Bilder anhängen
check-attach-without = Bis dahin erscheinen Bretter in Worten.
check-embed = Einbetten
check-embed-without = Bis dahin nehmen Animationen dem Brett den Platz.
check-edit = Bearbeiten
check-edit-without = Bis dahin können Bretter der Partie nicht folgen.
check-thread = Einen Thread eröffnen und darin senden
check-thread-without = Bis dahin braucht jede Partie einen eigenen Kanal.
check-clear = Aufräumen
check-clear-without = Bis dahin bleiben alte Bretter im Kanal.
check-ping = Dich anpingen
check-ping-without = Bis dahin wird niemand zu seinem Zug gerufen.
check-no-thread = ➖ Einen Thread eröffnen: nicht versucht, denn das geht nur in einem Textkanal.
check-thread-stays = -# Den Test-Thread { $thread } musst du selbst löschen, denn das verlangt „Threads verwalten“, was Partien nicht brauchen.
check-button-waits = ⏳ Knöpfe: Drücke in meinem Ping auf **Prüfung abschließen**. Blieb der Ping stumm, sieh in deine Benachrichtigungseinstellungen für diesen Server.
check-button-works = ✅ Knöpfe funktionieren, und mein Ping ist weggeräumt. Damit ist die Prüfung abgeschlossen.
check-again = Tippe danach noch einmal `/server prüfen`.
check-grant = Mir fehlt: { $permissions }. Erlaube das in den Kanaleinstellungen.
check-uploads-limited = Discord hat Uploads auf diesem Server eingeschränkt. Das kann nur Discord aufheben.
check-automod = AutoMod hat meine Nachricht blockiert. Nimm meine Rolle von den AutoMod-Regeln des Servers aus.
check-refused = Discord hat es mit Code { $code } abgelehnt. Prüfe meine Rolle, die Berechtigungen dieses Kanals und ob ich im Timeout bin.
check-unreachable = Discord hat es nicht angenommen ({ $error }). Versuche es in einer Minute noch einmal, und prüfe sonst das Netzwerk des Hosts.
check-message = Das ist ein Test. Er verschwindet von selbst.
check-message-edited = Das ist ein bearbeiteter Test. Er verschwindet von selbst.
check-thread-name = Starwarden-Prüfung
check-ping-message = { $mention } so rufe ich zum Zug. Drücke den Knopf, um die Prüfung abzuschließen.
button-finish-check = Prüfung abschließen
