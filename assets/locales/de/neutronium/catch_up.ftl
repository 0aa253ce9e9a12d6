asset-bases = Basen
asset-ports = Häfen
asset-upgrades = Ausbauten
asset-cards = Karten
asset-np = NP
asset-army = Armee
catch-up-picture = -# Die langen Pfeile zeigen die Züge der Helden auf diesem Spielfeld, in ihren Spielerfarben.
