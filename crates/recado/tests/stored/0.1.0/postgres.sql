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
1842261930300541240	1842261930298238264	\\x3b98df6395b059191007bd829eaba285a0dd999f8d14e685d4c3beb6b8e0eee5	Backend	["documents:read","documents:write"]
1842261933786748216	1842261933784512824	\\xc9c7c4a58fd738f7227f1432dcf4cd1d0054a0a2b744ababa2e7340585fafb33	Backend	["webhooks:manage"]
1842261933868097848	1842261933784512824	\\x480be7a0048c71b5a6e8fc78914ee3fe0dfc2d844466999a95d65c73882d29dd	Backend	["webhooks:read","documents:read"]
\.


--
-- Data for Name: application; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.application (id, uid, settings, version, deleted, updated_at) FROM stdin;
1842261930037555512	\N	{"name":"Customer","uid":null,"client_id":"87046999-cd88-4647-8ebf-93252a32a39f","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	3	f	1799083916052300
1842261930236088632	\N	{"name":"Customer","uid":null,"client_id":"7cf26666-752e-4613-9485-038490c1cc7f","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	4	f	1799083916246180
0	\N	{"name":"Operational webhooks","uid":null,"client_id":"00000000-0000-0000-0000-000000000000","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799083916285383
1842261930298238264	\N	{"name":"Customer","uid":null,"client_id":"cb02162f-abfd-4861-8d8f-c45e63f7f10d","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	1	f	1799083916306873
1842261930345441592	\N	{"name":"Customer","uid":null,"client_id":"3ba42df8-970c-4c74-863c-0c43a8063dd1","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	1	f	1799083916352970
1842261930533396792	\N	{"name":"Customer","uid":null,"client_id":"531d2049-cd01-40f4-aa81-f1b7f25f4710","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	4	f	1799083916536520
1842261930614786360	\N	{"name":"Customer","uid":null,"client_id":"53631df0-99b9-49db-8004-f3c58894999a","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799083916616002
1842261933755358520	\N	{"name":"Customer","uid":null,"client_id":"de5bd506-77ec-4e88-b3cc-6c94e607f0b8","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	3	f	1799083919682967
1842261933784512824	\N	{"name":"Customer","uid":null,"client_id":"6a645110-ae00-44aa-b109-d6228b199704","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":true}	4	f	1799083919719085
1842261933887534392	\N	{"name":"Customer","uid":null,"client_id":"cfffce3c-7daf-48c8-b217-3258b4e316a5","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	3	f	1799083919812045
1842261933925459256	\N	{"name":"Customer","uid":null,"client_id":"18df8edf-bf0f-4153-8286-fc7c22e6feb0","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799083919849081
1842261933943121208	\N	{"name":"Customer","uid":null,"client_id":"31fe2e85-635c-416e-b9da-7943854beb48","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799083919866329
1842261933955221816	\N	{"name":"Customer","uid":null,"client_id":"c19185a3-b44a-4720-8e47-57293dfd5f10","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799083919878146
\.


--
-- Data for Name: attempt; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.attempt (message, id, endpoint, number, manual, url, duration_ms, response_status, failure, response) FROM stdin;
1842261930063799608	1842261930071996728	1842261930041599288	1	f	http://127.0.0.1:33629/hook	2	500	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}	\\x6e6f
1842261930131392824	1842261930140545336	1842261930041599288	1	f	http://127.0.0.1:33629/hook	0	200	\N	\\x796573
1842261930142833976	1842261930152246584	1842261930041599288	1	f	http://127.0.0.1:33629/hook	0	204	\N	\\x
1842261930557873464	1842261930559756600	1842261930536247608	1	f	http://127.0.0.1:43935/hook	0	500	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}	\\x
1842261930620621112	1842261930623327544	1842261930616935736	1	f	http://127.0.0.1:39689/hook	3001	\N	{"cause":"TIMEOUT","reason":"127.0.0.1:39689 did not answer in 3 s; answer first, and do slow work afterwards"}	\\x
1842261933823888696	1842261933827690808	1842261933812647224	1	f	http://127.0.0.1:35889/hook	1	500	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}	\\x
\.


--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.audit (id, app, entry) FROM stdin;
1842261930044779832	1842261930037555512	{"id":"audit_2C5ZuNu8h6u00000000000EZRoI","appId":"app_2C5ZuNteNjc00000000003tJouI","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5ZuNtvLho00000000000yMAdY","detail":{"url":"http://127.0.0.1:33629/hook","profile":"standard"}}
1842261930059548984	1842261930037555512	{"id":"audit_2C5ZuNv8fF200000000004DkR98","appId":"app_2C5ZuNteNjc00000000003tJouI","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5ZuNuvYkq00000000001xFBij","detail":{"url":"","profile":"standard"}}
1842261930178457912	1842261930037555512	{"id":"audit_2C5ZuO3Basy000000000030OGdC","appId":"app_2C5ZuNteNjc00000000003tJouI","actor":{"type":"operator"},"action":"endpoint.replayed","subject":"ep_2C5ZuNtvLho00000000000yMAdY","detail":{"taskId":"qtask_2C5ZuO3BOMi000000000006iTE2","task":"endpoint.replay","since":"2020-01-01T00:00:00Z","until":null}}
1842261930247263544	1842261930236088632	{"id":"audit_2C5ZuO7qINE00000000004Pwqwd","appId":"app_2C5ZuO75PGi00000000001Zb3Xt","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5ZuO7cFHU00000000003imfSK","detail":{"url":"https://127.0.0.1:46721/hook","profile":"standard"}}
1842261930258146616	1842261930236088632	{"id":"audit_2C5ZuO8ZxYe00000000003Okn6s","appId":"app_2C5ZuO75PGi00000000001Zb3Xt","actor":{"type":"operator"},"action":"endpoint.credentials_updated","subject":"ep_2C5ZuO7cFHU00000000003imfSK","detail":{"oauth":false,"clientCertificate":true}}
1842261930266686776	1842261930236088632	{"id":"audit_2C5ZuO99nFA00000000002f0ViN","appId":"app_2C5ZuO75PGi00000000001Zb3Xt","actor":{"type":"operator"},"action":"endpoint.secret_rotated","subject":"ep_2C5ZuO7cFHU00000000003imfSK","detail":{"overlapEndsAt":"2027-01-05T17:31:56.272102Z"}}
1842261930278383928	0	{"id":"audit_2C5ZuO9wsCu00000000001HFeSt","appId":"app_0000000000000000000001PXShj","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5ZuO9rPtQ0000000000410cnT","detail":{"url":"https://127.0.0.1:46721/hook","profile":"standard"}}
1842261930283608376	\N	{"id":"audit_2C5ZuOAInKC000000000035DRCn","appId":null,"actor":{"type":"operator"},"action":"operator_key.created","subject":"key_2C5ZuOAIeGe00000000003Lb7hf","detail":{"name":"Reports","scopes":["read"]}}
1842261930287850808	1842261930236088632	{"id":"audit_2C5ZuOAaayW00000000000UzINn","appId":"app_2C5ZuO75PGi00000000001Zb3Xt","actor":{"type":"operator"},"action":"portal_token.created","subject":"tok_2C5ZuOAaRuy00000000003YBOGH","detail":{"readOnly":true,"sessionId":null,"expiresAt":"2027-01-11T17:31:56.296681Z"}}
1842261930300579128	1842261930298238264	{"id":"audit_2C5ZuOBS0C000000000003mlHwm","appId":"app_2C5ZuOBIBE800000000001U9Alg","actor":{"type":"operator"},"action":"key.created","subject":"key_2C5ZuOBRqKu00000000000jorPz","detail":{"name":"Backend","scopes":["documents:read","documents:write"]}}
1842261930351792440	\N	{"id":"audit_2C5ZuOEut7A00000000004VKDEx","appId":null,"actor":{"type":"operator"},"action":"person.made_operator","subject":"ops@example.com","detail":{}}
1842261930352406840	\N	{"id":"audit_2C5ZuOExSwq00000000002v1M3b","appId":null,"actor":{"type":"operator"},"action":"person.link_issued","subject":"ops@example.com","detail":{}}
1842261930393790776	\N	{"id":"audit_2C5ZuOHl6ng00000000002lL20F","appId":null,"actor":{"type":"person","id":"person_2C5ZuOEfhxg00000000001oLiWY","email":"ops@example.com"},"action":"person.password_changed","subject":"ops@example.com","detail":{}}
1842261930414245176	1842261930345441592	{"id":"audit_2C5ZuOJ8vvM00000000003xe5a4","appId":"app_2C5ZuOEUEy800000000001VAJD1","actor":{"type":"person","id":"person_2C5ZuOEfhxg00000000001oLiWY","email":"ops@example.com"},"action":"invitation.sent","subject":"owner@example.com","detail":{"role":"owner"}}
1842261930423553336	1842261930345441592	{"id":"audit_2C5ZuOJlzOy00000000003H59no","appId":"app_2C5ZuOEUEy800000000001VAJD1","actor":{"type":"person","id":"person_2C5ZuOEfhxg00000000001oLiWY","email":"ops@example.com"},"action":"invitation.sent","subject":"invited@example.com","detail":{"role":"owner"}}
1842261930467958072	1842261930345441592	{"id":"audit_2C5ZuOMmJ6O00000000003ysmtX","appId":"app_2C5ZuOEUEy800000000001VAJD1","actor":{"type":"person","id":"person_2C5ZuOKKBaq00000000000ZH1n2","email":"owner@example.com"},"action":"invitation.accepted","subject":"owner@example.com","detail":{"role":"owner"}}
1842261930538520888	1842261930533396792	{"id":"audit_2C5ZuORYNiK00000000002kF52s","appId":"app_2C5ZuORCshc00000000003wiVHm","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5ZuOROqKW000000000046NKUy","detail":{"url":"http://127.0.0.1:43935/hook","profile":"standard"}}
1842261930546221368	1842261930533396792	{"id":"audit_2C5ZuOS4gxc00000000003C2FrF","appId":"app_2C5ZuORCshc00000000003wiVHm","actor":{"type":"operator"},"action":"endpoint.headers_updated","subject":"ep_2C5ZuOROqKW000000000046NKUy","detail":{"names":["x-api-key"]}}
1842261930555200824	1842261930533396792	{"id":"audit_2C5ZuOSgMvY00000000002hr7ql","appId":"app_2C5ZuORCshc00000000003wiVHm","actor":{"type":"operator"},"action":"endpoint.secret_rotated","subject":"ep_2C5ZuOROqKW000000000046NKUy","detail":{"overlapEndsAt":"2027-01-05T17:31:56.554969Z"}}
1842261930618322232	1842261930614786360	{"id":"audit_2C5ZuOWxDgm000000000004QDbI","appId":"app_2C5ZuOWiNqa00000000004WbYpV","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5ZuOWrOzw00000000002THXB3","detail":{"url":"http://127.0.0.1:39689/hook","profile":"standard"}}
1842261933759518008	1842261933755358520	{"id":"audit_2C5ZuRxXMCm00000000002K410D","appId":"app_2C5ZuRxFu8G00000000003KlWQ1","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5ZuRxPtDk00000000004PJJCy","detail":{"url":"http://127.0.0.1:38935/hook","profile":"standard"}}
1842261933764543800	1842261933755358520	{"id":"audit_2C5ZuRxsRdw00000000003vPBt6","appId":"app_2C5ZuRxFu8G00000000003KlWQ1","actor":{"type":"operator"},"action":"endpoint.credentials_updated","subject":"ep_2C5ZuRxPtDk00000000004PJJCy","detail":{"oauth":true,"clientCertificate":false}}
1842261933786818872	1842261933784512824	{"id":"audit_2C5ZuRzNuPI0000000000155jU8","appId":"app_2C5ZuRzEEUy00000000000ev8uc","actor":{"type":"operator"},"action":"key.created","subject":"key_2C5ZuRzNc1g00000000001gfJDR","detail":{"name":"Backend","scopes":["webhooks:manage"]}}
1842261933815370040	1842261933784512824	{"id":"audit_2C5ZuS1Jhs00000000000130FHU","appId":"app_2C5ZuRzEEUy00000000000ev8uc","actor":{"type":"key","id":"key_2C5ZuRzNc1g00000000001gfJDR","name":"Backend"},"action":"endpoint.created","subject":"ep_2C5ZuS18HXc00000000002wE6nA","detail":{"url":"http://127.0.0.1:35889/hook","profile":"partner"}}
1842261933820408120	1842261933784512824	{"id":"audit_2C5ZuS1eqVM00000000004LAIcS","appId":"app_2C5ZuRzEEUy00000000000ev8uc","actor":{"type":"operator"},"action":"endpoint.updated","subject":"ep_2C5ZuS18HXc00000000002wE6nA","detail":{"retrySchedule":[3600.0]}}
1842261933868148024	1842261933784512824	{"id":"audit_2C5ZuS4t9po00000000000CJBle","appId":"app_2C5ZuRzEEUy00000000000ev8uc","actor":{"type":"operator"},"action":"key.created","subject":"key_2C5ZuS4swmW000000000004wQvC","detail":{"name":"Backend","scopes":["webhooks:read","documents:read"]}}
1842261933892226360	1842261933887534392	{"id":"audit_2C5ZuS6WBi400000000003knk0F","appId":"app_2C5ZuS6CV7A00000000003zBzn5","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5ZuS6MsB600000000002YFNMq","detail":{"url":"http://127.0.0.1:38727/hook","profile":"standard"}}
1842261933902627128	1842261933887534392	{"id":"audit_2C5ZuS7DpQO00000000001JldLK","appId":"app_2C5ZuS6CV7A00000000003zBzn5","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5ZuS76KJE00000000004IKpoj","detail":{"url":"http://127.0.0.1:41929/hook","profile":"document"}}
1842261933934046520	1842261933925459256	{"id":"audit_2C5ZuS9Lf2m00000000000XvANz","appId":"app_2C5ZuS8ld6W000000000037xwhO","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5ZuS9CWhU00000000000JVekO","detail":{"url":"http://127.0.0.1:46373/hook","profile":"standard"}}
1842261933947702584	1842261933943121208	{"id":"audit_2C5ZuSAGxbs000000000005ZiQS","appId":"app_2C5ZuS9xjmi00000000003FxMku","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5ZuSA9HZY00000000002LFk3A","detail":{"url":"http://127.0.0.1:46589/hook","profile":"standard"}}
1842261933938057528	1842261933925459256	{"id":"audit_2C5ZuS9cUUS00000000003K0zGr","appId":"app_2C5ZuS8ld6W000000000037xwhO","actor":{"type":"operator"},"action":"endpoint.replayed","subject":"ep_2C5ZuS9CWhU00000000000JVekO","detail":{"taskId":"qtask_2C5ZuS9cK6K000000000017NY9Y","task":"endpoint.replay","since":"2020-01-01T00:00:00Z","until":null}}
1842261933958926648	1842261933955221816	{"id":"audit_2C5ZuSB23VA000000000021Cwc6","appId":"app_2C5ZuSAmVho00000000000YZxv6","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5ZuSAvqIq00000000002Hnr6B","detail":{"url":"http://127.0.0.1:43891/hook","profile":"standard"}}
\.


--
-- Data for Name: blob; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.blob (id, erase_at) FROM stdin;
1842261930305447224	\N
1842261930313026872	\N
1842261930320403768	\N
1842261933829311800	\N
\.


--
-- Data for Name: chunk; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.chunk (blob, number, bytes) FROM stdin;
1842261930305447224	0	\\x616e2075706c6f6164
1842261930313026872	0	\\x616e2075706c6f6164
1842261930320403768	0	\\x6120726573756c74
1842261933829311800	0	\\x255044462d6b657074
\.


--
-- Data for Name: endpoint; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.endpoint (id, app, profile, settings, sealed, retired, failing_since, updated_at) FROM stdin;
1842261930041599288	1842261930037555512	standard	{"uid":"main","description":"","metadata":{"team":"año"},"version":null,"eventTypes":null,"channels":null,"filter":"true","feed":false,"disabled":false,"paused":false,"retrySchedule":[],"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x9a9b7a4f0c190250a35ce57181c20462c9d71e56969878b09d0a8573edd6e76bc13c0e090521b398793dfe863d9c8d9275fbd292e86adcdb0b930d3dc132a23e1c641bc4ae415ea79bf9f125c2952c7d9aae66025379bb94d89b1386554c965ee44d9effc2b7abf4e76c19ebdbfe051dacef8e05daaa65f6c3cee41bb3801b2f5bc3635655be3e59993fa2fe30eadf177bba798c218ecc652243bd7fd1ed87d24eaf3139747b5864182ba9a07fffa2e71b8ac2d35a870b7cfa81873a699e8cd471ca1020ad3582336c09f786224d7e0a12750698365c45db94f41b5c9e2cf7ff44fe91fff556	f	\N	1799083916056249
1842261930056425784	1842261930037555512	standard	{"uid":"inbox","description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":true,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x1b48b196cd1bd31e3f3dfb37822b0058763f57591017abfcb5026e4781a26a1deaac16bfa0caccfb9b9f908851c17a5e43b79dab7bc7b817553d508f516fa615a94c14e4327c56e82a8b78d5fbee8b479f81573a75683ba50939574f82ec848557d8137f9fdefa2b3e0672964d8d49948e37e8ff10b3a3af000ebfbd91c1a0ec3d419df1361a25d0b97ee67c11a97a3f99732ed29f28edc5d4c323f820fd3ccbaa51b9af808c83fd4d10eadb21d1684f	f	\N	1799083916070728
1842261930243915064	1842261930236088632	standard	{"uid":"guarded","description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x7ccac6f453e383d64ffe3d7d23bc2ad17ec6b1816cb6fd7b106bfd9be9287ee57b40283eb288b2cd1c61b7efe2db60916e4b13ef807365e499ce96ae13ab8fe484963fe1899511fccaaa4f105384bc28f7c2ae8b6074fcf150ce2861a106cb4141cb2172bdf6ec84c6415277ff3d038d5f79667139dece8f4301a0028e7ecc2e6beecb61231c18eb32d7855384c1d9294a5d042a9458eeb5d0fa0fc56810a92598821bb306b21430fa9823fbf8feed2db0861521db1e77d1c37f09df18755c874d37b17983b6d4968862b60abf1ae48a4e15e8e035038db2d8d2eed8a5c76d6c4594110bc3c14a02cefbaedd80222e9d94e29eea8c118a0554422e832fde08b07104c1e47a87e1384350caa818b75584ca43e86dc10b608ef207198196e994b1e327be039607de84e09b8977d527d1f9a00d2768f2d558be75f4ceab9d48dd4b66ce5e8b4593e957206d19c85f364dd199d1046ab09577c5d1a1a3042beb6bffcd91e04b806bfb64aab9b3b3a4a16b207ca51a387607775a639e8e986afe53e41034b7befb2579c31c96e92d4d9558014a2c1da27c08b1187f95612c0315deea41c3c7ab7fc55d62efd87867ef59f5a44ee55c0cb19230464476d16bcb4e896b4c6350ee774c65953bf0f2326ed552251b015fbe3961b851573b822dba4f9330baf5907d5e1ced829399fc97eea82c6212f5da7eab5715e7a1ed35aff62a17eae6bb4928f401725da1d8ab4291f9755c4898fb867ff14a0c399c62cee0fce7bae830097d092a100c1d56a2a02fe448c045ec7516544c087468055cc302154462f1d3482310a72c11374d99d9f3270ac580fa1297370f16050dda3b106bfa3eb659d4ad6238f913a33af9bb523c71eb08b3dead4a3cf3f29414a279fbbda27fd77e5e20988060e3c11cdf4396a6859be407ec98bfb090e6dc34f50a8d8386db8f940faaedbd0ef4868a9a94b378d60cebd596aa07ddcac908656f8b5bedf68a6b8f81465f8890f9017abee304be5eb3eefa7a12743c6b3f45de12cbd69fca41922f320ed4f0d163b54d6b162d66773d977b3bea76dc375f41e008a2592742f07b25a7123174e9115f00342e96c4efa3fdd57d8f41649fd0fce773b07c9dfa6f5c41e936b0e45c266eb9f29b6dfa76f6637abebc1e51e32508c393de12b41c09a424a5bf239bcfea9b78856973986b1b9ffed426565d5672e6d2ca4b2f61d357b1ed3e5a5367d90a16bf303d636ecc8d1caed08d73f73f0786535ab8ceddccc014f474cf305c96b01043f5112e3cee49441bb89594ade89f9a9aef035ac7ac8c082b10de331a2a3c4896834046f0be48918637986606710abbf2ef030e1be0882166d3737b4317d6046273d01acaafa0566373eee34f672e3a6b03752286196a9ccc25cc73dceab1215ec6d9c6284ab3454a7f1532a730093a0689be7a8668cfbca2608f706558c27d5e134e5d8a50dad7650a19a43a7b31be186d2f7fccfcca291c5cccfac1635008fa4c6647c9b42d92c7151cf6d7cb23d46ac717e4b2785cc55e1242af22d0748d71bd624e79c1e99ee66d8de3449669bf1df0c0c76ec51d30b22edb78188f493386a03198bdba70982478d3f60fb1beba9779dd262beff681877a864d1fa551af2bd8e6f05b1b06bf97c9f411c31c285d68180ea79e140ad5b17be2f9ff36d49d019892f56466ed3604cb0160d0d67bd8d5c5def23be008abef491800f16a60b347754382154038da221d794fda555f6a53f06552fceb91eed3883bc612929e08948b4a2c6a194f09d961478de6fb0b14b71a35	f	\N	1799083916274718
1842261930277083448	0	standard	{"uid":"alerts","description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":true,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xa5b95d9bc8b35803bf5eb12654c0d63391c2003ae941fb5e7d3ec9661e749e4cd5d0c67d905d04f2bbccea4302eb462e9e40b0c9befba213ba7561f3e2e98d1f1dfc1d679171d2883a773b70aa142a4b9327971a8a9d6f08468444800dfee000bfc85646e9934de67714a836f0ea1262f4a4b2653eece1227b629119d4dda620a25f005af27791c72fbd8dfba5966ff2222f5719c07bbec4f568b1bc167c0a0683bcc1db04d0dc05e1361db4b8ca3413e4dcfc02a340c4123d731d1f2b123df9d913d0cbc335955642f7be456584e398b42ea17ab1166815236e664046f097990d9c31be8b63cf6e	f	\N	1799083916286214
1842261930536247608	1842261930533396792	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":[3600.0],"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xa83a89c54df25fde93d0cd0607416d87b7438b52a107fd8a62badff4a69360da1e6a3f2e9e43f8168a4d4262a8089ca6c4e4839f047357de682adfc98c6cb0cc8bea33fea08499a46b60e923109daededa2779ca6b6d078d488be57a4031e6924883e486d7379d4212e65ed50690ae8d559f3ec8c764681ceeaaa4db6ed1d808537683bdf899d0f72818804eb80668b0efe5ed131dc2f7a7430d9988178f5ff549ccace10bb34a84796960c7da8a0720becb63b65744c9d8d28fca9e65e36a9be91f403d3b7a4843284cfe58ccd98bc2403c1437dc0c96af1995fbb2625f212d4a89d7eba1ca4ce289ca63fd21e774d2d709828ae4674046c806f742018203d73f006575186dc464012b1d8937ed2055f18b055fe6ccdc8b5189aabdc05b9a183bbf5f28ce5ca98926da8f7d912155ee50f8894c1a2d980e525f5e3e933926fe55fa318a06ca50a4a853c555a89f335a8e	f	\N	1799083916557072
1842261930616935736	1842261930614786360	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":[3600.0],"timeoutSeconds":3.0,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xdd6b8a8afbbdd640b61544f345a2f9848baa69b90391899facc65642e4d14b7182d2c4b0949ced555dca31321b8c3726e7e2fc407575bfa8849c9a7b13327433eb563c3f28c2622ba2ea159d0a6636bf70b221521e94c5a230c416c2f8020ead40b1953ce88d489106d000fa47865211f52503e8c871730bc0c15b75be66561f230de8a4dd4cfc722fed814979c192c8101f26e7bd84e1e61cbdc0cf0a4a62cd8549b86a082787649c6abf99f0982b3050ae5ce9f4ed6cf93bf23fd0e6e81a0d91fbe3ae3bb3d39a94bf76f6e8380db63d53f69c1f775070fd419a36238301e8910df597b191	f	\N	1799083916618101
1842261933757738296	1842261933755358520	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":true,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":true}	\\x4f599e8303e2292056c744247b2a888ef66d6ee4c12a7f0123cdcbcadc1f30fd9c98b6107262ecb641e00b45065df7e718ff15a292160574a1d4721e8ff566c040916e52f6aed2963c10f11fd6255990843e0f4c28a053885f7adf630472f52e2eb73adde342e0399759bfa974d159d5a18e5c5a000c86071207c21fe6c860443fb4bd06d7141a4c01cbea653eb0565d1f00c2c47b2d1e1ab9a91316318d628894beb22b5c9b78aa72b119542b4f606816684fbea01bb9f340097ac08d7f468b21c13fd7e958653521aa705509a75772a37b6d76aa3d26935254bde752cde76f72577dc20989a599b8a3b5972264b46f273256b9e073532d202f96f7f623742def891639627af71cee3be9dc9031e6e1dc0a0c78f75d77b83febe96263fc1df9d02efd3dfe1ce50919ea6ff97083f3dd274c9b9488dd6ebf7ab22fdfcf587a7be71fd98a7c4bcf626d72609438bc92e9f9874257b79a9258cd6aa4ec892e67003693a57ee75d1623576c05c4be4a4967334d	f	\N	1799083919691068
1842261933812647224	1842261933784512824	partner	{"uid":null,"description":"ERP producción","metadata":{},"version":null,"eventTypes":["certificate.validated","certificate.expiring","certificate.expired","certification.state_changed","certification.run_completed","production.state_changed","document.state_changed","document.commercial_approval_received","document.commercial_approval_due","annulment.state_changed","dgii.service_degraded","dgii.service_restored","document.received"],"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":[3600.0],"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xc9db6e0569d9da3b8efb8ba28362d5532dd8a9ddab53570c77f0fc28faaf03469a9f205840e5dc8c5c98ed636e0d87509c04ce9d62b97d2ff17256efb17857846adb2f3c571977a90a703b097ae98370e28efab32e33854144a4ed911759d3bbd7678e0444ddc401f9a767f5573daecdb3497d78456eb7d5912f20175295e92d137e42fc6fac32980ed402ec7fef78ca1dd5c796fadafdd314f95d35fa576533ecb4de182228d50d24ab838cc2db9d82df8e297a2dd52beb07b9dbd58ac07e84b0de94ade4e5aea43e6a6aef9eb4daefb61200c7e29a6a114ce78163fdd4971cd0b919ae4067	f	\N	1799083919745949
1842261933890006328	1842261933887534392	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x8e00b35f37ad6ce82ec6238bfc932fbd1285a8e62d7732eec5cd2a6771660c5c4bd7908236876d8a8dde226bb77b39cb353cfbfefdfd5e33f40583d96a61aeda563d7626ffdc525478b24504b019c657ab683e528a3e1d30a22ad2c6af86c0c1a943203379635d08c93ace0fbd21a5e966d8dfc39cc70f880faf64effb5bccc7f434bbc1edcf3ab668de4c882b852a60f0b6ad6c0b12ea5c7730179984226e297679cf6e821f4526c3b5e1217df714745eef2e595a425eff99999c2087cae274217d5059a26fdf79019089aa806b6ee2c893dbcfa7ae3144a5c58aa00deed765485e6586d681	f	\N	1799083919814459
1842261933900839224	1842261933887534392	document	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":true}	\\xf72ee0bc5f4f0d7c65e2af041898d54731d2d3d31bd9b94b654300db216be60510e3291f9253917fe2e12caf30ae9790396eccf669d5cdbff3993ff1939a9800fd5b7d8a950ff97d6b2806e6156c6eef2c220c9d2435156e245c404a8b66f4768f5cc2eac13be22f3bb83b6b1e16539c44a2de275b7426bcef3907873641187ec234821c4decbc753a30888184c5e4df362ecf8c2f72170ac4ecd464a93586fb24ae190d8dd508fdef7b12761900145ce78c2a99f85dceeb128ffdce8a331e6dd9e2384db6c3afecc06f7fb496b31b835db38c4d1d952c66916535f14a	f	\N	1799083919825038
1842261933931869496	1842261933925459256	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xa29128df42bdc6cae07818563a7ae35f6e6e0d5ac6db175c7748a0f9848af792fe2ce26db7ca0324a64753af686145fba3d95b7c8d14b52b16770756133e05c7faa44836d55b57c634f5682cb01fddce31c95f56d1e2861052dca6baecce61d3a7e56a5daa6b97a9e0f6a287d7be0a32fc554a3971142424c0616769002aa3b6db9e8b28faa214b1e799b17f01e5a0c89a27d13359593e0311c19b6b70e3b45d46bf4a3d86ad42c7c602b9521a1e7d1b3d09cabbfb98a71ba0aaf82e4e4057333414516eea5fc9e3e5bb6bd908d70efaa55ef17e3865f75bd0c64ea9ebd55511d2ff9ea04079	f	\N	1799083919855341
1842261933945872696	1842261933943121208	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":120.0,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x8408de9f97d6ac8df309a27635efb139729787152ecd02aedcd8ab11f6c0e9255cf4f3b5da6c059c055953666706b012fd1f01d055c2aafb525d70fcfc2323d19cad22ea83bfb622f1895f485650b3bdde4654076254e9bf4267e372b8f62c59f8851f70db128ba0786327392545f4ad9337dee6b21bc605180103ff48ebd3bd94908cfc91211f711a492795b38cce7fd11640ec39900dec809b07142ec29feba2e5100a5530543d294094bf685a6a613d5b6f22084f45c995ed37ed594945f7146afb218828fe8522929deb98302d52ece3c28063237ccb97bf3f4250365545947d24f77566	f	\N	1799083919869016
1842261933957445944	1842261933955221816	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xdbbaf25b9cb9dbab973fc60e4b3768a1c6e03272dd1abfee4d9a0719bdd672bd3bba87b6cd4954492037503234eb560f3af8b302b8926919bae62c9837f25c4e16e25fce7771db6ea4535b188d101d83cdaa59d03b0f52dc02fb4ca4ab63a38654c1d11b40bfb41675bf3620f8367a9229bc5cc88409d88f60de36c4ec8e331b5a463e259cb8c4b55cf3dd60712e5250ab5b403e500bcb3cff0b23531343b019c52108a12676e4aad1d7766a857c6d41bc77947353d1428f3db140f9b9845a39e1df165d36db51b340f476c1d22e9d0c1096cf0cf28f263f6e96a046d8b070cf91b0018a63f2	f	\N	1799083919880318
\.


--
-- Data for Name: event_type; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.event_type (name, archived, settings, created_at, updated_at) FROM stdin;
order.shipped	f	{"description":"On its way","archived":false,"deprecated":false,"schemas":{"1":{"type":"object","examples":[{"total":1}]}},"groupName":null,"featureFlags":[]}	1799083916021040	1799083916021040
order.paid	f	{"description":"For a test","archived":false,"deprecated":false,"schemas":null,"groupName":null,"featureFlags":[]}	1799083919709761	1799083919709761
certificate.validated	f	{"description":"A signing certificate was installed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certificate.validated","description":"A signing certificate was installed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certificate.validated"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certificate"]},"id":{"type":"string"},"state":{"type":"string","enum":["validated"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certificate.validated","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certificate","id":"cert-2026","state":"validated"}}]}},"groupName":null,"featureFlags":[]}	1799083919719878	1799083919719878
certificate.expiring	f	{"description":"The certificate expires in 30 days or less.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certificate.expiring","description":"The certificate expires in 30 days or less.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certificate.expiring"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certificate"]},"id":{"type":"string"},"state":{"type":"string","enum":["expiring"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certificate.expiring","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certificate","id":"cert-2026","state":"expiring"}}]}},"groupName":null,"featureFlags":[]}	1799083919719878	1799083919719878
certificate.expired	f	{"description":"The certificate has expired.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certificate.expired","description":"The certificate has expired.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certificate.expired"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certificate"]},"id":{"type":"string"},"state":{"type":"string","enum":["expired"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certificate.expired","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certificate","id":"cert-2026","state":"expired"}}]}},"groupName":null,"featureFlags":[]}	1799083919719878	1799083919719878
certification.state_changed	f	{"description":"A certification has a new state, or one of its runs failed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certification.state_changed","description":"A certification has a new state, or one of its runs failed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certification.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certification"]},"id":{"type":"string"},"state":{"type":"string"}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certification.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certification","id":"case-17","state":"failed"}}]}},"groupName":null,"featureFlags":[]}	1799083919719878	1799083919719878
certification.run_completed	f	{"description":"A run of certification tests passed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certification.run_completed","description":"A run of certification tests passed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certification.run_completed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certification_run"]},"id":{"type":"string"},"state":{"type":"string","enum":["run_completed"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certification.run_completed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certification_run","id":"run-3","state":"run_completed"}}]}},"groupName":null,"featureFlags":[]}	1799083919719878	1799083919719878
production.state_changed	f	{"description":"The account's authorisation to issue in production changed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"production.state_changed","description":"The account's authorisation to issue in production changed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["production.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["production"]},"id":{"type":"string"},"state":{"type":"string"}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"production.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"production","id":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","state":"authorized"}}]}},"groupName":null,"featureFlags":[]}	1799083919719878	1799083919719878
document.state_changed	f	{"description":"An issued e-CF has a new status or a new error, or can now be printed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.state_changed","description":"An issued e-CF has a new status or a new error, or can now be printed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state","status","printing","printingStatus","lastError"],"properties":{"kind":{"type":"string","enum":["document"]},"id":{"type":"string"},"state":{"type":"string"},"status":{"type":"string"},"printing":{"type":["object","null"],"required":["pdfUrl"],"properties":{"pdfUrl":{"type":["string","null"]}}},"printingStatus":{"type":["string","null"]},"lastError":{"type":["object","null"],"required":["code","hint","retrying"],"properties":{"code":{"type":"string"},"hint":{"type":["string","null"]},"retrying":{"type":"boolean"}}}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"document","id":"inv-1042","state":"in_process","status":"in_process","printing":{"pdfUrl":"https://recado.example.com/partner/v1/fiscal-accounts/7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11/documents/inv-1042/pdf?environment=ecf"},"printingStatus":"available","lastError":{"code":"DGII_CERTIFICATE_NOT_DELEGATED","hint":"Delegate the certificate in DGII's virtual office.","retrying":true}}}]}},"groupName":null,"featureFlags":[]}	1799083919719878	1799083919719878
document.commercial_approval_received	f	{"description":"The buyer accepted or rejected an issued e-CF.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.commercial_approval_received","description":"The buyer accepted or rejected an issued e-CF.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.commercial_approval_received"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["commercial_approval"]},"id":{"type":"string"},"state":{"type":"string","enum":["accepted","rejected"]}}},"data":{"type":"object","required":["rejectionReason","correspondence","mismatches"],"properties":{"rejectionReason":{"type":["string","null"]},"correspondence":{"type":"string","enum":["matched","mismatch","ecf_not_found"]},"mismatches":{"type":"array","items":{"type":"string","enum":["issuerRnc","issueDate","totalAmount","buyerRnc"]}}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.commercial_approval_received","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"commercial_approval","id":"E310000001042","state":"accepted"},"data":{"rejectionReason":null,"correspondence":"matched","mismatches":[]}}]}},"groupName":null,"featureFlags":[]}	1799083919719878	1799083919719878
document.commercial_approval_due	f	{"description":"A supplier's e-CF is unanswered, three days or less before its deadline.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.commercial_approval_due","description":"A supplier's e-CF is unanswered, three days or less before its deadline.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.commercial_approval_due"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["inbound_document"]},"id":{"type":"string"},"state":{"type":"string","enum":["commercial_approval_due"]}}},"data":{"type":"object","required":["issuerRnc","issuerName","encf","issueDate","deadline","daysRemaining"],"properties":{"issuerRnc":{"type":"string"},"issuerName":{"type":"string"},"encf":{"type":["string","null"]},"issueDate":{"type":"string","format":"date"},"deadline":{"type":"string","format":"date"},"daysRemaining":{"type":"integer","minimum":0,"maximum":3}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.commercial_approval_due","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"inbound_document","id":"in-5521","state":"commercial_approval_due"},"data":{"issuerRnc":"131000002","issuerName":"Suministros de Ejemplo SRL","encf":"E310000005521","issueDate":"2026-02-20","deadline":"2026-03-15","daysRemaining":3}}]}},"groupName":null,"featureFlags":[]}	1799083919719878	1799083919719878
annulment.state_changed	f	{"description":"DGII answered an annulment.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"annulment.state_changed","description":"DGII answered an annulment.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["annulment.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["annulment"]},"id":{"type":"string"},"state":{"type":"string","enum":["accepted","rejected","failed","uncertain"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"annulment.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"annulment","id":"ann-88","state":"accepted"}}]}},"groupName":null,"featureFlags":[]}	1799083919719878	1799083919719878
dgii.service_degraded	f	{"description":"DGII stopped answering in this environment.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"dgii.service_degraded","description":"DGII stopped answering in this environment.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["dgii.service_degraded"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["dgii_service"]},"id":{"type":"string"},"state":{"type":"string","enum":["degraded"]}}},"data":{"type":"object","required":["since","code","dgiiEnvironment"],"properties":{"since":{"type":"string","format":"date-time"},"code":{"type":["string","null"]},"dgiiEnvironment":{"type":"string","enum":["ecf","certecf","testecf"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"dgii.service_degraded","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"dgii_service","id":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","state":"degraded"},"data":{"since":"2026-03-12T14:05:00Z","code":"DGII_TIMEOUT","dgiiEnvironment":"ecf"}}]}},"groupName":null,"featureFlags":[]}	1799083919719878	1799083919719878
dgii.service_restored	f	{"description":"DGII answers again in this environment.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"dgii.service_restored","description":"DGII answers again in this environment.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["dgii.service_restored"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["dgii_service"]},"id":{"type":"string"},"state":{"type":"string","enum":["restored"]}}},"data":{"type":"object","required":["since","code","dgiiEnvironment","degradedSince"],"properties":{"since":{"type":"string","format":"date-time"},"code":{"type":["string","null"]},"dgiiEnvironment":{"type":"string","enum":["ecf","certecf","testecf"]},"degradedSince":{"type":"string","format":"date-time"}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"dgii.service_restored","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"dgii_service","id":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","state":"restored"},"data":{"since":"2026-03-12T14:05:00Z","code":"DGII_TIMEOUT","dgiiEnvironment":"ecf","degradedSince":"2026-03-12T13:20:00Z"}}]}},"groupName":null,"featureFlags":[]}	1799083919719878	1799083919719878
document.received	f	{"description":"A supplier sent an e-CF to the account.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.received","description":"A supplier sent an e-CF to the account.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.received"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["inbound_document"]},"id":{"type":"string"},"state":{"type":"string","enum":["received"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.received","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"inbound_document","id":"in-5521","state":"received"}}]}},"groupName":null,"featureFlags":[]}	1799083919719878	1799083919719878
\.


