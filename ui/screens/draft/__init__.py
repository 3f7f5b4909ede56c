"""During play: the set-up, whose turn it is, and whether a domino fits."""
