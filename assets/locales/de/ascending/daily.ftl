puzzle-goal = 🎯 **Ziel: in einem Zug möglichst viele SP**
puzzle-attacks = -# Samt der Angriffe, mit denen du den Zug jetzt beenden könntest
puzzle-energy = -# ⚡ Deine Energie kauft { $flicks ->
        [one] einen weiteren Schnipser
       *[other] { $flicks } weitere Schnipser
    }
puzzle-rules = ### So geht’s
    Tippe auf 🚀, um ein Schiff zu wählen, wähle sein Ziel und schnippe. Deine Hand ist völlig ruhig, also fliegt jedes Schiff genau wie vorhergesagt.
    {""}**SP gibt es für Angriffe,** die deinen Zug beenden. Jedes deiner Schiffe nimmt an einem teil: auf ein gegnerisches Schiff in kurzer Reichweite oder auf den gegnerischen Planeten, den es umkreist.
    - Zusammen brauchen die Angreifer **mehr** Angriff, als das Ziel Verteidigung hat. Diese nimmst du dann in SP, mindestens 1.
    - Die Verteidigung eines Planeten steht in seinem Wappen. Mit einem gegnerischen Schiff in der Umlaufbahn ist er unangreifbar, doch Rammen entfernt beide Schiffe.
    - Keinen Schnipser kostet es, eine Truppe als beliebiges Schiff aus deinem Vorrat zu starten, zu landen, sich in der Umlaufbahn zu versetzen oder durch ein Wurmloch zu springen. Jedes Artefakt schenkt einen Schnipser, und Energie kauft einen weiteren.
    - Solange ein gegnerisches Schiff einen Planeten blockiert ⛔, kannst du dort weder starten noch landen. Zum Landen brauchst du eine Truppe im Vorrat.

    Der Rivale kommt nie zum Zug, du musst also nichts bewachen.

## These replace messages of a game

in-puzzle-round = Tagesrätsel
in-puzzle-pool = Ein Zug
in-puzzle-mat-standing = { $player }
in-puzzle-chance-rough = { $percent ->
        [0] Verfehlt
       *[other] Sicher
    }
in-puzzle-risk-unguarded = {""}
in-puzzle-risk-exposed = {""}
in-puzzle-aim-abandons = {""}