--
-- Data for Name: feed; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.feed (endpoint, head) FROM stdin;
1842261930056425784	3
\.


--
-- Data for Name: feed_entry; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.feed_entry (endpoint, place, message) FROM stdin;
1842261930056425784	1	1842261930063799608
1842261930056425784	2	1842261930131392824
1842261930056425784	3	1842261930142833976
\.


--
-- Data for Name: finished; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.finished (endpoint, message, succeeded, attempts, failure) FROM stdin;
1842261930056425784	1842261930063799608	t	0	\N
1842261930041599288	1842261930063799608	f	1	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}
1842261930056425784	1842261930131392824	t	0	\N
1842261930056425784	1842261930142833976	t	0	\N
1842261930041599288	1842261930131392824	t	1	\N
1842261930041599288	1842261930142833976	t	1	\N
\.


--
-- Data for Name: idempotency; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.idempotency (key, claim, fingerprint, answer) FROM stdin;
\\x7b3c414f34e88f50847047e6efdb7712	1842261930131392824	\\x2608e0aa843f2995	\\x19910776f8b50938
\.


--
-- Data for Name: lease; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.lease (part, node) FROM stdin;
0	1842261929952819929
1	1842261929952819929
2	1842261929952819929
3	1842261929952819929
4	1842261929952819929
5	1842261929952819929
6	1842261929952819929
7	1842261929952819929
8	1842261929952819929
9	1842261929952819929
10	1842261929952819929
11	1842261929952819929
12	1842261929952819929
13	1842261929952819929
14	1842261929952819929
15	1842261929952819929
16	1842261929952819929
17	1842261929952819929
18	1842261929952819929
19	1842261929952819929
20	1842261929952819929
21	1842261929952819929
22	1842261929952819929
23	1842261929952819929
24	1842261929952819929
25	1842261929952819929
26	1842261929952819929
27	1842261929952819929
28	1842261929952819929
29	1842261929952819929
30	1842261929952819929
31	1842261929952819929
32	1842261929952819929
33	1842261929952819929
34	1842261929952819929
35	1842261929952819929
36	1842261929952819929
37	1842261929952819929
38	1842261929952819929
39	1842261929952819929
40	1842261929952819929
41	1842261929952819929
42	1842261929952819929
43	1842261929952819929
44	1842261929952819929
45	1842261929952819929
46	1842261929952819929
47	1842261929952819929
48	1842261929952819929
49	1842261929952819929
50	1842261929952819929
51	1842261929952819929
52	1842261929952819929
53	1842261929952819929
54	1842261929952819929
55	1842261929952819929
56	1842261929952819929
57	1842261929952819929
58	1842261929952819929
59	1842261929952819929
60	1842261929952819929
61	1842261929952819929
62	1842261929952819929
63	1842261929952819929
64	1842261929952819929
65	1842261929952819929
66	1842261929952819929
67	1842261929952819929
68	1842261929952819929
69	1842261929952819929
70	1842261929952819929
71	1842261929952819929
72	1842261929952819929
73	1842261929952819929
74	1842261929952819929
75	1842261929952819929
76	1842261929952819929
77	1842261929952819929
78	1842261929952819929
79	1842261929952819929
80	1842261929952819929
81	1842261929952819929
82	1842261929952819929
83	1842261929952819929
84	1842261929952819929
85	1842261929952819929
86	1842261929952819929
87	1842261929952819929
88	1842261929952819929
89	1842261929952819929
90	1842261929952819929
91	1842261929952819929
92	1842261929952819929
93	1842261929952819929
94	1842261929952819929
95	1842261929952819929
96	1842261929952819929
97	1842261929952819929
98	1842261929952819929
99	1842261929952819929
100	1842261929952819929
101	1842261929952819929
102	1842261929952819929
103	1842261929952819929
104	1842261929952819929
105	1842261929952819929
106	1842261929952819929
107	1842261929952819929
108	1842261929952819929
109	1842261929952819929
110	1842261929952819929
111	1842261929952819929
112	1842261929952819929
113	1842261929952819929
114	1842261929952819929
115	1842261929952819929
116	1842261929952819929
117	1842261929952819929
118	1842261929952819929
119	1842261929952819929
120	1842261929952819929
121	1842261929952819929
122	1842261929952819929
123	1842261929952819929
124	1842261929952819929
125	1842261929952819929
126	1842261929952819929
127	1842261929952819929
128	1842261929952819929
129	1842261929952819929
130	1842261929952819929
131	1842261929952819929
132	1842261929952819929
133	1842261929952819929
134	1842261929952819929
135	1842261929952819929
136	1842261929952819929
137	1842261929952819929
138	1842261929952819929
139	1842261929952819929
140	1842261929952819929
141	1842261929952819929
142	1842261929952819929
143	1842261929952819929
144	1842261929952819929
145	1842261929952819929
146	1842261929952819929
147	1842261929952819929
148	1842261929952819929
149	1842261929952819929
150	1842261929952819929
151	1842261929952819929
152	1842261929952819929
153	1842261929952819929
154	1842261929952819929
155	1842261929952819929
156	1842261929952819929
157	1842261929952819929
158	1842261929952819929
159	1842261929952819929
160	1842261929952819929
161	1842261929952819929
162	1842261929952819929
163	1842261929952819929
164	1842261929952819929
165	1842261929952819929
166	1842261929952819929
167	1842261929952819929
168	1842261929952819929
169	1842261929952819929
170	1842261929952819929
171	1842261929952819929
172	1842261929952819929
173	1842261929952819929
174	1842261929952819929
175	1842261929952819929
176	1842261929952819929
177	1842261929952819929
178	1842261929952819929
179	1842261929952819929
180	1842261929952819929
181	1842261929952819929
182	1842261929952819929
183	1842261929952819929
184	1842261929952819929
185	1842261929952819929
186	1842261929952819929
187	1842261929952819929
188	1842261929952819929
189	1842261929952819929
190	1842261929952819929
191	1842261929952819929
192	1842261929952819929
193	1842261929952819929
194	1842261929952819929
195	1842261929952819929
196	1842261929952819929
197	1842261929952819929
198	1842261929952819929
199	1842261929952819929
200	1842261929952819929
201	1842261929952819929
202	1842261929952819929
203	1842261929952819929
204	1842261929952819929
205	1842261929952819929
206	1842261929952819929
207	1842261929952819929
208	1842261929952819929
209	1842261929952819929
210	1842261929952819929
211	1842261929952819929
212	1842261929952819929
213	1842261929952819929
214	1842261929952819929
215	1842261929952819929
216	1842261929952819929
217	1842261929952819929
218	1842261929952819929
219	1842261929952819929
220	1842261929952819929
221	1842261929952819929
222	1842261929952819929
223	1842261929952819929
224	1842261929952819929
225	1842261929952819929
226	1842261929952819929
227	1842261929952819929
228	1842261929952819929
229	1842261929952819929
230	1842261929952819929
231	1842261929952819929
232	1842261929952819929
233	1842261929952819929
234	1842261929952819929
235	1842261929952819929
236	1842261929952819929
237	1842261929952819929
238	1842261929952819929
239	1842261929952819929
240	1842261929952819929
241	1842261929952819929
242	1842261929952819929
243	1842261929952819929
244	1842261929952819929
245	1842261929952819929
246	1842261929952819929
247	1842261929952819929
248	1842261929952819929
249	1842261929952819929
250	1842261929952819929
251	1842261929952819929
252	1842261929952819929
253	1842261929952819929
254	1842261929952819929
255	1842261929952819929
\.


