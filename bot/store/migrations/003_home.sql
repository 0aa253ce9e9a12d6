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
CREATE INDEX lobby_alerts_by_person ON lobby_alerts (user_id)
