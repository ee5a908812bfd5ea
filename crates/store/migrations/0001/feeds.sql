-- `head` is the last place given out. Its row's lock makes places follow the order of commits, with no gaps.
CREATE TABLE feed (
    endpoint BIGINT PRIMARY KEY,
    head BIGINT NOT NULL
);

CREATE TABLE feed_entry (
    endpoint BIGINT NOT NULL,
    place BIGINT NOT NULL,
    message BIGINT NOT NULL,
    PRIMARY KEY (endpoint, place)
)
--sqlite WITHOUT ROWID
;
