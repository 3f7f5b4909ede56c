"""The scores of a game, and all that the players can decide about them."""
