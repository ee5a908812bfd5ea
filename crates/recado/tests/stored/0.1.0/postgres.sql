--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: publish(text, text, anycompatible, text, text[], text, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: postgres
--

CREATE FUNCTION public.publish(app text, event_type text, payload anycompatible, event_id text DEFAULT NULL::text, channels text[] DEFAULT NULL::text[], ordering_key text DEFAULT NULL::text, deliver_at timestamp with time zone DEFAULT NULL::timestamp with time zone) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
    stored BIGINT;
BEGIN
    INSERT INTO outbox (app, event_type, payload, event_id, channels, ordering_key, deliver_at)
    VALUES (app, event_type, payload::text, event_id, channels, ordering_key, deliver_at)
    RETURNING id INTO stored;
    RETURN stored;
END
$$;


ALTER FUNCTION public.publish(app text, event_type text, payload anycompatible, event_id text, channels text[], ordering_key text, deliver_at timestamp with time zone) OWNER TO postgres;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: app_key; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.app_key (
    id bigint NOT NULL,
    app bigint NOT NULL,
    hash bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    scopes text NOT NULL COLLATE pg_catalog."C"
);


ALTER TABLE public.app_key OWNER TO postgres;

--
-- Name: application; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.application (
    id bigint NOT NULL,
    uid text COLLATE pg_catalog."C",
    settings text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    deleted boolean NOT NULL,
    updated_at bigint NOT NULL
);


ALTER TABLE public.application OWNER TO postgres;

--
-- Name: attempt; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.attempt (
    message bigint NOT NULL,
    id bigint NOT NULL,
    endpoint bigint NOT NULL,
    number bigint NOT NULL,
    manual boolean NOT NULL,
    url text NOT NULL COLLATE pg_catalog."C",
    duration_ms bigint NOT NULL,
    response_status bigint,
    failure text COLLATE pg_catalog."C",
    response bytea NOT NULL
);


ALTER TABLE public.attempt OWNER TO postgres;

--
-- Name: audit; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.audit (
    id bigint NOT NULL,
    app bigint,
    entry text NOT NULL COLLATE pg_catalog."C"
);


ALTER TABLE public.audit OWNER TO postgres;

--
-- Name: blob; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.blob (
    id bigint NOT NULL,
    erase_at bigint
);


ALTER TABLE public.blob OWNER TO postgres;

--
-- Name: chunk; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.chunk (
    blob bigint NOT NULL,
    number bigint NOT NULL,
    bytes bytea NOT NULL
);
ALTER TABLE ONLY public.chunk ALTER COLUMN bytes SET STORAGE EXTERNAL;


ALTER TABLE public.chunk OWNER TO postgres;

--
-- Name: endpoint; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.endpoint (
    id bigint NOT NULL,
    app bigint NOT NULL,
    profile text NOT NULL COLLATE pg_catalog."C",
    settings text NOT NULL COLLATE pg_catalog."C",
    sealed bytea NOT NULL,
    retired boolean NOT NULL,
    failing_since bigint,
    updated_at bigint NOT NULL
);


ALTER TABLE public.endpoint OWNER TO postgres;

--
-- Name: event_type; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.event_type (
    name text NOT NULL COLLATE pg_catalog."C",
    archived boolean NOT NULL,
    settings text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
);


ALTER TABLE public.event_type OWNER TO postgres;

--
-- Name: feed; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.feed (
    endpoint bigint NOT NULL,
    head bigint NOT NULL
);


ALTER TABLE public.feed OWNER TO postgres;

--
-- Name: feed_entry; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.feed_entry (
    endpoint bigint NOT NULL,
    place bigint NOT NULL,
    message bigint NOT NULL
);


ALTER TABLE public.feed_entry OWNER TO postgres;

--
-- Name: finished; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.finished (
    endpoint bigint NOT NULL,
    message bigint NOT NULL,
    succeeded boolean NOT NULL,
    attempts bigint NOT NULL,
    failure text COLLATE pg_catalog."C"
);


ALTER TABLE public.finished OWNER TO postgres;

--
-- Name: idempotency; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.idempotency (
    key bytea NOT NULL,
    claim bigint NOT NULL,
    fingerprint bytea NOT NULL,
    answer bytea
);


ALTER TABLE public.idempotency OWNER TO postgres;

--
-- Name: lease; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.lease (
    part bigint NOT NULL,
    node bigint NOT NULL
);


ALTER TABLE public.lease OWNER TO postgres;

--
-- Name: link; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.link (
    id bigint NOT NULL,
    hash bytea NOT NULL,
    family text NOT NULL COLLATE pg_catalog."C",
    email text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
);


ALTER TABLE public.link OWNER TO postgres;

--
-- Name: mail; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.mail (
    id bigint NOT NULL,
    due bigint NOT NULL,
    sealed bytea NOT NULL
);


ALTER TABLE public.mail OWNER TO postgres;

--
-- Name: member; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.member (
    app bigint NOT NULL,
    person bigint NOT NULL,
    role text NOT NULL COLLATE pg_catalog."C"
);


ALTER TABLE public.member OWNER TO postgres;

--
-- Name: message; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.message (
    id bigint NOT NULL,
    app bigint NOT NULL,
    event_type text NOT NULL COLLATE pg_catalog."C",
    event_id text COLLATE pg_catalog."C",
    channels text COLLATE pg_catalog."C",
    extras text COLLATE pg_catalog."C",
    payload bytea
);


ALTER TABLE public.message OWNER TO postgres;

--
-- Name: meta; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.meta (
    name text NOT NULL COLLATE pg_catalog."C",
    value bytea NOT NULL
);


ALTER TABLE public.meta OWNER TO postgres;

--
-- Name: migration; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.migration (
    number bigint NOT NULL
);


ALTER TABLE public.migration OWNER TO postgres;

--
-- Name: node; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.node (
    id bigint NOT NULL,
    number bigint NOT NULL,
    name text NOT NULL,
    release text NOT NULL,
    sessions text NOT NULL,
    leaving boolean NOT NULL,
    skew_ms bigint NOT NULL,
    seen_at bigint NOT NULL
);


ALTER TABLE public.node OWNER TO postgres;

--
-- Name: notice; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.notice (
    id bigint NOT NULL,
    app bigint NOT NULL,
    wake bigint
);


ALTER TABLE public.notice OWNER TO postgres;

--
-- Name: operator_key; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.operator_key (
    id bigint NOT NULL,
    hash bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    scopes text NOT NULL COLLATE pg_catalog."C"
);


ALTER TABLE public.operator_key OWNER TO postgres;

--
-- Name: outbox; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.outbox (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    app text,
    event_type text,
    event_id text,
    channels text[],
    ordering_key text,
    deliver_at timestamp with time zone,
    payload text,
    problem text
)
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_cost_delay='0', vacuum_truncate=off);


ALTER TABLE public.outbox OWNER TO postgres;

--
-- Name: outbox_id_seq; Type: SEQUENCE; Schema: public; Owner: postgres
--

ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: payload_expiry; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.payload_expiry (
    erase_at bigint NOT NULL,
    message bigint NOT NULL
);


ALTER TABLE public.payload_expiry OWNER TO postgres;

--
-- Name: pending; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.pending (
    endpoint bigint NOT NULL,
    message bigint NOT NULL,
    part bigint NOT NULL,
    due bigint NOT NULL,
    size bigint NOT NULL,
    attempts bigint NOT NULL,
    resends bigint NOT NULL,
    manual boolean NOT NULL,
    had_succeeded boolean,
    ordering_key text COLLATE pg_catalog."C",
    place bigint,
    blocked boolean NOT NULL,
    running boolean NOT NULL,
    failure text COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_cost_delay='0', vacuum_truncate=off);


ALTER TABLE public.pending OWNER TO postgres;

--
-- Name: person; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.person (
    id bigint NOT NULL,
    email text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    language text NOT NULL COLLATE pg_catalog."C",
    verified boolean NOT NULL,
    is_operator boolean NOT NULL,
    password_hash text COLLATE pg_catalog."C"
);


ALTER TABLE public.person OWNER TO postgres;

--
-- Name: portal_token; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.portal_token (
    id bigint NOT NULL,
    app bigint NOT NULL,
    hash bytea NOT NULL,
    capabilities text NOT NULL COLLATE pg_catalog."C",
    feature_flags text NOT NULL COLLATE pg_catalog."C",
    session_id text COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
);


ALTER TABLE public.portal_token OWNER TO postgres;

--
-- Name: resource; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.resource (
    app bigint NOT NULL,
    domain text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    part bigint NOT NULL,
    version bigint NOT NULL,
    wake_at bigint,
    offered_at bigint,
    place bigint,
    body text NOT NULL COLLATE pg_catalog."C"
);


ALTER TABLE public.resource OWNER TO postgres;

--
-- Name: rollup; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.rollup (
    range_name text NOT NULL COLLATE pg_catalog."C",
    starts_at bigint NOT NULL,
    writer bigint NOT NULL,
    body text NOT NULL COLLATE pg_catalog."C"
);


ALTER TABLE public.rollup OWNER TO postgres;

--
-- Name: session; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.session (
    id bigint NOT NULL,
    person bigint NOT NULL,
    browser text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    expires_at bigint NOT NULL
);


ALTER TABLE public.session OWNER TO postgres;

--
-- Name: slow_endpoint; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.slow_endpoint (
    part bigint NOT NULL,
    endpoint bigint NOT NULL,
    app bigint NOT NULL
);


ALTER TABLE public.slow_endpoint OWNER TO postgres;

--
-- Name: tally; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.tally (
    id bytea NOT NULL,
    tries bigint NOT NULL,
    expires_at bigint NOT NULL
);


ALTER TABLE public.tally OWNER TO postgres;

--
-- Name: task; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.task (
    id bigint NOT NULL,
    app bigint,
    kind text NOT NULL COLLATE pg_catalog."C",
    running boolean NOT NULL,
    error text COLLATE pg_catalog."C",
    reached bigint NOT NULL,
    done bigint NOT NULL,
    skipped bigint NOT NULL,
    updated_at bigint NOT NULL,
    work text NOT NULL COLLATE pg_catalog."C"
);


ALTER TABLE public.task OWNER TO postgres;

