## Parts of one player's sentence

sentence = { $player } { $deeds }.
repeated = { $text } (×{ $n })
gain = (**+{ $vp } VP**)
at-place = { $there ->
    [1] { "" }
   *[0] { " " }on { $place }
}

flick-plain = flicks { $ship }
flick-wild = flicks { $ship } too boldly
flick-arrived = flicks { $ship } to { $orbit }
flick-banked = banks { $ship } into the orbit of { $orbit }
flick-in-range = flicks { $ship } into range of { $target }
flick-strayed = aims { $ship } at { $target } but ends up at { $orbit }
flick-missed = misses { $target } with { $ship } ({ $how })
flick-adrift = flicks { $ship } into open space
flick-knocked = knocks { $ship } out of the orbit of { $place }
miss-short = too short
miss-long = too far
miss-wide = wide
miss-bounced = it bounces off { $obstacle }
miss-rebound = it rebounds too far

told-empire-chosen = leads the *{ $empire }* ({ $text })
told-passed = passes
told-boosted = spends { $energy } ⚡
told-cruised = cruises { $ship } { $orbit ->
    [none] into open space
   *[some] to { $orbit }
}
told-rammed = rams { $victim }{ $implied ->
    [1] { "" }
   *[0] { " " }with { $ship }
} 💥 ({ $wrecks ->
    [0] no damage
    [1] { $spared ->
        [1] which is destroyed
       *[0] only { $ship } is lost
    }
   *[2] both are destroyed
})
told-artifact-used = draws on the artifact { $place }
told-launched = launches { $implied ->
    [1] from
   *[0] { $ship } from
} { $place }
told-landed = { $implied ->
    [1] lands{ at-place }
   *[0] lands { $ship } on { $place }
}
told-repositioned = shifts { $ship } within the orbit of { $place }
told-jumped = jumps { $ship } from { $origin } to { $place }
told-discovered = discovers { a-site }{ $there ->
    [1] { "" }
   *[0] { " " }at { $place }
}{ $tile ->
    [none] { "" }
   *[some] { " " }with the event *{ $tile }*
}
told-relic-found = { $archived ->
    [1] sends the relic *{ $relic }* to the archive
   *[0] finds the relic *{ $relic }*
}
told-relic-used = uses *{ $relic }*{ $place ->
    [none] { "" }
   *[some] { " " }on { $place }
}
relic-footnote = { $relic } (once, as an action)
told-relic-taken = takes *{ $relic }* from the archive
told-effect-applied = { $deed }
told-troops-deployed = puts { $count ->
        [one] a troop
       *[other] { $count } troops
    } on { $place }
told-ship-deployed = deploys { $count ->
        [one] ship
       *[other] ships
    } { $numbers } at { $place }
told-mine-laid = lays a mine with { $ship }
told-recalled = recalls { $count ->
        [one] a troop
       *[other] { $count } troops
    } from { $place }
told-mined = mines { $place } with { $troops ->
        [one] a troop
       *[other] { $troops } troops
    }
told-built = builds { a-building }{ at-place }
told-unlocked = gains { $gains }
told-terraformed = terraforms it to { $colour }
told-developed = develops *{ $technology }*
told-row-completed = earns the bonus for level { $level } in every colour
told-megastructure-built = builds the *{ $megastructure }* on { $place }
told-mission-claimed = { $first ->
    [1] is the first to claim
   *[0] claims
} the mission *{ $mission }* (**+{ $vp } VP**)
told-studied = studies in the *{ $library }*
told-vp-taken = takes **{ $vp } VP**{ $reason ->
    [attack] { " " }for the attack
    [mine] { " " }for the mine
    [blockade-vp] { " " }in tolls
   *[other] { "" }
}
told-ship-destroyed = shoots down { $victim } 💥
told-planet-fell = defeats { $owner } at { $place }, { $attack } against { $defence } 💥

applied-energy = gains { $n } ⚡
applied-refresh = refreshes { $n } ⚡
applied-drain = loses { $n } ⚡
applied-troops = gains { $n ->
        [one] a troop
       *[other] { $n } troops
    }
applied-ships = gains { $n ->
        [one] a ship
       *[other] { $n } ships
    }
applied-retire-ships = retires { $n ->
        [one] a starship
       *[other] { $n } starships
    }
applied-free-flicks = gets { $n ->
        [one] a free flick
       *[other] { $n } free flicks
    }
applied-free-builds = may build { $n ->
        [one] once
        [2] twice
       *[other] { $n } times
    } for free
applied-free-deploys = may deploy { $n ->
        [one] once
        [2] twice
       *[other] { $n } times
    } for free
applied-survey = peeks at { $n ->
        [one] an unexplored place
       *[other] { $n } unexplored places
    }
applied-sabotage = removes { $n ->
        [one] a defender
       *[other] { $n } defenders
    } from { $place }

## Sentences of their own

told-ship-lost = { $cause ->
    [edge] { $ship } sails off the mat and is lost in space.
    [mine] { $ship } hits a mine 💥.
    [storm] { $ship } is swept back to supply.
    [repulse] { $ship } is hurled back to supply.
   *[retired] { $ship } retires.
}
told-put-back = { $ship } goes over the edge and is put back.
told-scanned = 🔭 You see that { $place } is { a-site }.
told-robots-fled = { $place ->
    [none] 🤖 The robots of { $origin } are destroyed.
   *[some] 🤖 The robots flee to { $place }, now { $robots } strong.
}
told-robots-landed = 🤖 { $robots ->
        [one] A robot lands
       *[other] { $robots } robots land
    } on { $place }.
told-warship-arrived = { $ship } appears at { $place }.
told-invasion-drawn = 🤖 Invasion card: *{ $card }*.
told-raid-repelled = 🛡️ { $place } holds out, { $defence } against { $attack }.
told-planet-destroyed = 💥 { $place } is destroyed for good ({ $markers_left } { $markers_left ->
        [one] ruin marker
       *[other] ruin markers
    } left).
told-overrun = 🤖 The invaders need another { $piece ->
    [warships] warship
    [markers] ruin marker
   *[robots] robot
}, and none is left.
told-last-round = ⏳ **Last round!** { $ending ->
    [settled] Every planet is settled.
    [stalled] Nothing has happened for too long.
   *[pool] The VP pool is empty.
} { $turns ->
        [one] One turn remains
       *[other] { $turns } turns remain
    }.

warship-orbit = { $ship } moves in on { $place }.
warship-miss = { $ship } charges at { $prey } and misses.
warship-roam = { $ship } prowls closer.
warship-ram = { $ship } rams { $victim } 💥.
robots-archive = 🤖 The relic *{ $relic }* goes to the archive.