--
-- Data for Name: link; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.link (id, hash, family, email, body, expires_at) FROM stdin;
1842261930423053624	\\xb4705da58bb411db1dae1b83be3bacc40fa15f6933e457a576f623a6f7f9eaa8	app_2C5ZuOEUEy800000000001VAJD1	invited@example.com	{"id":"link_2C5ZuOJjtP600000000002YFcUM","email":"invited@example.com","purpose":{"Invitation":{"seat":{"Member":["app_2C5ZuOEUEy800000000001VAJD1","owner"]},"by":"person_2C5ZuOEfhxg00000000001oLiWY"}},"mailed":false}	1799688716428763
1842261930470876472	\\x0cf5399b5826102f03a259beabe75fbf2f39f4a625c309882d1f770d8a7a4a7d	verification	owner@example.com	{"id":"link_2C5ZuOMyYJM00000000004MT117","email":"owner@example.com","purpose":"Verification","mailed":true}	1799170316475465
1842261930478688568	\\x19f8aad6c1342985c36b37523eafbbe7807476249b16fe6a94e82ede2addbea8	entry	ops@example.com	{"id":"link_2C5ZuONVKau00000000003Oem73","email":"ops@example.com","purpose":"Reset","mailed":true}	1799087516483094
\.


--
-- Data for Name: mail; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.mail (id, due, sealed) FROM stdin;
1842261930471937336	1799083976548786	\\xd4c8bf1f0e86e3b22ee0708905c0a106c74e04c963b262e8a1cb5b9d4329dd908b53a236c259d1954a69b20713258d993f0e77eab8d0a8045ce4d5a51df15640dc761ec72a48363db956b438649d7fe781e8cbadb407e238ab3787732196c1806faf52ae6086679fe970533b084b98089fbf427eeeecefa8f52867824bb5e178fe2e559231a4fc56340f49cd3231df5bd65a0c6d044e9d3d3efb80295ddb47343d56ef94
1842261930479869240	1799083976551680	\\xf42ba95be30e41476cf24c4855fb644f69c134b9569768463154d9e3c872d1a11c63a3beb6939b43b3e5c6ca39dbb40f2fc010b681505b84a8e02a994b548b7899e5e20735fc395f50effd7a9e945dc0f94a284d54ae0c204c3b2ea2fa88d9656cc5cb5b2559aaaa91df6dcd2c386d4034aa78f89b9801a98c9666fc9e18cab5fe5ee6758440782ad698e375162ce69a5206728a1003c4da0e4a4d
\.


