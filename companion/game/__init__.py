"""One game, from its photos and the players' decisions to its result."""
