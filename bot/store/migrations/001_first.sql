CREATE TABLE notes (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE outages (
    shards TEXT NOT NULL,
    began REAL NOT NULL,
    ended REAL NOT NULL
);
CREATE INDEX outages_by_end ON outages (shards, ended);

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    data BLOB NOT NULL
);

CREATE TABLE packs (
    digest TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    content BLOB NOT NULL
);

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    language TEXT,
    removed_at REAL
);

CREATE TABLE server_packs (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    digest TEXT NOT NULL REFERENCES packs,
    PRIMARY KEY (guild_id, game)
);

CREATE TABLE campaigns (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    founder_id INTEGER,
    opened_at REAL NOT NULL,
    closed_at REAL
);
CREATE INDEX campaigns_by_server ON campaigns (guild_id);

CREATE TABLE members (
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    active INTEGER NOT NULL,
    PRIMARY KEY (campaign_id, user_id)
);
CREATE INDEX members_by_person ON members (user_id);

-- `data` is the table itself; the columns before it repeat what is searched for.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER,
    campaign_id TEXT,
    pack TEXT NOT NULL REFERENCES packs,
    live INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    changed_at REAL NOT NULL,
    due_at REAL,
    data BLOB NOT NULL,
    display BLOB NOT NULL DEFAULT '{}'
);
CREATE UNIQUE INDEX one_game_a_channel ON games (channel_id) WHERE live;
CREATE INDEX games_by_channel ON games (channel_id, changed_at);
CREATE INDEX games_by_server ON games (guild_id, live, changed_at);
CREATE INDEX games_by_due_time ON games (due_at) WHERE due_at IS NOT NULL;

-- Everyone whom a table's data names; `seated` while they play at a live table.
CREATE TABLE seats (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    seated INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (user_id, seated);

CREATE TABLE log (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    entry BLOB NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (game_id, number)
);

-- What a control means, when that is too long for its id.
CREATE TABLE drafts (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    decision INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (game_id, key)
) WITHOUT ROWID;

-- The key is what makes a result count once. `place` is empty for a game or a seat that was given up.
CREATE TABLE results (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    campaign_id TEXT,
    stage INTEGER,
    seats INTEGER NOT NULL,
    place INTEGER,
    score INTEGER NOT NULL,
    carried INTEGER,
    goal_met INTEGER NOT NULL,
    guest INTEGER NOT NULL,
    resigned INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX results_by_person ON results (user_id, guild_id);
CREATE INDEX results_by_campaign ON results (campaign_id) WHERE campaign_id IS NOT NULL;

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
);
CREATE INDEX ratings_by_rank ON ratings (guild_id, game, mu);
CREATE INDEX ratings_by_person ON ratings (user_id);
