asset-planets = Planeten
asset-buildings = Gebäude
asset-ships = Schiffe im All
asset-technologies = Technologien
asset-relics = Relikte
asset-missions = Missionen
catch-up-picture = -# Pfeile zeigen die Wege der Schiffe. Dicke Ringe zeigen, wo jemand gelandet ist, eingesetzt, gebaut oder erobert hat.
