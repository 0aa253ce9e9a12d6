command-daily = tagesrätsel
command-daily-about = Das heutige Rätsel spielen, privat und in etwa zwei Minuten
button-daily = Tagesrätsel

## Playing

puzzle-title = 🧩 Tagesrätsel · { $game } · { $date }
puzzle-first = erster Versuch, er zählt
puzzle-practice = Übung
puzzle-rival = Rivale
puzzle-score = { $over ->
        [1] Endstand
       *[0] Stand bisher
    }: **{ $score }**
puzzle-counting = -# Dein erster Versuch zählt, auf jedem Server, und kein Zug lässt sich zurücknehmen. Nachsehen kostet nichts. Schließt du diese Nachricht, geht es mit `/tagesrätsel` an derselben Stelle weiter.
puzzle-making = 🧩 Nach diesem Rätsel hat noch niemand gefragt, darum entsteht es gerade erst. Das dauert einige Sekunden.
button-puzzle-back = Zurück zum Brett
button-puzzle-rules = So geht’s
button-puzzle-words = In Worten
button-puzzle-page = Weiter ({ $page } von { $pages })
button-puzzle-restart = Von vorn
button-puzzle-result = Mein Ergebnis
button-puzzle-yesterday = Das gestrige beenden
refused-puzzle-gone = Dieses Rätsel ist geschlossen. `/tagesrätsel` öffnet das heutige.
refused-puzzle-unfinished = Beende zuerst deinen ersten Versuch. `/tagesrätsel` bringt dich dorthin zurück.
refused-puzzle-too-long = Ein Versuch hat höchstens { $most } Schritte. Beende deinen Zug, um ihn abzuschließen.
refused-puzzle-not-made = Das Rätsel ließ sich nicht erstellen. Versuch es in ein paar Minuten noch einmal.

## Afterwards

puzzle-result = { $verdict ->
        [beaten] ### 🌟 { $score }: ein neuer Rekord!
            Du übertriffst die beste bekannte Lösung, { $best }, um { $gap }.
        [matched] ### 🎯 { $score }: perfekt!
            Eine bessere Lösung ist nicht bekannt.
       *[short] ### Du hast { $score } erreicht
            Die beste bekannte Lösung bringt { $best }, also { $gap } mehr.
    }
puzzle-practice-result = 🔁 **Übung: { $score }**, { $verdict ->
        [beaten] { $gap } mehr als die beste bekannte Lösung! 🌟
        [matched] so gut wie die beste bekannte Lösung. 🎯
       *[short] { $gap } weniger als die beste bekannte Lösung.
    } Es bleibt beim ersten Versuch:
puzzle-streak = 🔥 Serie: { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
puzzle-top = **Die besten zehn auf diesem Server**
puzzle-next = -# Das nächste Rätsel kommt { $time }.
puzzle-best-line = **Die beste bekannte Lösung: { $score }**
button-puzzle-line = Beste Lösung
button-puzzle-share = Teilen
button-puzzle-practise = Üben
puzzle-shared = { $verdict ->
        [beaten] 🌟 { $name } hat die beste bekannte Lösung übertroffen!
        [matched] 🎯 { $name } war so gut wie die beste bekannte Lösung.
       *[short] { $name } kam bis auf { $gap } an die beste bekannte Lösung heran.
    }{ $days ->
        [one] {""}
       *[other] {" "}🔥 { $days } Tage in Folge
    }
puzzle-has-been-shared = 📣 In diesem Kanal geteilt, ohne deine Züge und deinen Endstand.

## Hearing of it

button-puzzle-remind = Täglich erinnern
button-puzzle-no-reminders = Rätsel-Erinnerung aus
puzzle-reminders-on = 🔔 Ab morgen erinnere ich dich per Direktnachricht an das Tagesrätsel, gegen { $time } oder nach deiner Ruhezeit, falls du es noch nicht gespielt hast.
puzzle-reminders-off = 🔕 Ich erinnere dich nicht mehr an das Tagesrätsel.
puzzle-reminder = Das heutige Rätsel wartet. Tippe `/tagesrätsel` in { $channel }.
refused-puzzle-pings-off = Deine Pings sind aus, also käme keine Erinnerung an. Schalte sie zuerst mit `/ich` ein.
refused-puzzle-no-direct-messages = Ich kann dir keine Direktnachricht schicken. Erlaube sie in den Privatsphäre-Einstellungen dieses Servers und versuch es noch einmal.
puzzle-invitation = Für alle dasselbe, privat gespielt in etwa zwei Minuten.
puzzle-yesterday = **Die Besten von gestern**
home-puzzles = Auch das Tagesrätsel erscheint dort, um Mitternacht UTC und ohne Ping.
button-post-puzzles = Das Tagesrätsel dort posten
button-no-puzzle-posts = Rätsel nicht mehr posten
refused-puzzle-spent = Du hattest deinen Versuch für das heutige Rätsel schon; er wurde mit deinen Daten gelöscht. Das nächste kommt um Mitternacht UTC.
help-daily = Das **Tagesrätsel** löst du allein, in zwei Minuten.
refused-puzzle-reminders-elsewhere = Von hier aus kann ich diese Erinnerung nicht abstellen. Tippe `/ich` in { $channel } und drücke dort **Rätsel-Erinnerung aus**.
refused-puzzle-nothing-played = Du hast noch nichts gespielt, dein Versuch läuft also weiter. Tu erst etwas, bevor du den Zug beendest.
puzzle-unranked = ein früheres Rätsel, ohne Wertung
puzzle-past = Ein Rätsel der letzten Woche spielen, ohne Wertung
puzzle-past-day = { $date } · { $game }
