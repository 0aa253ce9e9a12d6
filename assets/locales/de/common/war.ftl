war-name = Krieg
war-choice = Krieg: der ganze Server gegen eine Invasion, mit beiden Spielen
war-home = Heimat
war-rift = Der Riss
war-legend-home = Heimat
war-legend-rift = Der Riss
war-legend-ours = Unser
war-legend-theirs = Feind
war-legend-governor = Statthalter
war-chapter = Kapitel { $chapter } von { $length }
war-days-left = { $days ->
        [one] Letzter Tag
       *[other] Noch { $days } Tage
    }
war-status-begins = Der Riss öffnet sich
war-status-dispatch = Depesche
war-status-called-off = Abgebrochen
war-status-rift-sealed = Sieg
war-status-home-held = Sieg
war-status-assault-failed = Niederlage
war-status-home-fell = Niederlage
war-status-overrun = Überrannt
war-change-freed = BEFREIT
war-change-defended = GEHALTEN
war-change-lost = VERLOREN
war-led-by = Angeführt von
war-alone = Solospiel
war-any-game = Beide Spiele, mit Menschen, gegen den Computer oder allein
war-minutes = etwa { $minutes } Min.
war-prize = Beute { $prize }
war-map-prizes = Beute für die letzte Schlacht: { $start } / { $meter }
war-map-in-words = Wir halten: { $ours }. Der Feind hält: { $theirs }.
war-order-free = { $system } befreien
war-order-defend = { $system } verteidigen
war-order-assault = Den Riss stürmen
war-order-last-stand = Die Heimat verteidigen
war-outcome-free = { $won ->
        [1] { $system } ist frei
       *[0] { $system } bleibt besetzt
    }
war-outcome-defend = { $won ->
        [1] { $system } hält stand
       *[0] { $system } ist gefallen
    }
war-outcome-assault = { $won ->
        [1] Der Riss ist versiegelt
       *[0] Der Riss bleibt offen
    }
war-outcome-last-stand = { $won ->
        [1] Die Heimat hält stand
       *[0] Die Heimat ist gefallen
    }
war-opening = Ein Feind ist durch den Riss gekommen, und wir stehen alle auf einer Seite. Partien füllen die Balken unten. Alle werden wir kaum schaffen: Wo kämpfen wir?
war-chapter-ends = **{ $chapter }** endet { $time }.
war-mission = { $mission }, etwa { $minutes } Minuten.
mission-skirmish = Scharmützel: eine kurze Partie Ascending Empires
mission-minefield = Minenfeld: eine kurze Partie Ascending Empires mit Minen
mission-blockade = Blockade: eine kurze Partie Ascending Empires mit Kriegsschiffen
mission-alliance = Allianz: eine kurze Partie Ascending Empires, in der jedes Imperium eigene Fähigkeiten hat
mission-supply-run = Nachschub: die ersten Schritte in Neutronium
mission-long-haul = Langstrecke: ein Abend Neutronium
mission-deep-space = Tiefenraum: Level 4 von Neutronium
mission-foothold = Brückenkopf: Solo-Szenario 1 von Ascending Empires
mission-think-tank = Denkfabrik: Solo-Szenario 2 von Ascending Empires
mission-clean-sweep = Kehraus: Solo-Szenario 3 von Ascending Empires
war-stakes-free = Die Beute: { $prize } Vorsprung in der letzten Schlacht.
war-stakes-defend = Die Beute: { $prize } Vorsprung in der letzten Schlacht. Wird der Balken nicht voll, fällt das System.
war-stakes-assault = Die letzte Schlacht: Ist dieser Balken voll, ist der Krieg gewonnen.
war-stakes-last-stand = Die letzte Schlacht: Wird dieser Balken nicht voll, fällt die Heimat, und der Krieg ist verloren.
war-cuts-off = Die Befreiung schneidet außerdem { $systems } ab, was dort spätere Balken halbiert.
war-outlook = 🏁 Die letzte Schlacht entscheidet den Krieg, in Kapitel { $length }. Mit unserer Beute beginnt sie bei **{ $start } / { $meter }**. Nach heutigem Stand { $aim ->
        [assault] stürmen wir den Riss.
       *[last-stand] wird sie um die Heimat geschlagen.
    }
