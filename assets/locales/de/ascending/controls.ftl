## The turn

prompt-flick = { $player }, tippe auf 🚀, um Schiffe zu schnippen, oder wähle eine andere Aktion.
prompt-choose = { $player }, wähle eine Aktion.
prompt-continue = { $player }: { $left }
lead = Wäre jetzt Schluss, { $how ->
    [all] teilten sich alle den Sieg mit { $score } SP
    [shared] teilten sich { $players } den Sieg mit { $score } SP
    [tie-break] läge { $players } mit { $score } SP vorn, nach der Regel für Gleichstand
   *[alone] läge { $players } mit { $score } SP vorn
}.
prompt-over = Die Galaxis bei Spielende.
prompt-last = ⏳ **Letzter Zug!**
left-some = Noch { $steps }.
left-none = Deine Aktion ist verbraucht.
steps-artifact = { $n } { $n ->
        [one] freier Schnipser vom Artefakt
       *[other] freie Schnipser von Artefakten
    }
left-boosts = Jeder weitere { $action ->
    [move] Schnipser
   *[other] Schritt
} kostet 1 ⚡; du hast { $energy }.
steps-move = { $n } Schnipser
steps-points = { $n } { $n ->
        [one] Bewegungspunkt
       *[other] Bewegungspunkte
    }
steps-deploy = { $n }× Einsetzen
steps-recruit = { $n }× Rekrutieren
steps-build = { $n }× Bauen
steps-interact = { $n }× Interagieren
steps-mine = { $n }× Abbauen
steps-develop = { $n }× Entwickeln
turn-over = ✅ Dein Zug ist vorbei.

shooter = { $ship } { $where }
shooter-free = { $ship } { $where }, gratis
shooter-launch = { $hull ->
    [advanced] { $ship }: Start
   *[plain] Start
} von { $place }
menu-shooters = 🚀 Ein Schiff schnippen …

group-move = Manöver …
group-deploy = Einsetzen …
group-recruit = Rekrutieren …
group-recall = Zurückholen …
group-build = Bauen …
group-develop = Entwickeln …
group-mine = Abbauen …
group-interact = Interagieren …
group-end = Andere Angriffe …
about-move = 🛰️ **Manöver** gehören zum Bewegen. Landen tauscht ein Schiff gegen eine Truppe, Starten tauscht zurück.
about-deploy = 🪂 **Einsetzen** bringt Schiffe aus deinem Vorrat zum Warptor und Truppen zu deinen Außenposten und Städten.
about-recruit = 🪂 **Rekrutieren** stellt Truppen aus deinem Vorrat auf deine Heimatwelt oder deine Planeten.
about-recall = ↩️ **Zurückholen** nimmt Truppen in deinen Vorrat zurück, auch aus einer Blockade.
about-build = 🏗️ **Bauen** geht einmal. Die Truppen oder Schiffe, die es kostet, kehren in deinen Vorrat zurück.
about-develop = 🔬 **Entwickeln** hebt eine Farbe für immer um eine Stufe.
about-mine = ⛏️ **Abbauen** macht aus Truppen SP. Sie kehren in deinen Vorrat zurück.
about-interact = ✨ **Interagiere** mit einem Relikt, dem Archiv, einer Mission oder einer Bibliothek.
about-end = ⚔️ **Angriffe** beenden deinen Zug. Jedes Schiff nimmt nur an einem teil; das sind die besten Aufteilungen.
about-shift = Wohin in der Umlaufbahn von { $place } soll { $ship }?
menu-moves = Wähle …
menu-shift = Ein Schiff in der Umlaufbahn versetzen …
menu-spots = Wähle eine Stelle der Umlaufbahn …
shift-ship = { $ship } versetzen
spot = { $spot } Uhr

button-hand = Mein Imperium
button-zoom = Lupe
button-technologies = Technologien
button-missions = Missionen
button-invasion = Invasion
button-scores = Punkte
button-my-turn = Mein Zug
button-turn = Zurück

## Moves

