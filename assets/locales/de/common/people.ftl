turns-title = { $count ->
        [0] Auf diesem Server wartet keine Partie auf dich.
        [one] ### Eine Partie wartet auf dich
       *[other] ### { $count } Partien warten auf dich
    }
turns-others = **Deine übrigen Partien**

me-title = ### Deine Vorlieben
    Sie gelten auf jedem Server. Ruhezeiten richten sich nach der Zeitzone { $timezone }, die du mit `/ich zeitzone` änderst; Zuguhren laufen währenddessen weiter.
me-pings = Pings
me-quiet = Ruhezeit
me-language = Sprache
pings-channel = Im Kanal der Partie
pings-dm = Per Direktnachricht
pings-off = Keine
language-auto = Wie in Discord eingestellt
data-export = Meine Daten herunterladen
data-erase = Meine Daten löschen
me-exported = Das ist alles, was über dich gespeichert ist.
ask-erase-me = Deine Daten auf allen Servern löschen? Wertungen und Vorlieben werden gelöscht, deine Plätze und Journale verlieren ihren Namen, und in laufenden Partien übernimmt ein Computer. Das lässt sich nicht rückgängig machen.
me-erased = Deine Daten sind gelöscht. Schon gesendete Nachrichten in Discord bleiben, wie sie sind.
refused-quiet-hours = Gib die Ruhezeit als zwei verschiedene volle Stunden von 0 bis 24 an, etwa `22-8`, oder als `aus`.
refused-timezone = Die Zeitzone „{ $text }“ kenne ich nicht. Tippe eine Großstadt in deiner Nähe und wähle aus der Liste, oder gib einen Abstand wie `UTC+5` an.
refused-timezone-ambiguous = Mehrere Zeitzonen heißen so. Wähle eine davon: { $zones }.

server-language = Neue Tische auf diesem Server sprechen { $language }.
server-exported = Partien, Kampagnen, Wertungen und Pakete dieses Servers. Die Züge einer Partie liefert `/spiel export`.
ask-erase-server = Alle Partien dieses Servers löschen, auch laufende, dazu Kampagnen, Wertungen und Pakete? Das lässt sich nicht rückgängig machen.
button-erase-server = Alles löschen
server-erased = Die Daten dieses Servers sind gelöscht.
option-avoid = meiden
option-member = mitglied
command-me-avoid = Wer deinen Lobbys nicht beitreten und dich nicht rufen lassen darf; die Person erfährt es nicht
command-server-erase-member = Nur aufräumen, was dieses Mitglied eröffnet hat und sonst niemand nutzt
me-avoided = { $count ->
        [0] -# Mit der Option `meiden` nennst du jemanden, der deinen Lobbys fernbleibt und dich nicht rufen lassen kann.
       *[other] Du meidest { $names }. Sie können deinen Lobbys nicht beitreten, werden dir nicht vermittelt, können dich nicht rufen lassen und erfahren es nicht.
    }
me-stop-avoiding = Nicht mehr meiden …
refused-avoid-yourself = Dich selbst kannst du nicht meiden.
refused-avoid-too-many = Du kannst höchstens { $most } Personen meiden. In deinen Einstellungen kannst du jemanden von der Liste nehmen.
ask-clear-up = Hinter **{ $name }** aufräumen? Das beendet die Tische, an denen sonst kein Mensch sitzt, sagt noch nicht begonnene Turniere ab und löscht Importe, wartende Brettspiel-Partien und Anträge sowie Kampagnen, in denen sonst niemand gespielt hat. Das lässt sich nicht zurücknehmen.
button-clear-up = Aufräumen
