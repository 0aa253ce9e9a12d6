refused-not-in-puzzle = That move is not part of this puzzle.
