"""The `expert` skill, which plans whole turns and judges their results with fitted weights."""
