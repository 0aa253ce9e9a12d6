puzzle-goal = 🎯 **Ziel: nach { $turns } Zügen möglichst viel Nn**
puzzle-purse = -# { $nn } Nn jetzt + { $due } Nn Auszahlung am Ende
puzzle-turn = Zug **{ $turn } von { $turns }** · { $np } NP · 🃏 { $count ->
        [0] keine Karten
       *[other] { $cards }
    }
puzzle-rolls = 🎲 Nächste Würfe: { $rolls }
puzzle-deck = -# 💎 Nächste Funde: { $cards }
puzzle-pay-out = 💰 Auszahlung am Ende, nach jetzigem Stand: { $nn } Nn
puzzle-card-menu = 🃏 Eine Karte einsetzen
puzzle-arrows = Alle Pfeile auf dem Spielbrett. Wähle ein Hexfeld, um zu lesen, wohin seine Pfeile führen.
puzzle-arrows-menu = Wohin führen die Pfeile eines Hexfelds?
puzzle-rules = ### So geht’s
    Ein Wurf bewegt deinen Helden entlang des Pfeils seiner Farbe: 🟢 1, 🔵 2 4 5, 🔴 3 6. Glück spielt keine Rolle, denn die Würfe liegen offen. Nach dem letzten beginnen sie von vorn.
    {""}**Nach deinem letzten Zug** erhältst du das Einkommen deiner Gebiete und Häfen, { $money-card } Nn je Karte und { $small-most-bases } Nn je Basis, wenn der Rivale nicht mehr Basen hat als du. Dein Stand rechnet das immer mit.
    {""}**NP** ändern deinen Weg, einmal pro Zug:
    - { $np-correction } NP: den Wurf um 1 erhöhen oder senken
    - { $np-course } NP: die Würfe einer Farbe überspringen
    - { $np-rotation } NP: ein Hexfeld drehen, auf dem ein Held steht
    - { $np-full-control } NP: einen Pfeil wählen und den Wurf aufheben

    Ein Neuwurf kostet { $money-foresight } Nn und nimmt den nächsten Wurf. Der Rivale zieht nie, nimmt aber Tribut. Handel und Dekrete gibt es nicht.
    {""}**Häfen** kosten je eine Karte und bringen zusammen { $ports } Nn. Ebenso viel zahlt dir der Alpha-Kern bei jedem Besuch.
    {""}**Kolonien** kosten je eine Karte, wenn du auf deinem Gebiet landest; seine erste braucht { $pieces-territories-for-colony } Gebiete. Einkommen mit 0 / 1 / 2 / 3:
button-puzzle-arrows = Pfeile
button-puzzle-cards = Karten

## These replace messages of a game

in-puzzle-level-title = Tagesrätsel
in-puzzle-goal = Ziel: am Ende möglichst viel Nn
in-puzzle-picture-paradox = {""}
in-puzzle-picture-deck = {""}
in-puzzle-chance = {""}
in-puzzle-described-level = {""}
in-puzzle-lead = {""}
in-puzzle-described-progress = {""}
in-puzzle-key-core = Nn und NP
in-puzzle-outlook-core = +{ $nn } Nn
in-puzzle-ask-starting = Nimm den nächsten Wurf, oder setze vorher NP oder eine Karte ein.
in-puzzle-told-cards-parted = {""}
in-puzzle-told-cycle-ended = 💰 Auszahlungen in Nn: { $payouts }
in-puzzle-routes-picture = Pfeile
in-puzzle-routes-alt = Das Spielbrett mit allen Pfeilen. Wähle unten ein Hexfeld, um seine Pfeile im Text zu lesen.
in-puzzle-card-locked = { $nn } Nn wert, oder bezahlt ein Gebäude. Eine eigene Wirkung hat sie hier nicht.
in-puzzle-about-free = -# Eine Basis kostet { $nn } Nn und bringt am Ende { $income } Nn{ $growing ->
        [1] , ausgebaut bis zu { $most } Nn.
       *[0] .
    }
