## Where an arrow leads, in a few letters

short-edge = Edge { $edges }
short-unknown = Unexplored
short-core = Alpha Core
short-territory = Territory { $tile }
short-site = Site { $tile }
short-deposit = Deposit { $tile }
short-port = Port { $tile }
short-tribute = { $place } −{ $nn } Nn

## The preview of NP options

preview-open = Preview the NP options
preview-about = See each choice on the map first, in private.
preview-menu = Preview another option
preview-rotate = Turn { $tile }
preview-steer = Full Control
preview-correct = Correction
preview-set-course = Course Selection
preview-now = As it lies now
preview-turned = { $thirds ->
    [1] Clockwise
   *[2] Anticlockwise
}
preview-without = Without { $avoid }
preview-along = Along { $colour }

## The Routes view

routes-open = Routes
routes-title = 🗺️ **Routes** for { $player }, from: { $place }{ $np ->
    [-1] {""}
   *[other] {" "}· { $np } NP
}
routes-pick = Where do you want to go?
routes-pick-about = -# Pick a tile for the best way there.
routes-scouted = Scouted: { $tile }
routes-goal = **To: { $place }.** { $outlook }.
routes-none = No known arrows lead there. The way may lie across an unexplored tile, or need a tile to be turned.
routes-summary = { $how ->
    [np] 🧭 **With NP: { $chance }**
    [reroll] 🔮 **With a reroll: { $chance }**
   *[die] 🎲 **By the die alone: { $chance }**
} in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}, for { $np ->
    [0] no NP
   *[other] up to { $np } NP
}{ $nn ->
    [0] {""}
   *[other] {" "}and { $nn } Nn
}{ $tribute ->
    [0] .
   *[other] , with { $tribute } Nn of tribute.
}
routes-leg = { $number }. { $colour } { $place }: { $chance }{ $method ->
    [reroll] {" "}with a reroll ({ $nn } Nn)
    [correction] , correcting if need be ({ $np } NP)
    [course] {" "}without { $avoid } ({ $np } NP)
    [full-control] {" "}with Full Control ({ $np } NP)
    [rotation] {" "}after turning your tile { $thirds ->
        [1] clockwise
       *[2] anticlockwise
    } ({ $np } NP)
   *[roll] {""}
}{ $tribute ->
    [0] {""}
   *[other] , tribute { $tribute } Nn
}
routes-certain = -# Making every move of the die's way certain would take up to { $np } NP.
routes-small-print = -# Each chance is for the first attempt, on the board as it lies. NP earned on the way are counted.

routes-picture = { $turned ->
    [1] Routes, with your tile turned
   *[0] Routes
}
routes-picture-about = { $building ->
    [1] In Nn: + you get, − you pay as tribute, and a plain number is a base's price
   *[0] The numbers are the Nn that you get there
}
routes-key-site = Draw a card
routes-key-deposit = { $building ->
    [1] Loot, or a port
   *[0] Loot it for Nn
}
routes-key-territory = { $building ->
    [1] Free or yours: +{ $np } NP
   *[0] Empty until level 2
}
routes-key-core = { $building ->
    [1] Nn and NP
   *[0] A bonus for finding it
}
routes-core = Core
routes-alt = The map with every known arrow. Pick a space below to read its arrows, and the way there, in the text.
