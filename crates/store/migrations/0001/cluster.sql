-- A node's row is its lease. Its id is new at each start, so the row also fences what the node writes.
CREATE TABLE node (
    id BIGINT PRIMARY KEY,
    number BIGINT NOT NULL UNIQUE, -- Goes into the ids that it makes.
    name TEXT NOT NULL,
    release TEXT NOT NULL,
    sessions TEXT NOT NULL, -- The `application_name` of its connections.
    leaving BOOLEAN NOT NULL,
    skew_ms BIGINT NOT NULL,
    seen_at BIGINT NOT NULL -- By the database's clock.
);

-- A partition with no row has no owner.
CREATE TABLE lease (
    part BIGINT PRIMARY KEY,
    node BIGINT NOT NULL
);

-- A change made on one node, until the application's owner goes by it.
CREATE TABLE notice (
    id BIGINT PRIMARY KEY,
    app BIGINT NOT NULL,
    wake BIGINT -- An endpoint that has a delivery due now.
);
