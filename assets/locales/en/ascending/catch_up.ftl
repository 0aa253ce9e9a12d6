asset-planets = planets
asset-buildings = buildings
asset-ships = ships on the mat
asset-technologies = technologies
asset-relics = relics
asset-missions = missions
catch-up-picture = -# Arrows show the ships' ways, and thick rings where a player landed, deployed, built or conquered.