--
-- Data for Name: member; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.member (app, person, role) FROM stdin;
1842261930345441592	1842261930431703352	owner
\.


--
-- Data for Name: message; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.message (id, app, event_type, event_id, channels, extras, payload) FROM stdin;
1842261930063799608	1842261930037555512	order.paid	\N	\N	\N	\\x7b227a223a312c20226161223a223c623e265c7530306631f09f98805c2f222c20226e756c223a225c7530303030222c2020226e223a5b312e31302c31652d3430302c31323334353637383930313233343536373839303132335d7d
1842261930131392824	1842261930037555512	order.paid	order-1	,eu,#rush,	{"tags":["rush"],"payload_expires_at":"2027-01-09T17:31:56.143913Z"}	\\x7b22746f74616c223a313138307d
1842261930142833976	1842261930037555512	order.state_changed	\N	\N	{"ordering_key":"/order/1"}	\\x7b226964223a226d73675f3243355a754f306d37544d303030303030303030303437524b7956222c2274797065223a226f726465722e73746174655f6368616e676564222c22637265617465644174223a22323032372d30312d30345431373a33313a35362e3135355a222c22656e7669726f6e6d656e74223a6e756c6c2c22737461746556657273696f6e223a312c227265736f75726365223a7b226b696e64223a226f72646572222c226964223a2231222c227374617465223a226f70656e227d2c2264617461223a7b22746f74616c223a312e317d7d
1842261930330009912	1842261930298238264	document.completed	\N	\N	{"ordering_key":"99a68c8a-ae9a-439f-b8ce-2ca1c7859e71","callback":true}	\\x7b22436c69656e744964223a2263623032313632662d616266642d343836312d386438662d633435653633663766313064222c22446f63756d656e744964223a2239396136386338612d616539612d343339662d623863652d326361316337383539653731222c22537461747573223a22436f6d706c65746564222c22457870697265734174223a22323032372d30312d31315431373a33313a35365a222c225374617475734d657373616765223a6e756c6c7d
1842261930557873464	1842261930533396792	order.paid	\N	\N	\N	\\x7b227a223a312c20226161223a223c623e265c7530306631f09f98805c2f222c20226e756c223a225c7530303030222c2020226e223a5b312e31302c31652d3430302c31323334353637383930313233343536373839303132335d7d
1842261930620621112	1842261930614786360	order.paid	\N	\N	\N	\\x7b2274696d6564206f7574223a317d
1842261933767304504	1842261933755358520	order.paid	\N	\N	{"ordering_key":"order-1"}	\\x7b22706c616365223a226669727374227d
1842261933772058936	1842261933755358520	order.paid	\N	\N	{"ordering_key":"order-1"}	\\x7b22706c616365223a227365636f6e64227d
1842261933776809272	1842261933755358520	order.paid	\N	\N	{"ordering_key":"order-1"}	\\x7b22706c616365223a227468697264227d
1842261933823888696	1842261933784512824	document.state_changed	\N	\N	{"ordering_key":"7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/ecf/document/inv-1"}	\\x7b22736368656d6156657273696f6e223a22706172746e65722e776562686f6f6b2e7631222c226964223a226d73675f3243355a7553317452786730303030303030303030334f676d7471222c2274797065223a22646f63756d656e742e73746174655f6368616e676564222c22637265617465644174223a22323032372d30312d30345431373a33313a35392e3734395a222c2265787465726e616c54656e616e744964223a22742d31222c2266697363616c4163636f756e744964223a2237623063326636652d356431612d346333622d396538662d306131623263336434653566222c22656e7669726f6e6d656e74223a22656366222c22737461746556657273696f6e223a312c22636f7272656c6174696f6e4964223a6e756c6c2c227265736f75726365223a7b226b696e64223a22646f63756d656e74222c226964223a22696e762d31222c227374617465223a226163636570746564222c22737461747573223a226163636570746564222c227072696e74696e67223a7b2270646655726c223a2268747470733a2f2f776562686f6f6b732e6578616d706c652e636f6d2f706172746e65722f76312f66697363616c2d6163636f756e74732f37623063326636652d356431612d346333622d396538662d3061316232633364346535662f646f63756d656e74732f696e762d312f7064663f656e7669726f6e6d656e743d656366227d2c227072696e74696e67537461747573223a6e756c6c2c226c6173744572726f72223a6e756c6c7d7d
1842261933895707960	1842261933887534392	order.paid	\N	\N	{"deliver_at":"2027-01-04T18:31:59.819420528Z","content_type":"text/xml"}	\\x3c7363686564756c65642f3e
1842261933928854840	1842261933925459256	order.paid	\N	\N	\N	\\x7b227265706c61796564223a317d
1842261933951042872	1842261933943121208	order.paid	\N	\N	\N	\\x7b226375742073686f7274223a317d
\.


