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
ALTER TABLE ONLY public.audit ALTER COLUMN app SET (n_distinct=100000);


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
ALTER TABLE ONLY public.message ALTER COLUMN app SET (n_distinct=100000);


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
1842264559605368976	1842264559601664144	\\x5cfe75e2abe564faa67bb5784fda019e0bc24b5aecd125ff90d2f962b824b79a	Backend	["documents:read","documents:write"]
1842264563112624272	1842264563109319824	\\xfaed09b5555d202e7a46cbea6b31d1afd1ff747207fd6c3940e7e2d43f25cb8f	Backend	["webhooks:manage"]
1842264563200336016	1842264563109319824	\\x347ea5881451969f21d566218ea00db1f963b714328236710f0201e090e24a6a	Backend	["webhooks:read","documents:read"]
\.


--
-- Data for Name: application; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.application (id, uid, settings, version, deleted, updated_at) FROM stdin;
1842264559305912464	\N	{"name":"Customer","uid":null,"client_id":"e8c0eb2b-8300-453a-98dd-154906281261","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	3	f	1799086483697180
1842264559532600464	\N	{"name":"Customer","uid":null,"client_id":"3ec11f6c-f632-4413-aa7d-b3894048403c","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	4	f	1799086483918555
0	\N	{"name":"Operational webhooks","uid":null,"client_id":"00000000-0000-0000-0000-000000000000","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799086483960586
1842264559601664144	\N	{"name":"Customer","uid":null,"client_id":"9c3dd7f6-52f3-4720-b05e-60543d6bf020","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	1	f	1799086483986000
1842264559657541776	\N	{"name":"Customer","uid":null,"client_id":"75e744e1-5dee-4e0a-85ed-a262fe95a17e","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	1	f	1799086484040568
1842264559857445008	\N	{"name":"Customer","uid":null,"client_id":"2d030777-653f-45d9-b421-ba82544a6edf","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	4	f	1799086484235786
1842264559937465488	\N	{"name":"Customer","uid":null,"client_id":"b32cecda-e5df-434c-b09c-9af856f7cb7b","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799086484313931
1842264563073674384	\N	{"name":"Customer","uid":null,"client_id":"2b2fea16-65b9-46a8-9863-8b5411be9003","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	3	f	1799086487376635
1842264563109319824	\N	{"name":"Customer","uid":null,"client_id":"d5507fa5-1a38-4266-9597-9fee414ba79d","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":true}	4	f	1799086487421586
1842264563218915472	\N	{"name":"Customer","uid":null,"client_id":"4df4f559-2514-4edf-8131-4489b0dacb42","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	3	f	1799086487518472
1842264563259162768	\N	{"name":"Customer","uid":null,"client_id":"ad791181-b30b-4c2e-ad81-539bca672cfa","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799086487557776
1842264563277181072	\N	{"name":"Customer","uid":null,"client_id":"eb04e0c8-2d48-4c8c-b9be-01b6607d987c","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799086487575372
1842264563289634960	\N	{"name":"Customer","uid":null,"client_id":"6cae9c71-8944-47f3-9e1d-266da19ba3a7","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799086487587534
\.


--
-- Data for Name: attempt; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.attempt (message, id, endpoint, number, manual, url, duration_ms, response_status, failure, response) FROM stdin;
1842264559336582288	1842264559344372880	1842264559311838352	1	f	http://127.0.0.1:35057/hook	1	500	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why.","status":500}	\\x6e6f
1842264559407801488	1842264559418451088	1842264559311838352	1	f	http://127.0.0.1:35057/hook	0	200	\N	\\x796573
1842264559421282448	1842264559429931152	1842264559311838352	1	f	http://127.0.0.1:35057/hook	1	204	\N	\\x
1842264559880147088	1842264559883417744	1842264559861127312	1	f	http://127.0.0.1:41131/hook	0	500	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why.","status":500}	\\x
1842264559945105552	1842264559947137168	1842264559939843216	1	f	http://127.0.0.1:41549/hook	3001	\N	{"cause":"TIMEOUT","reason":"127.0.0.1:41549 did not answer in 3 s; answer first, and do slow work afterwards"}	\\x
1842264563154562192	1842264563158050960	1842264563139457168	1	f	http://127.0.0.1:41091/hook	1	500	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why.","status":500}	\\x
\.


--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.audit (id, app, entry) FROM stdin;
1842264559315968144	1842264559305912464	{"id":"audit_2C5aefs6eSO00000000001Q3h0W","appId":"app_2C5aefrQSW000000000003wa8wB","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5aefrpK6q00000000000kH1tU","detail":{"url":"http://127.0.0.1:35057/hook","profile":"standard"}}
1842264559331408016	1842264559305912464	{"id":"audit_2C5aeft9R4a00000000000gXQTJ","appId":"app_2C5aefrQSW000000000003wa8wB","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5aefstzw8000000000022WShH","detail":{"url":"","profile":"standard"}}
1842264559458507920	1842264559305912464	{"id":"audit_2C5aeg1kjZ200000000000XVx1f","appId":"app_2C5aefrQSW000000000003wa8wB","actor":{"type":"operator"},"action":"endpoint.replayed","subject":"ep_2C5aefrpK6q00000000000kH1tU","detail":{"taskId":"qtask_2C5aeg1kVBA000000000013iych","task":"endpoint.replay","since":"2020-01-01T00:00:00Z","until":null}}
1842264559545077904	1842264559532600464	{"id":"audit_2C5aeg7byN6000000000024DGpb","appId":"app_2C5aeg6lcQ400000000002jEKzb","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5aeg7LoTw000000000028JrPA","detail":{"url":"https://127.0.0.1:46369/hook","profile":"standard"}}
1842264559556979856	1842264559532600464	{"id":"audit_2C5aeg8Puc40000000000202Yy6","appId":"app_2C5aeg6lcQ400000000002jEKzb","actor":{"type":"operator"},"action":"endpoint.credentials_updated","subject":"ep_2C5aeg7LoTw000000000028JrPA","detail":{"oauth":false,"clientCertificate":true}}
1842264559565678736	1842264559532600464	{"id":"audit_2C5aeg90Paa00000000003zweps","appId":"app_2C5aeg6lcQ400000000002jEKzb","actor":{"type":"operator"},"action":"endpoint.secret_rotated","subject":"ep_2C5aeg7LoTw000000000028JrPA","detail":{"overlapEndsAt":"2027-01-05T18:14:43.946914Z"}}
1842264559579241616	0	{"id":"audit_2C5aeg9vJui00000000003JPkQ9","appId":"app_0000000000000000000001PXShj","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5aeg9k8Ei00000000001DVNOS","detail":{"url":"https://127.0.0.1:46369/hook","profile":"standard"}}
1842264559586713744	\N	{"id":"audit_2C5aegAQfku00000000003Dvr8c","appId":null,"actor":{"type":"operator"},"action":"operator_key.created","subject":"key_2C5aegAQLVg00000000000WUmKS","detail":{"name":"Reports","scopes":["read"]}}
1842264559590170768	1842264559532600464	{"id":"audit_2C5aegAfB5M00000000000U6wQb","appId":"app_2C5aeg6lcQ400000000002jEKzb","actor":{"type":"operator"},"action":"portal_token.created","subject":"tok_2C5aegAezdA00000000001t9n80","detail":{"readOnly":true,"sessionId":null,"expiresAt":"2027-01-11T18:14:43.974718Z"}}
1842264559605428368	1842264559601664144	{"id":"audit_2C5aegBhCHg00000000000mgdoO","appId":"app_2C5aegBRP2O00000000000kJVnM","actor":{"type":"operator"},"action":"key.created","subject":"key_2C5aegBgwpk00000000003wmvCf","detail":{"name":"Backend","scopes":["documents:read","documents:write"]}}
1842264559664650384	\N	{"id":"audit_2C5aegFhgdU000000000033mcDL","appId":null,"actor":{"type":"operator"},"action":"person.made_operator","subject":"ops@example.com","detail":{}}
1842264559664930960	\N	{"id":"audit_2C5aegFircu00000000000EcHmP","appId":null,"actor":{"type":"operator"},"action":"person.link_issued","subject":"ops@example.com","detail":{}}
1842264559709160592	\N	{"id":"audit_2C5aegIiRm400000000004D1caw","appId":null,"actor":{"type":"person","id":"person_2C5aegFLLPc00000000003ovY5I","email":"ops@example.com"},"action":"person.password_changed","subject":"ops@example.com","detail":{}}
1842264559730136208	1842264559657541776	{"id":"audit_2C5aegK8SUS00000000004YWwTv","appId":"app_2C5aegFDrMW000000000045tdOo","actor":{"type":"person","id":"person_2C5aegFLLPc00000000003ovY5I","email":"ops@example.com"},"action":"invitation.sent","subject":"owner@example.com","detail":{"role":"owner"}}
1842264559740270736	1842264559657541776	{"id":"audit_2C5aegKoywa00000000002l8WGJ","appId":"app_2C5aegFDrMW000000000045tdOo","actor":{"type":"person","id":"person_2C5aegFLLPc00000000003ovY5I","email":"ops@example.com"},"action":"invitation.sent","subject":"invited@example.com","detail":{"role":"owner"}}
1842264559787703440	1842264559657541776	{"id":"audit_2C5aegO20MC00000000002ZrmuQ","appId":"app_2C5aegFDrMW000000000045tdOo","actor":{"type":"person","id":"person_2C5aegLIDiq000000000009Quwx","email":"owner@example.com"},"action":"invitation.accepted","subject":"owner@example.com","detail":{"role":"owner"}}
1842264559863979152	1842264559857445008	{"id":"audit_2C5aegTC39c000000000021eEKn","appId":"app_2C5aegSkdKC000000000024dyjz","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5aegT05GC00000000001sCP4B","detail":{"url":"http://127.0.0.1:41131/hook","profile":"standard"}}
1842264559871373456	1842264559857445008	{"id":"audit_2C5aegTh4ka00000000003o28yi","appId":"app_2C5aegSkdKC000000000024dyjz","actor":{"type":"operator"},"action":"endpoint.headers_updated","subject":"ep_2C5aegT05GC00000000001sCP4B","detail":{"names":["x-api-key"]}}
1842264559876690064	1842264559857445008	{"id":"audit_2C5aegU3NqK00000000002pY5JT","appId":"app_2C5aegSkdKC000000000024dyjz","actor":{"type":"operator"},"action":"endpoint.secret_rotated","subject":"ep_2C5aegT05GC00000000001sCP4B","detail":{"overlapEndsAt":"2027-01-05T18:14:44.252082Z"}}
1842264559941833872	1842264559937465488	{"id":"audit_2C5aegYSiiu000000000047yy48","appId":"app_2C5aegYAOJ600000000000dpVXC","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5aegYKMrY00000000002kZRMt","detail":{"url":"http://127.0.0.1:41549/hook","profile":"standard"}}
1842264563080370320	1842264563073674384	{"id":"audit_2C5aejyrhQW00000000000YyXLf","appId":"app_2C5aejyPbVY00000000000fjoRA","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5aejyiEq0000000000009wtYi","detail":{"url":"http://127.0.0.1:34011/hook","profile":"standard"}}
1842264563087371408	1842264563073674384	{"id":"audit_2C5aejzL4jI000000000015ZO9L","appId":"app_2C5aejyPbVY00000000000fjoRA","actor":{"type":"operator"},"action":"endpoint.credentials_updated","subject":"ep_2C5aejyiEq0000000000009wtYi","detail":{"oauth":true,"clientCertificate":false}}
1842264563112670352	1842264563109319824	{"id":"audit_2C5aek13E8m00000000003Tc5d0","appId":"app_2C5aek0pAW000000000001SEzCT","actor":{"type":"operator"},"action":"key.created","subject":"key_2C5aek1329Y00000000001Bjtlr","detail":{"name":"Backend","scopes":["webhooks:manage"]}}
1842264563142724752	1842264563109319824	{"id":"audit_2C5aek35KfA00000000001UYIxl","appId":"app_2C5aek0pAW000000000001SEzCT","actor":{"type":"key","id":"key_2C5aek1329Y00000000001Bjtlr","name":"Backend"},"action":"endpoint.created","subject":"ep_2C5aek2rccC00000000003TT5Fk","detail":{"url":"http://127.0.0.1:41091/hook","profile":"partner"}}
1842264563150276752	1842264563109319824	{"id":"audit_2C5aek3b1Hc00000000001GVZwL","appId":"app_2C5aek0pAW000000000001SEzCT","actor":{"type":"operator"},"action":"endpoint.updated","subject":"ep_2C5aek2rccC00000000003TT5Fk","detail":{"retrySchedule":[3600.0]}}
1842264563200386192	1842264563109319824	{"id":"audit_2C5aek6zH2O000000000043ZtSS","appId":"app_2C5aek0pAW000000000001SEzCT","actor":{"type":"operator"},"action":"key.created","subject":"key_2C5aek6z3z600000000003SRxY4","detail":{"name":"Backend","scopes":["webhooks:read","documents:read"]}}
1842264563223615632	1842264563218915472	{"id":"audit_2C5aek8Yk4m00000000001weV89","appId":"app_2C5aek8F1Lk0000000000447qYD","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5aek8PafQ00000000000ny82D","detail":{"url":"http://127.0.0.1:34355/hook","profile":"standard"}}
1842264563233872016	1842264563218915472	{"id":"audit_2C5aek9FmEK00000000003mwhLc","appId":"app_2C5aek8F1Lk0000000000447qYD","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5aek98rsO00000000000lQWml","detail":{"url":"http://127.0.0.1:33623/hook","profile":"document"}}
1842264563267231888	1842264563259162768	{"id":"audit_2C5aekBVkem00000000000dIgfj","appId":"app_2C5aekAxtVg00000000003Wzsmp","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5aekBPOvw000000000033Meus","detail":{"url":"http://127.0.0.1:34477/hook","profile":"standard"}}
1842264563271295120	1842264563259162768	{"id":"audit_2C5aekBmngm000000000028hGJ2","appId":"app_2C5aekAxtVg00000000003Wzsmp","actor":{"type":"operator"},"action":"endpoint.replayed","subject":"ep_2C5aekBPOvw000000000033Meus","detail":{"taskId":"qtask_2C5aekBmcEa000000000000QH5h","task":"endpoint.replay","since":"2020-01-01T00:00:00Z","until":null}}
1842264563281923216	1842264563277181072	{"id":"audit_2C5aekCVOXg00000000003cCJgL","appId":"app_2C5aekCBUtU000000000007IdOK","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5aekCMzU8000000000039p8Gu","detail":{"url":"http://127.0.0.1:37343/hook","profile":"standard"}}
1842264563293139088	1842264563289634960	{"id":"audit_2C5aekDGSIq00000000001tE4Rd","appId":"app_2C5aekD1kie00000000001DPE9y","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5aekDAXU800000000003rPyX6","detail":{"url":"http://127.0.0.1:45615/hook","profile":"standard"}}
\.


--
-- Data for Name: blob; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.blob (id, erase_at) FROM stdin;
1842264559612542096	\N
1842264559621179536	\N
1842264559629941904	\N
1842264563160010896	\N
\.


--
-- Data for Name: chunk; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.chunk (blob, number, bytes) FROM stdin;
1842264559612542096	0	\\x616e2075706c6f6164
1842264559621179536	0	\\x616e2075706c6f6164
1842264559629941904	0	\\x6120726573756c74
1842264563160010896	0	\\x255044462d6b657074
\.


--
-- Data for Name: endpoint; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.endpoint (id, app, profile, settings, sealed, retired, failing_since, updated_at) FROM stdin;
1842264559311838352	1842264559305912464	standard	{"uid":"main","description":"","metadata":{"team":"año"},"version":null,"eventTypes":null,"channels":null,"filter":"true","feed":false,"disabled":false,"paused":false,"retrySchedule":[],"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x18c10d9877d4178d716ef56e82dfeff987bf7c0513723dc70ef8cfae1dbbfe110716ada28a4cce7f68ed32da9b87611beea72529ac67c7221b7357b1c7b07ea0dffa7c0ae120daba1f98b8aa6265ed69819ea2fdf1f539a186c063e6834924b723e2ec55994ff6af8a0d6d67f38517017560373dc54be09ab3bfa96f84d149fc241210efdf2b407f1ff681bdf0a4f97ecabedd5400a06fc4a2b3840153cdb43d4e1b36112952022c1dfaf9330979f62f025b645da21c9ebc16225240038781a4ad1928496cc8f98cda83cc79390be726c5f7b11be72fe20023c763690d6d2ca8e85398050bf6	f	\N	1799086483702967
1842264559327728784	1842264559305912464	standard	{"uid":"inbox","description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":true,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x8b9e46a5d53279ee9c526c7c27df47a156af139d9275e60f9ff36e7990b20c82bc65b3fc8f3565e23ff097dfcc2de2a76502ccd976d56df94c25e444766989fba57098658455a8b3d3c97dc4696ea9f10f47d8cfe49077e4fe9cd0ab10c1f389af83e8cc609796289c9a2ba29b1b8d8a1c7ae06a1840040cb3c153c55d6f133806e41aee2dcce20cbc1954983945fd47625834f1b649634e4e3441755db366e7510a1b6ab30c1abf41ab58c92d1d6399	f	\N	1799086483718485
1842264559541226640	1842264559532600464	standard	{"uid":"guarded","description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x9dca783d389437d8d77b827b8a53be8a60d414078ccdbec1e9992f1f358aa4cb32e2ae1bcec84c9bed5d593a33663ee0d24ea36ff972084ea62ec29c50a00ce82d78f88cb2c1b38beb2348f73cb59e1494a1c1e0fce4a3767c248731e8c185767df55cd9b599ddc8ef638d1a58b4dc7f8b19c26ab20389e242d3a9341e5108fe27e9f8b1ad064901a67a23cdddce117b6b4af160bd214915504a686f3c2ac5d1cc2804134a62b30f5592cc2de1b97b4c7d7d16cd8a8734ae2392d3911d18d4cdedfb6f75aa819c42bb06fe360bf9eda1619c3954c3bc14f397e3a41031f0d218f0c4cc8451a7b2fd30b72cfab4c9357949d0be654a11d687a9e019342d82c6c91020a2c89c3c3a16a5c76751107bd2cd19c517bbe18c171a2e6128c2159cf2ac9e6d7ff14218c2a1da6c6d39062989aa02d683de10ff9673465e44edb6f8e124a383ff8c9f0b1a04a19637dc0679b1303be6f413c9b69602c0e001e3dda5ae19e330ea73f9b34e8fcfa44da740457edd83d1895f607c54b46354c6aaa741602c02cb66767b9699bffee6e969a15d075f46c85d8d9be88b3e338aa9134dffb63d8da49fa75bf8e6abcf04009b97488eb3effceb3ca464c314ad64716fa460e76f21f9b7b3dc76fff0cff12bf80348fd0d34c7f37936d31a1d15c89f7887995274d87a6ee1121228805f1c72690bc73dc6fc993c54afe41cdec23fb019e06543e51b9e143834aaa4cf3b0b999e284463436eb3e8f7a41bbb48a284f74a9b5d0561b50a427b94387aa27566babff8ceae86cd7cfb7398820e6422a2e2eeda301252355053d9b26dce4e230e0da6a909d015ed1861deaf5bda052cdb95bd3dbc885f58b456dfc9aeaf3cf1b0ceb07a5586cd3285cdd48244d45453b1e019ae3d2b633044078cbf63b4e95ba3c5887821c5a1054f4efd6a8bb580b753c01e0a7fad361931ca7e5daedefaad6ca2d4790960a6e9bb1dc805789775f426a077cbdd1ff31a009ef0d82715a0289357c80abf7cd668a4b5551d404f98226edcfbb795f7191697d71b2d6f8a5c1ec15a61529a6c1218041d104fbaade5fe8c88da03ae168a587469fd0c91060070d06226fdcf410b68f2490ec16459d03cd6b331744209800a1e6b5c07408e54d7773d7088d3888c7c34f0ff89b746a5a84dd7b503a9d5e985624eed49cc5413d917f3de75258ae5a392a526b86686d28358955d42b09726aee440699facff7937f0cdfca4a8cd20305409aa892e8a62ac68dbc4487091ce62fc678f1cdcf5335922075a1b6c47fd5e065d55347c60beead1cf1883055f91197d2d386ecff4b7873574beb264c226c70f7bdddfa70a5f714f817a2a94a48b891bc7030afef684b89ea08d5ea5989a8c5d18a0abc614334f1c501bbaea6a52dad7a44288cd8e6a50c1ab013f4715e3206d86e359ce63b1bc9fa4e16cdda4cb3b98a9491c9df894db8fd0435e613ffd952a8c723d611c9622e5c0e86ed0c3dfa7ed707fad2585c1a461e01ea09b3988baa1edd1c22f64e5fac32ba190aafac5b3004736c6da171cd1ee6ea48bf0309bce117717fe7229e4451ff7cdc94f9f21c14c038acf6da4278fc9a9ddf0242f54d488735577dc34477b9b98628f64bac3e1ab8304a00ba164048a158bb3bb799f0c1563af20340175060f36aeab3cdfb77b4010e1501607307f3ef8a66329584b049a5cdf8ac2da3550c379bbf5e4cd655cba64fe15d6d2bbe1205bf3d6a53a4a90ee2dbb3c58cb37b96f3779a6d25fe727a7256e5254ed394f577597967a2f45b920b2e12f0706a358ede5	f	\N	1799086483949540
1842264559576575120	0	standard	{"uid":"alerts","description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":true,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xd0e84a8c188c2e88a008e95f8bdab756bc577dcabf87474e73e1cd43f3b511e54683a4eddeb070582cc646a9ad0f9315cada1a5c4a2a10c54145e3a2ef3511184ad6ecae32d01a6341cf44e279e29f6ecef05deec47abb3b06f442bd300ff7f6eed0126283a8024eafed1138751b136774705ae0d29415499c58d37c56302a6ad7d72381117db3f28e6216c946089fdb385e80a233296c61e21c90d3742c27b5271f8beb75f8fc11cc1f48d1fe3e382947870b1d2c52afff0eeefdc50f80e27bf1e7f47a9c94798116eb28dd1ac952cc728b87154b27a9045396bbaf3830d6b121c33190885dd8a1	f	\N	1799086483961499
1842264563078115472	1842264563073674384	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":true,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":true}	\\xf5ea97c1e4871e4fe8eeb6d7cd87261085558bd4395c482f232e32156c3dfa881d1b3475ff72a9c7b297c04a91fb0457819cdf8889751f38fe5daf7ac5387dcb17ca4823ab5219fba0fcd5294284b08d6550c92e297b6829dc476fadb0a12d3d7139c0c6059124556178c2779cb1fdd7d584f9812f012e8bb4d2dc67ba17a87d50a30a1afbef6ad3976fc76db9f301f428425b393c455dcb3eb8de36c288e8823aee9251e3d135ac52f7c15598c56a50a9245712f8d7f05f0372c11a618361cebae487a3fb33d19b5d5dd29035c981d50dca4c3760c7adb52cb68dba675c720f19d4941045da24c27f0332cc3eff81049e06704a0b1b5639cc1a2ed3ddd46a56ea0308eb90ede0f458b888b5ca2f4e98bcdce5fd88d8def68d5cc567123b8995cf203c2c576fe946ac5c6749a6b45acaf413874eeb633a2412daa80eaf55c8c792b62b324d132fbf0635182d28991f1e90eba85de754de719d261bd3b1183736d6e7c19944e9ca252f0809f091a2bbd4a3fb	f	\N	1799086487389208
1842264559861127312	1842264559857445008	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":[3600.0],"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x61cfd8ea2f2ae740517bff018c7c3b5001dc6b8d045e4ef6c35e3d6a794b0e30cd86729d91468de948450f2df91c111fd0241a69c8755a125b73e57f09a8dd3a3ed8c4528c6a651ba9b8082e7f9c4c7b4b157e9887d63b7cfdf90504bb4bd36d7cbc52ece1869f96a66e6ad027d7e52065d7e19b825316ac9f17c749262c37d505fb0fdde602b88fdd08f595ac5902422061a5643c117ca6ced1b1ce77df82cca44c80ac276da5c7e2d99d255a1841ed4f26e3d1d0c6cbd87e464066519af08544f2c9bfc706080d63e5dcdb477573aba7a60797cd2877cf0a7fa56c6e77c4e586446028d6431cdfa21467944096c09a93c17468e8a1b0c928b4eb2940acd6bc129eb1c10de4e63b32b4978b9bc7f05b85667ce1b060e768617c63b7387673e497982c42b81f7df1f63ee0dd0718efdc054350503a0d031eea0ddb71f8494be43b53e8ad06523ed66ab0265adcbf428cd6	f	\N	1799086484253775
1842264559939843216	1842264559937465488	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":[3600.0],"timeoutSeconds":3.0,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xac571e238d6894c31e6a8f61ae13c7451e4277b3c3ce5a6158d466c712ad3ed562c98eb0f587279532c60c73d89747134b563918566ab1a73b7f7bcf55eb308f391f0788963830736df1c807c3b275e9284dbd03c95e817f48401b27815a35762ae361ebeea016c1606cc03fa13b54cddf203429f6e4db0d0b0b591dc7c9c16abe1d616e5db064c00ca7d0b99c2715e5cc6595c27c0f85aff57db1e06abeec50b5e2b5aed42e823f33d2ccbe88b0b0dee01a318f734290d00e7d51441695c329ce0bf26cd740e412381c8428dd1929de011b35f41260cb42d9765480f2dbdfc50e80193e2b17	f	\N	1799086484316253
1842264563139457168	1842264563109319824	partner	{"uid":null,"description":"ERP producción","metadata":{},"version":null,"eventTypes":["certificate.validated","certificate.expiring","certificate.expired","certification.state_changed","certification.run_completed","production.state_changed","document.state_changed","document.commercial_approval_received","document.commercial_approval_due","annulment.state_changed","dgii.service_degraded","dgii.service_restored","document.received"],"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":[3600.0],"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x380c007b835286f4a264b31bf7b8905b28d72e74878ef4c58e09f571dfa26cfa6a4ee7149431a9adde4f989e340bc765db718f6806e03f41ba4dfab696f6bc0991c2bb8daba07b926798e8d19ca6b14e811bcc9d891f375a643248ec0ed318cd53db4f0c0b7159f098308b1ae0d4a17df1ab8feeeb302ca253c50be9a64887fa0de33ca8aab617ff242e88cf6affe50a3d1d8a5da3af073e84dd761af33a3b910fcb7958b3d75e2e63b528b3bd7d74ae61af971825d31cd0a98e7228b1f1193aeffda7d9e66d4706f38f25b6ae556795e588c5507a2a3ee2b8d05370c0b89fd9faf12fdb28fa	f	\N	1799086487450711
1842264563221434512	1842264563218915472	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xe695c6f7d561250669bac4da3a4c536a0566f2fbaa729e91d231911d1081549e174eca71c3324ed39fcff183b4b8c068fd2815aaffeb0434f52f972eaeb88d2b93daa3566646c878bbf0b9f8a34507fcf79fb03aeafd17086d34ea674667709d404b5f112e68c2029ed1b196522361b1b069461e01ca754650e1b51aad23a2dd84e68faff762cddd34a11baabd689cd9da9d6b0da310cfb243d6b8c33c672be77047b4aa8d6de8ee5b41cbe1950c4cab78dbec1a06375f43d069db4b15fab3be042240e40c77bf85a3affcac6a0fba1c588c69dbf03419bb92d0f50358bcc5931b57d9fb2a4f	f	\N	1799086487520932
1842264563232225424	1842264563218915472	document	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":true}	\\xca318dafec58e38c6aa781d7655c5dda2eba7723db26ecaec2cd99f125d026d8cb6889743c7220cae4aa65d3ff40bc5626436cc86ec779ad1c3dc8876d58b2955379e6ded57176b66683ea8e7aac2eba05a000c64bdaeb4a317675deb38a3b3da4333780df8e77113a0f3d76a7dc9a28f0b8057cf233788067f455b3110e580a6043dee9737135c953b446c69c5eed4253f537ed89ccf86e13fd85fc8db8ecd47f5e542003f521af9fffbde588827bc90aa81907c065f5e116ebd155650084ca50ecde8a64e4a7af2219c0cce1f7f81b768bad984366573f891484ee8f	f	\N	1799086487531470
1842264563265718416	1842264563259162768	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x5636ad26b655b4fb85f6c7fd659c0d3786fe86cfca226d3afc123d62d906793f22f30de9e8e3358eb363a0e9eddd41b27b6e9ee8dcdaace6a02d51392ae3852fb00668b01a1a53bcb1e69ccd46278a483b049500d5fd0e13a83ef6ad15e4bc3c9f543b9fa80a6b8d7cb4fefbbe5fc9ad96c1e48f18295f1507b6b216da00ba9983e62ed8c716cff7dba686dde063f0256313e22cfdb699eb2c141f0f30b0e3f20af76dd91ce2657dad9e9d79d89fd33f44fa75f9e711da24e91da07e344007541096cad97b12eef5ddbed3fbf5d74f29ab0fc8f27cb9d8e931725751db4618f4a85cc6167cf1	f	\N	1799086487564178
1842264563279920272	1842264563277181072	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":120.0,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x4234a3b621988938dea6a28b261af51d96a6d7f8bad98eac19ac1de74641168a88eb8e06bf2fd89bdf3f7dbc8785b5f181c4eb75d9a5360bfbe7216cf9fa35215ea837530db98bbb9f32edf80f3c07038e1487c601afd153b698f223e691462803d86b456a6aec44396c4bdea2df08ebc10fde83b8d89ad53aceda5f1a8c09fd5261d80ea262d4b965efd19f3aa107a99dc5b4642f1324781153308e18435699f3aaf55037f567f6e840d5479eb03ffdffa5243d16d40bfa887e200f6a20778681aa61a829fb0145a3f81e4c4943ee4b357b2f37e5650fb7a596f5982f1894465726e5311b34	f	\N	1799086487578047
1842264563291729040	1842264563289634960	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xb399e49c7063e9cd6dbe73556cf078ed71c76dd9aab12276e8e4e85e4cf13f36ba00299b1dc0a9327d54b92e400d502ef028d83c23688190b32d8f78e74931c0607e7dca15e1fda6f18a37b1174e114508271fa6d6b2c4bcf17f18d855385ae8912bddf60f8e2c56a178c6926602a80be32380e7d2ebc7395677b080c40106b482fdb5c523c1bf19a374a4dde5cca71b73511cc5d4e8ce9ce475ead19d01fddf9d05590c50cfac1a4dbef0f8f34c58705a2b662daa45ffbdec6a58d197895d8ad4922b24182cbbadfc63fcd7d4e1e4c4bf6f3bee02e9496090442515c80015628b94cf0ed4c0	f	\N	1799086487589579
\.


--
-- Data for Name: event_type; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.event_type (name, archived, settings, created_at, updated_at) FROM stdin;
order.shipped	f	{"description":"On its way","archived":false,"deprecated":false,"schemas":{"1":{"type":"object","examples":[{"total":1}]}},"groupName":null,"featureFlags":[]}	1799086483661230	1799086483661230
order.paid	f	{"description":"For a test","archived":false,"deprecated":false,"schemas":null,"groupName":null,"featureFlags":[]}	1799086487409478	1799086487409478
certificate.validated	f	{"description":"A signing certificate was installed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certificate.validated","description":"A signing certificate was installed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certificate.validated"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certificate"]},"id":{"type":"string"},"state":{"type":"string","enum":["validated"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certificate.validated","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certificate","id":"cert-2026","state":"validated"}}]}},"groupName":null,"featureFlags":[]}	1799086487422965	1799086487422965
certificate.expiring	f	{"description":"The certificate expires in 30 days or less.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certificate.expiring","description":"The certificate expires in 30 days or less.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certificate.expiring"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certificate"]},"id":{"type":"string"},"state":{"type":"string","enum":["expiring"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certificate.expiring","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certificate","id":"cert-2026","state":"expiring"}}]}},"groupName":null,"featureFlags":[]}	1799086487422965	1799086487422965
certificate.expired	f	{"description":"The certificate has expired.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certificate.expired","description":"The certificate has expired.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certificate.expired"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certificate"]},"id":{"type":"string"},"state":{"type":"string","enum":["expired"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certificate.expired","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certificate","id":"cert-2026","state":"expired"}}]}},"groupName":null,"featureFlags":[]}	1799086487422965	1799086487422965
certification.state_changed	f	{"description":"A certification has a new state, or one of its runs failed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certification.state_changed","description":"A certification has a new state, or one of its runs failed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certification.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certification"]},"id":{"type":"string"},"state":{"type":"string"}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certification.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certification","id":"case-17","state":"failed"}}]}},"groupName":null,"featureFlags":[]}	1799086487422965	1799086487422965
certification.run_completed	f	{"description":"A run of certification tests passed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certification.run_completed","description":"A run of certification tests passed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certification.run_completed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certification_run"]},"id":{"type":"string"},"state":{"type":"string","enum":["run_completed"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certification.run_completed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certification_run","id":"run-3","state":"run_completed"}}]}},"groupName":null,"featureFlags":[]}	1799086487422965	1799086487422965
production.state_changed	f	{"description":"The account's authorisation to issue in production changed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"production.state_changed","description":"The account's authorisation to issue in production changed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["production.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["production"]},"id":{"type":"string"},"state":{"type":"string"}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"production.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"production","id":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","state":"authorized"}}]}},"groupName":null,"featureFlags":[]}	1799086487422965	1799086487422965
document.state_changed	f	{"description":"An issued e-CF has a new status or a new error, or can now be printed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.state_changed","description":"An issued e-CF has a new status or a new error, or can now be printed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state","status","printing","printingStatus","lastError"],"properties":{"kind":{"type":"string","enum":["document"]},"id":{"type":"string"},"state":{"type":"string"},"status":{"type":"string"},"printing":{"type":["object","null"],"required":["pdfUrl"],"properties":{"pdfUrl":{"type":["string","null"]}}},"printingStatus":{"type":["string","null"]},"lastError":{"type":["object","null"],"required":["code","hint","retrying"],"properties":{"code":{"type":"string"},"hint":{"type":["string","null"]},"retrying":{"type":"boolean"}}}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"document","id":"inv-1042","state":"in_process","status":"in_process","printing":{"pdfUrl":"https://recado.example.com/partner/v1/fiscal-accounts/7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11/documents/inv-1042/pdf?environment=ecf"},"printingStatus":"available","lastError":{"code":"DGII_CERTIFICATE_NOT_DELEGATED","hint":"Delegate the certificate in DGII's virtual office.","retrying":true}}}]}},"groupName":null,"featureFlags":[]}	1799086487422965	1799086487422965
document.commercial_approval_received	f	{"description":"The buyer accepted or rejected an issued e-CF.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.commercial_approval_received","description":"The buyer accepted or rejected an issued e-CF.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.commercial_approval_received"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["commercial_approval"]},"id":{"type":"string"},"state":{"type":"string","enum":["accepted","rejected"]}}},"data":{"type":"object","required":["rejectionReason","correspondence","mismatches"],"properties":{"rejectionReason":{"type":["string","null"]},"correspondence":{"type":"string","enum":["matched","mismatch","ecf_not_found"]},"mismatches":{"type":"array","items":{"type":"string","enum":["issuerRnc","issueDate","totalAmount","buyerRnc"]}}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.commercial_approval_received","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"commercial_approval","id":"E310000001042","state":"accepted"},"data":{"rejectionReason":null,"correspondence":"matched","mismatches":[]}}]}},"groupName":null,"featureFlags":[]}	1799086487422965	1799086487422965
document.commercial_approval_due	f	{"description":"A supplier's e-CF is unanswered, three days or less before its deadline.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.commercial_approval_due","description":"A supplier's e-CF is unanswered, three days or less before its deadline.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.commercial_approval_due"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["inbound_document"]},"id":{"type":"string"},"state":{"type":"string","enum":["commercial_approval_due"]}}},"data":{"type":"object","required":["issuerRnc","issuerName","encf","issueDate","deadline","daysRemaining"],"properties":{"issuerRnc":{"type":"string"},"issuerName":{"type":"string"},"encf":{"type":["string","null"]},"issueDate":{"type":"string","format":"date"},"deadline":{"type":"string","format":"date"},"daysRemaining":{"type":"integer","minimum":0,"maximum":3}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.commercial_approval_due","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"inbound_document","id":"in-5521","state":"commercial_approval_due"},"data":{"issuerRnc":"131000002","issuerName":"Suministros de Ejemplo SRL","encf":"E310000005521","issueDate":"2026-02-20","deadline":"2026-03-15","daysRemaining":3}}]}},"groupName":null,"featureFlags":[]}	1799086487422965	1799086487422965
annulment.state_changed	f	{"description":"DGII answered an annulment.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"annulment.state_changed","description":"DGII answered an annulment.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["annulment.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["annulment"]},"id":{"type":"string"},"state":{"type":"string","enum":["accepted","rejected","failed","uncertain"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"annulment.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"annulment","id":"ann-88","state":"accepted"}}]}},"groupName":null,"featureFlags":[]}	1799086487422965	1799086487422965
dgii.service_degraded	f	{"description":"DGII stopped answering in this environment.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"dgii.service_degraded","description":"DGII stopped answering in this environment.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["dgii.service_degraded"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["dgii_service"]},"id":{"type":"string"},"state":{"type":"string","enum":["degraded"]}}},"data":{"type":"object","required":["since","code","dgiiEnvironment"],"properties":{"since":{"type":"string","format":"date-time"},"code":{"type":["string","null"]},"dgiiEnvironment":{"type":"string","enum":["ecf","certecf","testecf"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"dgii.service_degraded","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"dgii_service","id":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","state":"degraded"},"data":{"since":"2026-03-12T14:05:00Z","code":"DGII_TIMEOUT","dgiiEnvironment":"ecf"}}]}},"groupName":null,"featureFlags":[]}	1799086487422965	1799086487422965
dgii.service_restored	f	{"description":"DGII answers again in this environment.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"dgii.service_restored","description":"DGII answers again in this environment.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["dgii.service_restored"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["dgii_service"]},"id":{"type":"string"},"state":{"type":"string","enum":["restored"]}}},"data":{"type":"object","required":["since","code","dgiiEnvironment","degradedSince"],"properties":{"since":{"type":"string","format":"date-time"},"code":{"type":["string","null"]},"dgiiEnvironment":{"type":"string","enum":["ecf","certecf","testecf"]},"degradedSince":{"type":"string","format":"date-time"}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"dgii.service_restored","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"dgii_service","id":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","state":"restored"},"data":{"since":"2026-03-12T14:05:00Z","code":"DGII_TIMEOUT","dgiiEnvironment":"ecf","degradedSince":"2026-03-12T13:20:00Z"}}]}},"groupName":null,"featureFlags":[]}	1799086487422965	1799086487422965
document.received	f	{"description":"A supplier sent an e-CF to the account.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.received","description":"A supplier sent an e-CF to the account.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.received"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["inbound_document"]},"id":{"type":"string"},"state":{"type":"string","enum":["received"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.received","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"inbound_document","id":"in-5521","state":"received"}}]}},"groupName":null,"featureFlags":[]}	1799086487422965	1799086487422965
\.


