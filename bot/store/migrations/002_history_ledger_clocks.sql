-- Seconds that count against no clock on this server: outages, and jumps of the host's clock.
ALTER TABLE servers ADD COLUMN time_lost REAL NOT NULL DEFAULT 0;

ALTER TABLE results ADD COLUMN played_out INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN rated_place INTEGER;
ALTER TABLE results ADD COLUMN source TEXT NOT NULL DEFAULT 'played';
ALTER TABLE results ADD COLUMN voided_at REAL;
CREATE INDEX results_by_server ON results (guild_id, game);

-- Results keep the effect that they had on journals and ratings.
UPDATE results SET played_out = 1 WHERE place IS NOT NULL;
UPDATE results SET rated_place = place
WHERE game_id IN (SELECT game_id FROM results GROUP BY game_id HAVING count(place) > 1);

-- From now on the ledger's order is that of its rows, which a jump of the host's clock cannot upset.
CREATE TEMP TABLE ledger AS SELECT * FROM results ORDER BY ended_at, rowid;
DELETE FROM results;
INSERT INTO results SELECT * FROM ledger ORDER BY rowid;
DROP TABLE temp.ledger;

CREATE TEMP TABLE names AS
SELECT guild_id, user_id, name FROM members
UNION SELECT guild_id, user_id, name FROM ratings
UNION SELECT guild_id, json_extract(value, '$.user_id'), json_extract(value, '$.name')
FROM games, json_each(iif(json_valid(CAST(data AS TEXT)), CAST(data AS TEXT), '{}'), '$.sitters')
WHERE type = 'object';
CREATE INDEX temp.names_by_person ON names (guild_id, user_id);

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
