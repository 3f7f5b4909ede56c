"""The review of a game, and the puzzles that come of it."""
