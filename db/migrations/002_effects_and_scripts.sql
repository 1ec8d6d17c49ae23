-- Healing and the target's note are common, so they lie beside their turn. The other effects get a row of
-- their own, which a turn without any lacks. NULL stands for 0.

ALTER TABLE stored_events ADD COLUMN healed INTEGER;
ALTER TABLE stored_events ADD COLUMN damage_note TEXT;

CREATE TABLE stored_effects (
    run           INTEGER NOT NULL REFERENCES stored_runs,
    seq           INTEGER NOT NULL,
    target_healed INTEGER,
    poison        INTEGER,
    reflect       INTEGER,
    recoil        INTEGER,
    poison_damage INTEGER,
    again         INTEGER,
    PRIMARY KEY (run, seq)
) WITHOUT ROWID;

DROP VIEW events;

CREATE VIEW events AS
SELECT e.run, e.seq, e.kind, CASE e.side WHEN 0 THEN 'ours' WHEN 1 THEN 'theirs' END AS side,
       e.unit, e.unit_health, e.target, e.blow, e.damage, e.health, e.note, e.data, e.text,
       1 + coalesce((SELECT CASE WHEN r.seq - r.length <= e.seq THEN r.times END
                     FROM stored_repeats AS r
                     WHERE r.run = e.run AND r.seq > e.seq
                     ORDER BY r.seq LIMIT 1), 0) AS times,
       e.healed, f.target_healed, f.poison, f.reflect, f.recoil, f.poison_damage, f.again, e.damage_note
FROM stored_events AS e LEFT JOIN stored_effects AS f ON f.run = e.run AND f.seq = e.seq;

-- The schema that a run was recorded in. NULL stands for 1.
ALTER TABLE stored_runs ADD COLUMN schema INTEGER;

-- The hash is that of stored_plugins.
CREATE TABLE stored_scripts (
    hash   TEXT NOT NULL PRIMARY KEY,
    file   TEXT NOT NULL,
    source TEXT NOT NULL
);

CREATE VIEW scripts AS
SELECT hash, file, source FROM stored_scripts;

-- Under trusted_schema=OFF, SQLite 3.40 lets no view call a JSON function. So what the views took
-- from JSON gets columns of its own. json_valid keeps one damaged run from barring the whole log.

DROP VIEW runs;
DROP VIEW battles;

ALTER TABLE stored_runs ADD COLUMN seed TEXT;
ALTER TABLE stored_runs ADD COLUMN survivors INTEGER;
ALTER TABLE stored_runs ADD COLUMN days INTEGER;

CREATE TABLE stored_battles (
    run             INTEGER NOT NULL REFERENCES stored_runs,
    first_seq       INTEGER NOT NULL,
    last_seq        INTEGER NOT NULL,
    battle          INTEGER,
    village         TEXT,
    warriors        INTEGER,
    enemy_race      TEXT,
    enemies         INTEGER,
    outcome         TEXT,
    survivors       INTEGER,
    enemy_survivors INTEGER,
    turns           INTEGER,
    PRIMARY KEY (run, first_seq)
) WITHOUT ROWID;

UPDATE stored_runs SET seed = json_extract(input, '$.seed') WHERE json_valid(input);

-- A game may give its own events the same kinds, but it uses no race.
UPDATE stored_runs SET (survivors, days) = (
    SELECT json_extract(data, '$.survivors'), json_extract(data, '$.days') FROM stored_events
    WHERE run = stored_runs.id AND kind IN ('verdict', 'battle_end') AND json_valid(data)
    ORDER BY seq DESC LIMIT 1)
WHERE id IN (SELECT run FROM stored_plugins WHERE kind = 'race');

INSERT INTO stored_battles
SELECT s.run, s.seq, e.seq, json_extract(s.data, '$.battle'), json_extract(s.data, '$.village'),
       json_extract(s.data, '$.warriors'), json_extract(s.data, '$.enemy_race'),
       json_extract(s.data, '$.enemies'), json_extract(e.data, '$.outcome'), json_extract(e.data, '$.survivors'),
       json_extract(e.data, '$.enemy_survivors'), json_extract(e.data, '$.turns')
FROM stored_events AS s
JOIN stored_events AS e ON e.run = s.run AND e.seq = (
    SELECT seq FROM stored_events WHERE run = s.run AND seq > s.seq AND kind = 'battle_end' ORDER BY seq LIMIT 1)
WHERE s.kind = 'battle_start' AND json_valid(s.data) AND json_valid(e.data)
  AND s.run IN (SELECT run FROM stored_plugins WHERE kind = 'race');

CREATE VIEW runs AS
SELECT r.id AS run, r.time, r.command, r.subject, r.outcome, r.headline, r.events, r.turns, r.fainted,
       m.hash AS map_hash, r.seed, r.warcast AS warcast_version, r.input, r.summary, r.survivors, r.days
FROM stored_runs AS r LEFT JOIN stored_maps AS m ON m.id = r.map;

CREATE VIEW battles AS
SELECT run, battle, village, warriors, enemy_race, enemies, outcome, survivors, enemy_survivors, turns,
       first_seq, last_seq
FROM stored_battles;
