-- The games that follow an account. A deleted one keeps its row for a while, with no content, so
-- that the player's other computers learn of the deletion.
CREATE TABLE saves (
  player_id bigint NOT NULL REFERENCES players,
  game_id text COLLATE "C" NOT NULL,
  revision bigint NOT NULL,
  -- The client's own name for this version: an unsigned 64-bit number.
  stamp numeric(20) NOT NULL,
  content bytea NOT NULL,
  changed_at timestamptz NOT NULL,
  PRIMARY KEY (player_id, game_id),
  CHECK ((stamp = 0) = (content = ''))
);
-- Uncompressed, so that a chunk is read without the rest.
ALTER TABLE saves ALTER content SET STORAGE EXTERNAL;