--
-- Data for Name: app_key; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.app_key (id, app, hash, name, scopes) FROM stdin;
1842255926852593164	1842255926634203660	\\xe10102ef4ec5b74b900528d864e480de876f1ab1ff93c0a484600ddef4685610	Backend	["documents:read","documents:write"]
1842255945246191116	1842255945156527628	\\x07ce3b6d4d584d1b1a813b22ae69ceba742852956ef34ed0ba2aa8eae3dff4d7	Backend	["webhooks:manage"]
1842255945781233164	1842255945156527628	\\x637b92625a3e118325e8941a249e26185ba9d736548f78f5cd72d9d14ebbf94f	Backend	["webhooks:read","documents:read"]
\.


--
-- Data for Name: application; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.application (id, uid, settings, version, deleted, updated_at) FROM stdin;
1842255921089761804	\N	{"name":"Customer","uid":null,"client_id":"5b3d17a3-2447-44fb-94d4-6268738f6143","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	3	f	1799078047939220
1842255924235230732	\N	{"name":"Customer","uid":null,"client_id":"ee0c5423-be09-4d8d-b7d3-726ef4790fdb","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	4	f	1799078051010967
0	\N	{"name":"Operational webhooks","uid":null,"client_id":"00000000-0000-0000-0000-000000000000","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799078052891617
1842255926634203660	\N	{"name":"Customer","uid":null,"client_id":"54d35ea0-0e6f-4070-a825-4ea83b0d0a3e","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	1	f	1799078053353714
1842255930537067020	\N	{"name":"Customer","uid":null,"client_id":"04fc1096-bee8-4d39-be9f-5cb32f0de3f1","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	1	f	1799078057165104
1842255939362492940	\N	{"name":"Customer","uid":null,"client_id":"86098d03-c712-4922-aa67-0f4f474f6adc","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	4	f	1799078065783684
1842255941108127244	\N	{"name":"Customer","uid":null,"client_id":"b383d22e-269a-4ff0-8f4b-5945760a5383","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799078067488405
1842255944708405772	\N	{"name":"Customer","uid":null,"client_id":"9f889676-f09a-4c19-9ade-d0baccbfb185","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	3	f	1799078071004302
1842255945156527628	\N	{"name":"Customer","uid":null,"client_id":"ed3371e0-505b-4012-bbf7-4e30ccdd2e2c","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":true}	4	f	1799078071643057
1842255946029643276	\N	{"name":"Customer","uid":null,"client_id":"58e9880a-452c-40a0-85f7-6dbc913ab63f","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	3	f	1799078072294573
1842255946266497548	\N	{"name":"Customer","uid":null,"client_id":"972c57aa-fa5f-4fb0-a19d-04c08d3308b7","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799078072525876
1842255946391799308	\N	{"name":"Customer","uid":null,"client_id":"f735df76-2a20-4d27-a1fd-fd22dbf98441","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799078072648241
1842255946646936076	\N	{"name":"Customer","uid":null,"client_id":"0af463a2-7ec8-4ea1-81bc-2e03db5191b8","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799078072897398
\.


--
-- Data for Name: attempt; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.attempt (message, id, endpoint, number, manual, url, duration_ms, response_status, failure, response) FROM stdin;
1842255921691380236	1842255921788883468	1842255921132305932	1	f	http://127.0.0.1:37223/hook	13	500	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}	\\x6e6f
1842255922210924044	1842255922231336460	1842255921132305932	1	f	http://127.0.0.1:37223/hook	0	200	\N	\\x796573
1842255922246542860	1842255922255919628	1842255921132305932	1	f	http://127.0.0.1:37223/hook	0	204	\N	\\x
1842255940174262796	1842255940427072012	1842255939412466188	1	f	http://127.0.0.1:37225/hook	83	500	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}	\\x
1842255941260430860	1842255941264358924	1842255941250291212	1	f	http://127.0.0.1:41873/hook	3003	\N	{"cause":"TIMEOUT","reason":"127.0.0.1:41873 did not answer in 3 s; answer first, and do slow work afterwards"}	\\x
1842255945566610956	1842255945611298316	1842255945549639180	1	f	http://127.0.0.1:40735/hook	18	500	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}	\\x
\.


--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.audit (id, app, entry) FROM stdin;
1842255921281649164	1842255921089761804	{"id":"audit_2C5YCb4Qx1I00000000001PkNMG","appId":"app_2C5YCarRoLs00000000001dIYFM","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5YCauKK1U000000000022TZoa","detail":{"url":"http://127.0.0.1:37223/hook","profile":"standard"}}
1842255921654310412	1842255921089761804	{"id":"audit_2C5YCbTebEa00000000003nZq6m","appId":"app_2C5YCarRoLs00000000001dIYFM","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5YCbQYTNM00000000000bmmVJ","detail":{"url":"","profile":"standard"}}
1842255922657316364	1842255921089761804	{"id":"audit_2C5YCcZX6tw00000000003nCtjx","appId":"app_2C5YCarRoLs00000000001dIYFM","actor":{"type":"operator"},"action":"endpoint.replayed","subject":"ep_2C5YCauKK1U000000000022TZoa","detail":{"taskId":"qtask_2C5YCcZWPkK000000000044jOME","task":"endpoint.replay","since":"2020-01-01T00:00:00Z","until":null}}
1842255924424429068	1842255924235230732	{"id":"audit_2C5YCeV7jdk00000000002imCUY","appId":"app_2C5YCeIJsVg00000000001tmlew","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5YCeP9Fy000000000002A5DHJ","detail":{"url":"https://127.0.0.1:37695/hook","profile":"standard"}}
1842255924931290636	1842255924235230732	{"id":"audit_2C5YCf3QTUK00000000001vO66Z","appId":"app_2C5YCeIJsVg00000000001tmlew","actor":{"type":"operator"},"action":"endpoint.credentials_updated","subject":"ep_2C5YCeP9Fy000000000002A5DHJ","detail":{"oauth":false,"clientCertificate":true}}
1842255925414694412	1842255924235230732	{"id":"audit_2C5YCfa8mtQ00000000000BDqhy","appId":"app_2C5YCeIJsVg00000000001tmlew","actor":{"type":"operator"},"action":"endpoint.secret_rotated","subject":"ep_2C5YCeP9Fy000000000002A5DHJ","detail":{"overlapEndsAt":"2027-01-05T15:54:11.988662Z"}}
1842255926225383948	0	{"id":"audit_2C5YCgT0MH6000000000007PgQp","appId":"app_0000000000000000000001PXShj","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5YCgQAKqK00000000003n7lWe","detail":{"url":"https://127.0.0.1:37695/hook","profile":"standard"}}
1842255926287172108	\N	{"id":"audit_2C5YCgXBcCK00000000003WId4e","appId":null,"actor":{"type":"operator"},"action":"operator_key.created","subject":"key_2C5YCgXBJYC00000000004YY2xd","detail":{"name":"Reports","scopes":["read"]}}
1842255926392617484	1842255924235230732	{"id":"audit_2C5YCgeK3MC00000000002Z85LZ","appId":"app_2C5YCeIJsVg00000000001tmlew","actor":{"type":"operator"},"action":"portal_token.created","subject":"tok_2C5YCgeJkB200000000003H1Ivg","detail":{"readOnly":true,"sessionId":null,"expiresAt":"2027-01-11T15:54:13.117688Z"}}
1842255926852669964	1842255926634203660	{"id":"audit_2C5YCh9SO1U00000000002zNIp6","appId":"app_2C5YCgufixQ00000000001T51Q6","actor":{"type":"operator"},"action":"key.created","subject":"key_2C5YCh9S42m00000000004NMVuH","detail":{"name":"Backend","scopes":["documents:read","documents:write"]}}
1842255931046231564	\N	{"id":"audit_2C5YCljG8xo00000000003cRTNb","appId":null,"actor":{"type":"operator"},"action":"person.made_operator","subject":"ops@example.com","detail":{}}
1842255931164580364	\N	{"id":"audit_2C5YClrGitQ00000000003g62mu","appId":null,"actor":{"type":"operator"},"action":"person.link_issued","subject":"ops@example.com","detail":{}}
1842255933444329996	\N	{"id":"audit_2C5YCoLYJum00000000004ahAmi","appId":null,"actor":{"type":"person","id":"person_2C5YClK0ToS00000000003U0VVy","email":"ops@example.com"},"action":"person.password_changed","subject":"ops@example.com","detail":{}}
1842255934979635724	1842255930537067020	{"id":"audit_2C5YCq1SJ4O00000000004IPVBu","appId":"app_2C5YClAnk0S00000000000155sZ","actor":{"type":"person","id":"person_2C5YClK0ToS00000000003U0VVy","email":"ops@example.com"},"action":"invitation.sent","subject":"owner@example.com","detail":{"role":"owner"}}
1842255935071328780	1842255930537067020	{"id":"audit_2C5YCq7f2ce00000000002pj8hH","appId":"app_2C5YClAnk0S00000000000155sZ","actor":{"type":"person","id":"person_2C5YClK0ToS00000000003U0VVy","email":"ops@example.com"},"action":"invitation.sent","subject":"invited@example.com","detail":{"role":"owner"}}
1842255936888499724	1842255930537067020	{"id":"audit_2C5YCs6dhnQ00000000001PJJhR","appId":"app_2C5YClAnk0S00000000000155sZ","actor":{"type":"person","id":"person_2C5YCqdvMlg00000000004TuljM","email":"owner@example.com"},"action":"invitation.accepted","subject":"owner@example.com","detail":{"role":"owner"}}
1842255939470643724	1842255939362492940	{"id":"audit_2C5YCuvO7PI00000000003vJG1m","appId":"app_2C5YCuo4KRo00000000001FR5Dl","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5YCurS0lw00000000001KgJpm","detail":{"url":"http://127.0.0.1:37225/hook","profile":"standard"}}
1842255939909800460	1842255939362492940	{"id":"audit_2C5YCvP6m8S00000000004T0Y1y","appId":"app_2C5YCuo4KRo00000000001FR5Dl","actor":{"type":"operator"},"action":"endpoint.headers_updated","subject":"ep_2C5YCurS0lw00000000001KgJpm","detail":{"names":["x-api-key"]}}
1842255940097155596	1842255939362492940	{"id":"audit_2C5YCvbmtlU000000000003jqSn","appId":"app_2C5YCuo4KRo00000000001FR5Dl","actor":{"type":"operator"},"action":"endpoint.secret_rotated","subject":"ep_2C5YCurS0lw00000000001KgJpm","detail":{"overlapEndsAt":"2027-01-05T15:54:26.473274Z"}}
1842255941253242380	1842255941108127244	{"id":"audit_2C5YCws1ikW00000000003dqxxp","appId":"app_2C5YCwiCpfo00000000001VXew4","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5YCwrpL12000000000007AgxY","detail":{"url":"http://127.0.0.1:41873/hook","profile":"standard"}}
1842255944852715020	1842255944708405772	{"id":"audit_2C5YD0nck0q00000000002600me","appId":"app_2C5YD0drEaK00000000003LsvgH","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5YD0jFHoK00000000001oZ2QN","detail":{"url":"http://127.0.0.1:37829/hook","profile":"standard"}}
1842255944949583372	1842255944708405772	{"id":"audit_2C5YD0uBBtc00000000003OEngW","appId":"app_2C5YD0drEaK00000000003LsvgH","actor":{"type":"operator"},"action":"endpoint.credentials_updated","subject":"ep_2C5YD0jFHoK00000000001oZ2QN","detail":{"oauth":true,"clientCertificate":false}}
1842255945246257676	1842255945156527628	{"id":"audit_2C5YD1EG0R200000000003s4cSf","appId":"app_2C5YD18BVYC00000000001UtmEo","actor":{"type":"operator"},"action":"key.created","subject":"key_2C5YD1EFj7U000000000016y9GX","detail":{"name":"Backend","scopes":["webhooks:manage"]}}
1842255945552278028	1842255945156527628	{"id":"audit_2C5YD1Yy2JA00000000001uqS1k","appId":"app_2C5YD18BVYC00000000001UtmEo","actor":{"type":"key","id":"key_2C5YD1EFj7U000000000016y9GX","name":"Backend"},"action":"endpoint.created","subject":"ep_2C5YD1Ymxp6000000000027kg1L","detail":{"url":"http://127.0.0.1:40735/hook","profile":"partner"}}
1842255945562748428	1842255945156527628	{"id":"audit_2C5YD1Zfy8a00000000002qA7Sk","appId":"app_2C5YD18BVYC00000000001UtmEo","actor":{"type":"operator"},"action":"endpoint.updated","subject":"ep_2C5YD1Ymxp6000000000027kg1L","detail":{"retrySchedule":[3600.0]}}
1842255945781317132	1842255945156527628	{"id":"audit_2C5YD1oT3qG00000000003GmJJp","appId":"app_2C5YD18BVYC00000000001UtmEo","actor":{"type":"operator"},"action":"key.created","subject":"key_2C5YD1oShzw00000000004B6m23","detail":{"name":"Backend","scopes":["webhooks:read","documents:read"]}}
1842255946072041996	1842255946029643276	{"id":"audit_2C5YD288uey00000000004Ueewg","appId":"app_2C5YD25H0oe00000000002GErwJ","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5YD27xlNc00000000001sBs7h","detail":{"url":"http://127.0.0.1:36559/hook","profile":"standard"}}
1842255946142398988	1842255946029643276	{"id":"audit_2C5YD2Cu7jA00000000004SDxAk","appId":"app_2C5YD25H0oe00000000002GErwJ","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5YD2CjKI800000000001KieMV","detail":{"url":"http://127.0.0.1:45937/hook","profile":"document"}}
1842255946311298572	1842255946266497548	{"id":"audit_2C5YD2OKoE000000000001AvvVz","appId":"app_2C5YD2LIpQq00000000000Bsgob","actor":{"type":"operator"},"action":"endpoint.replayed","subject":"ep_2C5YD2N9RMa00000000000M4nKf","detail":{"taskId":"qtask_2C5YD2OKauC00000000003m6N70","task":"endpoint.replay","since":"2020-01-01T00:00:00Z","until":null}}
1842255946296501772	1842255946266497548	{"id":"audit_2C5YD2NKitw00000000002wmeUf","appId":"app_2C5YD2LIpQq00000000000Bsgob","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5YD2N9RMa00000000000M4nKf","detail":{"url":"http://127.0.0.1:37975/hook","profile":"standard"}}
1842255946454039052	1842255946391799308	{"id":"audit_2C5YD2XzjXo000000000017lmTG","appId":"app_2C5YD2Tma8y00000000004UXGdt","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5YD2WqvBU00000000003vnzao","detail":{"url":"http://127.0.0.1:46471/hook","profile":"standard"}}
1842255946705240588	1842255946646936076	{"id":"audit_2C5YD2ozkXU00000000001BI6zt","appId":"app_2C5YD2l36s80000000000037gSt","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5YD2mXPye00000000001JiYq9","detail":{"url":"http://127.0.0.1:33075/hook","profile":"standard"}}
\.


--
-- Data for Name: blob; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.blob (id, erase_at) FROM stdin;
1842255927053159948	\N
1842255927557494284	\N
1842255927709434380	\N
1842255945630549516	\N
\.


--
-- Data for Name: chunk; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.chunk (blob, number, bytes) FROM stdin;
1842255927053159948	0	\\x616e2075706c6f6164
1842255927557494284	0	\\x616e2075706c6f6164
1842255927709434380	0	\\x6120726573756c74
1842255945630549516	0	\\x255044462d6b657074
\.


--
-- Data for Name: endpoint; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.endpoint (id, app, profile, settings, sealed, retired, failing_since, updated_at) FROM stdin;
1842255921132305932	1842255921089761804	standard	{"uid":"main","description":"","metadata":{"team":"año"},"version":null,"eventTypes":null,"channels":null,"filter":"true","feed":false,"disabled":false,"paused":false,"retrySchedule":[],"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x68716fbdb3733316f1ebd074a1891c2e7064ac06a48dfc2873501ce6aff9784447463d644ea144b053c2f9efa4b5c12dda7bfe8451913240f8abeaca53828d73baeed15506d02de783874e1cf35e085d4f9ef807360616d6b70f0e0c9fa4e71ac9634078faba6f7356e28a21913ccfdc81723fe5b9266b66d88092b7a643cfa79615f75e08eac28f5a87535fc552f0e9bc9f08ef666ac3415fc4ff93616e964bd1b264ace28e164eea8026376baeeda8eb25936ae4b8dd4b1931f75b5e545ebf2d1e6309f3a5fcfa4b4f72494cc24275144616770b1b7caf0d41035918f8530c9d96fbbae42d	f	\N	1799078047980767
1842255921608521228	1842255921089761804	standard	{"uid":"inbox","description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":true,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x57eef785f77961e3aae7b0eb723aa8daba061b332b0725601238b7c6a9eec2966c839765fd59ae5bd45268129b3738ea7fed1a4f7234019ff8e1982d46ab61342d3663536e9922dd4026f542c847fc5f5955cfe07e61213c3244465201c2f094ffd9b6487481cdb6a6d8b1e3d954cb870aeb68b8335e5476e7d37ca78c7075860db6cf0f92d81b6ae887935455daa9053048dd7cad7429abc502b471b024cb98986d85a29f3a47ea611aeb53d5a27251	f	\N	1799078048445821
1842255924336133644	1842255924235230732	standard	{"uid":"guarded","description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x298538b0521ea0679eeaf3387f59881339803556fb5b16621ebcaa354559417d708e57d63114d7d496052da66f128bb05eb822cf8c2b259b3c24c5a9be2d4e30dbc2290bd7b430c884b0b13d8e02c6efc4612e3ff8b0acbb9815f47165b59453bfa08121eca3d19e9d8ad7a18991159071597fb0902d4b3102254b610e09010403c5c16d4a698f5fbadd103a281031c36d0ed3871b11c1c249c7345785342aaf6966705d36eb12eddf305f9e90de77b5b0587842baed16eb5f4c7418a109c0090dbb52487d568b88f76715bb975023a0cecd97108ad00d5a315bf1be8873f9b417a27072517d4373d86bab68ea1b612cb8ae25a3e799ef604c9009b528acf278675fcbabfb3e05b68bd93a0b056e0e835f0de5635d9843d53c818b733a6b9b9679de741d199078af0520508b0463eace38d0d2d23a0bedf8ccbfdf668ef6eea2b2dc79a3f2c773f5a710dcacddb4a9311a67edd1ddb9ab3eacef6c3d549ec5cdab59f53f5a69346bb12327d08ded4b44ad03a5aca55fdf56e267d328a43292e0478abadbcd402e84e680f65d4bbcd6cf8a73335e7fbb6becf325668b6c0053aea983ff152106f5e63063363fe79550254b8b29859478e8f69e050769851b17a5e79dbfc125aad97eb172b65591286110623aa538214e1b731a8625fdd0c6b28805fc352ce96ffe19c254a1d4ac8d8d885f5125b16922d25be800dacf329425893cbef2fa03c5e5d73d3637db9ed0778822fb03a88bf26ce7ea35b517f067f7ee11eb2897d216a1513f71fb6e30121742add84003a4dd60c139e8490853906d98fc0394586995859f21f68db273d8c04dd2899e8328b30ef32de879cb861203e8e2c6be27ca1a8ed45a536b564c3a74ce65c3423ebb55a7800f8c4293cd1bab3047151920e837509070125dd707da9f68df1c939ec4c5a59023dfd8369689b7b92da4d94f6ce1fe8965f92dfee4527d00b134b1b37f4eed63adde39a0ac8b633d54fba0a312487209beff939a2456692e1aa35f0a27dfd847faf8364431065a3791bcf2058cd4f3c4b0b2d4f3ef702d4d1aaf7b8aa3ae6c8ccd66f3b39d7a83eb640d81f75d7f2adcf739e6df991a8f6a297ffa8da4dad2d8465a5eb219d4459ba44079782351488ddd08a948db13ded5cb0631884935aa51158af3acc51bf0316c29d11a74d4cefd5187bc00b1f68dd6f368f43b6753c492ecff33e69841a9161cfb3d327a3eb8a855d55b48dabf41974c19f1e59ca5f7fce762eb9518b72d60c79d083990452567751cca3942da191ba6890f7fd6ffa793897ae85b534c20630d387904e066991c7ae31248dd766b10449ad2ae5dc794a803628efd9a36459dad3e28683d6f1ea74869d875781e8251e887b2e70573baf80b0b21ccf1e888d449207f4cc4c9c9ae5bdc041cdf5971c143940f6b9a0a1d54370a08dedb09dad4739e9dcb9adc9be0fc76ba3eed38d2b15f14652af4eb0241d8b5b445d5c0a57744982536f148e9fffa82f06c6e94b43371e4143895d21e39a01825ce106a431bca9431e60b5ac20469c6c4692af64f1b8fccb5c4e28c8354ec92352606e5437842cd04be0e68f0e9ef5b127c8a2d54b979a8684be5464c3c87e92ffbed3e87f87ce982ba324ac6432ff853bdd01b26f0ab9ab220936dfc568b7c535ee841d7e1a09c2405fa655ee8818a6addc7953f6f74090303f5a1da48d41a67c8c12a350a493bf376b0c6bfc1c67481746e1508d65fd7af3ccb9de3741ee0441c80a2ab986779396c717eb733e49089f8df724897be2f4974639668ce2b3f0f	f	\N	1799078052079955
1842255926183432716	0	standard	{"uid":"alerts","description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":true,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x0a709f45061a2e96477c97102d34b8e5207ab9b400641639219f16dd94537f55928ee2bd4fe76e016ef81b06c18465d2eb776f61cfbde7e513c810c47750e354b42c0ef529681997a8e16b329cbc4f8c255cb8e97b0594170316d05abb8047ebbe923dfd20bd604794515c990ce34d37835844de51a1603e80fdc826aeec4b10b00e5ecc9cd2ec5edfb2153cc27b2cbbbf9b77c7ae1b48c069bb79094bf88403459a4812bee9e334426ca554ff801ac1c9ed708daa0deaba316c4e3cf3bf92c6c9a06f8ac5c2e1a2bd158e7119f66b87483812c6a11b4608ae5cdcef995faa0f6f460eb9d980ac7b	f	\N	1799078052913508
1842255945549639180	1842255945156527628	partner	{"uid":null,"description":"ERP producción","metadata":{},"version":null,"eventTypes":["certificate.validated","certificate.expiring","certificate.expired","certification.state_changed","certification.run_completed","production.state_changed","document.state_changed","document.commercial_approval_received","document.commercial_approval_due","annulment.state_changed","dgii.service_degraded","dgii.service_restored","document.received"],"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":[3600.0],"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x866e0642305d4912377f03b31511532f9f119beebfb9e358eb84ddd45e47f80a3b91f6aae809f8536c62f3e56d8bbd38d568b876b0045c02613c92fe30d005fe39b1e48a9193ebcc4c1ce5813296c38d217e20c01b2f1f1f4d9f9ca657fd5055fa27cd400fbbff001ca62ec6841f622d0805ad950a6e330643945f1b23d2f25c50763ce0591690d85056ed39e5f143059f72b877f5802a5d10c8b8235d16cd31249fac1fcc65ab162fb40f3c2d6815ae63aa42b9f44e66b9fed87521fa03a978a27e7846b47c13883b74e020c27adb752103d3ad3a9868db682e84669007591638930a594639	f	\N	1799078071838072
1842255939412466188	1842255939362492940	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":[3600.0],"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x74c4e77bf9d5c52a58a8e8b70f7a59f33160812245fb853364c91a8a708e2b1a3b6e3d08b0c6a2de4a4023efa974121b558bfd1be3418a3418c6e81f3a53ffa9e93df963f274a42ac5bb5f4a59ba05b8cc2e8764bb70fc2c1a1688d9803a3f333c4f2e8f0faeb131767c587994a177453eb6c01e6666023ee82d0a98ad89114271a0809128f29cbb0e8abaece6752f5d5839ed7dfc9ec90147a67e9698fe97a9df0248df6fc269092c8ead351ac5eb71c235aeba50351f3da66ad48760f020b78835dd206506e084caf2858682fe2456ef9144cace83875b3adc957a94b934138a863aee58637373879da891aff0ba5b05fdc8316b14c774047d47bf92cb683c15a2951269831cdb7bfd03c13295e98770fb5dd58a765e7e09a0cb5f9d88a19fa45d936921aa73f65c744a0a6703c8ecbe72d3503fdac056496b0318ed61188f26f2b4c7b01e7518fcc8a1af76fe58c4a9	f	\N	1799078066499051
1842255941250291212	1842255941108127244	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":[3600.0],"timeoutSeconds":3.0,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x776599b50fb0cc35c9612c3770147528503eaf339bd2fa884b5cd9ddcff4f716dcdd838d7660ce53c2023ca30f5db642288a1e4baf09210b82033304791319b9c45d483ff72cdb6914d7382529e60ada74246e1e0b71ec87ed62183d8ce65d9ff6e8e034acad75d6627d9ffd0ad495060f7af764fd7fdd36109246611991e90f41576ac0f3094873259fd3c7be678311229c91f270ae700c6f36c7f8df86fef1a5ab7316e129e4be74a9bf55eb20d53a37668218f66c7b6e11c00d04549dd816c2c9e2d922ae63231a761b559989df7aabe557f115224d8f0203f7535a59c08f4c7a902ca60b	f	\N	1799078067627237
1842255946293812748	1842255946266497548	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x3e496ee9e4978b11585909560489bad8ba3b596a0f56e5a394563132936ba19f2fc42630c23f97a141a6bd85afb42a6ed6246f87a66f281f21234c104216a047bca229b28500f21c51a8998a078e798090560a10bc52d6fec29de458cbdc05e62281af85b52d40e7a6e61e59768bb33911d594c3a07968fbeb9a3f7622f3437296c76420bf5c227cf1c9851cb78dbef7c8aba0bacbfdce92fa63d216a6861920c204d3e9cc624d9730e8d47eaab48557dcf39dd77350a7d68e08334cb31c9a099fa0628d5eedc0afc6f5e509c912a9a769620c14593e7e35c4cca7deffe5c1c79d3484358e08	f	\N	1799078072552551
1842255946437162508	1842255946391799308	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":120.0,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x5337e638acced79b784f60ad6799f5105f360951726eb417e3ea0939ccc99c5a3beddaf31e0ffe716e7c0cfc7d5bd91557848e0525d53ac3f3ce0fa0b6614a54350eba81984f549b105758df5cd3634ea6bbe7ea0b50a09e08bc599225ac7b60344a72971eade43b31ffc12ed596611e27502365358ca0f627dbc2211142458aadb5855310551e494277a5d9cea026c44cf9895536057b392390b39e4abf85f63fd454162d28a34c190d671778ead50bf628970ab81a04c364395d3eef649736423ea5ca52f4587d26023bbb746af93e035856d0c9e3af84f7b1f32ceca78a5d7bd7cd6b26c4	f	\N	1799078072692541
1842255946668935692	1842255946646936076	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x1098421b7cca5ec6815204ff901de1115b001fce49c9f6784db80106128b0ed8be30b91639a33131cb173942153562f9dfec120a6647476beea6ffa81c4e5ad76aff34d5a8f623cde29990627ea10f39418331ff4831522ba512edd6688f90e5c8c0da7fa63c0b101d2b8c5ed6540e57c18f5537c4d52ba367079c28764de326cc0f59a0e1de6f859aaf1d6ff89f244f12af19c584c19ded4a26a9a81f3ab21b3fafc24899d75a05c4a5a747cf544d4d4b11c916f0870af3516624b54f40b433e6d86a000d99d4667292e97c719dc4d5b1fb8dac7303aae9a6c5b396b708dad4a8b4164a9089	f	\N	1799078072918882
1842255944788019724	1842255944708405772	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":true,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":true}	\\xfb3f5f7887d488b479c545a7c327374279889c0b8d5a110ebc1ab795ddedcae579978f476c52c9a5e13d5cc1236b853e91460c9d819ec8ec3a60e7653261ba0368cb14e12f133b231c7b758752673c7bb9083166798628105999b550230f6d2533ab1148bbabdd9f824572e5482908d3b5a9be0e4bfc4bdcd0e8e2f61d9954dd22ca255922946cf606b3908cb565110286d8c9800c7d3c0de80a8fee5d80f27a66931fea108acac7658306a25dca93ff73e9f1d8f92314a85ad0b83c5964a88182181fa2f4528673fb68606fea1657222cbabdaeed8a74ed3971137938e1b1b60a0b423283a79e20098c7c96274f2427939b2c06edd7cb85c4f6498898a00c7b092d402b65e4c1ae93b79f28b504abcac3efbeeb72049ba03b803cd05a4093eb6267f8347409c4484efb696d016ca78026d69029445d5ca12a5f35171e980e318cbea2313bd9c7868492535411d9b35ad47c16651fce3e7080d1d43465977db7846a5b5a605f3d95637e59c34cf4f8dec2b9	f	\N	1799078071237828
1842255946069384716	1842255946029643276	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xf0718cc6166dda3ba447d623cae107bb0913c296e8203217540c863de274420e08c9ff35900ec5d5641ece587abd73f1ac0bdc06cb483fc5ab900f978904947b361bca70e9a9530a26b1d7186b54aa4c2059dd919c61529c30946a4db5dff56794db5725d438d355b3781e7f1738cee3fd0b5b5d8cccb5dd2c365cc1cdd093ecd54fb89b51007d55cf3b3c3045e1ab16810086c486e5437898281f8afc2e11c75479575c6045e4f7c8063aed28001ce4c77b880a6072c709af707b637cda34951e9a9dac78cd6469f627d69517e3bbca8d584fc95e946067b9897533703bf7c32eaf4afb9462	f	\N	1799078072333383
1842255946139825676	1842255946029643276	document	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":true}	\\xe89df937f0a344eda007d8e29e28da9145b71801665b243cd841b3a8819f8845be57b10ec58d2704db135fc0b54b8ce4a6113333affc295c3936af1faec52fcd2210932eb12cd0855d5eda5702766fb2ae1632e2af6bcdcb96efdafe183f27b59b71b0e5927ae5f26c359924fa0a545269494e2cc9053013af2b20d3b05afa7ef3336aa8a86b4e888b3563490c3d8708e96a67f5b230b6707f4656f9ee74582a04efcf5d9c5dd1c37a2ba7facef115cf1e2c4252ca60ebe16e2e137804db754e5261071a7598e28bda2e5f1f5a309d2818d48ef0bd10af1aafe05887f0	f	\N	1799078072402173
\.


--
-- Data for Name: event_type; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.event_type (name, archived, settings, created_at, updated_at) FROM stdin;
order.shipped	f	{"description":"On its way","archived":false,"deprecated":false,"schemas":{"1":{"type":"object","examples":[{"total":1}]}},"groupName":null,"featureFlags":[]}	1799078047818849	1799078047818849
order.paid	f	{"description":"For a test","archived":false,"deprecated":false,"schemas":null,"groupName":null,"featureFlags":[]}	1799078071411363	1799078071411363
certificate.validated	f	{"description":"A signing certificate was installed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certificate.validated","description":"A signing certificate was installed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certificate.validated"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certificate"]},"id":{"type":"string"},"state":{"type":"string","enum":["validated"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certificate.validated","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certificate","id":"cert-2026","state":"validated"}}]}},"groupName":null,"featureFlags":[]}	1799078071650823	1799078071650823
certificate.expiring	f	{"description":"The certificate expires in 30 days or less.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certificate.expiring","description":"The certificate expires in 30 days or less.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certificate.expiring"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certificate"]},"id":{"type":"string"},"state":{"type":"string","enum":["expiring"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certificate.expiring","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certificate","id":"cert-2026","state":"expiring"}}]}},"groupName":null,"featureFlags":[]}	1799078071650823	1799078071650823
certificate.expired	f	{"description":"The certificate has expired.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certificate.expired","description":"The certificate has expired.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certificate.expired"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certificate"]},"id":{"type":"string"},"state":{"type":"string","enum":["expired"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certificate.expired","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certificate","id":"cert-2026","state":"expired"}}]}},"groupName":null,"featureFlags":[]}	1799078071650823	1799078071650823
certification.state_changed	f	{"description":"A certification has a new state, or one of its runs failed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certification.state_changed","description":"A certification has a new state, or one of its runs failed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certification.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certification"]},"id":{"type":"string"},"state":{"type":"string"}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certification.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certification","id":"case-17","state":"failed"}}]}},"groupName":null,"featureFlags":[]}	1799078071650823	1799078071650823
certification.run_completed	f	{"description":"A run of certification tests passed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certification.run_completed","description":"A run of certification tests passed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certification.run_completed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certification_run"]},"id":{"type":"string"},"state":{"type":"string","enum":["run_completed"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certification.run_completed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certification_run","id":"run-3","state":"run_completed"}}]}},"groupName":null,"featureFlags":[]}	1799078071650823	1799078071650823
production.state_changed	f	{"description":"The account's authorisation to issue in production changed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"production.state_changed","description":"The account's authorisation to issue in production changed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["production.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["production"]},"id":{"type":"string"},"state":{"type":"string"}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"production.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"production","id":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","state":"authorized"}}]}},"groupName":null,"featureFlags":[]}	1799078071650823	1799078071650823
document.state_changed	f	{"description":"An issued e-CF has a new status or a new error, or can now be printed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.state_changed","description":"An issued e-CF has a new status or a new error, or can now be printed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state","status","printing","printingStatus","lastError"],"properties":{"kind":{"type":"string","enum":["document"]},"id":{"type":"string"},"state":{"type":"string"},"status":{"type":"string"},"printing":{"type":["object","null"],"required":["pdfUrl"],"properties":{"pdfUrl":{"type":["string","null"]}}},"printingStatus":{"type":["string","null"]},"lastError":{"type":["object","null"],"required":["code","hint","retrying"],"properties":{"code":{"type":"string"},"hint":{"type":["string","null"]},"retrying":{"type":"boolean"}}}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"document","id":"inv-1042","state":"in_process","status":"in_process","printing":{"pdfUrl":"https://recado.example.com/partner/v1/fiscal-accounts/7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11/documents/inv-1042/pdf?environment=ecf"},"printingStatus":"available","lastError":{"code":"DGII_CERTIFICATE_NOT_DELEGATED","hint":"Delegate the certificate in DGII's virtual office.","retrying":true}}}]}},"groupName":null,"featureFlags":[]}	1799078071650823	1799078071650823
document.commercial_approval_received	f	{"description":"The buyer accepted or rejected an issued e-CF.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.commercial_approval_received","description":"The buyer accepted or rejected an issued e-CF.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.commercial_approval_received"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["commercial_approval"]},"id":{"type":"string"},"state":{"type":"string","enum":["accepted","rejected"]}}},"data":{"type":"object","required":["rejectionReason","correspondence","mismatches"],"properties":{"rejectionReason":{"type":["string","null"]},"correspondence":{"type":"string","enum":["matched","mismatch","ecf_not_found"]},"mismatches":{"type":"array","items":{"type":"string","enum":["issuerRnc","issueDate","totalAmount","buyerRnc"]}}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.commercial_approval_received","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"commercial_approval","id":"E310000001042","state":"accepted"},"data":{"rejectionReason":null,"correspondence":"matched","mismatches":[]}}]}},"groupName":null,"featureFlags":[]}	1799078071650823	1799078071650823
document.commercial_approval_due	f	{"description":"A supplier's e-CF is unanswered, three days or less before its deadline.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.commercial_approval_due","description":"A supplier's e-CF is unanswered, three days or less before its deadline.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.commercial_approval_due"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["inbound_document"]},"id":{"type":"string"},"state":{"type":"string","enum":["commercial_approval_due"]}}},"data":{"type":"object","required":["issuerRnc","issuerName","encf","issueDate","deadline","daysRemaining"],"properties":{"issuerRnc":{"type":"string"},"issuerName":{"type":"string"},"encf":{"type":["string","null"]},"issueDate":{"type":"string","format":"date"},"deadline":{"type":"string","format":"date"},"daysRemaining":{"type":"integer","minimum":0,"maximum":3}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.commercial_approval_due","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"inbound_document","id":"in-5521","state":"commercial_approval_due"},"data":{"issuerRnc":"131000002","issuerName":"Suministros de Ejemplo SRL","encf":"E310000005521","issueDate":"2026-02-20","deadline":"2026-03-15","daysRemaining":3}}]}},"groupName":null,"featureFlags":[]}	1799078071650823	1799078071650823
annulment.state_changed	f	{"description":"DGII answered an annulment.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"annulment.state_changed","description":"DGII answered an annulment.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["annulment.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["annulment"]},"id":{"type":"string"},"state":{"type":"string","enum":["accepted","rejected","failed","uncertain"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"annulment.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"annulment","id":"ann-88","state":"accepted"}}]}},"groupName":null,"featureFlags":[]}	1799078071650823	1799078071650823
dgii.service_degraded	f	{"description":"DGII stopped answering in this environment.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"dgii.service_degraded","description":"DGII stopped answering in this environment.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["dgii.service_degraded"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["dgii_service"]},"id":{"type":"string"},"state":{"type":"string","enum":["degraded"]}}},"data":{"type":"object","required":["since","code","dgiiEnvironment"],"properties":{"since":{"type":"string","format":"date-time"},"code":{"type":["string","null"]},"dgiiEnvironment":{"type":"string","enum":["ecf","certecf","testecf"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"dgii.service_degraded","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"dgii_service","id":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","state":"degraded"},"data":{"since":"2026-03-12T14:05:00Z","code":"DGII_TIMEOUT","dgiiEnvironment":"ecf"}}]}},"groupName":null,"featureFlags":[]}	1799078071650823	1799078071650823
dgii.service_restored	f	{"description":"DGII answers again in this environment.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"dgii.service_restored","description":"DGII answers again in this environment.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["dgii.service_restored"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["dgii_service"]},"id":{"type":"string"},"state":{"type":"string","enum":["restored"]}}},"data":{"type":"object","required":["since","code","dgiiEnvironment","degradedSince"],"properties":{"since":{"type":"string","format":"date-time"},"code":{"type":["string","null"]},"dgiiEnvironment":{"type":"string","enum":["ecf","certecf","testecf"]},"degradedSince":{"type":"string","format":"date-time"}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"dgii.service_restored","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"dgii_service","id":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","state":"restored"},"data":{"since":"2026-03-12T14:05:00Z","code":"DGII_TIMEOUT","dgiiEnvironment":"ecf","degradedSince":"2026-03-12T13:20:00Z"}}]}},"groupName":null,"featureFlags":[]}	1799078071650823	1799078071650823
document.received	f	{"description":"A supplier sent an e-CF to the account.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.received","description":"A supplier sent an e-CF to the account.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.received"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["inbound_document"]},"id":{"type":"string"},"state":{"type":"string","enum":["received"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.received","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"inbound_document","id":"in-5521","state":"received"}}]}},"groupName":null,"featureFlags":[]}	1799078071650823	1799078071650823
\.


