## Queueing the next turn

button-plan = Zug vormerken
button-queue-shot = Schuss vormerken
button-queue-undo = Letzten Schritt streichen
button-queue-cut = Ab Schritt { $step } streichen
queue-title = 📝 **Dein nächster Zug**
queue-empty = { $aim ->
    [by-eye] Schnipser nach Augenmaß lassen sich nicht vormerken, alle anderen Schritte schon.
   *[assisted] Probiere Schüsse aus und wähle schon jetzt deine Schritte.
} Sie werden gespielt, sobald du am Zug bist. Hat sich bis dahin etwas geändert, wovon ein Schritt abhängt, wirst du stattdessen gerufen.
queue-open =
    { $left } Füge einen Schritt an oder beende den Zug; sonst wirst du für den Rest gerufen.
    -# { $aim ->
        [by-eye] Schnipser nach Augenmaß lassen sich nicht vormerken.
       *[assisted] Spätere Schritte gehen davon aus, dass deine Schnipser wie gezielt gelingen.
    }
queue-whole =
    ✅ Das ist der ganze Zug. Er wird gespielt, sobald du dran bist.
    -# Hat sich etwas geändert, wovon ein Schritt abhängt, wirst du bei diesem Schritt gerufen.
queue-if-as-aimed = { $step }, außer nach einem Fehlschuss
queue-broken = ⚠️ Nach jetzigem Stand wirst du bei Schritt { $step } gerufen: { $reason }
queue-trying = -# 📝 Probe für Schritt { $step } deines nächsten Zugs. Noch wird nichts gespielt.

refused-queue-on-turn = Du bist jetzt am Zug. Den nächsten kannst du vormerken, während die anderen spielen.
refused-queue-no-turn = Das Spiel endet, bevor du wieder am Zug bist.
refused-queue-outdated = Das Spiel ist inzwischen weitergegangen. Drücke noch einmal „Zug vormerken“.

## Why a queued turn stops. Seat 4 is the guardians'.

queue-ship = { $seat ->
    [4] 🤖 Kriegsschiff { $number }
   *[player] Schiff { $number } von { $seat }
}
stop-queue-done = Deine vorgemerkten Schritte sind gespielt, und der Zug ist noch nicht zu Ende.
stop-queue-not-landed = Dein Schiff { $number } ist nicht wie geplant gelandet.
stop-queue-last-round = Seit du den Zug vorgemerkt hast, hat die letzte Runde begonnen.
stop-queue-ship-gone = { queue-ship } ist nicht mehr auf der Matte.
stop-queue-target-moved = Dein Ziel, { queue-ship }, hat sich bewegt.
stop-queue-ship-astray = Dein Schiff { $number } ist nicht { $place ->
    [none] dort, wo der nächste Schritt es erwartet.
   *[orbit] in der Umlaufbahn von { $place }, wo der nächste Schritt es braucht.
}
stop-queue-place = { $change ->
    [explored] { $place } wurde inzwischen entdeckt.
    [owner] { $place } ist in anderer Hand als geplant.
   *[pieces] Auf { $place } stehen andere Figuren als geplant.
}
stop-queue-visitor = { queue-ship } ist jetzt in der Umlaufbahn von { $place }.
stop-queue-energy = Der nächste Schritt würde { $now } ⚡ statt { $was } kosten.
stop-queue-vp = Der nächste Schritt brächte { $now } SP statt { $was }.
stop-queue-ship-beatable = Bevor dein Zug endet, kannst du jetzt { queue-ship } angreifen.
stop-queue-place-beatable = Bevor dein Zug endet, kannst du jetzt { $place } angreifen.
stop-queue-free-step = Bevor dein Zug endet, hast du einen freien Schritt, den du nicht eingeplant hast.
stop-queue-obstacle = { queue-ship } steht deinem Schiff { $own } jetzt im Weg.
stop-queue-chance = Die Chance des Schusses mit deinem Schiff { $own } ist von { $was } % auf { $now } % gefallen.
stop-queue-win = Die Chance auf einen siegreichen Angriff nach dem Schuss mit deinem Schiff { $own } ist von { $was } % auf { $now } % gefallen.
stop-queue-risk = Das Risiko, dass der Schuss mit deinem Schiff { $own } { $harm ->
    [lost] ein Schiff kostet
    [knocked] ein eigenes Schiff aus der Umlaufbahn stößt
    [attack] dich einen Angriff kostet
    [unguarded] einen Planeten ungeschützt lässt
    [hunted] nahe einem Kriegsschiff endet
   *[exposed] in feindlicher Reichweite endet
}, ist von { $was } % auf { $now } % gestiegen.
stop-queue-refused = { $code ->
    [attack-too-weak] Deine Schiffe können den vorgemerkten Angriff nicht gewinnen.
    [must-attack] Dir ist jetzt ein Angriff möglich, der Pflicht ist.
    [blockaded] Ein feindliches Schiff blockiert { $place }.
    [spot-taken] Auf deiner Startstelle bei { $place } steht ein anderes Schiff.
    [orbit-full] Die Umlaufbahn von { $place } ist voll.
    [no-troops] Für den nächsten Schritt hast du zu wenige Truppen im Vorrat.
    [too-few-troops] Du hast zu wenige Truppen auf { $place }.
    [too-few-ships] Du hast zu wenige Schiffe bei { $place }.
    [too-few-labs] Für diese Technologie hast du zu wenige Forschungsanlagen ohne Blockade.
    [not-yours] { $place } gehört nicht dir.
    [ship-not-in-supply] Das Schiff für den nächsten Schritt ist nicht in deinem Vorrat.
    [no-energy] Für den nächsten Schritt fehlt dir die Energie.
    [no-steps] Deine Aktion hat zu wenige Schritte übrig.
    [mission-unmet] Du erfüllst die Mission nicht mehr.
    [no-such-relic] Das Relikt ist nicht mehr da.
    [megastructure-taken] Diese Megastruktur hat schon jemand gebaut.
    [cruise-obstructed] Das Ende deines Unterlichtflugs ist versperrt.
    [cruise-enemy-orbit] Dein Unterlichtflug würde in einer feindlichen Umlaufbahn enden.
    [cruise-enemy-range] Dein Unterlichtflug würde in feindlicher Reichweite enden.
   *[other] Die Regeln erlauben den nächsten Schritt nicht mehr.
}
