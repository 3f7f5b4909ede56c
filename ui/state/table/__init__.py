"""One game while it is being scored: its kingdoms, and the edits and rulings on them."""