--
-- Data for Name: feed; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.feed (endpoint, head) FROM stdin;
1842255921608521228	3
\.


--
-- Data for Name: feed_entry; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.feed_entry (endpoint, place, message) FROM stdin;
1842255921608521228	1	1842255921691380236
1842255921608521228	2	1842255922210924044
1842255921608521228	3	1842255922246542860
\.


--
-- Data for Name: finished; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.finished (endpoint, message, succeeded, attempts, failure) FROM stdin;
1842255921608521228	1842255921691380236	t	0	\N
1842255921132305932	1842255921691380236	f	1	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}
1842255921608521228	1842255922210924044	t	0	\N
1842255921608521228	1842255922246542860	t	0	\N
1842255921132305932	1842255922210924044	t	1	\N
1842255921132305932	1842255922246542860	t	1	\N
\.


--
-- Data for Name: idempotency; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.idempotency (key, claim, fingerprint, answer) FROM stdin;
\\x6d44a982afcad4bd98696e4d9a8b813b	1842255922210924044	\\x2608e0aa843f2995	\\x1991020024bde60c
\.


--
-- Data for Name: lease; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.lease (part, node) FROM stdin;
0	1842255919848565315
1	1842255919848565315
2	1842255919848565315
3	1842255919848565315
4	1842255919848565315
5	1842255919848565315
6	1842255919848565315
7	1842255919848565315
8	1842255919848565315
9	1842255919848565315
10	1842255919848565315
11	1842255919848565315
12	1842255919848565315
13	1842255919848565315
14	1842255919848565315
15	1842255919848565315
16	1842255919848565315
17	1842255919848565315
18	1842255919848565315
19	1842255919848565315
20	1842255919848565315
21	1842255919848565315
22	1842255919848565315
23	1842255919848565315
24	1842255919848565315
25	1842255919848565315
26	1842255919848565315
27	1842255919848565315
28	1842255919848565315
29	1842255919848565315
30	1842255919848565315
31	1842255919848565315
32	1842255919848565315
33	1842255919848565315
34	1842255919848565315
35	1842255919848565315
36	1842255919848565315
37	1842255919848565315
38	1842255919848565315
39	1842255919848565315
40	1842255919848565315
41	1842255919848565315
42	1842255919848565315
43	1842255919848565315
44	1842255919848565315
45	1842255919848565315
46	1842255919848565315
47	1842255919848565315
48	1842255919848565315
49	1842255919848565315
50	1842255919848565315
51	1842255919848565315
52	1842255919848565315
53	1842255919848565315
54	1842255919848565315
55	1842255919848565315
56	1842255919848565315
57	1842255919848565315
58	1842255919848565315
59	1842255919848565315
60	1842255919848565315
61	1842255919848565315
62	1842255919848565315
63	1842255919848565315
64	1842255919848565315
65	1842255919848565315
66	1842255919848565315
67	1842255919848565315
68	1842255919848565315
69	1842255919848565315
70	1842255919848565315
71	1842255919848565315
72	1842255919848565315
73	1842255919848565315
74	1842255919848565315
75	1842255919848565315
76	1842255919848565315
77	1842255919848565315
78	1842255919848565315
79	1842255919848565315
80	1842255919848565315
81	1842255919848565315
82	1842255919848565315
83	1842255919848565315
84	1842255919848565315
85	1842255919848565315
86	1842255919848565315
87	1842255919848565315
88	1842255919848565315
89	1842255919848565315
90	1842255919848565315
91	1842255919848565315
92	1842255919848565315
93	1842255919848565315
94	1842255919848565315
95	1842255919848565315
96	1842255919848565315
97	1842255919848565315
98	1842255919848565315
99	1842255919848565315
100	1842255919848565315
101	1842255919848565315
102	1842255919848565315
103	1842255919848565315
104	1842255919848565315
105	1842255919848565315
106	1842255919848565315
107	1842255919848565315
108	1842255919848565315
109	1842255919848565315
110	1842255919848565315
111	1842255919848565315
112	1842255919848565315
113	1842255919848565315
114	1842255919848565315
115	1842255919848565315
116	1842255919848565315
117	1842255919848565315
118	1842255919848565315
119	1842255919848565315
120	1842255919848565315
121	1842255919848565315
122	1842255919848565315
123	1842255919848565315
124	1842255919848565315
125	1842255919848565315
126	1842255919848565315
127	1842255919848565315
128	1842255919848565315
129	1842255919848565315
130	1842255919848565315
131	1842255919848565315
132	1842255919848565315
133	1842255919848565315
134	1842255919848565315
135	1842255919848565315
136	1842255919848565315
137	1842255919848565315
138	1842255919848565315
139	1842255919848565315
140	1842255919848565315
141	1842255919848565315
142	1842255919848565315
143	1842255919848565315
144	1842255919848565315
145	1842255919848565315
146	1842255919848565315
147	1842255919848565315
148	1842255919848565315
149	1842255919848565315
150	1842255919848565315
151	1842255919848565315
152	1842255919848565315
153	1842255919848565315
154	1842255919848565315
155	1842255919848565315
156	1842255919848565315
157	1842255919848565315
158	1842255919848565315
159	1842255919848565315
160	1842255919848565315
161	1842255919848565315
162	1842255919848565315
163	1842255919848565315
164	1842255919848565315
165	1842255919848565315
166	1842255919848565315
167	1842255919848565315
168	1842255919848565315
169	1842255919848565315
170	1842255919848565315
171	1842255919848565315
172	1842255919848565315
173	1842255919848565315
174	1842255919848565315
175	1842255919848565315
176	1842255919848565315
177	1842255919848565315
178	1842255919848565315
179	1842255919848565315
180	1842255919848565315
181	1842255919848565315
182	1842255919848565315
183	1842255919848565315
184	1842255919848565315
185	1842255919848565315
186	1842255919848565315
187	1842255919848565315
188	1842255919848565315
189	1842255919848565315
190	1842255919848565315
191	1842255919848565315
192	1842255919848565315
193	1842255919848565315
194	1842255919848565315
195	1842255919848565315
196	1842255919848565315
197	1842255919848565315
198	1842255919848565315
199	1842255919848565315
200	1842255919848565315
201	1842255919848565315
202	1842255919848565315
203	1842255919848565315
204	1842255919848565315
205	1842255919848565315
206	1842255919848565315
207	1842255919848565315
208	1842255919848565315
209	1842255919848565315
210	1842255919848565315
211	1842255919848565315
212	1842255919848565315
213	1842255919848565315
214	1842255919848565315
215	1842255919848565315
216	1842255919848565315
217	1842255919848565315
218	1842255919848565315
219	1842255919848565315
220	1842255919848565315
221	1842255919848565315
222	1842255919848565315
223	1842255919848565315
224	1842255919848565315
225	1842255919848565315
226	1842255919848565315
227	1842255919848565315
228	1842255919848565315
229	1842255919848565315
230	1842255919848565315
231	1842255919848565315
232	1842255919848565315
233	1842255919848565315
234	1842255919848565315
235	1842255919848565315
236	1842255919848565315
237	1842255919848565315
238	1842255919848565315
239	1842255919848565315
240	1842255919848565315
241	1842255919848565315
242	1842255919848565315
243	1842255919848565315
244	1842255919848565315
245	1842255919848565315
246	1842255919848565315
247	1842255919848565315
248	1842255919848565315
249	1842255919848565315
250	1842255919848565315
251	1842255919848565315
252	1842255919848565315
253	1842255919848565315
254	1842255919848565315
255	1842255919848565315
\.


