CREATE TABLE outbox (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    created_at timestamptz NOT NULL DEFAULT now(),
    app text,
    event_type text,
    event_id text,
    channels text[],
    ordering_key text,
    deliver_at timestamptz,
    payload text,
    problem text -- Why the row was set aside.
) WITH (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_cost_delay = 0, vacuum_truncate = off);
CREATE INDEX outbox_waiting ON outbox (id) WHERE problem IS NULL;

-- It checks nothing, so that a bad event can't fail the transaction that it is part of. `anycompatible` takes text, json
-- and jsonb alike. The caller needs no right but to run it.
CREATE FUNCTION publish(
    app text,
    event_type text,
    payload anycompatible,
    event_id text DEFAULT NULL,
    channels text[] DEFAULT NULL,
    ordering_key text DEFAULT NULL,
    deliver_at timestamptz DEFAULT NULL
) RETURNS BIGINT LANGUAGE plpgsql SECURITY DEFINER AS $$
DECLARE
    stored BIGINT;
BEGIN
    INSERT INTO outbox (app, event_type, payload, event_id, channels, ordering_key, deliver_at)
    VALUES (app, event_type, payload::text, event_id, channels, ordering_key, deliver_at)
    RETURNING id INTO stored;
    RETURN stored;
END
$$;

DO $$
DECLARE
    ours text := format('%I.publish(text, text, anycompatible, text, text[], text, timestamptz)', current_schema());
BEGIN
    -- With pg_temp last, a caller's temporary table can't stand in for the outbox.
    EXECUTE format('ALTER FUNCTION %s SET search_path = %I, pg_temp', ours, current_schema());
    EXECUTE format('REVOKE ALL ON FUNCTION %s FROM PUBLIC', ours);
END
$$;