price-energy = (−{ $energy } ⚡)
move-flick = { $ship } { $goal } schnippen
move-flick-launch = { $ship } von { $origin } { $goal } starten
move-cruise = { $ship } { $goal } gleiten lassen
move-cruise-launch = { $ship } von { $origin } { $goal } gleiten lassen
move-then-lands = { $move } und landen
move-then-explores = { $move }, wenn möglich landen
goal-orbit = nach { $target }
goal-range = in Reichweite von { $target }
goal-ram = gegen { $target }
goal-free = mit { $bearing }° und Kraft { $power }
move-launch = { $ship } in die Umlaufbahn von { $place } starten
move-land = { $ship } auf { $place } landen
move-explore = { $land ->
    [1] { $place } entdecken, wenn möglich landen
   *[0] { $place } entdecken, nicht landen
}
move-reposition = { $ship } { $enemy ->
    [none] bei { $place } auf { $spot } Uhr
   *[some] in Reichweite von { $enemy }
} versetzen
move-jump = mit { $ship } von { $place } nach { $twin } springen
move-deploy-troops = { $count } { $count ->
        [one] Truppe
       *[other] Truppen
    } auf { $place } { $action ->
    [recruit] rekrutieren
   *[deploy] einsetzen
}
move-deploy-ships = { $ships } bei { $place } einsetzen
move-lay-mine = mit { $ship } { $where } eine Mine legen
move-recall = { $count } { $count ->
        [one] Truppe
       *[other] Truppen
    } von { $place } zurückholen
move-mine = auf { $place } abbauen (−{ $troops } { $troops ->
        [one] Truppe
       *[other] Truppen
    }, +{ $vp } SP)
move-build = { a-building } auf { $place } bauen ({ $details })
move-build-megastructure = { $name } auf { $place } bauen (−{ $ships } { $ships ->
        [one] Schiff
       *[other] Schiffe
    })
move-develop = { $name } entwickeln{ vp-if-any }
move-use-relic = { $name }{ $place ->
    [none] { "" }
   *[some] { " " }auf { $place }
} nutzen
move-take-relic = { $name } aus dem Archiv holen
move-claim-mission = Mission { $name } erfüllen (+{ $vp } SP)
move-study = in der Bibliothek von { $place } studieren
move-end = Zug beenden
move-pass = passen
move-hold-fire = Zug ohne Angriff beenden
move-attack = { $targets ->
    [many] { $count } Ziele
   *[few] { $targets }
} angreifen (+{ $vp } SP), Zugende
vp-if-any = { $vp ->
    [0] { "" }
   *[other] { " " }(+{ $vp } SP)
}
choice-troop = { $spare ->
    [0] keine neue Truppe übrig
   *[other] neue Truppe
}
choice-ship = { $spare ->
    [0] kein neues Schiff übrig
   *[other] neues Schiff
}
choice-colour = neue Farbe: { $colour }
building-on = { $building } auf { $places }

note-attack = { $target }: { $attack } gegen { $defence }
note-develops = entwickelt { $name }: { $text }
note-research = ein Schritt zu { $name }: { $text }
note-score = { $vp } SP
note-defence = Verteidigung dann { $defence }
note-unlocks = du erhältst { $gains }
note-deploys = erlaubt Einsetzen
note-grows = kann zur Stadt werden
note-mine = zerstört das nächste gegnerische Schiff, dessen Flug in { $reach } mm Umkreis endet, für { $vp } SP
note-in-range = In Reichweite: { $ships }
note-abandons = deine letzte Truppe geht; damit gibst du den Planeten auf

## Aiming

menu-targets = 🎯 Anderes Ziel …
menu-other-ship = 🚀 Anderes Schiff …
menu-start = 🕐 Von anderer Stelle starten …
target-range = In Reichweite von { $ship }
target-ram = { $ship } rammen
chance-rough = { $percent ->
        [0] Kaum eine Chance
        [100] Fast sicher
       *[other] Etwa { $percent } %
    }
