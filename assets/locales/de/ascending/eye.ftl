eye-how = Lies die **Richtung** am weißen Ring ab und die **Kraft** an den goldenen Kreisen. Dort hält das Schiff, wenn es nichts trifft.
eye-words = Was in jeder Richtung liegt, auf { $degrees }° gerundet. In Klammern steht die Kraft, die so weit trägt, auf { $power } gerundet.
eye-mine = { $owner } Mine
eye-edges = Die Karte endet jenseits von Kraft { $top } bei 0°, { $right } bei 90°, { $bottom } bei 180° und { $left } bei 270°.
eye-hint = 👁️ Richtung und Kraft schätzt du selbst.
eye-given = -# Du wolltest { $bearing }° und Kraft { $power }.
eye-shaken = Mit dem Zittern waren es { $bearing }° und { $power }.
eye-side = { $side ->
        [short] zu kurz
        [long] zu weit
        [left] zu weit links
       *[right] zu weit rechts
    }
eye-missed = 📏 Verfehlt: { $misses }.
eye-gap-orbit = die Umlaufbahn von { $target } um { $gap } mm
eye-gap-range = die Reichweite zu { $target } um { $gap } mm
eye-gap-ram = { $target } um { $gap } mm
button-flick-by-eye = Schnippen …
button-cruise-by-eye = Gleiten …
button-farther = Weiter weg
button-nearer = Näher heran
button-as-words = In Worten
button-as-picture = Als Bild
menu-cruises = 🛰️ Mit Unterlicht in eine Umlaufbahn gleiten …
form-flick = { $ship } schnippen
form-cruise = { $ship } gleiten lassen
form-bearing = Richtung
form-bearing-example = 0 ist oben, 90 rechts, 180 unten, 270 links
form-power = Kraft
form-power-example = Von { $low } bis { $high }
alt-scope = Die Karte um dein Schiff, in einem Ring aus Richtungen. Was ungefähr in jeder liegt, mit der Kraft, die so weit trägt:
alt-flight = Dein Schnipser: das Ziel als goldene Linie, der Weg des Schiffs als weiße Punkte und in Rot, was es verfehlt hat.
refused-by-eye = Dieser Tisch zielt nach Augenmaß, darum gibt es für Schnipser weder Vorschau noch Vormerken. Tippe in deinem Zug auf das 🚀 eines Schiffs.
feat-banks = { $banks ->
        [none] { "" }
       *[some] { " " }über Bande an { $banks }
    }
feat-orbit = 👁️ **Der Schuss der Partie:** { $player } schnippte ein Schiff nach Augenmaß { $way } cm weit{ feat-banks } in die Umlaufbahn von { $target }.
feat-ram = 👁️ **Der Schuss der Partie:** { $player } schnippte ein Schiff nach Augenmaß { $way } cm weit{ feat-banks } und rammte { $target }.