--
-- Data for Name: feed; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.feed (endpoint, head) FROM stdin;
1842264559327728784	3
\.


--
-- Data for Name: feed_entry; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.feed_entry (endpoint, place, message) FROM stdin;
1842264559327728784	1	1842264559336582288
1842264559327728784	2	1842264559407801488
1842264559327728784	3	1842264559421282448
\.


--
-- Data for Name: finished; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.finished (endpoint, message, succeeded, attempts, failure) FROM stdin;
1842264559327728784	1842264559336582288	t	0	\N
1842264559311838352	1842264559336582288	f	1	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why.","status":500}
1842264559327728784	1842264559407801488	t	0	\N
1842264559327728784	1842264559421282448	t	0	\N
1842264559311838352	1842264559407801488	t	1	\N
1842264559311838352	1842264559421282448	t	1	\N
\.


--
-- Data for Name: idempotency; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.idempotency (key, claim, fingerprint, answer) FROM stdin;
\\x563fe55a5686f8f3523bfb6ca6abbdff	1842264559407801488	\\x2608e0aa843f2995	\\x199109db25cb2490
\.


--
-- Data for Name: lease; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.lease (part, node) FROM stdin;
0	1842264559222283202
1	1842264559222283202
2	1842264559222283202
3	1842264559222283202
4	1842264559222283202
5	1842264559222283202
6	1842264559222283202
7	1842264559222283202
8	1842264559222283202
9	1842264559222283202
10	1842264559222283202
11	1842264559222283202
12	1842264559222283202
13	1842264559222283202
14	1842264559222283202
15	1842264559222283202
16	1842264559222283202
17	1842264559222283202
18	1842264559222283202
19	1842264559222283202
20	1842264559222283202
21	1842264559222283202
22	1842264559222283202
23	1842264559222283202
24	1842264559222283202
25	1842264559222283202
26	1842264559222283202
27	1842264559222283202
28	1842264559222283202
29	1842264559222283202
30	1842264559222283202
31	1842264559222283202
32	1842264559222283202
33	1842264559222283202
34	1842264559222283202
35	1842264559222283202
36	1842264559222283202
37	1842264559222283202
38	1842264559222283202
39	1842264559222283202
40	1842264559222283202
41	1842264559222283202
42	1842264559222283202
43	1842264559222283202
44	1842264559222283202
45	1842264559222283202
46	1842264559222283202
47	1842264559222283202
48	1842264559222283202
49	1842264559222283202
50	1842264559222283202
51	1842264559222283202
52	1842264559222283202
53	1842264559222283202
54	1842264559222283202
55	1842264559222283202
56	1842264559222283202
57	1842264559222283202
58	1842264559222283202
59	1842264559222283202
60	1842264559222283202
61	1842264559222283202
62	1842264559222283202
63	1842264559222283202
64	1842264559222283202
65	1842264559222283202
66	1842264559222283202
67	1842264559222283202
68	1842264559222283202
69	1842264559222283202
70	1842264559222283202
71	1842264559222283202
72	1842264559222283202
73	1842264559222283202
74	1842264559222283202
75	1842264559222283202
76	1842264559222283202
77	1842264559222283202
78	1842264559222283202
79	1842264559222283202
80	1842264559222283202
81	1842264559222283202
82	1842264559222283202
83	1842264559222283202
84	1842264559222283202
85	1842264559222283202
86	1842264559222283202
87	1842264559222283202
88	1842264559222283202
89	1842264559222283202
90	1842264559222283202
91	1842264559222283202
92	1842264559222283202
93	1842264559222283202
94	1842264559222283202
95	1842264559222283202
96	1842264559222283202
97	1842264559222283202
98	1842264559222283202
99	1842264559222283202
100	1842264559222283202
101	1842264559222283202
102	1842264559222283202
103	1842264559222283202
104	1842264559222283202
105	1842264559222283202
106	1842264559222283202
107	1842264559222283202
108	1842264559222283202
109	1842264559222283202
110	1842264559222283202
111	1842264559222283202
112	1842264559222283202
113	1842264559222283202
114	1842264559222283202
115	1842264559222283202
116	1842264559222283202
117	1842264559222283202
118	1842264559222283202
119	1842264559222283202
120	1842264559222283202
121	1842264559222283202
122	1842264559222283202
123	1842264559222283202
124	1842264559222283202
125	1842264559222283202
126	1842264559222283202
127	1842264559222283202
128	1842264559222283202
129	1842264559222283202
130	1842264559222283202
131	1842264559222283202
132	1842264559222283202
133	1842264559222283202
134	1842264559222283202
135	1842264559222283202
136	1842264559222283202
137	1842264559222283202
138	1842264559222283202
139	1842264559222283202
140	1842264559222283202
141	1842264559222283202
142	1842264559222283202
143	1842264559222283202
144	1842264559222283202
145	1842264559222283202
146	1842264559222283202
147	1842264559222283202
148	1842264559222283202
149	1842264559222283202
150	1842264559222283202
151	1842264559222283202
152	1842264559222283202
153	1842264559222283202
154	1842264559222283202
155	1842264559222283202
156	1842264559222283202
157	1842264559222283202
158	1842264559222283202
159	1842264559222283202
160	1842264559222283202
161	1842264559222283202
162	1842264559222283202
163	1842264559222283202
164	1842264559222283202
165	1842264559222283202
166	1842264559222283202
167	1842264559222283202
168	1842264559222283202
169	1842264559222283202
170	1842264559222283202
171	1842264559222283202
172	1842264559222283202
173	1842264559222283202
174	1842264559222283202
175	1842264559222283202
176	1842264559222283202
177	1842264559222283202
178	1842264559222283202
179	1842264559222283202
180	1842264559222283202
181	1842264559222283202
182	1842264559222283202
183	1842264559222283202
184	1842264559222283202
185	1842264559222283202
186	1842264559222283202
187	1842264559222283202
188	1842264559222283202
189	1842264559222283202
190	1842264559222283202
191	1842264559222283202
192	1842264559222283202
193	1842264559222283202
194	1842264559222283202
195	1842264559222283202
196	1842264559222283202
197	1842264559222283202
198	1842264559222283202
199	1842264559222283202
200	1842264559222283202
201	1842264559222283202
202	1842264559222283202
203	1842264559222283202
204	1842264559222283202
205	1842264559222283202
206	1842264559222283202
207	1842264559222283202
208	1842264559222283202
209	1842264559222283202
210	1842264559222283202
211	1842264559222283202
212	1842264559222283202
213	1842264559222283202
214	1842264559222283202
215	1842264559222283202
216	1842264559222283202
217	1842264559222283202
218	1842264559222283202
219	1842264559222283202
220	1842264559222283202
221	1842264559222283202
222	1842264559222283202
223	1842264559222283202
224	1842264559222283202
225	1842264559222283202
226	1842264559222283202
227	1842264559222283202
228	1842264559222283202
229	1842264559222283202
230	1842264559222283202
231	1842264559222283202
232	1842264559222283202
233	1842264559222283202
234	1842264559222283202
235	1842264559222283202
236	1842264559222283202
237	1842264559222283202
238	1842264559222283202
239	1842264559222283202
240	1842264559222283202
241	1842264559222283202
242	1842264559222283202
243	1842264559222283202
244	1842264559222283202
245	1842264559222283202
246	1842264559222283202
247	1842264559222283202
248	1842264559222283202
249	1842264559222283202
250	1842264559222283202
251	1842264559222283202
252	1842264559222283202
253	1842264559222283202
254	1842264559222283202
255	1842264559222283202
\.


