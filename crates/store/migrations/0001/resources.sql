CREATE TABLE resource (
    app BIGINT NOT NULL,
    domain TEXT NOT NULL,
    scope TEXT NOT NULL,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    part BIGINT NOT NULL,
    version BIGINT NOT NULL,
    wake_at BIGINT,
    offered_at BIGINT,
    place BIGINT, -- In the list of its kind.
    body TEXT NOT NULL,
    PRIMARY KEY (app, domain, scope, kind, id)
);
CREATE INDEX resource_by_timer ON resource (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX resource_on_offer ON resource (offered_at) WHERE offered_at IS NOT NULL;
CREATE INDEX resource_in_list ON resource (app, domain, kind, place) WHERE place IS NOT NULL;

-- A file is stored in chunks, so that it streams in and out.
CREATE TABLE blob (
    id BIGINT PRIMARY KEY,
    erase_at BIGINT -- Null while a resource refers to it.
);
CREATE INDEX blob_to_erase ON blob (erase_at) WHERE erase_at IS NOT NULL;

CREATE TABLE chunk (
    blob BIGINT NOT NULL,
    number BIGINT NOT NULL,
    bytes BYTEA NOT NULL,
    PRIMARY KEY (blob, number)
);
--postgres ALTER TABLE chunk ALTER bytes SET STORAGE EXTERNAL;
