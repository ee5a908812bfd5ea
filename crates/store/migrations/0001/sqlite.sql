-- An index on (app, id) would cost each commit one page for each application in it, more than all else that it writes.
-- So new messages are noted in order of arrival, and sorted in a few thousand at a time. Both tables repeat `message`.
CREATE TABLE index_unsorted (
    id INTEGER PRIMARY KEY,
    app INTEGER NOT NULL
);

CREATE TABLE index_sorted (
    app INTEGER NOT NULL,
    id INTEGER NOT NULL,
    PRIMARY KEY (app, id)
) WITHOUT ROWID;

-- SQLite merges the two halves in order, and leaves out a LEFT JOIN whose columns nobody reads.
CREATE VIEW message_by_app AS
SELECT i.id, i.app, event_type, event_id, channels, extras, payload FROM index_sorted i LEFT JOIN message USING (id)
UNION ALL
SELECT i.id, i.app, event_type, event_id, channels, extras, payload FROM index_unsorted i LEFT JOIN message USING (id);
