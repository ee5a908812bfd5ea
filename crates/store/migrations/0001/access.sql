CREATE TABLE app_key (
    id BIGINT PRIMARY KEY,
    app BIGINT NOT NULL,
    hash BYTEA NOT NULL UNIQUE,
    name TEXT NOT NULL,
    scopes TEXT NOT NULL
);
CREATE INDEX app_key_by_app ON app_key (app, id);

CREATE TABLE operator_key (
    id BIGINT PRIMARY KEY,
    hash BYTEA NOT NULL UNIQUE,
    name TEXT NOT NULL,
    scopes TEXT NOT NULL
);

CREATE TABLE portal_token (
    id BIGINT PRIMARY KEY,
    app BIGINT NOT NULL,
    hash BYTEA NOT NULL UNIQUE,
    capabilities TEXT NOT NULL,
    feature_flags TEXT NOT NULL,
    session_id TEXT,
    expires_at BIGINT NOT NULL
);
CREATE INDEX portal_token_by_app ON portal_token (app, expires_at);

CREATE TABLE audit (
    id BIGINT PRIMARY KEY,
    app BIGINT,
    entry TEXT NOT NULL
);
CREATE INDEX audit_by_app ON audit (app, id);
--postgres ALTER TABLE audit ALTER app SET (n_distinct = 100000); -- As for `message`.
