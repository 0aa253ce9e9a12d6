-- Work that is owed apart from any table, such as closing a season or posting its champion.
CREATE TABLE jobs (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    due_at REAL NOT NULL,
    revision INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    PRIMARY KEY (kind, subject)
);
CREATE INDEX jobs_by_due_time ON jobs (due_at);

ALTER TABLE campaigns ADD COLUMN channel_id INTEGER;
ALTER TABLE campaigns ADD COLUMN ends_at REAL;
ALTER TABLE campaigns ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';
ALTER TABLE campaigns ADD COLUMN best_of INTEGER;
ALTER TABLE campaigns ADD COLUMN scoring TEXT NOT NULL DEFAULT 'seats';
ALTER TABLE campaigns ADD COLUMN featured INTEGER NOT NULL DEFAULT 0;

-- What a member's results add up to. Where it is empty, it is worked out from the ledger.
ALTER TABLE members ADD COLUMN tally BLOB;

-- One row for each player of a box game that none of the others has confirmed yet.
CREATE TABLE box_players (
    game_id TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    recorded_by INTEGER NOT NULL,
    stage INTEGER,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    goal_met INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
);

CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    organiser_id INTEGER,
    channel_id INTEGER NOT NULL,
    settings TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    table_size INTEGER NOT NULL,
    final_table INTEGER NOT NULL,
    status TEXT NOT NULL,
    round INTEGER NOT NULL
);
CREATE INDEX tournaments_by_server ON tournaments (guild_id);

CREATE TABLE entrants (
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    lot INTEGER NOT NULL,
    active INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
);
CREATE INDEX entrants_by_person ON entrants (user_id);

CREATE TABLE pairings (
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    game_id TEXT,
    place INTEGER,
    points INTEGER,
    PRIMARY KEY (tournament_id, round, number, seat)
);
CREATE INDEX pairings_by_game ON pairings (game_id)
