CREATE TABLE application (
    id BIGINT PRIMARY KEY,
    uid TEXT,
    settings TEXT NOT NULL,
    version BIGINT NOT NULL,
    deleted BOOLEAN NOT NULL,
    updated_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX application_by_uid ON application (uid) WHERE NOT deleted;

CREATE TABLE endpoint (
    id BIGINT PRIMARY KEY,
    app BIGINT NOT NULL,
    profile TEXT NOT NULL,
    settings TEXT NOT NULL,
    sealed BYTEA NOT NULL,
    retired BOOLEAN NOT NULL,
    failing_since BIGINT,
    updated_at BIGINT NOT NULL
);
CREATE INDEX endpoint_by_app ON endpoint (app, id);
CREATE INDEX endpoint_failing ON endpoint (failing_since) WHERE failing_since IS NOT NULL;

-- Endpoints whose last attempt was slow, so that a restart does not give them all a fresh share of the slots.
CREATE TABLE slow_endpoint (
    part BIGINT NOT NULL,
    endpoint BIGINT NOT NULL,
    app BIGINT NOT NULL,
    PRIMARY KEY (part, endpoint)
);

CREATE TABLE event_type (
    name TEXT PRIMARY KEY,
    archived BOOLEAN NOT NULL,
    settings TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL
);