--
-- Data for Name: link; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.link (id, hash, family, email, body, expires_at) FROM stdin;
1842255935055954444	\\xd0e80cf4978867c829937d76fc7eb5ed258fb259f43616178052a7a56f7f8931	app_2C5YClAnk0S00000000000155sZ	invited@example.com	{"id":"link_2C5YCq6cX3U00000000004XIlFp","email":"invited@example.com","purpose":{"Invitation":{"seat":{"Member":["app_2C5YClAnk0S00000000000155sZ","owner"]},"by":"person_2C5YClK0ToS00000000003U0VVy"}},"mailed":false}	1799682861578080
1842255936943056396	\\xc68e17d2e070780c5d0db13b7ec20e1d7d0909f4859abd48800550560b39a81e	verification	owner@example.com	{"id":"link_2C5YCsAKcTk00000000004gcBBM","email":"owner@example.com","purpose":"Verification","mailed":true}	1799164463420953
1842255937317533196	\\x22d972faa527c8d7a875b2cd1b2ee1dfd8b99e11927934efa76660815d4cee27	entry	ops@example.com	{"id":"link_2C5YCsZft0800000000002klQlT","email":"ops@example.com","purpose":"Reset","mailed":true}	1799081663786653
\.


--
-- Data for Name: mail; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.mail (id, due, sealed) FROM stdin;
1842255936958019084	1799078123804078	\\x0bd7cef879ab287961a683444a1e26bdc93bc4bfc991a582f64d32c1ee9c7317fe5ed28351cb5551b046c425c7b7bac3f86a103877973d690fa603175eb2e522271c67edb726907afb046a3cd31f8099d0e1eed85bde9cb0ed9eadaff6d20d785e4896c85d9d915b8d06308aefb200ef4ac056e00aade91c4474c0f53dd18a068c2e8f14d1832d6d04bdc222d6d370b8653c4deb6b1cca922068e4a0e97d5084e1f36db1
1842255937401215500	1799078123871262	\\x2a563205c3c0da9a36cfefb4672f84d6d71b9836fdc788ce278bab486ada54f46a7f8b0c672649b91d5de1700e50a01f0d59715d0ed9e5b686a25332ec7111a47c1f9880a78018416830742817b95ae037cb8d0b6b988605cd5df213f14b69276fbdf805b6c7dcd96efede00e20dbf75157aa6d59d679a7fd4bcd87b81cd54a7933048e1dc06d33ffb69ef265535d4b4a7f9b49d46dd5a849d3249
\.


