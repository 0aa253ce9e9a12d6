lobby-title = ## { $game }
lobby-tutorial = { $short ->
    [1] Eine geführte erste Partie von etwa zehn Minuten.
   *[0] Eine geführte Partie.
} Achte auf die 💡 über dem Brett.
lobby-players = **Spieler ({ $seated }/{ $most })**
lobby-host = Gastgeber
lobby-not-agreed = muss den Einstellungen noch zustimmen
lobby-invited = ✉️ **{ $name }** · eingeladen, noch nicht beigetreten
lobby-no-campaign = **Kampagne:** Keine{ $too_long ->
        [1] , denn ein Tisch einer Kampagne spielt immer nur ein Level.
       *[0] . Der Gastgeber kann in den Einstellungen eine wählen.
    }
lobby-campaign = Kampagne
lobby-campaign-about = Die Wertung des Servers, für die diese Partie zählt.
lobby-needs-players = Es fehlen noch Spieler: Tritt bei, oder setz einen Computer dazu.
lobby-ready = Es geht los, sobald der Gastgeber startet.
lobby-opened = Die Lobby ist eröffnet: { $channel }
lobby-joined = Du hast einen Platz.
lobby-left = Du hast die Lobby verlassen.
lobby-computer-added = Ein Computergegner sitzt am Tisch.
lobby-started = Die Partie beginnt.
role-newcomer = Neuling
role-guest = Gast

button-join = Beitreten
button-leave = Verlassen
button-add-computer = Computer dazu
button-settings = Einstellungen
button-start = Starten
button-agree = Den Einstellungen zustimmen

settings-title = ### Einstellungen des Tisches
settings-changed = Die Einstellung ist geändert.
settings-seats = Spieler hinzufügen oder entfernen
settings-add = Computer hinzufügen: { $skill }
settings-remove = { $name } entfernen

setting-clock = Zuguhr
setting-clock-about = Läuft sie ab, spielt der Computer diesen Zug zu Ende.
setting-clock-off = Aus
setting-clock-2m = 2 Minuten
setting-clock-5m = 5 Minuten
setting-clock-15m = 15 Minuten
setting-clock-12h = 12 Stunden
setting-clock-1d = 1 Tag
setting-clock-3d = 3 Tage
setting-hints = Tipps
setting-hints-about = Ob man sich einen Zug vorschlagen lassen darf.
setting-hints-on = An
setting-hints-off = Aus
setting-language = Sprache
setting-language-about = Die Sprache des Bretts und von allem, was der ganze Tisch sieht.
setting-language-en = English
setting-language-de = Deutsch

refused-channel-taken = In diesem Kanal gibt es schon eine Partie. `/brett` zeigt sie; für eine weitere nimm `/spiel neu` mit `thread`. Haben ihre Spieler den Server verlassen, gibt `/spiel beenden` den Kanal frei.
refused-too-many-games = Dieser Server hat schon { $most } offene Partien. Beende erst einige mit `/spiel beenden`.
refused-no-threads-here = Einen Thread kann ich nur in einem Textkanal eröffnen. Lass `thread` weg, um gleich hier zu spielen.
refused-thread-failed = Discord hat keinen Thread eröffnet. Versuch es später noch einmal, oder sag jemandem mit „Server verwalten“ Bescheid.
refused-host-only = Das kann nur der Gastgeber des Tisches oder jemand mit „Server verwalten“.
refused-already-seated = Du hast schon einen Platz.
refused-table-full = Der Tisch ist voll: Mit diesen Einstellungen hat er { $most ->
        [one] einen Platz
       *[other] { $most } Plätze
    }.
refused-too-many-seated = Mit dieser Einstellung gibt es nur { $most ->
        [one] einen Platz
       *[other] { $most } Plätze
    }. Entferne erst einen Spieler.
refused-too-few-seated = Dieses Spiel braucht { $fewest } Spieler. Warte auf jemanden, oder setz einen Computer dazu.
refused-not-agreed = **{ $name }** muss den Einstellungen noch zustimmen, mit der Schaltfläche in der Lobby.
refused-leave-running = Die Partie läuft. `/spiel ersetzen` übergibt deinen Platz, mit `/spiel aufgeben` gibst du auf.
refused-lobby-changed = Die Lobby hat sich seitdem geändert. Öffne die Einstellungen noch einmal.
refused-not-a-setting = Dieses Spiel hat keine Einstellung „{ $setting }“.
refused-unknown-value = Für „{ $setting }“ gibt es diese Werte: { $values }.
settings-proposed = Die Einstellung ändert sich, sobald die anderen zustimmen.
refused-no-seat-for-you = An diesem Tisch kannst du nicht Platz nehmen. `/spielen` findet oder eröffnet einen anderen.
refused-share-of-games = Du sitzt schon an { $most } offenen Tischen; mehr stehen einem Mitglied auf einem Server nicht zu. Beende oder verlass erst einen.
refused-opening-too-fast = Du hast in kurzer Zeit sehr viel eröffnet. Mehr geht in { $minutes ->
        [one] einer Minute.
       *[other] { $minutes } Minuten.
    }
refused-thread-title = AutoMod blockiert den Titel meines Threads. Jemand mit „Server verwalten“ kann meine Rolle in den AutoMod-Regeln des Servers ausnehmen.
refused-too-many-threads = Dieser Server hat so viele offene Threads, wie Discord erlaubt. Die Moderation kann welche schließen, die nicht mehr gebraucht werden.
refused-no-usable-tag = Jeder Beitrag in { $channel } braucht einen Tag, und ich darf keinen davon vergeben. Wer das Forum verwaltet, kann einen Tag anlegen, der nicht nur für die Moderation ist.
thread-cooldown = Discord lässt mich warten, bevor ich hier einen weiteren Thread eröffne. Versuch es { $time } noch einmal.