--
-- Data for Name: link; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.link (id, hash, family, email, body, expires_at) FROM stdin;
1842264559739319440	\\x0d8848a331e184abcc0eb2c9830a56ea8589ac22c22e1f8c7b91fdd5a76fd8c7	app_2C5aegFDrMW000000000045tdOo	invited@example.com	{"id":"link_2C5aegKkzT600000000002GNZek","email":"invited@example.com","purpose":{"Invitation":{"seat":{"Member":["app_2C5aegFDrMW000000000045tdOo","owner"]},"by":"person_2C5aegFLLPc00000000003ovY5I"}},"mailed":false}	1799691284120429
1842264559790520464	\\xdf8ac4512a9a2c8b3d7aad8e52e680613c8f31f8dc46f39b2b62240a81b4c20e	verification	owner@example.com	{"id":"link_2C5aegODpC400000000000PHcig","email":"owner@example.com","purpose":"Verification","mailed":true}	1799172884170430
1842264559797915792	\\x80781f7a94ff8a45dd5e3bfb7e606c30798c563607d0d1cd706a4e4f5ebb6851	entry	ops@example.com	{"id":"link_2C5aegOir3Y00000000000LvVLS","email":"ops@example.com","purpose":"Reset","mailed":true}	1799090084177652
\.