--
-- Data for Name: member; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.member (app, person, role) FROM stdin;
1842255930537067020	1842255935548062220	owner
\.


--
-- Data for Name: message; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.message (id, app, event_type, event_id, channels, extras, payload) FROM stdin;
1842255921691380236	1842255921089761804	order.paid	\N	\N	\N	\\x7b227a223a312c20226161223a223c623e265c7530306631f09f98805c2f222c20226e756c223a225c7530303030222c2020226e223a5b312e31302c31652d3430302c31323334353637383930313233343536373839303132335d7d
1842255922210924044	1842255921089761804	order.paid	order-1	,eu,#rush,	{"tags":["rush"],"payload_expires_at":"2027-01-09T15:54:09.03403Z"}	\\x7b22746f74616c223a313138307d
1842255922246542860	1842255921089761804	order.state_changed	\N	\N	{"ordering_key":"/order/1"}	\\x7b226964223a226d73675f324335594363376a58777130303030303030303030314132743844222c2274797065223a226f726465722e73746174655f6368616e676564222c22637265617465644174223a22323032372d30312d30345431353a35343a30392e3036385a222c22656e7669726f6e6d656e74223a6e756c6c2c22737461746556657273696f6e223a312c227265736f75726365223a7b226b696e64223a226f72646572222c226964223a2231222c227374617465223a226f70656e227d2c2264617461223a7b22746f74616c223a312e317d7d
1842255928794558988	1842255926634203660	document.completed	\N	\N	{"ordering_key":"eab0323e-527e-416d-9d4c-9749b5dadad9","callback":true}	\\x7b22436c69656e744964223a2235346433356561302d306536662d343037302d613832352d346561383362306430613365222c22446f63756d656e744964223a2265616230333233652d353237652d343136642d396434632d393734396235646164616439222c22537461747573223a22436f6d706c65746564222c22457870697265734174223a22323032372d30312d31315431353a35343a31345a222c225374617475734d657373616765223a6e756c6c7d
1842255940174262796	1842255939362492940	order.paid	\N	\N	\N	\\x7b227a223a312c20226161223a223c623e265c7530306631f09f98805c2f222c20226e756c223a225c7530303030222c2020226e223a5b312e31302c31652d3430302c31323334353637383930313233343536373839303132335d7d
1842255941260430860	1842255941108127244	order.paid	\N	\N	\N	\\x7b2274696d6564206f7574223a317d
1842255944967342604	1842255944708405772	order.paid	\N	\N	{"ordering_key":"order-1"}	\\x7b22706c616365223a226669727374227d
1842255944993502732	1842255944708405772	order.paid	\N	\N	{"ordering_key":"order-1"}	\\x7b22706c616365223a227365636f6e64227d
1842255945053368844	1842255944708405772	order.paid	\N	\N	{"ordering_key":"order-1"}	\\x7b22706c616365223a227468697264227d
1842255945566610956	1842255945156527628	document.state_changed	\N	\N	{"ordering_key":"7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/ecf/document/inv-1"}	\\x7b22736368656d6156657273696f6e223a22706172746e65722e776562686f6f6b2e7631222c226964223a226d73675f3243355944315a774178513030303030303030303033494c487059222c2274797065223a22646f63756d656e742e73746174655f6368616e676564222c22637265617465644174223a22323032372d30312d30345431353a35343a33312e3834325a222c2265787465726e616c54656e616e744964223a22742d31222c2266697363616c4163636f756e744964223a2237623063326636652d356431612d346333622d396538662d306131623263336434653566222c22656e7669726f6e6d656e74223a22656366222c22737461746556657273696f6e223a312c22636f7272656c6174696f6e4964223a6e756c6c2c227265736f75726365223a7b226b696e64223a22646f63756d656e74222c226964223a22696e762d31222c227374617465223a226163636570746564222c22737461747573223a226163636570746564222c227072696e74696e67223a7b2270646655726c223a2268747470733a2f2f776562686f6f6b732e6578616d706c652e636f6d2f706172746e65722f76312f66697363616c2d6163636f756e74732f37623063326636652d356431612d346333622d396538662d3061316232633364346535662f646f63756d656e74732f696e762d312f7064663f656e7669726f6e6d656e743d656366227d2c227072696e74696e67537461747573223a6e756c6c2c226c6173744572726f72223a6e756c6c7d7d
1842255946114588172	1842255946029643276	order.paid	\N	\N	{"deliver_at":"2027-01-04T16:54:32.370554347Z","content_type":"text/xml"}	\\x3c7363686564756c65642f3e
1842255946272933388	1842255946266497548	order.paid	\N	\N	\N	\\x7b227265706c61796564223a317d
1842255946474544652	1842255946391799308	order.paid	\N	\N	\N	\\x7b226375742073686f7274223a317d
\.


