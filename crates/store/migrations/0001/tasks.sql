CREATE TABLE task (
    id BIGINT PRIMARY KEY,
    app BIGINT, -- Null for a broadcast.
    kind TEXT NOT NULL,
    running BOOLEAN NOT NULL,
    error TEXT,
    reached BIGINT NOT NULL,
    done BIGINT NOT NULL,
    skipped BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    work TEXT NOT NULL
);
CREATE INDEX task_running ON task (id, app) WHERE running;