--
-- Data for Name: mail; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.mail (id, due, sealed) FROM stdin;
1842264559791395984	1799086544184949	\\xbef969cea5dba6c3e365f9b86d3eb20a8ce655062bbf282440b12721af0ebb50ff0b0f0e9bc34d0f83ee30322b770671f12d433df32d41488b03a010d5eca6d141b789e16af7b75e5a5718bd0bbb0ce8742b49d7f175fa842bd89d88021ba2ed9386a2fc3a193cb0498d99b03208fce714632e51784900f01937e79afceb346fc594b8aedba0dd1ba89f31877f9d575134e991ab4a7c2f28cee5b830c0fce06cc30e2142
1842264559799214224	1799086544189546	\\x6177f0755c217d37859a3d5934cac12f17e1fa61d58c89de2a6d298cab0c0cdf63fafd5f115dc7f5a95ca53032ea40e2ab87d26e7de020dbfd3a7f160aa6cb24218cbbd52ec9fc83ead9dbc644d3d0f2ce4c2dd9a8a6099b96e8153a267afc5caaa4b8ca3705fb17d326d3b5c4ac19392e6f529c5a95d1dc063f18fa794faaacba84f4c9768fb28c22f2b05d00c9fac56c18f1bf72244acbd2cf32
\.


--
-- Data for Name: member; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.member (app, person, role) FROM stdin;
1842264559657541776	1842264559747239056	owner
\.