--
-- Data for Name: meta; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.meta (name, value) FROM stdin;
key_check	\\xb05ada9cb1f4d532e955cbceb16793b8c4e9482c80b2af81f041f0d6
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
1842261929952819929	312	node-1 127.0.0.1:8071	0.1.0	recado 6a076752125c40219514951b822695f2	f	0	0
\.


--
-- Data for Name: notice; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.notice (id, app, wake) FROM stdin;
1842261933760655672	1842261933755358520	\N
1842261933765765432	1842261933755358520	\N
1842261933806362936	1842261933784512824	\N
1842261933816578360	1842261933784512824	\N
1842261933821546808	1842261933784512824	\N
1842261933893749048	1842261933887534392	\N
1842261933903894840	1842261933887534392	\N
1842261933935433016	1842261933925459256	\N
1842261933949243704	1842261933943121208	\N
1842261933960082744	1842261933955221816	\N
\.


--
-- Data for Name: operator_key; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.operator_key (id, hash, name, scopes) FROM stdin;
1842261930283573560	\\x7a8cafb1250bad528a332b53a2650d868ee564dbf123ea965ed487331acd936a	Reports	["read"]
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.outbox (id, created_at, app, event_type, event_id, channels, ordering_key, deliver_at, payload, problem) FROM stdin;
1	2027-01-04 17:31:59.897901+00	nobody	order.paid	\N	\N	\N	\N	{}	No such application.
2	2027-01-04 17:32:01.080341+00	app_2C5ZuSAmVho00000000000YZxv6	order.paid	\N	\N	\N	\N	{"from the outbox":1}	\N
\.


