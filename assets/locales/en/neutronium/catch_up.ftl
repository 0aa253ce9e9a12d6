asset-bases = bases
asset-ports = ports
asset-upgrades = upgrades
asset-cards = cards
asset-np = NP
asset-army = army
catch-up-picture = -# The long arrows show the heroes' moves on this map, each in its player's colour.
