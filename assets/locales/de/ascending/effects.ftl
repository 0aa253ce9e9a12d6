## Lasting effects

effect-moves = +{ $n } { $n ->
        [one] Schritt
       *[other] Schritte
    } beim Bewegen
effect-deploys = +{ $n } { $n ->
        [one] Schritt
       *[other] Schritte
    } beim Einsetzen oder Rekrutieren
effect-interactions = +{ $n } { $n ->
        [one] Schritt
       *[other] Schritte
    } beim Interagieren
effect-free-launch = Starten kostet nichts
effect-free-landing = Landen kostet nichts
effect-steady-hand = { $n } % weniger Zittern
effect-edge-proof = sicher vor dem Kartenrand
effect-ram-proof = eigenes Rammen ohne Schaden
effect-ram-vp = { $n } SP je Schiff, das du durch Rammen zerstörst
effect-long-range = lange Reichweite gegen Schiffe
effect-gunnery = +{ $n } Angriff gegen Schiffe
effect-siege = +{ $n } Angriff gegen Planeten
effect-plunder = +{ $n } SP je erfolgreichem Angriff
effect-armour = +{ $n } Verteidigung für Schiffe
effect-shields = +{ $n } Verteidigung für deine Planeten
effect-lab-defence = +{ $n } Verteidigung je Forschungsgebäude
effect-blockade-proof = Blockaden behindern dich nicht
effect-capacity = deine Planeten fassen { $n } { $n ->
        [one] Teil
       *[other] Teile
    } mehr
effect-shipyards = setze Schiffe bei jedem deiner Gebäude ein
effect-beacons = setze Truppen auf jedem deiner Planeten ein
effect-garrison = zu jedem Neubau kommt eine Truppe, wenn Platz ist
effect-cheap-starbase = Sternenbasen kosten { $n } { $n ->
        [one] Schiff
       *[other] Schiffe
    } weniger
effect-city-units = jede Stadt bringt { $n } { $n ->
        [one] Einheit
       *[other] Einheiten
    } mehr
effect-city-vp = { $n } SP je Stadt, die du baust
effect-explore-vp = { $n } SP je Ort, den du entdeckst
effect-mining = +{ $n } SP bei jedem Abbau
effect-recharge = frische nach jedem Zug { $n } ⚡ auf
effect-reinforce = nach jedem Zug { $n ->
        [one] kommt { $n } Schiff
       *[other] kommen { $n } Schiffe
    } in deine Heimat-Umlaufbahn
effect-blockade-vp = { $n } SP nach jedem Zug, in dem du jemanden blockierst
effect-far-scan = sieh nach jedem Zug verdeckte Orte nahe deinen Schiffen

## One-off effects

effect-vp = nimm { $n } SP
effect-energy = erhalte dauerhaft { $n } ⚡
effect-refresh = frische { $n ->
        [one] 1 verbrauchte ⚡
       *[other] deine verbrauchte ⚡
    } auf{ $n ->
        [one] { "" }
       *[other] { " " }(höchstens { $n })
    }
effect-drain = verbrauche { $n } ⚡ ohne Nutzen
effect-troops = erhalte { count-troops }
effect-ships = erhalte { count-ships }
effect-retire-ships = { $n } deiner Raumschiffe { $n ->
        [one] verlässt
       *[other] verlassen
    } das Spiel
effect-free-flicks = { $n } { $n ->
        [one] freier
       *[other] freie
    } Schnipser in diesem Zug
effect-free-builds = baue in diesem Zug { $n ->
        [one] einmal
       *[other] { $n }-mal
    } zusätzlich
effect-free-deploys = setze in diesem Zug { $n ->
        [one] einmal
       *[other] { $n }-mal
    } zusätzlich ein
effect-survey = sieh dir { $n ->
        [one] den nächsten verdeckten Ort
       *[other] die { $n } nächsten verdeckten Orte
    } an
effect-settlers = { count-troops } { $n ->
        [one] landet
       *[other] landen
    } auf einem freien oder eigenen Planeten
effect-outpost = auf einem freien oder eigenen Planeten entsteht ein Außenposten
effect-robots = { count-robots } { $n ->
        [one] besetzt
       *[other] besetzen
    } den Ort
effect-warship = ein Kriegsschiff erscheint in der Umlaufbahn
effect-storm = { $n } deiner Schiffe dort { $n ->
        [one] kehrt
       *[other] kehren
    } in den Vorrat zurück
