"""The format of the file. Its version is the number of migrations that it has had."""

APPLICATION_ID = int.from_bytes(b"KDom")

CONVERT_GAMES = "-- Turn the games and dynasties into versions."
"""The one step that SQL cannot take by itself."""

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
    # The "edition" of rules can be open, and a player without a name is no English word.
    # The open table is a game of looks and decisions. The settings gain "set_up", and drafts
    # "colours_known".
    (),
    (
        # A version's id is its checksum. Every other column of these tables is in an index, where
        # SQLite's own check finds a flipped bit.
        """CREATE TABLE versions (
            kind TEXT NOT NULL,
            subject TEXT NOT NULL,
            id TEXT NOT NULL,
            at INTEGER NOT NULL,
            replaces TEXT NOT NULL,
            body TEXT NOT NULL,
            change INTEGER NOT NULL,
            is_own INTEGER NOT NULL,
            status TEXT NOT NULL,
            PRIMARY KEY (kind, subject, id))""",
        "CREATE INDEX versions_by_status ON versions (status, change, is_own)",
        """CREATE TABLE changes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL,
            at INTEGER NOT NULL,
            drafts TEXT NOT NULL DEFAULT '[]')""",
        "CREATE INDEX changes_by_kind ON changes (kind, at)",
        """CREATE TABLE game_extras (
            identity TEXT PRIMARY KEY,
            draft TEXT,
            photo BLOB,
            checksum TEXT NOT NULL)""",
        # Apart from the games' numbers, these two follow from the versions.
        """CREATE TABLE saved_games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            identity TEXT NOT NULL UNIQUE,
            version TEXT NOT NULL DEFAULT '',
            shelf TEXT NOT NULL DEFAULT 'history',
            moment INTEGER NOT NULL DEFAULT 0,
            variant TEXT NOT NULL DEFAULT '',
            is_disputed INTEGER NOT NULL DEFAULT 0)""",
        "CREATE INDEX saved_games_by_moment ON saved_games (shelf, moment, id, variant)",
        "CREATE INDEX saved_games_by_dispute ON saved_games (is_disputed, version)",
        """CREATE TABLE results (
            player TEXT NOT NULL,
            variant TEXT NOT NULL,
            moment INTEGER NOT NULL,
            game INTEGER NOT NULL,
            total INTEGER NOT NULL,
            won INTEGER NOT NULL,
            place INTEGER NOT NULL,
            rivals TEXT NOT NULL,
            called TEXT NOT NULL,
            colour TEXT,
            has_kingdom INTEGER NOT NULL,
            PRIMARY KEY (player, variant, moment, game)) WITHOUT ROWID""",
        "CREATE INDEX results_by_game ON results (game, total, won, called, colour, has_kingdom)",
        "CREATE INDEX results_by_ending ON results (player, variant, place, rivals)",
        "DROP TABLE finishes",
        "DROP TABLE listing",
        CONVERT_GAMES,
        "DROP TABLE extras",
        "DROP TABLE kingdoms",
        "DROP TABLE games",
        "DROP TABLE dynasties",
    ),
    (),  # Saved kingdoms, and the open game's looks and seats, gain "dominoes".
    # A draft's picks gain how they are known, its kingdoms their seams, and its steps "together".
    ("ALTER TABLE drafts ADD COLUMN is_aside INTEGER NOT NULL DEFAULT 0",),
    (),  # The settings gain "counting" and "reads_aloud".
    (),  # The document "counted" holds how far the open game has been counted together.
    (
        # Rules gain "own_dominoes".
        """CREATE TABLE taught_boxes (
            identity TEXT PRIMARY KEY,
            json TEXT NOT NULL,
            pictures BLOB NOT NULL)""",
    ),
    # Players gain "level", and the document "screen-game" holds a game against the coach.
    ("CREATE TABLE reports (identity TEXT PRIMARY KEY, name TEXT, json TEXT NOT NULL)",),
    # There are three more boxes, with their terrains, tokens, holdings and a black player.
    # The open game's seats gain "supplied", and its looks a reason.
    (),
]

FIRST_WITH_VERSIONS = 10