--
-- Data for Name: message; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.message (id, app, event_type, event_id, channels, extras, payload) FROM stdin;
1842264559336582288	1842264559305912464	order.paid	\N	\N	\N	\\x7b227a223a312c20226161223a223c623e265c7530306631f09f98805c2f222c20226e756c223a225c7530303030222c2020226e223a5b312e31302c31652d3430302c31323334353637383930313233343536373839303132335d7d
1842264559407801488	1842264559305912464	order.paid	order-1	,eu,#rush,	{"tags":["rush"],"payload_expires_at":"2027-01-09T18:14:43.796633Z"}	\\x7b22746f74616c223a313138307d
1842264559421282448	1842264559305912464	order.state_changed	\N	\N	{"ordering_key":"/order/1"}	\\x7b226964223a226d73675f3243356165667a4558574330303030303030303030345464495230222c2274797065223a226f726465722e73746174655f6368616e676564222c22637265617465644174223a22323032372d30312d30345431383a31343a34332e3830395a222c22656e7669726f6e6d656e74223a6e756c6c2c22737461746556657273696f6e223a312c227265736f75726365223a7b226b696e64223a226f72646572222c226964223a2231222c227374617465223a226f70656e227d2c2264617461223a7b22746f74616c223a312e317d7d
1842264559638404240	1842264559601664144	document.completed	\N	\N	{"ordering_key":"355d74ab-b9e7-4eb0-8ecf-35fbd51cfccb","callback":true}	\\x7b22436c69656e744964223a2239633364643766362d353266332d343732302d623035652d363035343364366266303230222c22446f63756d656e744964223a2233353564373461622d623965372d346562302d386563662d333566626435316366636362222c22537461747573223a22436f6d706c65746564222c22457870697265734174223a22323032372d30312d31315431383a31343a34335a222c225374617475734d657373616765223a6e756c6c7d
1842264559880147088	1842264559857445008	order.paid	\N	\N	\N	\\x7b227a223a312c20226161223a223c623e265c7530306631f09f98805c2f222c20226e756c223a225c7530303030222c2020226e223a5b312e31302c31652d3430302c31323334353637383930313233343536373839303132335d7d
1842264559945105552	1842264559937465488	order.paid	\N	\N	\N	\\x7b2274696d6564206f7574223a317d
1842264563089829008	1842264563073674384	order.paid	\N	\N	{"ordering_key":"order-1"}	\\x7b22706c616365223a226669727374227d
1842264563094990992	1842264563073674384	order.paid	\N	\N	{"ordering_key":"order-1"}	\\x7b22706c616365223a227365636f6e64227d
1842264563100477584	1842264563073674384	order.paid	\N	\N	{"ordering_key":"order-1"}	\\x7b22706c616365223a227468697264227d
1842264563154562192	1842264563109319824	document.state_changed	\N	\N	{"ordering_key":"7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/ecf/document/inv-1"}	\\x7b22736368656d6156657273696f6e223a22706172746e65722e776562686f6f6b2e7631222c226964223a226d73675f32433561656b337430376330303030303030303030316f7266654a222c2274797065223a22646f63756d656e742e73746174655f6368616e676564222c22637265617465644174223a22323032372d30312d30345431383a31343a34372e3435355a222c2265787465726e616c54656e616e744964223a22742d31222c2266697363616c4163636f756e744964223a2237623063326636652d356431612d346333622d396538662d306131623263336434653566222c22656e7669726f6e6d656e74223a22656366222c22737461746556657273696f6e223a312c22636f7272656c6174696f6e4964223a6e756c6c2c227265736f75726365223a7b226b696e64223a22646f63756d656e74222c226964223a22696e762d31222c227374617465223a226163636570746564222c22737461747573223a226163636570746564222c227072696e74696e67223a7b2270646655726c223a2268747470733a2f2f776562686f6f6b732e6578616d706c652e636f6d2f706172746e65722f76312f66697363616c2d6163636f756e74732f37623063326636652d356431612d346333622d396538662d3061316232633364346535662f646f63756d656e74732f696e762d312f7064663f656e7669726f6e6d656e743d656366227d2c227072696e74696e67537461747573223a6e756c6c2c226c6173744572726f72223a6e756c6c7d7d
1842264563227308176	1842264563218915472	order.paid	\N	\N	{"deliver_at":"2027-01-04T19:14:47.525950931Z","content_type":"text/xml"}	\\x3c7363686564756c65642f3e
1842264563262281872	1842264563259162768	order.paid	\N	\N	\N	\\x7b227265706c61796564223a317d
1842264563285035152	1842264563277181072	order.paid	\N	\N	\N	\\x7b226375742073686f7274223a317d
\.