chance-cruise = Sicher, mit Unterlicht
chance-mined = Dort lauert eine Mine
chance-blocked = { $obstacle ->
    [none] Keine freie Bahn
   *[some] { $obstacle } ist im Weg
}
aim-hopeless = Wähle ein anderes Ziel oder suche mit „Feinjustieren“ einen Weg über Bande.
odds-orbit = Zu { $percent } % in der Umlaufbahn von { $place }
odds-range = Zu { $percent } % in Reichweite
odds-ram = Zu { $percent } % ein Treffer
risk-lost = ⚠️ Zu { $percent } % geht { $subject } verloren ({ $causes })
risk-knocked = ⚠️ Zu { $percent } % stößt du { $subject } aus der Umlaufbahn von { $place }
risk-attack = ⚠️ Zu { $percent } % verlierst du den Angriff auf { $subject }, der jetzt möglich ist
risk-unguarded = ⚠️ Zu { $percent } % bleibt { $subject } ohne Schutz vor { $enemies }
risk-hunted = ⚠️ Zu { $percent } % hält { $subject } dort, wo ein Kriegsschiff es rammen kann ({ $enemies })
risk-exposed = ⚠️ Zu { $percent } % hält { $subject } in gegnerischer Reichweite ({ $enemies })
loss-edge = Kartenrand
loss-mine = Mine
loss-ram = Rammen
aim-abandons = ⚠️ Deine letzte Truppe verlässt { $place }; damit gibst du den Planeten auf.
aim-lifts-siege = ⚠️ Dieses Schiff verlässt { $place }. Bleibt es dort und du schnippst ein weiteres dazu, kannst du angreifen und gewinnen.
aim-wins = ⚔️ Zu { $percent } % kannst du dann angreifen und siegen, mit { $attack } gegen Verteidigung { $defence }
aim-lacks = ⚔️ Dein Angriff ist dann höchstens { $attack }, gegen Verteidigung { $defence }: Es { $lacking ->
    [one] fehlt noch 1.
   *[other] fehlen noch { $lacking }.
}
aim-guarded = ⚔️ Solange ein gegnerisches Schiff den Planeten umkreist, kannst du ihn nicht angreifen.
course-clear = Ein perfekter Schuss berührt nichts und { $rest }.
course-bounce = Ein perfekter Schuss prallt an { $target } ab und { $rest }.
course-backstop = Ein perfekter Schuss stößt an { $target } und bleibt in der Umlaufbahn.
course-ram = Ein perfekter Schuss rammt { $target }.
rest-orbit = endet bei { $place }
rest-near = endet im freien Raum, { $where }
rest-lost = { $cause ->
    [edge] fliegt von der Karte
    [mine] endet auf einer Mine
   *[ram] wird beim Rammen zerstört
}
rest-put-back = wird am Kartenrand zurückgelegt
aim-lands = { $arrival ->
    [explores] Entdeckt am Ziel und landet, wenn es geht.
    [perhaps] Vielleicht kann es nicht landen.
    [unable] Dort kann es nicht landen.
    [waits] Zum Landen bleibt kein Punkt übrig.
    [blockaded] Das gegnerische Schiff dort verhindert die Landung.
    [unmanned] Zum Landen fehlt dir eine Truppe im Vorrat.
    [full] Zum Landen ist auf dem Planeten kein Platz.
   *[lands] Landet am Ziel.
}
aim-settings = Richtung { $bearing }°, Kraft { $power }.
button-flick = Schnipp!
button-flick-anyway = Trotzdem schnippen
button-cruise = Gleiten
button-cruise-anyway = Trotzdem gleiten
button-stay = Nicht landen
button-land = Am Ziel landen
button-to-flick = Lieber schnippen
button-to-cruise = Lieber Unterlicht
button-fine-tune = Feinjustieren
button-targets = Ziele
button-softer = Sanfter
button-harder = Fester

## Looking things up

