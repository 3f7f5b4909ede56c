"""The SQLite file itself: its format, its transactions, and what can go wrong with it."""