--
-- Data for Name: payload_expiry; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.payload_expiry (erase_at, message) FROM stdin;
1799515916143913	1842261930131392824
\.


--
-- Data for Name: pending; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.pending (endpoint, message, part, due, size, attempts, resends, manual, had_succeeded, ordering_key, place, blocked, running, failure) FROM stdin;
1842261930536247608	1842261930557873464	69	1799087516563215	92	1	0	f	\N	\N	\N	f	f	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}
1842261930616935736	1842261930620621112	134	1799087519625861	15	1	0	f	\N	\N	\N	f	f	{"cause":"TIMEOUT","reason":"127.0.0.1:39689 did not answer in 3 s; answer first, and do slow work afterwards"}
1842261933757738296	1842261933767304504	94	1799083919696204	17	0	0	f	\N	order-1	0	f	f	\N
1842261933757738296	1842261933772058936	94	1799083919700618	18	0	0	f	\N	order-1	1	t	f	\N
1842261933757738296	1842261933776809272	94	1799083919705247	17	0	0	f	\N	order-1	2	t	f	\N
1842261933812647224	1842261933823888696	176	1799087519754770	563	1	0	f	\N	\N	\N	f	f	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}
1842261933890006328	1842261933895707960	143	1799087519819420	12	0	0	f	\N	\N	\N	f	f	\N
1842261933945872696	1842261933951042872	52	1799083919875014	15	0	0	f	\N	\N	\N	f	t	\N
\.


