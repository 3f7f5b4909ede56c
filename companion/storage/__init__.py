"""The one SQLite file, and the stored form of drafts, open games and other documents."""
