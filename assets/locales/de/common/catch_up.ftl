command-catch-up = neuigkeiten
command-catch-up-about = Sehen, was sich seit deinem letzten Blick geändert hat
button-catch-up = Neuigkeiten
button-replay-from-there = Rückblick ab dort

catch-up-since = ### Seit deinem letzten Blick, { $time }
catch-up-last-round = { $seated ->
        [1] ### Nichts Neues. Das war die letzte Runde
       *[0] ### Die letzte Runde
    }
catch-up-left-out = -# Einige Züge sind ausgelassen. Rückblick und `/verlauf` haben alle.
catch-up-by-clock = { $moves ->
        [one] Der Computer hat einmal für dich entschieden, weil deine Zeit um war.
       *[other] Der Computer hat { $moves }-mal für dich entschieden, weil deine Zeit um war.
    }
catch-up-by-computer = { $moves ->
        [one] Der Computer hat einmal für dich entschieden, während du weg warst.
       *[other] Der Computer hat { $moves }-mal für dich entschieden, während du weg warst.
    }
catch-up-by-order = { $moves ->
        [one] Deine Daueraufträge haben einmal für dich entschieden.
       *[other] Deine Daueraufträge haben { $moves }-mal für dich entschieden.
    }
catch-up-missed = { $misses ->
        [one] ⚠️ Deine Uhr ist einmal abgelaufen.
       *[other] ⚠️ Deine Uhr ist { $misses }-mal abgelaufen.
    }
catch-up-next-miss = { $left ->
        [one] Beim nächsten Mal
       *[other] Beim nächsten Mal spielt der Computer diesen Zug. Nach { $left } weiteren Malen in Folge
    } { $last ->
        [1] pausiert die Partie.
       *[0] behält der Computer deinen Platz, bis du zurück bist; endet die Partie vorher, wirst du Letzter.
    }
catch-up-absent = Der Computer hält deinen Platz, bis du **Bin zurück** drückst.{ $forfeit ->
        [1] { " " }Endet die Partie vorher, wirst du Letzter.
       *[0] { "" }
    }
catch-up-decide = **Jetzt bist du gefragt:**
catch-up-waiting = Der Tisch wartet auf { $player }.
catch-up-over = Die Partie ist vorbei.

turns-next = ➡️ Außerdem wartet auf dich: { $table }{ $others ->
        [0] { "" }
       *[other] { " " }`/dran` zeigt noch { $others } mehr.
    }
