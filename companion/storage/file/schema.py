"""The format of the file. Its version is the number of migrations that it has had."""

APPLICATION_ID = int.from_bytes(b"KDom")

# A released migration never changes: a new format adds one to the end.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL)",
        """CREATE TABLE attachments (
            document TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
            name TEXT NOT NULL,
            data BLOB NOT NULL,
            PRIMARY KEY (document, name))""",
        """CREATE TABLE drafts (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            recency INTEGER NOT NULL,
            json TEXT NOT NULL)""",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            played_at TEXT NOT NULL,
            rules TEXT NOT NULL,
            size INTEGER NOT NULL)""",
        """CREATE TABLE kingdoms (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            position INTEGER NOT NULL,
            name TEXT,
            colour TEXT,
            grid TEXT NOT NULL,
            sure INTEGER NOT NULL,
            called TEXT NOT NULL,
            total INTEGER NOT NULL,
            place INTEGER NOT NULL,
            PRIMARY KEY (game, position))""",
        """CREATE TABLE dynasties (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            after_game INTEGER NOT NULL,
            names TEXT NOT NULL)""",
    ),
    ("ALTER TABLE kingdoms ADD COLUMN holdings TEXT",),
    (),  # The open table's kingdoms gain "strays", which an older release would drop unasked.
    (),  # Their "concerns" and "reasons" are codes, where they were English sentences.
    (
        # A game of which only the totals are known has kingdoms whose grid is "".
        "ALTER TABLE games ADD COLUMN note TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN identity TEXT",
        "ALTER TABLE games ADD COLUMN dynasty INTEGER",
        "UPDATE games SET dynasty = (SELECT max(id) FROM dynasties WHERE after_game < games.id)",
        """CREATE TABLE extras (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            draft TEXT,
            photo BLOB)""",
        # These two follow from the others, and `listing.py` fills them.
        """CREATE TABLE listing (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            moment INTEGER NOT NULL,
            variant TEXT NOT NULL)""",
        "CREATE INDEX listing_by_moment ON listing (moment, game, variant)",
        """CREATE TABLE finishes (
            player TEXT NOT NULL,
            variant TEXT NOT NULL,
            moment INTEGER NOT NULL,
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            position INTEGER NOT NULL,
            total INTEGER NOT NULL,
            place INTEGER NOT NULL,
            won INTEGER NOT NULL,
            rivals TEXT NOT NULL,
            PRIMARY KEY (player, variant, moment, game)) WITHOUT ROWID""",
        "CREATE INDEX finishes_by_game ON finishes (game)",
        "CREATE INDEX finishes_by_ending ON finishes (player, variant, place, rivals)",
    ),
    (),  # Drafts gain "seen" steps and labels such as "46/47"; the settings "rulings" and "chime".
    # Rules gain "royal_wedding", "challenge_tiles" and "court", and squares The Court's tokens.
    # A draft's players may share a colour, and the open table has a new concern and reason.
    (),
    (),  # The settings gain "language".
]