--
-- Data for Name: meta; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.meta (name, value) FROM stdin;
key_check	\\xb45f27c0bb60db5753f94f4ca209846ebad43be13dadc47f9b0e724b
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
1842264559222283202	144	node-1 127.0.0.1:8071	0.1.0	recado 70df9d1686594c22a636b81015a5d2a6	f	0	0
\.


--
-- Data for Name: notice; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.notice (id, app, wake) FROM stdin;
1842264563081890960	1842264563073674384	\N
1842264563088147600	1842264563073674384	\N
1842264563132677264	1842264563109319824	\N
1842264563144845456	1842264563109319824	\N
1842264563151645840	1842264563109319824	\N
1842264563225158800	1842264563218915472	\N
1842264563235896464	1842264563218915472	\N
1842264563268404368	1842264563259162768	\N
1842264563283146896	1842264563277181072	\N
1842264563294297232	1842264563289634960	\N
\.


--
-- Data for Name: operator_key; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.operator_key (id, hash, name, scopes) FROM stdin;
1842264559586635920	\\xf6464351a71c42aa24b0090545b143670af69c4914edaa586e7c8d193962b878	Reports	["read"]
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.outbox (id, created_at, app, event_type, event_id, channels, ordering_key, deliver_at, payload, problem) FROM stdin;
1	2027-01-04 18:14:47.606631+00	nobody	order.paid	\N	\N	\N	\N	{}	No such application.
2	2027-01-04 18:14:48.723934+00	app_2C5aekD1kie00000000001DPE9y	order.paid	\N	\N	\N	\N	{"from the outbox":1}	\N
\.


