-- Seconds that count against no clock on this server: outages, and jumps of the host's clock.
ALTER TABLE servers ADD COLUMN time_lost REAL NOT NULL DEFAULT 0;

CREATE TEMP TABLE names AS
SELECT guild_id, user_id, name FROM members
UNION SELECT guild_id, user_id, name FROM ratings
UNION SELECT guild_id, json_extract(value, '$.user_id'), json_extract(value, '$.name')
FROM games, json_each(iif(json_valid(CAST(data AS TEXT)), CAST(data AS TEXT), '{}'), '$.sitters')
WHERE type = 'object';
CREATE INDEX temp.names_by_person ON names (guild_id, user_id);

-- The ledger also holds games from a real table, which have no row in `games`. Its order is that of its
-- rows, which a jump of the host's clock cannot upset. The key is what makes a result count once.
CREATE TABLE ledger (
    game_id TEXT NOT NULL,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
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
    played_out INTEGER NOT NULL,
    rated_place INTEGER,
    share INTEGER,
    source TEXT NOT NULL,
    voided_at REAL,
    name TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id)
);

-- Version 1 deleted an erased person's results outside campaigns, which their opponents' ratings rest on.
INSERT INTO results
SELECT
    game_id, results.guild_id, -1 - abs(random() / 4), game, NULL, stage, seats,
    json_extract(CAST(data AS TEXT), '$.outcome.results[' || key || '].place'), 0, NULL, 0, 0, 0, ended_at
FROM results JOIN games ON games.id = game_id,
    json_each(iif(json_valid(CAST(data AS TEXT)), CAST(data AS TEXT), '{}'), '$.sitters')
WHERE place IS NOT NULL AND results.campaign_id IS NULL AND type = 'object'
    AND json_extract(value, '$.name') = '' AND json_extract(CAST(data AS TEXT), '$.status') = 'finished'
GROUP BY game_id, key;

-- Results keep the effect that they had on journals and ratings.
INSERT INTO ledger
SELECT
    *,
    place IS NOT NULL,
    iif((SELECT count(place) FROM results AS other WHERE other.game_id = results.game_id) > 1, place, NULL),
    NULL,
    'played',
    NULL,
    (SELECT coalesce(max(name), '') FROM names WHERE (guild_id, user_id) = (results.guild_id, results.user_id))
FROM results ORDER BY ended_at, rowid;
DROP TABLE results;
ALTER TABLE ledger RENAME TO results;
CREATE INDEX results_by_server ON results (guild_id);
CREATE INDEX results_by_person ON results (user_id, guild_id, voided_at, game, place, score);
CREATE INDEX results_by_member ON results (campaign_id, user_id) WHERE campaign_id IS NOT NULL;
CREATE INDEX victories ON results (campaign_id, stage) WHERE place = 1 AND campaign_id IS NOT NULL;
CREATE INDEX solo_wins ON results (user_id, guild_id) WHERE seats = 1 AND place = 1;
CREATE INDEX high_scores ON results (guild_id, game, stage, score DESC) WHERE stage IS NOT NULL;

UPDATE games SET data = table_to_version_2(
    data,
    (SELECT CAST(group_concat(entry) AS BLOB) FROM log WHERE game_id = games.id),
    (
        SELECT json_group_object(CAST(user_id AS TEXT), name)
        FROM seats JOIN names USING (guild_id, user_id) WHERE game_id = games.id
    ),
    (SELECT json_group_array(json_array(shards, began, ended)) FROM outages)
);

-- For each skill of computer at the table, whether the person won, drew or lost against it.
ALTER TABLE results ADD COLUMN against_computers TEXT;
UPDATE results SET against_computers = against_computers_in_version_1(
    (SELECT CAST(data AS BLOB) FROM games WHERE id = game_id), user_id
);
CREATE INDEX results_against_computers ON results (user_id, guild_id, game, voided_at, against_computers)
WHERE against_computers IS NOT NULL;

DROP TABLE temp.names;
DROP TABLE outages;

-- The channel in which new tables open as threads and, if it is a forum, its post for results.
ALTER TABLE servers ADD COLUMN home_id INTEGER;
ALTER TABLE servers ADD COLUMN feed_post_id INTEGER;

-- The members who have asked to be told of a game's new lobbies, and when they last were.
CREATE TABLE lobby_alerts (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    told_at REAL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX lobby_alerts_by_person ON lobby_alerts (user_id);

-- The daily puzzles, which all servers share. A day is a date's ordinal, in UTC.
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    pack TEXT NOT NULL REFERENCES packs,
    content BLOB NOT NULL
);

-- Attempts and results belong to a person and to no server, so that everybody has one first attempt.
CREATE TABLE puzzle_attempts (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    version INTEGER NOT NULL,
    moves TEXT NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

CREATE TABLE puzzle_results (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    score INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

CREATE TABLE puzzle_players (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;

CREATE TABLE puzzle_reminders (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    asked_at REAL NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX puzzle_reminders_by_person ON puzzle_reminders (user_id);

ALTER TABLE servers ADD COLUMN posts_puzzles INTEGER NOT NULL DEFAULT 0;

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
