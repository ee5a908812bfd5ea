CREATE TABLE message (
    id BIGINT PRIMARY KEY,
    app BIGINT NOT NULL,
    event_type TEXT NOT NULL,
    event_id TEXT,
    channels TEXT, -- Each between commas, with the tags repeated for lists to filter by: `,a,b,#tag,`.
    extras TEXT,
    payload BYTEA -- Last, so that SQLite reads the other columns without it.
);
--postgres CREATE INDEX message_by_app ON message (app, id);
--postgres -- With few applications in its statistics, the planner would look for a quiet one along the primary key.
--postgres ALTER TABLE message ALTER app SET (n_distinct = 100000);
CREATE UNIQUE INDEX message_by_event_id ON message (event_id, app) WHERE event_id IS NOT NULL;

-- Only for a message that was published with a period of its own.
CREATE TABLE payload_expiry (
    erase_at BIGINT NOT NULL,
    message BIGINT NOT NULL,
    PRIMARY KEY (erase_at, message)
)
--sqlite WITHOUT ROWID
;

-- A delivery is in `pending` until it ends, and then in `finished`. While receivers keep up, `pending` and its
-- indexes fit in a few pages, so a commit touches few pages however many endpoints it is for.
CREATE TABLE pending (
    endpoint BIGINT NOT NULL,
    message BIGINT NOT NULL,
    part BIGINT NOT NULL,
    due BIGINT NOT NULL,
    size BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    resends BIGINT NOT NULL,
    manual BOOLEAN NOT NULL,
    had_succeeded BOOLEAN,
    ordering_key TEXT,
    place BIGINT, -- In the line of its ordering key.
    blocked BOOLEAN NOT NULL, -- Not first in that line.
    running BOOLEAN NOT NULL,
    failure TEXT,
    PRIMARY KEY (endpoint, message)
)
--sqlite WITHOUT ROWID
--postgres WITH (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_cost_delay = 0, vacuum_truncate = off)
;
-- First attempts stand apart from retries and replays, so that no number of those can bury one.
CREATE INDEX pending_by_due ON pending (part, endpoint, (attempts > 0 OR manual), due, message) WHERE NOT blocked;
CREATE INDEX pending_in_line ON pending (endpoint, ordering_key, place) WHERE ordering_key IS NOT NULL;
CREATE INDEX pending_running ON pending (endpoint, message, part) WHERE running;

CREATE TABLE finished (
    endpoint BIGINT NOT NULL,
    message BIGINT NOT NULL,
    succeeded BOOLEAN NOT NULL,
    attempts BIGINT NOT NULL,
    failure TEXT,
    PRIMARY KEY (endpoint, message)
)
--sqlite WITHOUT ROWID
;
CREATE INDEX finished_failed ON finished (endpoint, message) WHERE NOT succeeded;

CREATE TABLE attempt (
    message BIGINT NOT NULL,
    id BIGINT NOT NULL,
    endpoint BIGINT NOT NULL,
    number BIGINT NOT NULL,
    manual BOOLEAN NOT NULL,
    url TEXT NOT NULL,
    duration_ms BIGINT NOT NULL,
    response_status BIGINT,
    failure TEXT,
    response BYTEA NOT NULL,
    PRIMARY KEY (message, id)
)
--sqlite WITHOUT ROWID
;
CREATE INDEX attempt_by_endpoint ON attempt (endpoint, id);
CREATE INDEX attempt_failed ON attempt (endpoint, id) WHERE failure IS NOT NULL;

CREATE TABLE idempotency (
    key BYTEA PRIMARY KEY, -- A hash of the key and what it is scoped to.
    claim BIGINT NOT NULL, -- An id made by the request that holds the key.
    fingerprint BYTEA NOT NULL,
    answer BYTEA
)
--sqlite WITHOUT ROWID
;
