UPDATE games SET data = table_to_version_3(
    data,
    EXISTS (SELECT 1 FROM seats WHERE game_id = games.id) OR EXISTS (SELECT 1 FROM results WHERE game_id = games.id),
    coalesce(
        (SELECT name FROM campaigns WHERE id = games.campaign_id),
        (SELECT name FROM tournaments JOIN pairings ON tournament_id = id WHERE game_id = games.id)
    )
);
ALTER TABLE games DROP COLUMN campaign_id;

CREATE VIEW packs_in_use AS
SELECT pack AS digest FROM games UNION SELECT digest FROM server_packs UNION SELECT pack FROM puzzles;

-- A job with several arguments has them as JSON, and no longer as words.
UPDATE jobs SET subject = '["' || replace(subject, ' ', '","') || '"]'
WHERE kind IN ('announce-void', 'announce-tournament');
UPDATE jobs SET subject = json_object(
    'table_id', json_extract(subject, '$[0]'),
    'channel_id', CAST(json_extract(subject, '$[1]') AS INTEGER)
) WHERE kind = 'announce-void';
UPDATE jobs SET subject = json_object(
    'tournament_id', json_extract(subject, '$[0]'),
    'what', json_extract(subject, '$[1]'),
    'round', CAST(coalesce(json_extract(subject, '$[2]'), 0) AS INTEGER),
    'table', CAST(coalesce(json_extract(subject, '$[3]'), 0) AS INTEGER)
) WHERE kind = 'announce-tournament';

DROP INDEX results_by_person;
CREATE INDEX results_by_person ON results (user_id, guild_id, voided_at, game, place, score, rated_place, resigned);

-- The public messages that are corrected when what they say has changed.
CREATE TABLE posts (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    key TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, key)
) WITHOUT ROWID;

-- Pings that are owed apart from any table.
CREATE TABLE calls (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    post TEXT NOT NULL,
    reason TEXT NOT NULL,
    name TEXT NOT NULL,
    channel_id INTEGER,
    due_at REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id, post, reason)
) WITHOUT ROWID;
CREATE INDEX calls_by_person ON calls (user_id);

-- A change of a result or a title that waits for the consent of those who would lose by it.
CREATE TABLE motions (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    proposer_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    ends_at REAL NOT NULL,
    status TEXT NOT NULL
);
CREATE INDEX motions_by_server ON motions (guild_id);
CREATE TABLE consents (
    motion_id TEXT NOT NULL REFERENCES motions ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    given INTEGER NOT NULL,
    PRIMARY KEY (motion_id, user_id)
);

-- Each player of a box game answers for themselves, and has a name here only once they have confirmed it.
ALTER TABLE box_players ADD COLUMN answer TEXT;
ALTER TABLE box_players ADD COLUMN recorded_at REAL NOT NULL DEFAULT 0;
ALTER TABLE box_players ADD COLUMN channel_id INTEGER;
UPDATE box_players SET
    answer = iif(user_id = recorded_by, 'confirmed', NULL),
    name = iif(user_id = recorded_by, name, ''),
    username = iif(user_id = recorded_by, username, ''),
    recorded_at = coalesce((SELECT due_at - 604800 FROM jobs WHERE (kind, subject) = ('expire-box-game', game_id)), 0);

ALTER TABLE box_players ADD COLUMN game TEXT NOT NULL DEFAULT '';
UPDATE box_players SET game = (SELECT game FROM campaigns WHERE id = campaign_id);

-- The last game that moved a member up, the place that it gave them, and their place in the last weekly post.
ALTER TABLE members ADD COLUMN climbed_in TEXT;
ALTER TABLE members ADD COLUMN climbed_to INTEGER;
ALTER TABLE members ADD COLUMN weekly_place INTEGER;

-- A war is a campaign. Its state and its efforts know members only by a number, so an erasure rewrites neither.
ALTER TABLE members ADD COLUMN number INTEGER;
CREATE TABLE wars (
    campaign_id TEXT PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    chapter_ends_at REAL NOT NULL,
    time_lost REAL NOT NULL
);
CREATE TABLE war_efforts (
    campaign_id TEXT NOT NULL REFERENCES wars ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    source TEXT NOT NULL,
    chapter INTEGER NOT NULL,
    played TEXT NOT NULL,
    receipt TEXT NOT NULL,
    PRIMARY KEY (source, campaign_id)
);
CREATE INDEX war_efforts_by_chapter ON war_efforts (campaign_id, chapter);

-- The champions who were last announced, so that a change can be.
ALTER TABLE members ADD COLUMN crowned INTEGER;
ALTER TABLE entrants ADD COLUMN crowned INTEGER;

-- When an entrant last said that they are there, and when a tournament begins or stopped finding a channel.
ALTER TABLE entrants ADD COLUMN seen_at REAL NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN starts_at REAL;
ALTER TABLE tournaments ADD COLUMN stuck_since REAL;
ALTER TABLE tournaments ADD COLUMN planned_at REAL;

-- A hash for each person who opened the day's puzzle and then had their data erased.
CREATE TABLE puzzles_spent (
    day INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    mark TEXT NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;

-- A past day's puzzle can be played unranked, and a streak lasts for a time after its player last played.
ALTER TABLE puzzle_attempts ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzle_results ADD COLUMN played_at REAL NOT NULL DEFAULT 0;
UPDATE puzzle_results SET played_at = finished_at;

-- A finished game's review, as far as it has been worked out. Until it is done it names who asked for it.
CREATE TABLE reviews (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    asked_by INTEGER,
    content BLOB NOT NULL
);
CREATE INDEX reviews_by_asker ON reviews (asked_by) WHERE asked_by IS NOT NULL;

-- A person's latest try at playing a turn of a reviewed game again.
CREATE TABLE review_tries (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    version INTEGER NOT NULL,
    begun INTEGER NOT NULL,
    moves TEXT NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX review_tries_by_person ON review_tries (user_id);
