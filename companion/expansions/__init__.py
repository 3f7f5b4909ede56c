"""Age of Giants and Queendomino: their dominoes, tokens and points."""
