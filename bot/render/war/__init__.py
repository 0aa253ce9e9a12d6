"""Pictures of a server's war: the map, the weekly dispatch and the finale's animation."""