--
-- Data for Name: person; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.person (id, email, name, language, verified, is_operator, password_hash) FROM stdin;
1842261930348174648	ops@example.com	ops@example.com	en	f	t	$argon2id$v=19$m=19456,t=2,p=1$DjmNez9fdI1DiixaSM6FjA$MgCyUDH/QLIB06tUzBibiT/kPlZC35kc4lqZ6ZlEzu8
1842261930431703352	owner@example.com	Owner	en	f	f	$argon2id$v=19$m=19456,t=2,p=1$oPTo5iqWbtEZA0MBGeJ/nw$bqwn2bu4ucpvIdVhCQqVmhBtnizxwU/xXFteidZttqw
\.


--
-- Data for Name: portal_token; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.portal_token (id, app, hash, capabilities, feature_flags, session_id, expires_at) FROM stdin;
1842261930287815992	1842261930236088632	\\x202074e4b9e77aa3f626f34be0fc2c27d3751557fcda8dc4f9dd04853c71260b	1	[]	\N	1799688716296681
\.


--
-- Data for Name: resource; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.resource (app, domain, scope, kind, id, part, version, wake_at, offered_at, place, body) FROM stdin;
1842261930037555512	custom		order	1	234	1	\N	\N	\N	{"state":"open","data":{"total":1.1},"dataFingerprint":"3x3twfMcKoS9zDALsgUJ91"}
1842261930298238264	document		document	4706f189-575b-4db6-b8ff-5f37c9f7b73c	109	0	1799688716000000	1799083916323294	1842261930315053368	{"id":"4706f189-575b-4db6-b8ff-5f37c9f7b73c","status":"Pending","statusMessage":null,"createdAt":"2027-01-04T17:31:56.323294Z","expiresAt":"2027-01-11T17:31:56Z","content":{"blob":"blob_2C5ZuOCIEQ4000000000037k40k","contentType":"text/plain","fileName":null,"size":9},"result":null,"lease":null,"lapses":0}
1842261930298238264	document		document	99a68c8a-ae9a-439f-b8ce-2ca1c7859e71	109	1	1799688716000000	\N	1842261930307991864	{"id":"99a68c8a-ae9a-439f-b8ce-2ca1c7859e71","status":"Completed","statusMessage":null,"createdAt":"2027-01-04T17:31:56.316398Z","expiresAt":"2027-01-11T17:31:56Z","content":{"blob":"blob_2C5ZuOBmQbg00000000001jjW3g","contentType":"text/plain","fileName":null,"size":9},"result":{"blob":"blob_2C5ZuOCnBUG00000000001iaZyn","contentType":"text/plain","fileName":null,"size":8},"lease":null,"lapses":0}
1842261933784512824	fiscal		account	7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f	176	0	\N	\N	1842261933807872312	{"id":"7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f","externalTenantId":"t-1","rnc":null,"name":null}
1842261933784512824	fiscal	7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/ecf	encf_holders	E310000000001	176	0	\N	\N	\N	{"seen":{"at":null,"facts":[]},"known":[{"id":"inv-1","since":"2027-01-04T17:31:59.748598632Z"}]}
1842261933784512824	fiscal	7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/ecf	document	inv-1	176	1	\N	\N	\N	{"seen":{"at":"2027-01-04T17:31:59.748598632Z","facts":["1WzRTRtIAmQ30hvdZzBUGp"]},"known":{"id":"inv-1","status":"accepted","terms":{"encf":"E310000000001","issueDate":null,"totalCents":null,"buyerRnc":null},"printing":{"pdfUrl":"https://webhooks.example.com/partner/v1/fiscal-accounts/7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/documents/inv-1/pdf?environment=ecf"},"printingStatus":null,"lastError":null,"pdf":"blob_2C5ZuS2GCl600000000003J4rH3"}}
1842261933887534392	document		document	33847d38-d6a8-4b2f-93d5-02e1fbf9b220	143	0	1799087519828911	\N	1842261933906202936	{"id":"33847d38-d6a8-4b2f-93d5-02e1fbf9b220","status":"Processing","statusMessage":null,"createdAt":"2027-01-04T17:31:59.830276Z","expiresAt":"2027-01-04T18:31:59.828911301Z","content":null,"result":null,"lease":null,"lapses":0}
\.


