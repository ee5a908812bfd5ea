CREATE TABLE app_key (
    id BIGINT PRIMARY KEY,
    app BIGINT NOT NULL,
    hash BYTEA NOT NULL UNIQUE,
    name TEXT NOT NULL,
    scopes TEXT NOT NULL
);
CREATE INDEX app_key_by_app ON app_key (app, id);

CREATE TABLE audit (
    id BIGINT PRIMARY KEY,
    app BIGINT NOT NULL,
    entry TEXT NOT NULL
);
CREATE INDEX audit_by_app ON audit (app, id);
