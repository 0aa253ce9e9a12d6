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

DROP TABLE temp.names;
DROP TABLE outages