--
-- Data for Name: meta; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.meta (name, value) FROM stdin;
key_check	\\x94ce6a2c76dd35eeabdf554d0767b3bf97d72602b04863b63574a49f
\.


--
-- Data for Name: migration; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.migration (number) FROM stdin;
1
\.


--
-- Data for Name: node; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.node (id, number, name, release, sessions, leaving, skew_ms, seen_at) FROM stdin;
1842255919848565315	524	node-1 127.0.0.1:8071	0.1.0	recado 5e3a8ba6e30e47b0aa3b6b40126b8a80	f	0	0
\.


--
-- Data for Name: notice; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.notice (id, app, wake) FROM stdin;
1842255946077382156	1842255946029643276	\N
1842255946149312012	1842255946029643276	\N
1842255946303439372	1842255946266497548	\N
1842255946457566732	1842255946391799308	\N
1842255946746685964	1842255946646936076	\N
\.


--
-- Data for Name: operator_key; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.operator_key (id, hash, name, scopes) FROM stdin;
1842255926287100428	\\x11c1109176ac9e8fa562416da506f21bd89715ae0faf54a5fa4d7b3b98435705	Reports	["read"]
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.outbox (id, created_at, app, event_type, event_id, channels, ordering_key, deliver_at, payload, problem) FROM stdin;
1	2027-01-04 15:54:33.050101+00	nobody	order.paid	\N	\N	\N	\N	{}	No such application.
2	2027-01-04 15:54:33.816725+00	app_2C5YD2l36s80000000000037gSt	order.paid	\N	\N	\N	\N	{"from the outbox":1}	\N
\.


