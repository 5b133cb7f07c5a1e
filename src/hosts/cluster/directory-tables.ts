/** None of it is worth a write to the disk: after a crash or a failover, each node puts its own back within a second. */
export const DIRECTORY_TABLES = `
  CREATE UNLOGGED TABLE nodes (
    id text PRIMARY KEY,
    address text NOT NULL,
    -- Both are JSON, which the database only passes on.
    summary text NOT NULL,
    games text NOT NULL,
    games_written xid8 NOT NULL,
    expires timestamptz NOT NULL
  );
  -- Compressing it every second costs more than it saves.
  ALTER TABLE nodes ALTER games SET STORAGE EXTERNAL;
  CREATE UNLOGGED TABLE node_keys (
    key_hash text,
    node text REFERENCES nodes ON DELETE CASCADE,
    since timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (key_hash, node)
  );
  CREATE INDEX ON node_keys (node);
`;