--
-- Data for Name: payload_expiry; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.payload_expiry (erase_at, message) FROM stdin;
1799518483796633	1842264559407801488
\.


--
-- Data for Name: pending; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.pending (endpoint, message, part, due, size, attempts, resends, manual, had_succeeded, ordering_key, place, blocked, running, failure) FROM stdin;
1842264559861127312	1842264559880147088	7	1799090084261991	92	1	0	f	\N	\N	\N	f	f	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why.","status":500}
1842264559939843216	1842264559945105552	202	1799090087324490	15	1	0	f	\N	\N	\N	f	f	{"cause":"TIMEOUT","reason":"127.0.0.1:41549 did not answer in 3 s; answer first, and do slow work afterwards"}
1842264563078115472	1842264563089829008	228	1799086487394090	17	0	0	f	\N	order-1	0	f	f	\N
1842264563078115472	1842264563094990992	228	1799086487399399	18	0	0	f	\N	order-1	1	t	f	\N
1842264563078115472	1842264563100477584	228	1799086487404316	17	0	0	f	\N	order-1	2	t	f	\N
1842264563139457168	1842264563154562192	250	1799090087460462	563	1	0	f	\N	\N	\N	f	f	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why.","status":500}
1842264563221434512	1842264563227308176	171	1799090087525950	12	0	0	f	\N	\N	\N	f	f	\N
1842264563279920272	1842264563285035152	132	1799086487583965	15	0	0	f	\N	\N	\N	f	t	\N
\.


