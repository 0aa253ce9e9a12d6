"""The stated limits. Each is far above real use."""

LIVE_GAMES = 500
"""The most lobbies and unfinished games that one server may have."""

SHARES = 10
"""One member may use a tenth of what a server may have of each kind."""

TABLES_OPENED_AT_ONCE, SECONDS_FOR_A_TABLE = 20, 900
"""How fast one member may open tables, since each leaves a message or a thread behind."""

PINGS_AT_ONCE, SECONDS_FOR_A_PING = 5, 3600
"""How often one member may have another pinged, apart from the calls for their turns."""

PEOPLE_AVOIDED = 25
OPEN_MOTIONS = 50
ALERTS_A_LOBBY = 50
FOLLOWERS = 50
"""The most people who are told of one new lobby, and who follow one game. Their mentions fit one message."""

OPEN_CAMPAIGNS = 20
OPEN_TOURNAMENTS = 20
UNCONFIRMED_BOX_GAMES = 200
CAMPAIGN_NAME = 60
IMPORT_BYTES = 10 * 2**20
IMPORTED_GAMES = 200
IMPORTED_ENTRIES = 1_000_000
"""The log entries in all of a server's imported games."""

IMPORT_ENTRIES = 50_000
"""The log entries in one export or import. With about 170 bytes each in a ZIP file, they fit Discord."""

UNZIPPED_BYTES = 40 * 2**20
IMPORT_VALUES = 100 * IMPORT_ENTRIES
STATE_BYTES = 256 * 2**10
UNPACKED_STATES_BYTES = 2**30
STORED_STATE_BYTES = 3 * 2**10
"""What an import may take in the database for each entry, beyond `IMPORT_BYTES`."""

PACK_BYTES = 256 * 2**10
PACK_NAME = 60
"""The characters in a name or key of a pack, where its game sets no lower limit."""

PACK_TRIAL_SECONDS = 20
PUZZLE_MOVES = 50
PUZZLE_DAYS_KEPT = 7
"""The days after its own for which a daily puzzle is kept, with its attempts and results."""

NESTING = 32
REQUEST_BURST = 120
"""Requests that one person may make at once without a move in between."""

REQUESTS_A_SECOND = 2
DAYS_KEPT_AFTER_REMOVAL = 30