--
-- Data for Name: payload_expiry; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.payload_expiry (erase_at, message) FROM stdin;
1799510049034030	1842255922210924044
\.


--
-- Data for Name: pending; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.pending (endpoint, message, part, due, size, attempts, resends, manual, had_succeeded, ordering_key, place, blocked, running, failure) FROM stdin;
1842255939412466188	1842255940174262796	117	1799081666906607	92	1	0	f	\N	\N	\N	f	f	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}
1842255941250291212	1842255941260430860	9	1799081670644373	15	1	0	f	\N	\N	\N	f	f	{"cause":"TIMEOUT","reason":"127.0.0.1:41873 did not answer in 3 s; answer first, and do slow work afterwards"}
1842255944788019724	1842255944967342604	26	1799078071261017	17	0	0	f	\N	order-1	0	f	f	\N
1842255944788019724	1842255944993502732	26	1799078071321077	18	0	0	f	\N	order-1	1	t	f	\N
1842255944788019724	1842255945053368844	26	1799078071343519	17	0	0	f	\N	order-1	2	t	f	\N
1842255945549639180	1842255945566610956	253	1799081671904295	563	1	0	f	\N	\N	\N	f	f	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}
1842255946069384716	1842255946114588172	173	1799081672370554	12	0	0	f	\N	\N	\N	f	f	\N
1842255946437162508	1842255946474544652	176	1799078072781458	15	0	0	f	\N	\N	\N	f	t	\N
\.


--
-- Data for Name: person; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.person (id, email, name, language, verified, is_operator, password_hash) FROM stdin;
1842255930673090060	ops@example.com	ops@example.com	en	f	t	$argon2id$v=19$m=19456,t=2,p=1$FddorzqmtdbqCsX1vP4K8Q$rQjALU7wGFWYw8Azld19dTfgxRJQGsiU0jU/77n2MLA
1842255935548062220	owner@example.com	Owner	en	f	f	$argon2id$v=19$m=19456,t=2,p=1$2DUTlanwPHFkLKOhOqZFYA$aRnJ6LTnNei+jHP6ttYMkYRH+t6iNiIR3p9i1rf8xZo
\.


--
-- Data for Name: portal_token; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.portal_token (id, app, hash, capabilities, feature_flags, session_id, expires_at) FROM stdin;
1842255926392543756	1842255924235230732	\\xc6100414b03b60a7b18195b6c17a95a112b3c99fc7a1031ad25e4d58440cb3e2	1	[]	\N	1799682853117688
\.


--
-- Data for Name: resource; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.resource (app, domain, scope, kind, id, part, version, wake_at, offered_at, place, body) FROM stdin;
1842255921089761804	custom		order	1	141	1	\N	\N	\N	{"state":"open","data":{"total":1.1},"dataFingerprint":"3x3twfMcKoS9zDALsgUJ91"}
1842255926634203660	document		document	dd0eb164-b5f7-42ff-8bed-ae3b0c2b65f5	196	0	1799682854000000	1799078054280218	1842255927582943756	{"id":"dd0eb164-b5f7-42ff-8bed-ae3b0c2b65f5","status":"Pending","statusMessage":null,"createdAt":"2027-01-04T15:54:14.280218Z","expiresAt":"2027-01-11T15:54:14Z","content":{"blob":"blob_2C5YChv9l1g00000000003Pnnmw","contentType":"text/plain","fileName":null,"size":9},"result":null,"lease":null,"lapses":0}
1842255926634203660	document		document	eab0323e-527e-416d-9d4c-9749b5dadad9	196	1	1799682854000000	\N	1842255927318800908	{"id":"eab0323e-527e-416d-9d4c-9749b5dadad9","status":"Completed","statusMessage":null,"createdAt":"2027-01-04T15:54:14.022266Z","expiresAt":"2027-01-11T15:54:14Z","content":{"blob":"blob_2C5YChN1ccu00000000000yfefP","contentType":"text/plain","fileName":null,"size":9},"result":{"blob":"blob_2C5YCi5RHaO00000000004g3lpe","contentType":"text/plain","fileName":null,"size":8},"lease":null,"lapses":0}
1842255945156527628	fiscal		account	7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f	253	0	\N	\N	1842255945540960780	{"id":"7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f","externalTenantId":"t-1","rnc":null,"name":null}
1842255945156527628	fiscal	7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/ecf	encf_holders	E310000000001	253	0	\N	\N	\N	{"seen":{"at":null,"facts":[]},"known":[{"id":"inv-1","since":"2027-01-04T15:54:31.840927286Z"}]}
1842255945156527628	fiscal	7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/ecf	document	inv-1	253	1	\N	\N	\N	{"seen":{"at":"2027-01-04T15:54:31.840927286Z","facts":["1WzRTRtIAmQ30hvdZzBUGp"]},"known":{"id":"inv-1","status":"accepted","terms":{"encf":"E310000000001","issueDate":null,"totalCents":null,"buyerRnc":null},"printing":{"pdfUrl":"https://webhooks.example.com/partner/v1/fiscal-accounts/7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/documents/inv-1/pdf?environment=ecf"},"printingStatus":null,"lastError":null,"pdf":"blob_2C5YD1eGSIW00000000000xHYe0"}}
1842255946029643276	document		document	260ad04f-94e2-4618-83a9-cd067b53e706	173	0	1799081672412912	\N	1842255946155067916	{"id":"260ad04f-94e2-4618-83a9-cd067b53e706","status":"Processing","statusMessage":null,"createdAt":"2027-01-04T15:54:32.417058Z","expiresAt":"2027-01-04T16:54:32.412912409Z","content":null,"result":null,"lease":null,"lapses":0}
\.


