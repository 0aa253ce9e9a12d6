"""The `expert` skill, which plans its turns over a fitted evaluation of positions."""
