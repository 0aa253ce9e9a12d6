setting-mode = Modus
setting-mode-about = Nach welchen Regeln ihr spielt
setting-mode-new-era = New Era
setting-mode-new-era-about = New Era, für 2–4: entdecken, bauen, forschen und kämpfen, mit Energie, Relikten und Missionen.
setting-mode-classic = Classic
setting-mode-classic-about = Classic, für 2–4: die schlankere erste Ausgabe, mit Heimatwelten, Abbau und Angriffszwang.
setting-mode-solo = Solo
setting-mode-solo-about = Solo: Erreiche das Ziel, bevor Roboter und Kriegsschiffe die Galaxis überrennen.

setting-scenario = Szenario
setting-scenario-about = Welches der sechs Solo-Szenarien du spielst; sie werden schwerer
setting-scenario-1 = Szenario 1
setting-scenario-2 = Szenario 2
setting-scenario-3 = Szenario 3
setting-scenario-4 = Szenario 4
setting-scenario-5 = Szenario 5
setting-scenario-6 = Szenario 6

setting-modules = Module
setting-modules-about = Zusätze, beliebig kombinierbar
setting-modules-libraries = Antike Bibliotheken
setting-modules-libraries-about = Studiere an den vier mittleren Orten, für SP und eine dauerhafte Fähigkeit.
setting-modules-warships = Kriegsschiffe als Ereignis
setting-modules-warships-about = Manche Entdeckung ruft ein Wächter-Kriegsschiff herbei, das jeden in seiner Nähe rammt.
setting-modules-random-tiles = Zufällige Entdeckungsplättchen
setting-modules-random-tiles-about = Wildere Ereignisse und Relikte kommen dazu, und niemand weiß, welche im Spiel sind.
setting-modules-random-techs = Zufällige Technologieseiten
setting-modules-random-techs-about = Das Los entscheidet, ob eine Technologie ihre A- oder B-Seite zeigt.
setting-modules-sublight = Unterlicht-Bewegung
setting-modules-sublight-about = Ein kurzes, sicheres Stück gleiten statt schnippen. Alle müssen zustimmen.
setting-modules-megastructures = Megastrukturen
setting-modules-megastructures-about = Baue mit Schiffen auf einem Artefakt, für SP und eine dauerhafte Fähigkeit.
setting-modules-empires = Imperien
setting-modules-empires-about = Alle führen ein Imperium mit eigenen Fähigkeiten.
setting-modules-mines = Annäherungsminen
setting-modules-mines-about = Lege Minen, die das nächste gegnerische Schiff zerstören, das bei ihnen hält.

setting-tremor = Zittern
setting-tremor-about = Wie weit ein Schnipser vom Ziel abweichen kann
setting-tremor-none = Keines
setting-tremor-none-about = Jeder Schnipser geht genau dorthin, wohin du zielst.
setting-tremor-steady = Ruhig
setting-tremor-steady-about = Eine ruhige Hand: Kurze Schüsse kommen fast immer an.
setting-tremor-normal = Normal
setting-tremor-normal-about = Kurze Schüsse kommen meist an, weite sind ein Wagnis.
setting-tremor-shaky = Zittrig
setting-tremor-shaky-about = Alles kann passieren.

setting-length = Länge
setting-length-about = Wie lange die Partie dauert
setting-length-full = Ganze Partie
setting-length-full-about = Mit dem ganzen SP-Vorrat.
setting-length-short = Kurze Partie
setting-length-short-about = Für zwischendurch, mit kleinem SP-Vorrat. In New Era mit enger Karte und kleinen Missionen.
setting-length-tutorial = Einführung
setting-length-tutorial-about = Sehr kurz. In New Era beginnt jeder mit Relikt, einem Roboter als Gegner und leichten Missionen.

setting-empire = Imperium
setting-empire-about = Das Imperium, das du führst
setting-empire-any = Irgendein Imperium
setting-empire-any-about = Dir wird eines zugelost.

setting-end-turn = Mein Zugende
setting-end-turn-about = Ob dein Zug von selbst endet, sobald die freien Schritte verbraucht sind
setting-end-turn-ask = Frag mich
setting-end-turn-when-spent = Von selbst, mit den besten Angriffen
setting-end-turn-when-spent-about = Sobald nichts Freies mehr geht. Spart einen Klick, aber du kannst nicht mit Energie verstärken.
