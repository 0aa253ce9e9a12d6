"""People who come and go: absence, pauses, and giving up a seat."""
