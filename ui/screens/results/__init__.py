"""The winner, the score sheets, and what can still change them."""
