"""The history in SQL: its versions, and the games, people and dynasties that they come to."""
