refused-not-in-puzzle = Dieser Zug gehört nicht zu diesem Rätsel.
