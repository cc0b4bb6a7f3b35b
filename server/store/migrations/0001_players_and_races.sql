CREATE TABLE secrets (
  name text PRIMARY KEY,
  value bytea NOT NULL
);

-- A player's row is never deleted, since results refer to it. One who is gone has no name.
CREATE TABLE players (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  name text,
  -- Equal for names that count as one.
  name_key text COLLATE "C" UNIQUE,
  guest boolean NOT NULL,
  bot boolean NOT NULL,
  created_at timestamptz NOT NULL,
  CHECK ((name IS NULL) = (name_key IS NULL))
);

CREATE TABLE passwords (
  player_id bigint PRIMARY KEY REFERENCES players,
  hash text NOT NULL
);

CREATE TABLE tokens (
  hash bytea PRIMARY KEY CHECK (length(hash) = 32),
  player_id bigint NOT NULL REFERENCES players,
  last_used_at timestamptz NOT NULL
);
CREATE INDEX tokens_of_player ON tokens (player_id);

CREATE TABLE races (
  -- Drawn while the racers are locked, so it gives the order in which ratings were folded.
  number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  id bytea NOT NULL UNIQUE CHECK (length(id) = 16),
  size smallint NOT NULL,
  variant text NOT NULL,
  level text NOT NULL,
  ended_at timestamptz NOT NULL,
  rated boolean NOT NULL,
  sets_records boolean NOT NULL,
  -- A wire.RaceRecord: the rules, the puzzle and every timed move.
  record bytea NOT NULL
);

CREATE TABLE standings (
  race_number bigint NOT NULL REFERENCES races,
  -- From 0, best first. Racers who tie have one place and different positions.
  position smallint NOT NULL,
  player_id bigint REFERENCES players,
  room_bot_name text,
  place smallint NOT NULL,
  status text NOT NULL,
  time_ms bigint,
  mistakes integer NOT NULL,
  right_digits smallint NOT NULL,
  to_fill smallint NOT NULL,
  -- What the race did for the racer, as it was announced.
  rating_before double precision,
  deviation_before double precision,
  rating_after double precision,
  deviation_after double precision,
  personal_best boolean NOT NULL,
  PRIMARY KEY (race_number, position),
  CHECK ((player_id IS NULL) <> (room_bot_name IS NULL))
);
CREATE UNIQUE INDEX standings_of_player ON standings (player_id, race_number);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'rows of % never change', TG_TABLE_NAME;
END
$$;
CREATE TRIGGER races_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON races
  EXECUTE FUNCTION refuse_change();
CREATE TRIGGER standings_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON standings
  EXECUTE FUNCTION refuse_change();

-- The two tables below follow from the two above. Each repeats the player's `bot`, and says whether
-- the row is `listed` on the boards, so that ranks are counted in an index alone. Counting there
-- needs a recent vacuum.

CREATE TABLE careers (
  player_id bigint PRIMARY KEY REFERENCES players,
  bot boolean NOT NULL,
  listed boolean NOT NULL,
  rating double precision NOT NULL,
  deviation double precision NOT NULL,
  races integer NOT NULL,
  wins integer NOT NULL,
  last_race_at timestamptz NOT NULL
) WITH (autovacuum_vacuum_scale_factor = 0.01);
CREATE INDEX careers_board ON careers (rating DESC, player_id) INCLUDE (bot) WHERE listed;

CREATE TABLE best_times (
  player_id bigint NOT NULL REFERENCES players,
  size smallint NOT NULL,
  variant text COLLATE "C" NOT NULL,
  level text COLLATE "C" NOT NULL,
  bot boolean NOT NULL,
  listed boolean NOT NULL,
  time_ms bigint NOT NULL,
  race_number bigint NOT NULL REFERENCES races,
  PRIMARY KEY (player_id, size, variant, level)
) WITH (autovacuum_vacuum_scale_factor = 0.01);
CREATE INDEX best_times_board ON best_times (size, variant, level, time_ms, player_id)
  INCLUDE (bot) WHERE listed;

-- A player with their career, if they have one.
CREATE VIEW profiles AS
  SELECT p.id, p.name, p.name_key, p.guest, p.bot,
         c.rating, c.deviation, c.races, c.wins, c.last_race_at
  FROM players p LEFT JOIN careers c ON c.player_id = p.id;