--
-- Data for Name: rollup; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.rollup (range_name, starts_at, writer, body) FROM stdin;
hour	1799083920000000	1842261935092636984	{"succeeded":2,"failed":4,"backlog":8,"durations":[3,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],"troubled":{"ep_2C5ZuNtvLho00000000000yMAdY":{"app":"app_2C5ZuNteNjc00000000003tJouI","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5ZuOROqKW000000000046NKUy":{"app":"app_2C5ZuORCshc00000000003wiVHm","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5ZuOWrOzw00000000002THXB3":{"app":"app_2C5ZuOWiNqa00000000004WbYpV","failed":1,"cause":"TIMEOUT","status":null},"ep_2C5ZuS18HXc00000000002wE6nA":{"app":"app_2C5ZuRzEEUy00000000000ev8uc","failed":1,"cause":"HTTP_STATUS","status":500}}}
day	1799083800000000	1842261935092636984	{"succeeded":2,"failed":4,"backlog":8,"durations":[3,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],"troubled":{"ep_2C5ZuNtvLho00000000000yMAdY":{"app":"app_2C5ZuNteNjc00000000003tJouI","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5ZuOROqKW000000000046NKUy":{"app":"app_2C5ZuORCshc00000000003wiVHm","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5ZuOWrOzw00000000002THXB3":{"app":"app_2C5ZuOWiNqa00000000004WbYpV","failed":1,"cause":"TIMEOUT","status":null},"ep_2C5ZuS18HXc00000000002wE6nA":{"app":"app_2C5ZuRzEEUy00000000000ev8uc","failed":1,"cause":"HTTP_STATUS","status":500}}}
week	1799078400000000	1842261935092636984	{"succeeded":2,"failed":4,"backlog":8,"durations":[3,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],"troubled":{"ep_2C5ZuNtvLho00000000000yMAdY":{"app":"app_2C5ZuNteNjc00000000003tJouI","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5ZuOROqKW000000000046NKUy":{"app":"app_2C5ZuORCshc00000000003wiVHm","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5ZuOWrOzw00000000002THXB3":{"app":"app_2C5ZuOWiNqa00000000004WbYpV","failed":1,"cause":"TIMEOUT","status":null},"ep_2C5ZuS18HXc00000000002wE6nA":{"app":"app_2C5ZuRzEEUy00000000000ev8uc","failed":1,"cause":"HTTP_STATUS","status":500}}}
\.


--
-- Data for Name: session; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.session (id, person, browser, hash, expires_at) FROM stdin;
1842261930394120504	1842261930348174648		\\x1138d0b696b98af92f7d538fa0dfee487fd987cd512d1af2d80bffc4b314f021	1800293516400508
1842261930472809784	1842261930431703352		\\x52cefdf5fcfc3a37f7380db5acb40f935862fe8da3bfd5c3e595c4a2946ff9db	1800293516477353
1842261930529504568	1842261930431703352		\\x7e3872b8914c0d717be53a88815b2eb115db10c83d2a14d2161df862113049de	1800293516532719
\.


--
-- Data for Name: slow_endpoint; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.slow_endpoint (part, endpoint, app) FROM stdin;
134	1842261930616935736	1842261930614786360
\.


--
-- Data for Name: tally; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.tally (id, tries, expires_at) FROM stdin;
\\xb846be2c8215e393a3abd158f35dd1755c9c39c1229b6b2464691a66e824812e	1	1799087516473664
\\x3f6172276d0c58d84c370bdaa2d53842e6c64ea2537ace354a7e259be0712084	1	1799087516480681
\.


--
-- Data for Name: task; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.task (id, app, kind, running, error, reached, done, skipped, updated_at, work) FROM stdin;
1842261930178409784	1842261930037555512	"endpoint.replay"	f	\N	1615704883199999999	0	0	1799083916204251	{"Replay":["app_2C5ZuNteNjc00000000003tJouI","ep_2C5ZuNtvLho00000000000yMAdY",{"of":"Missing","since":"2020-01-01T00:00:00Z","until":null}]}
1842261933938017592	1842261933925459256	"endpoint.replay"	t	\N	1615704883199999999	0	0	1799083919861345	{"Replay":["app_2C5ZuS8ld6W000000000037xwhO","ep_2C5ZuS9CWhU00000000000JVekO",{"of":"Missing","since":"2020-01-01T00:00:00Z","until":null}]}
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


