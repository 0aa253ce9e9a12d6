## /stats

stats-against = **Gegen Computer**
stats-against-skill = { $skill }: { $won } gewonnen, { $drawn ->
        [0] { "" }
       *[other] { $drawn } unentschieden,{ " " }
    }{ $lost } verloren
stats-against-note = -# Gegen eine Stärke gewinnt, wer vor allen solchen Computern am Tisch landet. Aufgeben gilt als Niederlage, und Tutorials zählen nicht.
stats-solo-record = 🏆 Serverrekord{ $alike ->
        [1] { " " }für diese Einstellungen
       *[0] { "" }
    }
stats-solo-best = Serverrekord{ $alike ->
        [1] { " " }für diese Einstellungen
       *[0] { "" }
    }: { $score }

## The end of a solo game. $alike is 1 if the best of all wins had other settings or another pack.

solo-scenario = { $stage }{ $alike ->
        [1] { " " }mit diesen Einstellungen
       *[0] { "" }
    }
solo-win = { $score }{ $named ->
        [1] { " " }von **{ $name }**
       *[0] { "" }
    }
solo-record = 🏆 **Neuer Serverrekord** in { $scenario }! Dahinter: { $win }.
solo-first = 🏆 **Der erste Sieg auf diesem Server** in { $scenario }, und damit der Rekord!
solo-best = Der beste Sieg auf diesem Server in { $scenario }: { $win }.
solo-unwon = { $scenario } hat auf diesem Server noch niemand gewonnen.
solo-unlike = -# Mit anderen Einstellungen oder einem anderen Inhaltspaket: { $win }.
