command-server-pack = paket
command-server-pack-about = Mit eigenen Zahlen und Karten spielen: Vorlage holen, Paket hochladen oder zurücksetzen
command-server-pack-file = Dein Paket als TOML-Datei

pack-default = Dieser Server spielt { $game } mit dem Standardpaket. Für die Werte aus deiner Schachtel lädst du die Vorlage herunter, bearbeitest sie und lädst sie mit `/server paket` und der Option `datei` hoch.
pack-own = Dieser Server spielt { $game } mit einem eigenen Paket.
pack-template = Das ist das Standardpaket, mit einer englischen Erklärung zu jedem Schlüssel. Deine Datei braucht nur, was sie ändert.
pack-playable = Dieses Paket für { $game } ist spielbar.
pack-uploaded = Neue Partien von { $game } nutzen dein Paket. Schon eröffnete Partien behalten ihres.
pack-reset = Neue Partien von { $game } nutzen wieder das Standardpaket. Schon eröffnete Partien behalten ihres.
pack-changes = Es ändert { $keys }.
pack-no-changes = Es weicht nicht vom Standard ab.
pack-removed = { $key } (entfernt)
pack-more = { $count } weitere
ask-reset-pack = Für { $game } zum Standardpaket zurückkehren? Um deines wieder zu nutzen, brauchst du seine Datei.
button-pack-template = Vorlage herunterladen
button-reset-pack = Zurück zum Standard

## Why a pack is refused

refused-pack-too-large = Ein Paket darf höchstens { $most } KB groß sein. Behalte nur die Schlüssel, die du änderst.
refused-pack-too-deep = Diese Datei ist mehr als { $most } Ebenen tief verschachtelt, und das ist kein Paket. Fang mit der Vorlage an.
refused-pack-not-text = Das ist keine Textdatei. Speichere das Paket als reinen Text mit der Endung .toml.
refused-pack-empty = Diese Datei setzt keinen Schlüssel. Prüfe, ob dein Editor sie gespeichert hat.
refused-pack-syntax = Zeile { $line } ist kein gültiges TOML. Vielleicht fehlt ein Anführungszeichen, ein Komma oder eine Klammer, oder ein Schlüssel oder eine Überschrift steht doppelt.
refused-pack-no-such-key = Das Paket dieses Spiels hat keinen Schlüssel „{ $key }“. Am ähnlichsten ist „{ $nearest }“.
refused-pack-twice = „{ $key }“ steht zweimal da, verschieden geschrieben. Entferne eines.
refused-pack-needs = Ein neuer Eintrag braucht „{ $key }“. Ergänze das, oder prüfe die Schreibweise des Eintrags.
refused-pack-nothing-to-remove = Es gibt kein „{ $key }“, das sich entfernen ließe. Prüfe die Schreibweise oder lösche die Zeile.
refused-pack-not-a-table = „{ $key }“ muss wie in der Vorlage eine Tabelle mit Schlüsseln sein.
refused-pack-not-a-list = „{ $key }“ muss wie in der Vorlage eine Liste in eckigen Klammern sein.
refused-pack-not-a-truth = „{ $key }“ muss true oder false sein, ohne Anführungszeichen.
refused-pack-not-a-whole-number = „{ $key }“ nimmt ganze Zahlen von { $least } bis { $most }, ohne Anführungszeichen.
refused-pack-not-a-number = „{ $key }“ nimmt Zahlen von { $least } bis { $most }, mit Dezimalpunkt und ohne Anführungszeichen.
refused-pack-not-a-choice = „{ $key }“ nimmt nur diese Werte, in Anführungszeichen: { $values }.
refused-pack-not-an-id = „{ $key }“ ist nicht geschrieben wie die Kennungen und Orte der Vorlage. Eine Kennung besteht aus wenigen Buchstaben, Ziffern und Bindestrichen.
refused-pack-not-a-name = „{ $key }“ muss ein Name in Anführungszeichen sein, mit höchstens { $most } Zeichen.
refused-pack-too-short = „{ $key }“ hat zu wenige Einträge. Das Minimum ist { $least }.
refused-pack-too-long = „{ $key }“ hat zu viele Einträge. Das Maximum ist { $most }.
refused-pack-fails-trial = Mit diesem „{ $key }“ ließ sich eine Probepartie nicht zu Ende spielen. Vergleiche es mit der Vorlage.
refused-pack-too-slow = Probepartien mit diesem Paket dauern zu lange. Bleib mit den Zahlen näher an der Vorlage.