empire-heading = { $player } hätte jetzt **{ $score } SP**.
empire-supply = Im Vorrat: { $supply }.
empire-unbuilt = Noch zu bauen: { $buildings }.
empire-building = { $building } ×{ $n }{ $vp ->
    [0] { "" }
   *[other] { " " }(der nächste Bau bringt { $vp } SP)
}
empire-energy = { $ready }/{ $most } ⚡
empire-scanned = 🔭 Nur du hast gesehen: { $places }.
ladder-labs = { $emoji } **{ $colour }**: Jede Forschungsstation auf einem Planeten dieser Farbe entwickelt die nächste Stufe.
ladder-develop = { $emoji } **{ $colour }**: Für eine Stufe brauchst du ebenso viele Forschungsanlagen auf Planeten dieser Farbe.
ladder-holders = Entwickelt von { $players }
ladder-open = { $vp } SP für den Ersten
ladder-row = -# Stufe { $level } in allen vier Farben: { $text }
missions-done = ✓ { $vp } SP
deck-heading = **Noch im Invasionsdeck** (ist es leer, wird ein Planet zerstört)
archive-heading = **Im Relikt-Archiv**
scores-heading = **Wenn das Spiel jetzt endete**

## Briefing and score sheet

briefing-new-era =
    🌌 **Wer die meisten Siegpunkte (SP) hat, gewinnt.** Schnippe deine Schiffe zu Planeten, lande, baue und kämpfe. Das Ende kommt, wenn der SP-Vorrat leer oder jeder Planet besetzt ist.
    Warptore: { $homes }
briefing-classic =
    🌌 **Wer die meisten Siegpunkte (SP) hat, gewinnt.** Rekrutiere Truppen, starte sie als Schiffe und schnippe sie zu Planeten. Dann heißt es abbauen, bauen und kämpfen, bis der SP-Vorrat leer ist.
    Heimatwelten: { $homes }
briefing-solo = 🌌 **Szenario { $number }: { $name }**
briefing-head-starts = -# Die Startvorteile gleichen die Zugreihenfolge aus.
briefing-missions = **Missionen** für Extra-SP:
briefing-tutorial = 🤖 **Zum Anfang:** Eines deiner Schiffe umkreist den Planeten eines Roboters. Schnippe das andere dazu und greife an.
briefing-terms =
    🏆 Du gewinnst, sobald du { $goal } hast.
    🤖 Nach jedem deiner Züge wird eine Invasionskarte gezogen, und die Invasoren breiten sich von { $origin ->
        [corner] der Ecke des Quadranten { $quadrant }
       *[place] { $origin }
    } aus. Sie haben insgesamt { $stock }: Brauchen sie ein Teil und keines ist mehr da, verlierst du.

sheet-title = Wertung
sheet-rounds = Nach { $n } { $n ->
    [one] Runde
   *[other] Runden
}
tie-broken = Einen Gleichstand entscheiden die SP-Marker, danach die Technologiestufen.
sheet-total = Summe
source-troops = Truppen
source-home-planets = Heimatquadrant
source-far-planets = ferne Planeten
source-relic-planets = Reliktplaneten
source-planets = Planeten
source-colonies = Kolonien
source-cities = Städte
source-spread = verteilte Städte
source-symbols = Gebäude
source-missions = Missionen
source-megastructures = Megastrukturen
source-markers = SP-Marker
row-troops = Truppen ({ $vp } je { $troops })
row-home-planets = Planeten daheim (je { $vp })
row-far-planets = Ferne Planeten (je { $vp })
row-relic-planets = Reliktplaneten (je +{ $vp })
row-planets = Planeten (je { $vp })
row-colonies = Kolonien (je { $vp })
row-cities = Städte (je { $vp })
row-spread = Verteilte Städte
row-symbols = Gebäude
row-missions = Missionen
row-megastructures = Megastrukturen
row-markers = SP-Marker
ending-pool = Der SP-Vorrat ist leer.
ending-settled = Alle Planeten sind besetzt.
ending-stalled = Die Galaxis ist zum Stillstand gekommen.
ending-won = Das Ziel ist erreicht.
ending-lost = Die Invasion war nicht aufzuhalten.
