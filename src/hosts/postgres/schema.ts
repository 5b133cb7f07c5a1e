/**
 * A player's file is its document followed by its entries. Epochs and positions come from one sequence, so an entry
 * that came after a visit began is known by its position.
 */
export const PLAYERS_SCHEMA = `
  CREATE SEQUENCE epochs;
  CREATE TABLE players (
    id text PRIMARY KEY,
    epoch bigint NOT NULL DEFAULT nextval('epochs'),
    -- Null from the first save. Until then the row only holds a name, for as long as its node renews it.
    held_until timestamptz,
    imported_digest text
  );
  CREATE INDEX ON players (held_until);
  -- Never less than the number of players who have saved. A counter in a table would make first saves wait in line.
  CREATE SEQUENCE first_saves;
  CREATE FUNCTION count_first_save() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF TG_OP = 'INSERT' OR OLD.held_until IS NOT NULL THEN PERFORM nextval('first_saves'); END IF;
    RETURN NULL;
  END $$;
  CREATE TRIGGER count_first_save AFTER INSERT OR UPDATE OF held_until ON players
    FOR EACH ROW WHEN (NEW.held_until IS NULL) EXECUTE FUNCTION count_first_save();
  CREATE TABLE names (
    skeleton text PRIMARY KEY,
    name text NOT NULL,
    player text NOT NULL REFERENCES players ON DELETE CASCADE
  );
  CREATE INDEX ON names (player);
  CREATE TABLE documents (
    player text,
    file text,
    epoch bigint NOT NULL,
    -- Null once it is removed: the epoch stays, so that no earlier visit brings it back.
    bytes bytea,
    PRIMARY KEY (player, file)
  );
  CREATE TABLE entries (
    player text,
    file text,
    position bigint DEFAULT nextval('epochs'),
    epoch bigint NOT NULL,
    bytes bytea NOT NULL,
    PRIMARY KEY (player, file, position)
  );
  -- Being volatile, these two read what is committed when they are called, even after the calling statement began.
  CREATE FUNCTION name_of(owner text) RETURNS text VOLATILE LANGUAGE plpgsql AS $$
  BEGIN
    RETURN (SELECT min(name) FROM names WHERE player = owner);
  END $$;
  CREATE FUNCTION files_of(owner text) RETURNS TABLE (file text, document bytea, added bytea)
  VOLATILE ROWS 10 LANGUAGE plpgsql AS $$
  #variable_conflict use_column
  BEGIN
    RETURN QUERY SELECT file, whole.bytes, lines.bytes
    FROM (SELECT * FROM documents WHERE player = owner AND bytes IS NOT NULL) whole
    FULL JOIN (SELECT file, string_agg(bytes, '' ORDER BY position) AS bytes FROM entries WHERE player = owner GROUP BY file) lines
    USING (file);
  END $$;
  CREATE TABLE host_key (is_only boolean PRIMARY KEY DEFAULT true CHECK (is_only), text text NOT NULL);`;

export const SCORES_SCHEMA = `
  CREATE TABLE boards (game text, board text, day text COLLATE "C", PRIMARY KEY (game, board));
  CREATE INDEX ON boards (day);
  CREATE TABLE scores (
    id text PRIMARY KEY,
    game text NOT NULL,
    board text NOT NULL,
    points double precision NOT NULL,
    date text COLLATE "C" NOT NULL,
    position bigint GENERATED ALWAYS AS IDENTITY,
    record text NOT NULL,
    -- It is in an imported file, which an export gives back as it was.
    is_filed boolean NOT NULL DEFAULT false
  );
  CREATE INDEX ON scores (game, board, points DESC, date, position);`;

/**
 * A queue numbers its saves and sends them in order, so one that comes again is known by its number. The function
 * returns the epochs among them that have been taken over.
 *
 * Such a visit may still add to a log, and replace a document that no later visit has written: its saves may only have
 * been waiting. It never compacts a log, since the later visit has read the entries that it would fold away.
 */
export const SAVES_SCHEMA = `
  CREATE TABLE save_queues (id uuid PRIMARY KEY, landed bigint NOT NULL, landed_before bigint NOT NULL);
  CREATE FUNCTION land_saves(queue uuid, last_number bigint, saves json) RETURNS SETOF bigint LANGUAGE plpgsql AS $$
  DECLARE
    save record;
    last_landed bigint;
    is_latest boolean;
  BEGIN
    INSERT INTO save_queues AS known VALUES (queue, last_number, 0)
      ON CONFLICT (id) DO UPDATE SET landed = greatest(known.landed, last_number), landed_before = known.landed
      RETURNING landed_before INTO last_landed;
    FOR save IN SELECT * FROM json_to_recordset(saves) AS _(
      number bigint, kind text, player text, epoch bigint, file text, base64 text,
      id text, game text, board text, day text, points double precision, date text, record text
    ) ORDER BY number LOOP
      IF save.kind <> 'score' THEN
        SELECT epoch <= save.epoch INTO is_latest FROM players WHERE id = save.player AND held_until IS NULL
          FOR NO KEY UPDATE;
        IF NOT FOUND THEN
          INSERT INTO players (id, epoch) VALUES (save.player, save.epoch) ON CONFLICT (id) DO UPDATE SET held_until = NULL
            RETURNING epoch <= save.epoch INTO is_latest;
        END IF;
        IF NOT is_latest THEN RETURN NEXT save.epoch; END IF;
      END IF;
      CONTINUE WHEN save.number <= last_landed;
      last_landed := save.number;
      IF save.kind = 'score' THEN
        INSERT INTO boards VALUES (save.game, save.board, save.day) ON CONFLICT DO NOTHING;
        INSERT INTO scores (id, game, board, points, date, record)
          VALUES (save.id, save.game, save.board, save.points, save.date, save.record)
          ON CONFLICT (id) DO UPDATE SET (game, board, points, date, record, is_filed) =
            (save.game, save.board, save.points, save.date, save.record, false);
      ELSIF save.kind = 'append' THEN
        INSERT INTO entries (player, file, epoch, bytes)
          VALUES (save.player, save.file, save.epoch, decode(save.base64, 'base64'));
      ELSIF is_latest OR save.file NOT LIKE '%.jsonl' THEN
        INSERT INTO documents VALUES (save.player, save.file, save.epoch, decode(save.base64, 'base64'))
          ON CONFLICT (player, file) DO UPDATE SET epoch = excluded.epoch, bytes = excluded.bytes
          WHERE is_latest OR documents.epoch <= excluded.epoch;
        DELETE FROM entries WHERE is_latest AND player = save.player AND file = save.file
          AND (position < save.epoch OR epoch = save.epoch);
      END IF;
    END LOOP;
  END $$;`;

export const BROWSERS_SCHEMA = `
  CREATE TABLE browsers (
    id text PRIMARY KEY,
    account text NOT NULL,
    label text NOT NULL,
    joined text COLLATE "C" NOT NULL,
    is_filed boolean NOT NULL DEFAULT false
  );
  CREATE INDEX ON browsers (account);
  CREATE TABLE expiring_values (key text PRIMARY KEY, value text NOT NULL, expires timestamptz NOT NULL);
  CREATE INDEX ON expiring_values (expires);`;
