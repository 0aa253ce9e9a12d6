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
SERIES_NAME = 60
FILE_BYTES = 10 * 2**20
"""The largest file that Discord takes."""


PACK_BYTES = 256 * 2**10
PACK_NAME = 60
"""The characters in a name or key of a pack, where its game sets no lower limit."""

PACK_TRIAL_SECONDS = 20

NESTING = 32
REQUEST_BURST = 120
"""Requests that one person may make at once without a move in between."""

REQUESTS_A_SECOND = 2
DAYS_KEPT_AFTER_REMOVAL = 30
