CREATE TABLE person (
    id BIGINT PRIMARY KEY,
    email TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    verified BOOLEAN NOT NULL,
    is_operator BOOLEAN NOT NULL,
    password_hash TEXT
);
CREATE INDEX person_operators ON person (id) WHERE is_operator;

CREATE TABLE member (
    app BIGINT NOT NULL,
    person BIGINT NOT NULL,
    role TEXT NOT NULL,
    PRIMARY KEY (app, person)
);
CREATE INDEX member_by_person ON member (person, app);

CREATE TABLE session (
    id BIGINT PRIMARY KEY,
    person BIGINT NOT NULL,
    browser TEXT NOT NULL,
    hash BYTEA NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX session_by_person ON session (person, id);
CREATE INDEX session_by_expiry ON session (expires_at);

CREATE TABLE link (
    id BIGINT PRIMARY KEY,
    hash BYTEA NOT NULL UNIQUE,
    family TEXT NOT NULL,
    email TEXT NOT NULL,
    body TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX link_by_family ON link (family, email);
CREATE INDEX link_by_expiry ON link (expires_at);

-- How often something that is limited has been tried, on all nodes together.
CREATE TABLE tally (
    id BYTEA PRIMARY KEY, -- A hash of what is counted.
    tries BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX tally_by_expiry ON tally (expires_at);

CREATE TABLE mail (
    id BIGINT PRIMARY KEY,
    due BIGINT NOT NULL,
    sealed BYTEA NOT NULL
);
CREATE INDEX mail_by_due ON mail (due);

CREATE TABLE rollup (
    range_name TEXT NOT NULL,
    starts_at BIGINT NOT NULL,
    writer BIGINT NOT NULL, -- One run of one node, which alone writes the row.
    body TEXT NOT NULL,
    PRIMARY KEY (range_name, starts_at, writer)
);