--
-- Data for Name: person; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.person (id, email, name, language, verified, is_operator, password_hash) FROM stdin;
1842264559659325584	ops@example.com	ops@example.com	en	f	t	$argon2id$v=19$m=19456,t=2,p=1$cfbWDxxXsEtN5x8JG6lrvw$N0hX/nAQfmMOUOjGrtcOetxbyG9W339aGexANB2g+P0
1842264559747239056	owner@example.com	Owner	en	f	f	$argon2id$v=19$m=19456,t=2,p=1$Ya8aPYU6aca7MWJ/AjVvcQ$C5GGnb0SsYsZJCyN+brMc5nHOzhZ6xBzB1064050ksI
\.


--
-- Data for Name: portal_token; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.portal_token (id, app, hash, capabilities, feature_flags, session_id, expires_at) FROM stdin;
1842264559590126736	1842264559532600464	\\x991ee4e3922972161ffa920797a2d3b4699842cefcc9b01c18571aa797beb37d	1	[]	\N	1799691283974718
\.


--
-- Data for Name: resource; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.resource (app, domain, scope, kind, id, part, version, wake_at, offered_at, place, body) FROM stdin;
1842264559305912464	custom		order	1	112	1	\N	\N	\N	{"state":"open","data":{"total":1.1},"dataFingerprint":"3x3twfMcKoS9zDALsgUJ91"}
1842264559601664144	document		document	99390de7-ed5e-4acf-ae4d-a1b9607c0131	159	0	1799691284000000	1799086484007833	1842264559624021136	{"id":"99390de7-ed5e-4acf-ae4d-a1b9607c0131","status":"Pending","statusMessage":null,"createdAt":"2027-01-04T18:14:44.007833Z","expiresAt":"2027-01-11T18:14:44Z","content":{"blob":"blob_2C5aegClHsm00000000004PT7yt","contentType":"text/plain","fileName":null,"size":9},"result":null,"lease":null,"lapses":0}
1842264559601664144	document		document	355d74ab-b9e7-4eb0-8ecf-35fbd51cfccb	159	1	1799691283000000	\N	1842264559614963856	{"id":"355d74ab-b9e7-4eb0-8ecf-35fbd51cfccb","status":"Completed","statusMessage":null,"createdAt":"2027-01-04T18:14:43.998988Z","expiresAt":"2027-01-11T18:14:43Z","content":{"blob":"blob_2C5aegCB2tE00000000002epJiE","contentType":"text/plain","fileName":null,"size":9},"result":{"blob":"blob_2C5aegDM3NI000000000028sLrn","contentType":"text/plain","fileName":null,"size":8},"lease":null,"lapses":0}
1842264563109319824	fiscal		account	7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f	250	0	\N	\N	1842264563134472336	{"id":"7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f","externalTenantId":"t-1","rnc":null,"name":null}
1842264563109319824	fiscal	7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/ecf	encf_holders	E310000000001	250	0	\N	\N	\N	{"seen":{"at":null,"facts":[]},"known":[{"id":"inv-1","since":"2027-01-04T18:14:47.454093897Z"}]}
1842264563109319824	fiscal	7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/ecf	document	inv-1	250	1	\N	\N	\N	{"seen":{"at":"2027-01-04T18:14:47.454093897Z","facts":["1WzRTRtIAmQ30hvdZzBUGp"]},"known":{"id":"inv-1","status":"accepted","terms":{"encf":"E310000000001","issueDate":null,"totalCents":null,"buyerRnc":null},"printing":{"pdfUrl":"https://webhooks.example.com/partner/v1/fiscal-accounts/7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/documents/inv-1/pdf?environment=ecf"},"printingStatus":null,"lastError":null,"pdf":"blob_2C5aek4FrZw00000000002uSEQ2"}}
1842264563218915472	document		document	b5d84e67-974b-47c8-b3f7-9ec8a66a926f	171	0	1799090087536118	\N	1842264563239040144	{"id":"b5d84e67-974b-47c8-b3f7-9ec8a66a926f","status":"Processing","statusMessage":null,"createdAt":"2027-01-04T18:14:47.538125Z","expiresAt":"2027-01-04T19:14:47.536118842Z","content":null,"result":null,"lease":null,"lapses":0}
\.


--
-- Data for Name: rollup; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.rollup (range_name, starts_at, writer, body) FROM stdin;
hour	1799086440000000	1842264564362323088	{"succeeded":2,"failed":4,"backlog":8,"durations":[2,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],"troubled":{"ep_2C5aefrpK6q00000000000kH1tU":{"app":"app_2C5aefrQSW000000000003wa8wB","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5aegT05GC00000000001sCP4B":{"app":"app_2C5aegSkdKC000000000024dyjz","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5aegYKMrY00000000002kZRMt":{"app":"app_2C5aegYAOJ600000000000dpVXC","failed":1,"cause":"TIMEOUT","status":null},"ep_2C5aek2rccC00000000003TT5Fk":{"app":"app_2C5aek0pAW000000000001SEzCT","failed":1,"cause":"HTTP_STATUS","status":500}}}
day	1799085600000000	1842264564362323088	{"succeeded":2,"failed":4,"backlog":8,"durations":[2,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],"troubled":{"ep_2C5aefrpK6q00000000000kH1tU":{"app":"app_2C5aefrQSW000000000003wa8wB","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5aegT05GC00000000001sCP4B":{"app":"app_2C5aegSkdKC000000000024dyjz","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5aegYKMrY00000000002kZRMt":{"app":"app_2C5aegYAOJ600000000000dpVXC","failed":1,"cause":"TIMEOUT","status":null},"ep_2C5aek2rccC00000000003TT5Fk":{"app":"app_2C5aek0pAW000000000001SEzCT","failed":1,"cause":"HTTP_STATUS","status":500}}}
week	1799085600000000	1842264564362323088	{"succeeded":2,"failed":4,"backlog":8,"durations":[2,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],"troubled":{"ep_2C5aefrpK6q00000000000kH1tU":{"app":"app_2C5aefrQSW000000000003wa8wB","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5aegT05GC00000000001sCP4B":{"app":"app_2C5aegSkdKC000000000024dyjz","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5aegYKMrY00000000002kZRMt":{"app":"app_2C5aegYAOJ600000000000dpVXC","failed":1,"cause":"TIMEOUT","status":null},"ep_2C5aek2rccC00000000003TT5Fk":{"app":"app_2C5aek0pAW000000000001SEzCT","failed":1,"cause":"HTTP_STATUS","status":500}}}
\.


--
-- Data for Name: session; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.session (id, person, browser, hash, expires_at) FROM stdin;
1842264559709521040	1842264559659325584		\\xfd602c384069db1c4f1dc8f299e3febe4d7c353acb4dea567225013e05c9acdd	1800296084091329
1842264559792166032	1842264559747239056		\\xa6148f214700f7e556c0ddbf8f11f25b322374d916a96227c286532d82c2a898	1800296084172037
1842264559853747344	1842264559747239056		\\xe44946a3cbfea419212c3ea7eac490aaef455529a866277751bca50eb9b681c4	1800296084232175
\.


--
-- Data for Name: slow_endpoint; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.slow_endpoint (part, endpoint, app) FROM stdin;
202	1842264559939843216	1842264559937465488
\.


--
-- Data for Name: tally; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.tally (id, tries, expires_at) FROM stdin;
\\xb846be2c8215e393a3abd158f35dd1755c9c39c1229b6b2464691a66e824812e	1	1799090084168783
\\x3f6172276d0c58d84c370bdaa2d53842e6c64ea2537ace354a7e259be0712084	1	1799090084175122
\.


--
-- Data for Name: task; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.task (id, app, kind, running, error, reached, done, skipped, updated_at, work) FROM stdin;
1842264559458452624	1842264559305912464	"endpoint.replay"	f	\N	1615704883199999999	0	0	1799086483859324	{"Replay":["app_2C5aefrQSW000000000003wa8wB","ep_2C5aefrpK6q00000000000kH1tU",{"of":"Missing","since":"2020-01-01T00:00:00Z","until":null}]}
1842264563271251088	1842264563259162768	"endpoint.replay"	t	\N	1615704883199999999	0	0	1799086487569581	{"Replay":["app_2C5aekAxtVg00000000003Wzsmp","ep_2C5aekBPOvw000000000033Meus",{"of":"Missing","since":"2020-01-01T00:00:00Z","until":null}]}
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

CREATE INDEX pending_by_due ON public.pending USING btree (part, endpoint, (((attempts > 0) OR manual)), due, message) WHERE (NOT blocked);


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