war-last-chance = ⚠️ **Gewinnen wir in diesem Kapitel keine Front, ist der Krieg verloren.**
war-everything-counts = -# Wähle eine Front, um dort zu spielen. Jede andere Partie auf diesem Server hilft auch, ebenso `/tagesrätsel`.
war-ending-rift-sealed = **Sieg!** Wir haben den Krieg bis zum Riss getragen und ihn versiegelt.
war-ending-home-held = **Sieg!** Der Feind hat alles gegen unsere Heimat geworfen und ist an ihr zerschellt.
war-ending-assault-failed = **Niederlage.** Wir kamen bis zum Riss, konnten ihn aber nicht versiegeln.
war-ending-home-fell = **Niederlage.** Die letzte Schlacht galt der Heimat und ging verloren.
war-ending-overrun = **Niederlage.** Wir haben zu wenige Fronten gewonnen, und der Feind hat uns überrannt, ehe es zur letzten Schlacht kam.
war-ending-called-off = Der Krieg wurde abgebrochen.
war-called-off = ⚔️ Der Krieg **{ $name }** wurde abgebrochen.
honour-champion = 🏆 **Champion:** { $name }, für { $figure } Stärke
honour-defender = 🛡️ **Bollwerk:** { $name }, für { $figure } Stärke in der Verteidigung
honour-comrade = 🤝 **Kameradschaft:** { $name }, für Partien mit { $figure ->
        [one] einem anderen Mitglied
       *[other] { $figure } anderen
    }
honour-ace = 🎯 **Ass:** { $name }, für { $figure } Stärke im Alleingang
honour-codebreaker = 🧩 **Codeknacker:** { $name }, für { $figure ->
        [one] ein Rätsel
       *[other] { $figure } Rätsel
    }
honour-finisher = 💥 **Letzter Schlag:** { $name }, für die Entscheidung an { $figure ->
        [one] einer Front
       *[other] { $figure } Fronten
    }
honour-stalwart = 🎖️ **Treue Seele:** { $name }, für den Einsatz in { $figure ->
        [one] einem Kapitel
       *[other] { $figure } Kapiteln
    }
war-gives = So viel Stärke bringt deine nächste Partie hier, je nach Ergebnis:
    👥 Mit Menschen: **{ $people }**
    🤖 Gegen den Computer, sofort: { $computers }
war-gives-alone = Deine nächste Partie hier bringt je nach Ergebnis **{ $strength }** Stärke.
war-gives-less = -# Deine besten { $games } Partien eines Kapitels zählen, jede weitere weniger, und nur eine mit denselben Leuten. Aufgeben bringt nichts.
war-game-begun = Deine Partie hat in { $channel } begonnen.
war-part = ⚔️ **{ $strength }** Stärke gegeben. Nach Kapiteln: { $chapters }
war-part-none = Noch keine Stärke gegeben.
war-part-governs = 👑 Statthalter von { $systems }
war-leaders = **Wer am meisten gab**
war-rules = ### So funktioniert der Krieg
    Er hat { $length } Kapitel zu je einer Woche. Jedes hat Fronten, und eine Front ist gewonnen, wenn ihr Balken vor dem Ende des Kapitels mit **Stärke** gefüllt ist. Ihre Beute gibt uns einen Vorsprung in der letzten Schlacht, die den Krieg entscheidet. Je mehr Sterne, desto größer die Beute. Wir verlieren schon früher, wenn nur die Heimat übrig ist oder wir vor dem letzten Kapitel keine Front gewinnen.
    { "**" }Was Stärke bringt**
    - Eine Partie mit Menschen: je { $played }, für den Sieg bis zu { $most }
    - Gegen den Computer: bis zu { $computer }, je nach Stufe und Ergebnis. In Level 1 und in der Einführung zählt er als Leicht
    - Ein Solospiel: bis zu { $solo }
    - Eine Partie am echten Tisch, mit `/kampagne eintragen`: { $box }
    - Das Tagesrätsel: { $puzzle }, bis zu { $puzzles }-mal je Kapitel
    Deine besten Partien eines Kapitels zählen zu { $shares }, und nur eine mit denselben Leuten. Eine Partie, die nicht zu Ende gespielt wird, bringt nichts.
    { "**" }Wohin sie geht:** an die Front, an der du spielst. Alles andere geht an deine letzte Front oder an die, der am wenigsten fehlt.
    { "**" }Die Balken** richten sich nach der bisher besten Woche des Servers; sie wachsen mit uns und schrumpfen nie. Wer zur Befreiung eines Systems am meisten gibt, wird dort Statthalter.
    -# Der Krieg ist hausgemacht und gehört zu keinem der beiden Regelwerke.
