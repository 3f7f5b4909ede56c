"""The next game's players and rules, the language, and how to play."""
