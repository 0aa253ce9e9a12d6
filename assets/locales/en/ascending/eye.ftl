eye-how = Read the **bearing** from the white ring and the **power** from the gold circles. The ship stops where the two meet, unless it hits something.
eye-words = What lies on each bearing, to the nearest { $degrees }°. In brackets is the power that slides so far, to the nearest { $power }.
eye-mine = { $owner } mine
eye-edges = The mat ends beyond power { $top } at 0°, { $right } at 90°, { $bottom } at 180° and { $left } at 270°.
eye-hint = 👁️ The bearing and the power are yours to judge.
eye-given = -# You gave { $bearing }° and power { $power }.
eye-shaken = With the tremor it was { $bearing }° and { $power }.
eye-side = { $side ->
        [short] too short
        [long] too far
        [left] too far left
       *[right] too far right
    }
eye-missed = 📏 Missed { $misses }.
eye-gap-orbit = the orbit of { $target } by { $gap } mm
eye-gap-range = the range to { $target } by { $gap } mm
eye-gap-ram = { $target } by { $gap } mm
button-flick-by-eye = Flick…
button-cruise-by-eye = Cruise…
button-farther = Wider
button-nearer = Closer
button-as-words = In words
button-as-picture = As a picture
menu-cruises = 🛰️ Cruise into an orbit at sublight…
form-flick = flick { $ship }
form-cruise = cruise with { $ship }
form-bearing = Bearing
form-bearing-example = 0 is up, 90 right, 180 down, 270 left
form-power = Power
form-power-example = From { $low } to { $high }
alt-scope = The mat around your ship, in a ring of bearings. Roughly what lies on each, with the power that slides so far:
alt-flight = Your flick: the aim as a gold line, the ship's way as white dots, and what it missed in red.
refused-by-eye = This table aims by eye, so a flick cannot be forecast or queued. Tap a ship's 🚀 on your turn.
feat-banks = { $banks ->
        [none] { "" }
       *[some] { " " }off { $banks }
    }
feat-orbit = 👁️ **The shot of the game:** { $player } flicked a ship { $way } cm{ feat-banks } into the orbit of { $target }, by eye.
feat-ram = 👁️ **The shot of the game:** { $player } flicked a ship { $way } cm{ feat-banks } and rammed { $target }, by eye.