war-effort = **{ $system }: +{ $strength }**{ $shares }, jetzt bei { $meter }.
war-effort-none = ⚔️ Nichts für den Krieg{ $why ->
        [unfinished] , denn eine Partie zählt nur, wenn beide Seiten sie zu Ende spielen.
        [unopposed] , denn dafür müssen zwei Seiten von Anfang bis Ende selbst ziehen.
        [easy] , denn eine Niederlage gegen den Computer bringt auf Leicht, in Level 1 und in der Einführung keine Stärke.
        [puzzle] , denn mehr Rätsel zählen in diesem Kapitel nicht.
       *[spent] , denn je Kapitel zählen nur die besten Partien eines Mitglieds, und nur eine mit denselben Leuten.
    }
lobby-war = -# ⚔️ Zu Ende gespielt, bringt die Partie Stärke im Krieg { $name }.
dispatch-title = ### 📜 { $name }: Depesche { $chapter }
dispatch-summary = { $mood ->
        [silent] Diese Woche lief keine Flotte aus.
        [all] Alle Fronten sind gewonnen!
        [some] Wir sind vorgerückt.
        [held] Wir haben standgehalten.
        [mixed] Eine Woche mit Gewinn und Verlust.
       *[none] Eine dunkle Woche.
    } { $people ->
        [0] { "" }
        [one] Ein Mitglied gab { $strength } Stärke.
       *[other] { $people } von uns gaben { $strength } Stärke.
    }
dispatch-credit = { $aim ->
        [free] , und { $name } wird dort Statthalter.
       *[defend] , mit { $name } an der Spitze der Verteidigung.
    }
dispatch-short = { $tried ->
        [1] : Es fehlten { $short }.
       *[0] : Niemand war dort.
    }
dispatch-might = Das war unsere bisher beste Woche, also schickt der Feind Verstärkung.
dispatch-next = **Als Nächstes:** { $fronts }.
dispatch-last-battle = 🏁 **Nun zur letzten Schlacht:** { $aim ->
        [assault] Wir stürmen den Riss.
       *[last-stand] Der Feind steht vor unserer Heimat.
    } Mit unserer Beute beginnt die Schlacht bei **{ $start } / { $meter }**, und uns bleibt eine Woche.
finale-battle = Die letzte Schlacht endete bei **{ $filled } / { $meter }**.
finale-figures = { $people ->
        [0] Niemand hat gekämpft.
        [one] Ein Mitglied gab insgesamt { $strength } Stärke. Gewonnene Fronten: { $fronts }.
       *[other] { $people } von uns gaben insgesamt { $strength } Stärke. Gewonnene Fronten: { $fronts }.
    }
finale-alt = Eine Animation des ganzen Krieges, Kapitel für Kapitel. { $end }
call-governor = { $mention }, { $count ->
        [one] dein Name steht
       *[other] eure Namen stehen
    } jetzt auf der Karte von **{ $name }**.
call-honoured = { $mention }, es gibt eine Ehrung für den Einsatz in **{ $name }**.
war-joined = Du bist bei **{ $name }** dabei. `/kampagne stand` zeigt die Fronten.
war-left = Du hast **{ $name }** verlassen. Deine Partien helfen weiter, aber du wirst dort nicht mehr geehrt oder gerufen.
ask-call-off-war = **{ $name }** abbrechen? Der Krieg endet ohne letzte Schlacht und Ehrungen. Das lässt sich nicht rückgängig machen.
button-war = Der Krieg
button-war-fronts = An die Fronten
button-war-part = Mein Beitrag
button-war-rules = So geht es
button-war-alone = Allein spielen
refused-war-is-on = Dieser Server führt schon den Krieg „{ $name }“. `/kampagne stand` zeigt die Fronten.
refused-war-has-no-settings = Die Fronten eines Krieges bringen eigene Einstellungen mit, darum nimmt er nur einen Namen und `endet`.
refused-war-length = Ein Krieg dauert { $fewest } bis { $most } Wochen. Schreibe `endet` als `6 Wochen` oder lass es weg.
refused-front-closed = Diese Front ist geschlossen. `/kampagne stand` zeigt die aktuellen.
refused-box-needs-game = Gib mit `spiel` an, was ihr gespielt habt.