effect-jump = { count-ships } aus dem Vorrat { $n ->
        [one] springt
       *[other] springen
    } zu einem Planeten
effect-sabotage = entferne bis zu { $n } { $n ->
        [one] Truppe
       *[other] Truppen
    } oder Roboter von einem fremden Planeten
effect-repulse = schicke bis zu { $n } { $n ->
        [one] fremdes Schiff
       *[other] fremde Schiffe
    } einer Umlaufbahn in den Vorrat
effect-breakthrough = entwickle die nächste Technologie einer deiner Planetenfarben, bis Stufe { $n }

brings-ship = neues Schiff: { $hull } ({ $text })
ship-figures = Angriff { $attack }, Verteidigung { $defence }

## What missions and scenarios ask for, in the accusative

need-planets = { $n } Planeten
need-far-planets = { $n } Planeten außerhalb deines Quadranten
need-middle-planets = { $n } der vier mittleren Planeten
need-relic-planets = { $n } Reliktplaneten
need-quadrants = Planeten in { $n } Quadranten
need-colours = Planeten in { $n } { $n ->
        [one] Farbe
       *[other] Farben
    }
need-troops = { count-troops } auf Planeten
need-cities = { $n } { $n ->
        [one] Stadt
       *[other] Städte
    }
need-starbases = { $n } { $n ->
        [one] Sternenbasis
       *[other] Sternenbasen
    }
need-tech-levels = { $n } { $n ->
        [one] Technologie
       *[other] Technologien
    }
need-top-level = eine Technologie der Stufe { $n }
need-discoveries = { $n } { $n ->
        [one] Entdeckung
       *[other] Entdeckungen
    }
need-victories = { $n } { $n ->
        [one] Angriffssieg
       *[other] Angriffssiege
    }
need-warships = { $n } { $n ->
        [one] zerstörtes Kriegsschiff
       *[other] zerstörte Kriegsschiffe
    }

measure-planets = Planeten
measure-far-planets = Ferne Planeten
measure-middle-planets = Mittlere Planeten
measure-relic-planets = Reliktplaneten
measure-quadrants = Quadranten
measure-colours = Farben
measure-troops = Truppen
measure-cities = Städte
measure-starbases = Sternenbasen
measure-tech-levels = Technologien
measure-top-level = Höchste Stufe
measure-discoveries = Entdeckungen
measure-victories = Angriffssiege
measure-warships = Zerstörte Kriegsschiffe

missions-terms = { $needs } · als Erster { $first } SP, sonst { $others }

## The invasion deck

threat-land = { count-robots } { $n ->
        [one] besetzt
       *[other] besetzen
    } den freien Ort, der dem Ursprung der Invasion am nächsten ist
threat-mass = { $n ->
        [one] der schwächste Roboterplanet erhält
       *[other] die { $n } schwächsten Roboterplaneten erhalten je
    } einen Roboter, ein voller wird zerstört
threat-warship = { count-warships } { $n ->
        [one] trifft
       *[other] treffen
    } ein
threat-hunt = bis zu { count-warships } { $n ->
        [one] stürmt
       *[other] stürmen
    } auf deine Schiffe oder Planeten zu
threat-bombard = Kriegsschiffe beschießen bis zu { $n } deiner Planeten
threat-raid = ein Angriff der Stärke { $n } auf deinen schwächsten Planeten ohne Schiff
no-threat = nichts geschieht

scenario-1 = Brückenkopf
scenario-1-story = Die alten Wächter erwachen. Sichere dir deinen Anteil, bevor ihre Späher den Himmel füllen.
scenario-2 = Denkfabrik
scenario-2-story = Waffen halten sie nicht auf, Wissen vielleicht schon. Forsche, solange die Überfälle noch schwach sind.
scenario-3 = Kehraus
scenario-3-story = An jeder Kreuzung sitzen Roboter. Sammle deine Flotte und vertreibe sie, Planet um Planet.
scenario-4 = Der Wall
scenario-4-story = Kriegsschiffe sind unterwegs. Baue etwas, an dem sie zerschellen.
scenario-5 = Ferne Ufer
scenario-5-story = Die Mitte ist verloren, doch die Wurmlöcher stehen offen. Schlüpfe hindurch und besiedle die ganze Galaxis.
scenario-6 = Letztes Gefecht
scenario-6-story = Hier schlägt das Herz der Maschine. Versenke ein Kriegsschiff und hole die Mitte zurück, oder alles ist verloren.