--
-- Data for Name: rollup; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.rollup (range_name, starts_at, writer, body) FROM stdin;
hour	1799078040000000	1842255926086281740	{"succeeded":2,"failed":2,"backlog":2,"durations":[2,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1],"troubled":{"ep_2C5YCauKK1U000000000022TZoa":{"app":"app_2C5YCarRoLs00000000001dIYFM","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5YCurS0lw00000000001KgJpm":{"app":"app_2C5YCuo4KRo00000000001FR5Dl","failed":1,"cause":"HTTP_STATUS","status":500}}}
day	1799077500000000	1842255926086281740	{"succeeded":2,"failed":2,"backlog":2,"durations":[2,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1],"troubled":{"ep_2C5YCauKK1U000000000022TZoa":{"app":"app_2C5YCarRoLs00000000001dIYFM","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5YCurS0lw00000000001KgJpm":{"app":"app_2C5YCuo4KRo00000000001FR5Dl","failed":1,"cause":"HTTP_STATUS","status":500}}}
week	1799071200000000	1842255926086281740	{"succeeded":2,"failed":2,"backlog":2,"durations":[2,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1],"troubled":{"ep_2C5YCauKK1U000000000022TZoa":{"app":"app_2C5YCarRoLs00000000001dIYFM","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5YCurS0lw00000000001KgJpm":{"app":"app_2C5YCuo4KRo00000000001FR5Dl","failed":1,"cause":"HTTP_STATUS","status":500}}}
\.


--
-- Data for Name: session; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.session (id, person, browser, hash, expires_at) FROM stdin;
1842255933511713292	1842255930673090060		\\x6451199094bfd3c4a0d338a85d569977497900709577a3f00d9829e844b95cf8	1800287660070032
1842255936980475404	1842255935548062220		\\xc18a03822ca618f450126456cc3e54c42d156d5190edf68a5212b3b85045cf3e	1800287663457495
1842255939300370956	1842255935548062220		\\xdc83e110cbd0ab5043235f773450b960c54d9b55edfd49a1a5f2ad7cc0b9a48d	1800287665723018
\.


--
-- Data for Name: slow_endpoint; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.slow_endpoint (part, endpoint, app) FROM stdin;
9	1842255941250291212	1842255941108127244
\.


--
-- Data for Name: tally; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.tally (id, tries, expires_at) FROM stdin;
\\xb846be2c8215e393a3abd158f35dd1755c9c39c1229b6b2464691a66e824812e	1	1799081663405584
\\x3f6172276d0c58d84c370bdaa2d53842e6c64ea2537ace354a7e259be0712084	1	1799081663668181
\.


--
-- Data for Name: task; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.task (id, app, kind, running, error, reached, done, skipped, updated_at, work) FROM stdin;
1842255922657150476	1842255921089761804	"endpoint.replay"	f	\N	1615704883199999999	0	0	1799078049707232	{"Replay":["app_2C5YCarRoLs00000000001dIYFM","ep_2C5YCauKK1U000000000022TZoa",{"of":"Missing","since":"2020-01-01T00:00:00Z","until":null}]}
1842255946311247372	1842255946266497548	"endpoint.replay"	t	\N	1615704883199999999	0	0	1799078072569577	{"Replay":["app_2C5YD2LIpQq00000000000Bsgob","ep_2C5YD2N9RMa00000000000M4nKf",{"of":"Missing","since":"2020-01-01T00:00:00Z","until":null}]}
\.


--
-- Name: outbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: postgres
--

SELECT pg_catalog.setval('public.outbox_id_seq', 2, true);


--
-- Name: app_key app_key_hash_key; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.app_key
    ADD CONSTRAINT app_key_hash_key UNIQUE (hash);


--
-- Name: app_key app_key_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.app_key
    ADD CONSTRAINT app_key_pkey PRIMARY KEY (id);


--
-- Name: application application_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.application
    ADD CONSTRAINT application_pkey PRIMARY KEY (id);


--
-- Name: attempt attempt_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.attempt
    ADD CONSTRAINT attempt_pkey PRIMARY KEY (message, id);


--
-- Name: audit audit_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


--
-- Name: blob blob_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.blob
    ADD CONSTRAINT blob_pkey PRIMARY KEY (id);


--
-- Name: chunk chunk_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.chunk
    ADD CONSTRAINT chunk_pkey PRIMARY KEY (blob, number);


--
-- Name: endpoint endpoint_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.endpoint
    ADD CONSTRAINT endpoint_pkey PRIMARY KEY (id);


--
-- Name: event_type event_type_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.event_type
    ADD CONSTRAINT event_type_pkey PRIMARY KEY (name);


--
-- Name: feed_entry feed_entry_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.feed_entry
    ADD CONSTRAINT feed_entry_pkey PRIMARY KEY (endpoint, place);


--
-- Name: feed feed_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY (endpoint);


--
-- Name: finished finished_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.finished
    ADD CONSTRAINT finished_pkey PRIMARY KEY (endpoint, message);


--
-- Name: idempotency idempotency_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.idempotency
    ADD CONSTRAINT idempotency_pkey PRIMARY KEY (key);


--
-- Name: lease lease_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.lease
    ADD CONSTRAINT lease_pkey PRIMARY KEY (part);


--
-- Name: link link_hash_key; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.link
    ADD CONSTRAINT link_hash_key UNIQUE (hash);


--
-- Name: link link_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.link
    ADD CONSTRAINT link_pkey PRIMARY KEY (id);


--
-- Name: mail mail_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.mail
    ADD CONSTRAINT mail_pkey PRIMARY KEY (id);


--
-- Name: member member_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.member
    ADD CONSTRAINT member_pkey PRIMARY KEY (app, person);


--
-- Name: message message_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.message
    ADD CONSTRAINT message_pkey PRIMARY KEY (id);


--
-- Name: meta meta_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.meta
    ADD CONSTRAINT meta_pkey PRIMARY KEY (name);


--
-- Name: migration migration_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.migration
    ADD CONSTRAINT migration_pkey PRIMARY KEY (number);


--
-- Name: node node_number_key; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.node
    ADD CONSTRAINT node_number_key UNIQUE (number);


--
-- Name: node node_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.node
    ADD CONSTRAINT node_pkey PRIMARY KEY (id);


--
-- Name: notice notice_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.notice
    ADD CONSTRAINT notice_pkey PRIMARY KEY (id);


--
-- Name: operator_key operator_key_hash_key; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.operator_key
    ADD CONSTRAINT operator_key_hash_key UNIQUE (hash);


--
-- Name: operator_key operator_key_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.operator_key
    ADD CONSTRAINT operator_key_pkey PRIMARY KEY (id);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


--
-- Name: payload_expiry payload_expiry_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.payload_expiry
    ADD CONSTRAINT payload_expiry_pkey PRIMARY KEY (erase_at, message);


--
-- Name: pending pending_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.pending
    ADD CONSTRAINT pending_pkey PRIMARY KEY (endpoint, message);


--
-- Name: person person_email_key; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.person
    ADD CONSTRAINT person_email_key UNIQUE (email);


--
-- Name: person person_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.person
    ADD CONSTRAINT person_pkey PRIMARY KEY (id);


--
-- Name: portal_token portal_token_hash_key; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.portal_token
    ADD CONSTRAINT portal_token_hash_key UNIQUE (hash);


--
-- Name: portal_token portal_token_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.portal_token
    ADD CONSTRAINT portal_token_pkey PRIMARY KEY (id);


--
-- Name: resource resource_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.resource
    ADD CONSTRAINT resource_pkey PRIMARY KEY (app, domain, scope, kind, id);


--
-- Name: rollup rollup_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.rollup
    ADD CONSTRAINT rollup_pkey PRIMARY KEY (range_name, starts_at, writer);


--
-- Name: session session_hash_key; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_hash_key UNIQUE (hash);


--
-- Name: session session_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_pkey PRIMARY KEY (id);


--
-- Name: slow_endpoint slow_endpoint_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.slow_endpoint
    ADD CONSTRAINT slow_endpoint_pkey PRIMARY KEY (part, endpoint);


--
-- Name: tally tally_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.tally
    ADD CONSTRAINT tally_pkey PRIMARY KEY (id);


--
-- Name: task task_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.task
    ADD CONSTRAINT task_pkey PRIMARY KEY (id);


--
-- Name: app_key_by_app; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX app_key_by_app ON public.app_key USING btree (app, id);


--
-- Name: application_by_uid; Type: INDEX; Schema: public; Owner: postgres
--

CREATE UNIQUE INDEX application_by_uid ON public.application USING btree (uid) WHERE (NOT deleted);


--
-- Name: attempt_by_endpoint; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX attempt_by_endpoint ON public.attempt USING btree (endpoint, id);


--
-- Name: attempt_failed; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX attempt_failed ON public.attempt USING btree (endpoint, id) WHERE (failure IS NOT NULL);


--
-- Name: audit_by_app; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX audit_by_app ON public.audit USING btree (app, id);


--
-- Name: blob_to_erase; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX blob_to_erase ON public.blob USING btree (erase_at) WHERE (erase_at IS NOT NULL);


--
-- Name: endpoint_by_app; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX endpoint_by_app ON public.endpoint USING btree (app, id);


--
-- Name: endpoint_failing; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX endpoint_failing ON public.endpoint USING btree (failing_since) WHERE (failing_since IS NOT NULL);


--
-- Name: finished_failed; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX finished_failed ON public.finished USING btree (endpoint, message) WHERE (NOT succeeded);


--
-- Name: link_by_expiry; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX link_by_expiry ON public.link USING btree (expires_at);


--
-- Name: link_by_family; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX link_by_family ON public.link USING btree (family, email);


--
-- Name: mail_by_due; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX mail_by_due ON public.mail USING btree (due);


--
-- Name: member_by_person; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX member_by_person ON public.member USING btree (person, app);


--
-- Name: message_by_app; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX message_by_app ON public.message USING btree (app, id);


--
-- Name: message_by_event_id; Type: INDEX; Schema: public; Owner: postgres
--

CREATE UNIQUE INDEX message_by_event_id ON public.message USING btree (event_id, app) WHERE (event_id IS NOT NULL);


--
-- Name: outbox_waiting; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX outbox_waiting ON public.outbox USING btree (id) WHERE (problem IS NULL);


--
-- Name: pending_by_due; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX pending_by_due ON public.pending USING btree (part, endpoint, due, message) WHERE (NOT blocked);


--
-- Name: pending_in_line; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX pending_in_line ON public.pending USING btree (endpoint, ordering_key, place) WHERE (ordering_key IS NOT NULL);


--
-- Name: pending_running; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX pending_running ON public.pending USING btree (endpoint, message, part) WHERE running;


--
-- Name: person_operators; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX person_operators ON public.person USING btree (id) WHERE is_operator;


--
-- Name: portal_token_by_app; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX portal_token_by_app ON public.portal_token USING btree (app, expires_at);


--
-- Name: resource_by_timer; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX resource_by_timer ON public.resource USING btree (wake_at) WHERE (wake_at IS NOT NULL);


--
-- Name: resource_in_list; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX resource_in_list ON public.resource USING btree (app, domain, kind, place) WHERE (place IS NOT NULL);


--
-- Name: resource_on_offer; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX resource_on_offer ON public.resource USING btree (offered_at) WHERE (offered_at IS NOT NULL);


--
-- Name: session_by_expiry; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX session_by_expiry ON public.session USING btree (expires_at);


--
-- Name: session_by_person; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX session_by_person ON public.session USING btree (person, id);


--
-- Name: tally_by_expiry; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX tally_by_expiry ON public.tally USING btree (expires_at);


--
-- Name: task_running; Type: INDEX; Schema: public; Owner: postgres
--

CREATE INDEX task_running ON public.task USING btree (id, app) WHERE running;


--
-- Name: FUNCTION publish(app text, event_type text, payload anycompatible, event_id text, channels text[], ordering_key text, deliver_at timestamp with time zone); Type: ACL; Schema: public; Owner: postgres
--

REVOKE ALL ON FUNCTION public.publish(app text, event_type text, payload anycompatible, event_id text, channels text[], ordering_key text, deliver_at timestamp with time zone) FROM PUBLIC;


--
-- PostgreSQL database dump complete
--


