-- The stored_ tables are private, and may change. The views keep their names and columns: see docs/log.md.

CREATE TABLE stored_maps (
    id    INTEGER PRIMARY KEY,
    hash  TEXT    NOT NULL UNIQUE,
    bytes INTEGER NOT NULL
);

CREATE TABLE stored_map_chunks (
    map      INTEGER NOT NULL REFERENCES stored_maps,
    position INTEGER NOT NULL,
    content  BLOB    NOT NULL,
    PRIMARY KEY (map, position)
);

-- AUTOINCREMENT keeps a forgotten run's id from being used again.
-- The long columns come last, so that listing runs does not read them.
CREATE TABLE stored_runs (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    time     TEXT    NOT NULL,
    command  TEXT    NOT NULL,
    subject  TEXT    NOT NULL,
    outcome  TEXT    NOT NULL,
    headline TEXT    NOT NULL,
    events   INTEGER NOT NULL,
    turns    INTEGER NOT NULL,
    fainted  INTEGER NOT NULL,
    map      INTEGER REFERENCES stored_maps,
    warcast  TEXT    NOT NULL,
    input    TEXT    NOT NULL,
    summary  TEXT    NOT NULL
);

CREATE TABLE stored_plugins (
    run     INTEGER NOT NULL REFERENCES stored_runs,
    kind    TEXT    NOT NULL,
    name    TEXT    NOT NULL,
    version TEXT    NOT NULL,
    hash    TEXT    NOT NULL,
    PRIMARY KEY (run, kind, name)
) WITHOUT ROWID;

-- Turns and faints fill the columns from side to note. Every other event fills data and text.
-- A second index would make recording ten times slower.
CREATE TABLE stored_events (
    run         INTEGER NOT NULL REFERENCES stored_runs,
    seq         INTEGER NOT NULL,
    kind        TEXT    NOT NULL,
    side        INTEGER,
    unit        INTEGER,
    unit_health INTEGER,
    target      INTEGER,
    blow        INTEGER,
    damage      INTEGER,
    health      INTEGER,
    note        TEXT,
    data        TEXT,
    text        TEXT,
    PRIMARY KEY (run, seq)
) WITHOUT ROWID;

-- From seq on come `times` copies of the `length` events before it, none of which has a row.
CREATE TABLE stored_repeats (
    run          INTEGER NOT NULL REFERENCES stored_runs,
    seq          INTEGER NOT NULL,
    length       INTEGER NOT NULL,
    times        INTEGER NOT NULL,
    our_stride   INTEGER NOT NULL,
    their_stride INTEGER NOT NULL,
    PRIMARY KEY (run, seq)
) WITHOUT ROWID;

CREATE VIEW runs AS
SELECT r.id AS run, r.time, r.command, r.subject, r.outcome, r.headline, r.events, r.turns, r.fainted,
       m.hash AS map_hash, json_extract(r.input, '$.seed') AS seed, r.warcast AS warcast_version,
       r.input, r.summary
FROM stored_runs AS r LEFT JOIN stored_maps AS m ON m.id = r.map;

CREATE VIEW events AS
SELECT e.run, e.seq, e.kind, CASE e.side WHEN 0 THEN 'ours' WHEN 1 THEN 'theirs' END AS side,
       e.unit, e.unit_health, e.target, e.blow, e.damage, e.health, e.note, e.data, e.text,
       1 + coalesce((SELECT CASE WHEN r.seq - r.length <= e.seq THEN r.times END
                     FROM stored_repeats AS r
                     WHERE r.run = e.run AND r.seq > e.seq
                     ORDER BY r.seq LIMIT 1), 0) AS times
FROM stored_events AS e;

CREATE VIEW repeats AS
SELECT run, seq, length, times, our_stride, their_stride FROM stored_repeats;

CREATE VIEW battles AS
SELECT s.run, json_extract(s.data, '$.battle') AS battle, json_extract(s.data, '$.village') AS village,
       json_extract(s.data, '$.warriors') AS warriors, json_extract(s.data, '$.enemy_race') AS enemy_race,
       json_extract(s.data, '$.enemies') AS enemies, json_extract(e.data, '$.outcome') AS outcome,
       json_extract(e.data, '$.survivors') AS survivors,
       json_extract(e.data, '$.enemy_survivors') AS enemy_survivors, json_extract(e.data, '$.turns') AS turns,
       s.seq AS first_seq, e.seq AS last_seq
FROM stored_events AS s
JOIN stored_events AS e ON e.run = s.run AND e.seq = (
    SELECT seq FROM stored_events WHERE run = s.run AND seq > s.seq AND kind = 'battle_end' ORDER BY seq LIMIT 1)
WHERE s.kind = 'battle_start'
  AND s.run IN (SELECT run FROM stored_plugins WHERE kind = 'race');

CREATE VIEW plugins AS
SELECT run, kind, name, version, hash FROM stored_plugins;

CREATE VIEW maps AS
SELECT hash AS map_hash, bytes FROM stored_maps;
