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
1842253515308370226	1842253515240661298	\\x74418324634168957ce7a1c8bbc6bbacf2405eb72dc9c5475804b96fb22cc27b	Backend	["documents:read","documents:write"]
1842253525323107634	1842253525157540146	\\x2836afe3115b9a87a8aa398de6b1a4bbbc64241af9bc876996a1576885dd4824	Backend	["webhooks:manage"]
1842253526315576626	1842253525157540146	\\xd2b26401a3e60012384e4d9554b6e53c842ac6697e0615e4aa3ec3ddf1942f22	Backend	["webhooks:read","documents:read"]
\.


--
-- Data for Name: application; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.application (id, uid, settings, version, deleted, updated_at) FROM stdin;
1842253510936100146	\N	{"name":"Customer","uid":null,"client_id":"580b54df-5bb6-4303-821c-be599ec2c3de","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	3	f	1799075694273535
1842253513790671154	\N	{"name":"Customer","uid":null,"client_id":"f2e6fce2-559c-4286-a70b-b1f9e6b7e05b","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	4	f	1799075697061202
0	\N	{"name":"Operational webhooks","uid":null,"client_id":"00000000-0000-0000-0000-000000000000","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799075697889264
1842253515240661298	\N	{"name":"Customer","uid":null,"client_id":"a3ae5002-a5a0-4ae6-aa67-16f83ad65f18","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	1	f	1799075698477208
1842253516093612338	\N	{"name":"Customer","uid":null,"client_id":"53a8ea14-b945-49e2-bd05-f24ffe0f4861","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	1	f	1799075699310168
1842253519095961906	\N	{"name":"Customer","uid":null,"client_id":"270d503a-f6d4-4bf0-b8d4-f66fc492b2b5","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	4	f	1799075702242150
1842253520979235122	\N	{"name":"Customer","uid":null,"client_id":"4c9cf319-3233-433a-aef6-867bb51d49b6","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799075704081284
1842253524674628914	\N	{"name":"Customer","uid":null,"client_id":"94a2ec8a-ac91-42fb-9b65-76d263862824","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	3	f	1799075707690067
1842253525157540146	\N	{"name":"Customer","uid":null,"client_id":"d4f03b5a-488c-4fb2-bdc2-edf5ae68d17f","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":true}	4	f	1799075708507209
1842253527020432690	\N	{"name":"Customer","uid":null,"client_id":"dced7195-8d70-444f-bef7-c93015f1bc45","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	3	f	1799075709980891
1842253528310827314	\N	{"name":"Customer","uid":null,"client_id":"ae362a4f-f463-4337-af5a-bc2acdbbf4e0","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799075711241042
1842253528685005106	\N	{"name":"Customer","uid":null,"client_id":"01c18fe0-0fb7-4a8a-837e-8d67d229280e","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799075711606450
1842253529139891506	\N	{"name":"Customer","uid":null,"client_id":"34d32b7a-b953-4de4-b008-bef1e4b99da4","metadata":{},"throttle_rate":null,"default_profile":null,"fiscal":false}	2	f	1799075712050675
\.


--
-- Data for Name: attempt; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.attempt (message, id, endpoint, number, manual, url, duration_ms, response_status, failure, response) FROM stdin;
1842253511486871858	1842253511666114866	1842253511057083698	1	f	http://127.0.0.1:45183/hook	6	500	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}	\\x6e6f
1842253511942825266	1842253512021537074	1842253511057083698	1	f	http://127.0.0.1:45183/hook	38	200	\N	\\x796573
1842253512032521522	1842253512250759474	1842253511057083698	1	f	http://127.0.0.1:45183/hook	62	204	\N	\\x
1842253520078098738	1842253520148403506	1842253519335933234	1	f	http://127.0.0.1:44665/hook	29	500	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}	\\x
1842253521266813234	1842253521346495794	1842253521081972018	1	f	http://127.0.0.1:43821/hook	3004	\N	{"cause":"TIMEOUT","reason":"127.0.0.1:43821 did not answer in 3 s; answer first, and do slow work afterwards"}	\\x
1842253525709749554	1842253525755553074	1842253525677641010	1	f	http://127.0.0.1:35823/hook	8	500	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}	\\x
\.


--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.audit (id, app, entry) FROM stdin;
1842253511099486514	1842253510936100146	{"id":"audit_2C5XWAFUDa6000000000036yhmR","appId":"app_2C5XWA4QfK600000000002oYndu","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5XWACcIfi00000000000mNIxB","detail":{"url":"http://127.0.0.1:45183/hook","profile":"standard"}}
1842253511408974130	1842253510936100146	{"id":"audit_2C5XWAaQnRq00000000003bR1vB","appId":"app_2C5XWA4QfK600000000002oYndu","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5XWATXWdu000000000041ylN6","detail":{"url":"","profile":"standard"}}
1842253512534145330	1842253510936100146	{"id":"audit_2C5XWBoZtsQ00000000000z1Lzo","appId":"app_2C5XWA4QfK600000000002oYndu","actor":{"type":"operator"},"action":"endpoint.replayed","subject":"ep_2C5XWACcIfi00000000000mNIxB","detail":{"taskId":"qtask_2C5XWBoZUpu00000000003YPDWM","task":"endpoint.replay","since":"2020-01-01T00:00:00Z","until":null}}
1842253514027328818	1842253513790671154	{"id":"audit_2C5XWDRd97400000000003udUIL","appId":"app_2C5XWDBc9dy000000000028SWXk","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5XWDLt5hy00000000000Y6ITM","detail":{"url":"https://127.0.0.1:39751/hook","profile":"standard"}}
1842253514264389938	1842253513790671154	{"id":"audit_2C5XWDhfpXW000000000028Kh40","appId":"app_2C5XWDBc9dy000000000028SWXk","actor":{"type":"operator"},"action":"endpoint.credentials_updated","subject":"ep_2C5XWDLt5hy00000000000Y6ITM","detail":{"oauth":false,"clientCertificate":true}}
1842253514386150706	1842253513790671154	{"id":"audit_2C5XWDpuj4s00000000003w3jpm","appId":"app_2C5XWDBc9dy000000000028SWXk","actor":{"type":"operator"},"action":"endpoint.secret_rotated","subject":"ep_2C5XWDLt5hy00000000000Y6ITM","detail":{"overlapEndsAt":"2027-01-05T15:14:57.604624Z"}}
1842253514749159730	0	{"id":"audit_2C5XWEETsJ800000000002OhaGR","appId":"app_0000000000000000000001PXShj","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5XWE83IiQ00000000001sMIRz","detail":{"url":"https://127.0.0.1:39751/hook","profile":"standard"}}
1842253514903836978	\N	{"id":"audit_2C5XWEOwsvS00000000002Caaz6","appId":null,"actor":{"type":"operator"},"action":"operator_key.created","subject":"key_2C5XWEOwYgE00000000002Gx8JY","detail":{"name":"Reports","scopes":["read"]}}
1842253514994700594	1842253513790671154	{"id":"audit_2C5XWEV68he00000000002zlha7","appId":"app_2C5XWDBc9dy000000000028SWXk","actor":{"type":"operator"},"action":"portal_token.created","subject":"tok_2C5XWEV5q3W000000000042t5gc","detail":{"readOnly":true,"sessionId":null,"expiresAt":"2027-01-11T15:14:58.236909Z"}}
1842253515308444978	1842253515240661298	{"id":"audit_2C5XWEqKZww00000000000ed87I","appId":"app_2C5XWElkAJm00000000003mgTsi","actor":{"type":"operator"},"action":"key.created","subject":"key_2C5XWEqKGVG00000000000XRfgH","detail":{"name":"Backend","scopes":["documents:read","documents:write"]}}
1842253516154155314	\N	{"id":"audit_2C5XWFlZ5qE000000000011CT4H","appId":null,"actor":{"type":"operator"},"action":"person.made_operator","subject":"ops@example.com","detail":{}}
1842253516158040370	\N	{"id":"audit_2C5XWFlpOWQ00000000001ngWFo","appId":null,"actor":{"type":"operator"},"action":"person.link_issued","subject":"ops@example.com","detail":{}}
1842253516461506866	\N	{"id":"audit_2C5XWG6Mi1K00000000001gthZd","appId":null,"actor":{"type":"person","id":"person_2C5XWFk3oX400000000001TzqLJ","email":"ops@example.com"},"action":"person.password_changed","subject":"ops@example.com","detail":{}}
1842253516907355442	1842253516093612338	{"id":"audit_2C5XWGaXRbO00000000003NeXbO","appId":"app_2C5XWFhT3qc00000000001tbNx7","actor":{"type":"person","id":"person_2C5XWFk3oX400000000001TzqLJ","email":"ops@example.com"},"action":"invitation.sent","subject":"owner@example.com","detail":{"role":"owner"}}
1842253517197532466	1842253516093612338	{"id":"audit_2C5XWGuAzty00000000003UHUPg","appId":"app_2C5XWFhT3qc00000000001tbNx7","actor":{"type":"person","id":"person_2C5XWFk3oX400000000001TzqLJ","email":"ops@example.com"},"action":"invitation.sent","subject":"invited@example.com","detail":{"role":"owner"}}
1842253517686819122	1842253516093612338	{"id":"audit_2C5XWHRHziE00000000003Ww9IW","appId":"app_2C5XWFhT3qc00000000001tbNx7","actor":{"type":"person","id":"person_2C5XWH8aHoI00000000001DgmA2","email":"owner@example.com"},"action":"invitation.accepted","subject":"owner@example.com","detail":{"role":"owner"}}
1842253519366710578	1842253519095961906	{"id":"audit_2C5XWJGyeDi00000000002mS9x3","appId":"app_2C5XWIyec7e00000000003eUTOs","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5XWJEtVcw00000000004aM2se","detail":{"url":"http://127.0.0.1:44665/hook","profile":"standard"}}
1842253519685090610	1842253519095961906	{"id":"audit_2C5XWJcWXPW00000000001SMDgS","appId":"app_2C5XWIyec7e00000000003eUTOs","actor":{"type":"operator"},"action":"endpoint.headers_updated","subject":"ep_2C5XWJEtVcw00000000004aM2se","detail":{"names":["x-api-key"]}}
1842253519951057202	1842253519095961906	{"id":"audit_2C5XWJuWVTG000000000015wDrM","appId":"app_2C5XWIyec7e00000000003eUTOs","actor":{"type":"operator"},"action":"endpoint.secret_rotated","subject":"ep_2C5XWJEtVcw00000000004aM2se","detail":{"overlapEndsAt":"2027-01-05T15:15:03.033367Z"}}
1842253521170312498	1842253520979235122	{"id":"audit_2C5XWLF2NTG00000000002t9Nxw","appId":"app_2C5XWL26dW600000000003lZdd5","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5XWL93i4o00000000004d6uI9","detail":{"url":"http://127.0.0.1:43821/hook","profile":"standard"}}
1842253524780163378	1842253524674628914	{"id":"audit_2C5XWPBKwaY00000000004YdS25","appId":"app_2C5XWP4C8Fm00000000003cKfTq","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5XWP5TWao000000000012X31A","detail":{"url":"http://127.0.0.1:46033/hook","profile":"standard"}}
1842253524867593522	1842253524674628914	{"id":"audit_2C5XWPHFnAA00000000002m60m1","appId":"app_2C5XWP4C8Fm00000000003cKfTq","actor":{"type":"operator"},"action":"endpoint.credentials_updated","subject":"ep_2C5XWP5TWao000000000012X31A","detail":{"oauth":true,"clientCertificate":false}}
1842253525323179314	1842253525157540146	{"id":"audit_2C5XWPm5Nq600000000004aAQ24","appId":"app_2C5XWPasNWc00000000001TJ5DM","actor":{"type":"operator"},"action":"key.created","subject":"key_2C5XWPm55By00000000001CoKw6","detail":{"name":"Backend","scopes":["webhooks:manage"]}}
1842253525681791282	1842253525157540146	{"id":"audit_2C5XWQAM5C600000000001AZiZO","appId":"app_2C5XWPasNWc00000000001TJ5DM","actor":{"type":"key","id":"key_2C5XWPm55By00000000001CoKw6","name":"Backend"},"action":"endpoint.created","subject":"ep_2C5XWQA4fWE00000000000f5DcS","detail":{"url":"http://127.0.0.1:35823/hook","profile":"partner"}}
1842253525699082546	1842253525157540146	{"id":"audit_2C5XWQBWdRS00000000000Y6KkA","appId":"app_2C5XWPasNWc00000000001TJ5DM","actor":{"type":"operator"},"action":"endpoint.updated","subject":"ep_2C5XWQA4fWE00000000000f5DcS","detail":{"retrySchedule":[3600.0]}}
1842253526315653426	1842253525157540146	{"id":"audit_2C5XWQrFhh400000000000RgqOd","appId":"app_2C5XWPasNWc00000000001TJ5DM","actor":{"type":"operator"},"action":"key.created","subject":"key_2C5XWQrFNiM00000000003oB4gZ","detail":{"name":"Backend","scopes":["webhooks:read","documents:read"]}}
1842253527127242034	1842253527020432690	{"id":"audit_2C5XWRkB2xu00000000002QDgSb","appId":"app_2C5XWRcwsyY00000000001n9WMf","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5XWRhX0l800000000003JHIBe","detail":{"url":"http://127.0.0.1:33993/hook","profile":"standard"}}
1842253527594153266	1842253527020432690	{"id":"audit_2C5XWSFm9uE00000000000d5ajU","appId":"app_2C5XWRcwsyY00000000001n9WMf","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5XWSAP8La00000000003VhKgg","detail":{"url":"http://127.0.0.1:44323/hook","profile":"document"}}
1842253528497787186	1842253528310827314	{"id":"audit_2C5XWTEviMs00000000003MZkLM","appId":"app_2C5XWT2HFZ400000000002Zcyk9","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5XWTDOL3q00000000000SLpKN","detail":{"url":"http://127.0.0.1:34963/hook","profile":"standard"}}
1842253528566331698	1842253528310827314	{"id":"audit_2C5XWTJZJvW00000000002gQHQC","appId":"app_2C5XWT2HFZ400000000002Zcyk9","actor":{"type":"operator"},"action":"endpoint.replayed","subject":"ep_2C5XWTDOL3q00000000000SLpKN","detail":{"taskId":"qtask_2C5XWTJYmMU00000000002U58oG","task":"endpoint.replay","since":"2020-01-01T00:00:00Z","until":null}}
1842253528791032114	1842253528685005106	{"id":"audit_2C5XWTYm8lm00000000000nnOI5","appId":"app_2C5XWTRbGIk00000000000b92fF","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5XWTYJRI200000000002o4cBy","detail":{"url":"http://127.0.0.1:35347/hook","profile":"standard"}}
1842253529248784690	1842253529139891506	{"id":"audit_2C5XWU3kp7q00000000000Hdotr","appId":"app_2C5XWTwNv2A00000000000NSmE6","actor":{"type":"operator"},"action":"endpoint.created","subject":"ep_2C5XWU1tjMI00000000000IUMcR","detail":{"url":"http://127.0.0.1:33903/hook","profile":"standard"}}
\.


--
-- Data for Name: blob; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.blob (id, erase_at) FROM stdin;
1842253515450386738	\N
1842253515604203826	\N
1842253515719446834	\N
1842253525822708018	\N
\.


--
-- Data for Name: chunk; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.chunk (blob, number, bytes) FROM stdin;
1842253515450386738	0	\\x616e2075706c6f6164
1842253515604203826	0	\\x616e2075706c6f6164
1842253515719446834	0	\\x6120726573756c74
1842253525822708018	0	\\x255044462d6b657074
\.


--
-- Data for Name: endpoint; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.endpoint (id, app, profile, settings, sealed, retired, failing_since, updated_at) FROM stdin;
1842253511057083698	1842253510936100146	standard	{"uid":"main","description":"","metadata":{"team":"año"},"version":null,"eventTypes":null,"channels":null,"filter":"true","feed":false,"disabled":false,"paused":false,"retrySchedule":[],"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xfc7eb935e7166df6504790110a03ccd65a1d15f1313725a4c71fa0bf1a1c94d2087b98c4e6be5f55e4e82dc43177de71749f503a336c9be851afb2810730c526c6465a4ff67ee9a2da59bd30a6e4b27678a9c3c87bd8dfa25c76785d19d979f9a4c1a594f6bf606f3b0373e9b4a4ffeff141f22b49739561c2f7eaa2599c13a1d17b6f95a053a1d44789ae3734c439a3a3b0fb77b2cafeb5329a0d578468807bb9331481feac7d8a66ceb23c5ebfd0a2367d13ad91497a7b3e79853c4cb8713b14274e6d8262d80d3af586ef56005cc1a409ec4a0ba51eabc9740f572ea73bb8e397295469af	f	\N	1799075694391683
1842253511307143474	1842253510936100146	standard	{"uid":"inbox","description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":true,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x9be4b81bb620becc03a70d1f13b82c93a9fd4147e405919bcead2cf063c72b194e7389b985773551137d942f9bfaab04394332e282af1dfe36ef75ae537db51708f3c88cec0e371b6115253945920473f47d75868382e123abf2476d723ca669a816ada2b95287d075ac3e7d3872ba4a2a386f1463f48b3755640f8d7ba19bfc2aa74a6b7272e7406e17d0547061315e722287642cd4b2be21792a86c25b5044086d180ae627df70c9c65548e3e1408c	f	\N	1799075694635882
1842253513942470962	1842253513790671154	standard	{"uid":"guarded","description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x21f7bbef425d3d48bab3839c8ddf3cd58e7c2e280d4b46b66f042d1329c4c1de3708ce6f68261616e4603a2c2c788299589380b9c1405f01ea70d8f93d85861cfa189ff08a05a2d8ab49dc0d8158c7998fd1af4d5ffebb2dc720825a4d1a8d7b4d0d7f9a1da031eb9d5618a18c17c23f70c0de2334289e66033b94bfc60dbb9761fac366f3f6c8ebdfba3cc261165fbaf1f2edce929437943dd1c17e8696224d14eef9674eab6519879244749bef326d962cc8db4957b37d8083dd8d506cb93def1e1d44ab777093491e7d0e00dd7ea664e684321daced1bc04f232afd28164ad356e5634706536509bd9649514ab9db86e14d134e94cf5c9d88c82e39d5cf5e26f101d5d9e2657f1562bc8a5890df99051c296f2fef6a59c408f91417295fa1cb435550b2fee4bdcd61bdcc1977774d55823160418decb19c78a65bc1614ca56f00c949ca106047a89788a47f47d1fe2d8e5cd4c7407c8acc3f52fb4513f3ad2cfb6d7902a63d30847ee7ae08a8fd5df566a6e47830f346dc30c5cee5ff3b835397532873c8264f72ae798a18be424db921ae58fa29d67cae38c3535cccae7e868cb37998b4ed8c8aa9e4ba2b6504bc2525985e98fe5ef859bd9b38c8cd5ffe2662aea364cb6bd272bf7620f7eaf30f930c30567efac3b0e3db51b3f88dc32e5b934e6cbb5fe20e9bcdbd91065733041ecb8a44587e1ff7d631d4f158c2a23aa84e4e9dd6a22e741fdb4f1c5be5f8764938c3e404384dd27a7fb6a9bebe02c67f584e5a9127e2e18b4b8d58e0d390c05dfd44683847b5367ce46d89f209e14b8958f95157d7964c21d3f9351bc52403fb1e50e261a235d4c4f5671a385c91457b535cb8679a958ed206659d8fa709b07c7c18362b0df0ffd4ba360039ada9d9473579efc53d17f4b468d2e56d24471ddd40e819b941303bb019a3dbb6811f547dd7a797be91798e018921db314bc5012f50971198e175a14ab8dd394884cb720ef5e9d5d639ab6ae71610dccdaa1e0723a92f807739819d59ad4882860e928305f12626f3b3d07b1493c4ccff1fa84a5e982ec0359d7917b57f3853b6ff365cc16efbeffd4628c6c90408ab48e01b8875b4fac5ce460b4a3bdf10c0234fb049b4a610e4d2e61b8d86393c4bb37ca421a696e57e1feb0339390aaf64a870174baab5f145715070a9f83e32ad1ab6664e71a3bcfbebce968fd1a5044a66377d344208f7ea2799994c49bde7e61d6ae0d6dcecc4d5b822e5f4a90b750717ea441870c547f6532992304674d149d0b6b5cadee3350b84ab5219ac3880890136ace63538da1f6ecf917b4fa4728fcdb7a34dddd7e7a5ce3dd87781882baa75ac321e2c913d86071ea44141479cf51327e4eaa172a702166b715302e55f393635595262b90512c36965992de3665733696a4f2122dc9f201f801164f88485cd294a47dd72b162469589d23b790206daa699735a03ba9771695afac3066016854efa3f7f57291261573c3c9b1910299044e1a72f58c1582c8b553af055466356c41f6aa52858e4fe7c011e9889a0cb8f0b42d9197521ae5896874cea05eb43cf1549edfc3875d53b5e3364a26c830b1683c98cf80cf6eef1fbd40436fc07c61035c429195570a51c5ff746952cb1ae2d0b4e1224ce73b4ad177b484694f4d72575d33b6918b6492595d6a673e8996976a8e17b5d280a2989f7d39b0c81cd26802a13bf22aa31ddfc3d6eed75290e2b70895d1fd3dba837f204bf5b73cb42eb7b1c1e01c3f362167864a8f77c37557e44a8971eb7b187da50c592	f	\N	1799075697633560
1842253514654168370	0	standard	{"uid":"alerts","description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":true,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x5c57e9c7abe205ac5ce324b07eabd4a55e4098bf4278c106cd4e7afc4ece27ac4df4f91ebc303796ecc97adad6b4c388029afd52d739ad7a46d6f257e6daa468ca3ef55a76dd2eb2995dc682155d1115393b08f524b0073222aa95a9bd676d95a5f001d6996853d16f7cfad07b55749299a48cbd056fa9ffdb28d5dd2f41702b17f10d2d7e348eb2a8e4cf157f09fd0a5e9e0d807628b961d0dfa7a13ec2a547c913cf52d2fb9bc805f4c1be8f846c74e00fc57cbd0ba0b892e03483d0ae9b38744a4e8021f378eae26c16f9cb6d5934f534202f20bbf5ac7480625b717a3de314f16fd259a83129	f	\N	1799075697904461
1842253524693550386	1842253524674628914	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":true,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":true}	\\x8b715a22bb16f5e1593abe9bc039393be6a844645f60f63ac2580d5b9245ac3c2af87f4e78860a4b650ccd4f58045ce226d9bc91311b57179ecd93339aa5ba0e492d857058348ef6f89aef18d2e4703f30037e4fd5d8f5db13ff37af10e18d8a79f87932b17449c7c65ce1b6cc1d13e861b357cbd9e187391f8a195e2e6d643eaea090348f0792006f3943f58cdca6ce248b3c1828490d567e52e77c6570ae1c2241e5779e43b99c023cae3f236b87236f6014f28b12e1b788e9633d7645ef2666f6670102707c21f379bc67b0733c679e3e84efd38380714be890a04788df7f2995f7c9e239fe98b1ce734461eb9ff87bd9822afdb4fbad1661752c46e5167c920e42ecb24d915d4ec45b9d0e1b453d4b1ae3abc4ab4b22fd2d0f37d650f8b945e62f09f19ff48958808f6cbb83985fc534c1077a41632d0c05c79b17a0d8f124416a01fabdb0d5e34a6d19109edb88befc46d350f5310a243d10b53061456b75931b85b0eb3fb3d99194d23295d6542556	f	\N	1799075707869560
1842253519335933234	1842253519095961906	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":[3600.0],"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xd34377c4c6efd2d65316d004b98e9bf987494c6d93a815dac005d3a6640a7b570df47c26ed95acc23d1883e2ca0bf9a0cf8553be6b3816f8fa728bd997dee9ffd6a7e93fecd3e9b54c515e9c02a0f7b0e44a3f5afe637068f7409578f89e82ccf138ac5eaefa573953ed9b979b5e2d6e88455c80c8f9b05091b92482bc98935bfc2ce5a6ab4fb161a727b202973caa65063c8559dbeb6b15c402e736eb1bdccb498d1a792479937bf344094adfa5459117a57b5f32c9de8fec9d75005835aae273644efb9ea8ab9348def58f573dd2764d67e6160ad7b88e2d7ee6f196930e24802080f90f2eb9ecea819d6c83ec24380468b5f095944e6e0c7c7dd7175da6a53be97d15478a6d92c27d8b0867e650ecc7b990e07dc7b7912aec364a8ae3b49c01935974126ac35fe5422b379b8c66372a786c3985ae6987dc11ae45b962d37c5093e6b83d91c0c492e059365e27ceae69	f	\N	1799075703041303
1842253521081972018	1842253520979235122	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":[3600.0],"timeoutSeconds":3.0,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xed5732b9738738172e8c0b3daab42cb17e049860c4dbe8a7bd2b0ddb6d70b33c11f49ddc79867435ba9b3498beac20235466ba4e489224d8820bc3194287705282444460225e68c6e4ac27a05ee3dd097251fb649b668ba3dc9f0471cb02e6effa8ea414f3ea54ee2749268b5ffff92aa3250c0b9a7d201f5263fead9af3f7f862665da153889ba8accd82e213ffa863cb78cfebacc96f2329d26c1f69aadd1c8c18ea8d2a16f9c400582699550b08c217adf981ba7140fe3a317588afa02a9a6cef1f62ba27cc75beb89d79abf7d46e99d98cb8670d10bfe2bf431800a639f2c07455c80728	f	\N	1799075704181613
1842253525677641010	1842253525157540146	partner	{"uid":null,"description":"ERP producción","metadata":{},"version":null,"eventTypes":["certificate.validated","certificate.expiring","certificate.expired","certification.state_changed","certification.run_completed","production.state_changed","document.state_changed","document.commercial_approval_received","document.commercial_approval_due","annulment.state_changed","dgii.service_degraded","dgii.service_restored","document.received"],"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":[3600.0],"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xb6e38a122a9e5f150a462f51a52cb81ef2a92dbd5ab823c7ea937a9ad6be55652164a50ce76b48f23beb38470f78ece569b9cbf3adf8471f927d7175e93764855f8a00c9cd282a192afbd8fead7fc084e069544ba8d8b5d060cc1849371864eeb12a887c51217871ebcf0ea5e8b0d2fd832e9e5e3eec8be4a02d7a6940e52fd2bfa5a096f237a6096522b7c8771aa43500f350f2f9d9f88fa399934c0e31e15d16c09b86aac7bfb35c4614721e58fb5135265d5b38f2947528db19cf15bf965f67195211463833edd0b7616065324d4c9fbf76bfb33addc3a80dd2b3e017e71cd6d29910124f	f	\N	1799075708689021
1842253527088147762	1842253527020432690	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\xd5a32063515a88f0e06060b9d1eef45dce0542e8ad1c1f78f44ee61356428630e48783700f64b2aa69a7e077872d810300c50820805c322445ca0bf15a5523ce02e69b8ca88d8cc61164c3f03086391d9384a06bbab4c8761f4f10e88fd11a41f726dea1c765cdac6e006dc8935f36aa4dd5ad3c3039c6f25ab2b77d1a6a106d67e3ffe711a7a9f05f4c6a8e36c82eca5417c11e614ac5eac24415bd09bcbe336677f24f8fb0505282f8c25c7432dc663954ea35fb0e7b016cc8929d8c88d03912c855ed89a45db872a2b0671ab921ec5de17d270fb24d30c056587667bf76d9c602b29c70f5	f	\N	1799075710047019
1842253527514784050	1842253527020432690	document	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":true}	\\x376c418343a511ca87d80a978f5fcce91d69baa621f04f7822ed2d4b4d78118e06e8ba646cda502982bf53eaa293f775d10fe874ecd49d00c7219e85557e9f1f8e4d52087d3f875a8f4cce3967319a942e435ba6ab3b8fca7dc0eb6fa91d24e209b8a3031ec2e4678cc8bc7ccfb89f0716fc1a653d59b3dfa1c7d38028e48d6fad0a9f2e8137118c3e7ca9e45fc4183a1246f85ff5082af7e02f9b66df7695e98ce05c34d63956beaed54ada1f6a09cb1cb32a41d2656f8f561b8c35d640d4b8f6fada4484386cca3bf9800488f792fe1408cc7a52705861d04d0c5f7b	f	\N	1799075710463656
1842253528475056434	1842253528310827314	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x2c4d68a23593a5590f21682b24c3a1e1d0df83a49d14ffbd402729dbf082989400595684640a08f1c49020d75bd5d68b5a9c236aeb0e4af69400836d0e57cfadfb8bb19921c0ce5df23aef86fe2377f2afb4db1d0bf1e36ac94595806cd70bdc0479a166deea99e6a57e94295abec78714404557ef66591fb53ab4a581495db0e100c6d75e7645c41c5155bbe34d1cf31c8d8b9d1645e9c44aefbd8816263815ea6b9057d5a96d18b8b447a1bb4a23b5503233486ceaa27b6381a2e5e8ce0c8d4c646cf7816a8976aef1423767d6f86a3a6a02a82101533d6d02413840da4b1931135f6fd79f	f	\N	1799075711401422
1842253528784191794	1842253528685005106	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":120.0,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x9f748d1293b6176689ffc322328c059729bca8ce7441681cc524102e7953860c5a00bf451c16b33fec9ed350e28899eeb58a89ad157d804b4a9823be199416725e9c025b20d49fdef842f6e153af3f9e4d9c232c65ca67df131071e10c43546792d5dcf7eca2a03ed790d89562d27cb4f7fc17efb9e92d73c3359d203f05d802022065374345eb810f4ddcb79d2175da6d7109663a43d5700e9d30358564ace659da872e7d7d7c80a82a36d121a0d814de4a95bc291b4e70341b3d55209b43e87361af7b927c39ef29628e895165cde3c55f34a8255141f980a59b8312d16226ed947bc661d6	f	\N	1799075711703312
1842253529221354802	1842253529139891506	standard	{"uid":null,"description":"","metadata":{},"version":null,"eventTypes":null,"channels":null,"filter":null,"feed":false,"disabled":false,"paused":false,"retrySchedule":null,"timeoutSeconds":null,"throttleRate":null,"maxInFlight":null,"ordered":false}	\\x1720df523021c529e5ce783515e7e648b7b4b7e80f3a4fcbf4cf559040be4f6262f34f4fee59c66a2c8a5811951b3ae069ffcdc3a5e0e9704db0dba14c06d5477375b196a5b5f9deb272973759be8ba06241a4b52646b7dbfef292e7f5b6a50f547e56d38af548ebf353a4e88a306c9b765246355958de4205936e8039e88b1a3b53005074d7aeb5feb125304398ca1bcc748ec784af5b59bbec89cc0e875ec7d90342c61eb057de8bd0282c17aec80cf95875da3f2da899204118c526a64451a6c0cb1963f7a2a44d42afe738b4f5f59a0180a7fd2847f6bfca06a316c22bb919a66de83689	f	\N	1799075712130229
\.


--
-- Data for Name: event_type; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.event_type (name, archived, settings, created_at, updated_at) FROM stdin;
order.shipped	f	{"description":"On its way","archived":false,"deprecated":false,"schemas":{"1":{"type":"object","examples":[{"total":1}]}},"groupName":null,"featureFlags":[]}	1799075693830368	1799075693830368
order.paid	f	{"description":"For a test","archived":false,"deprecated":false,"schemas":null,"groupName":null,"featureFlags":[]}	1799075708149385	1799075708149385
certificate.validated	f	{"description":"A signing certificate was installed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certificate.validated","description":"A signing certificate was installed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certificate.validated"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certificate"]},"id":{"type":"string"},"state":{"type":"string","enum":["validated"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certificate.validated","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certificate","id":"cert-2026","state":"validated"}}]}},"groupName":null,"featureFlags":[]}	1799075708508391	1799075708508391
certificate.expiring	f	{"description":"The certificate expires in 30 days or less.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certificate.expiring","description":"The certificate expires in 30 days or less.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certificate.expiring"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certificate"]},"id":{"type":"string"},"state":{"type":"string","enum":["expiring"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certificate.expiring","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certificate","id":"cert-2026","state":"expiring"}}]}},"groupName":null,"featureFlags":[]}	1799075708508391	1799075708508391
certificate.expired	f	{"description":"The certificate has expired.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certificate.expired","description":"The certificate has expired.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certificate.expired"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certificate"]},"id":{"type":"string"},"state":{"type":"string","enum":["expired"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certificate.expired","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certificate","id":"cert-2026","state":"expired"}}]}},"groupName":null,"featureFlags":[]}	1799075708508391	1799075708508391
certification.state_changed	f	{"description":"A certification has a new state, or one of its runs failed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certification.state_changed","description":"A certification has a new state, or one of its runs failed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certification.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certification"]},"id":{"type":"string"},"state":{"type":"string"}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certification.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certification","id":"case-17","state":"failed"}}]}},"groupName":null,"featureFlags":[]}	1799075708508391	1799075708508391
certification.run_completed	f	{"description":"A run of certification tests passed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"certification.run_completed","description":"A run of certification tests passed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["certification.run_completed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["certification_run"]},"id":{"type":"string"},"state":{"type":"string","enum":["run_completed"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"certification.run_completed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"certification_run","id":"run-3","state":"run_completed"}}]}},"groupName":null,"featureFlags":[]}	1799075708508391	1799075708508391
production.state_changed	f	{"description":"The account's authorisation to issue in production changed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"production.state_changed","description":"The account's authorisation to issue in production changed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["production.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["production"]},"id":{"type":"string"},"state":{"type":"string"}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"production.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"production","id":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","state":"authorized"}}]}},"groupName":null,"featureFlags":[]}	1799075708508391	1799075708508391
document.state_changed	f	{"description":"An issued e-CF has a new status or a new error, or can now be printed.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.state_changed","description":"An issued e-CF has a new status or a new error, or can now be printed.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state","status","printing","printingStatus","lastError"],"properties":{"kind":{"type":"string","enum":["document"]},"id":{"type":"string"},"state":{"type":"string"},"status":{"type":"string"},"printing":{"type":["object","null"],"required":["pdfUrl"],"properties":{"pdfUrl":{"type":["string","null"]}}},"printingStatus":{"type":["string","null"]},"lastError":{"type":["object","null"],"required":["code","hint","retrying"],"properties":{"code":{"type":"string"},"hint":{"type":["string","null"]},"retrying":{"type":"boolean"}}}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"document","id":"inv-1042","state":"in_process","status":"in_process","printing":{"pdfUrl":"https://recado.example.com/partner/v1/fiscal-accounts/7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11/documents/inv-1042/pdf?environment=ecf"},"printingStatus":"available","lastError":{"code":"DGII_CERTIFICATE_NOT_DELEGATED","hint":"Delegate the certificate in DGII's virtual office.","retrying":true}}}]}},"groupName":null,"featureFlags":[]}	1799075708508391	1799075708508391
document.commercial_approval_received	f	{"description":"The buyer accepted or rejected an issued e-CF.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.commercial_approval_received","description":"The buyer accepted or rejected an issued e-CF.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.commercial_approval_received"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["commercial_approval"]},"id":{"type":"string"},"state":{"type":"string","enum":["accepted","rejected"]}}},"data":{"type":"object","required":["rejectionReason","correspondence","mismatches"],"properties":{"rejectionReason":{"type":["string","null"]},"correspondence":{"type":"string","enum":["matched","mismatch","ecf_not_found"]},"mismatches":{"type":"array","items":{"type":"string","enum":["issuerRnc","issueDate","totalAmount","buyerRnc"]}}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.commercial_approval_received","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"commercial_approval","id":"E310000001042","state":"accepted"},"data":{"rejectionReason":null,"correspondence":"matched","mismatches":[]}}]}},"groupName":null,"featureFlags":[]}	1799075708508391	1799075708508391
document.commercial_approval_due	f	{"description":"A supplier's e-CF is unanswered, three days or less before its deadline.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.commercial_approval_due","description":"A supplier's e-CF is unanswered, three days or less before its deadline.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.commercial_approval_due"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["inbound_document"]},"id":{"type":"string"},"state":{"type":"string","enum":["commercial_approval_due"]}}},"data":{"type":"object","required":["issuerRnc","issuerName","encf","issueDate","deadline","daysRemaining"],"properties":{"issuerRnc":{"type":"string"},"issuerName":{"type":"string"},"encf":{"type":["string","null"]},"issueDate":{"type":"string","format":"date"},"deadline":{"type":"string","format":"date"},"daysRemaining":{"type":"integer","minimum":0,"maximum":3}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.commercial_approval_due","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"inbound_document","id":"in-5521","state":"commercial_approval_due"},"data":{"issuerRnc":"131000002","issuerName":"Suministros de Ejemplo SRL","encf":"E310000005521","issueDate":"2026-02-20","deadline":"2026-03-15","daysRemaining":3}}]}},"groupName":null,"featureFlags":[]}	1799075708508391	1799075708508391
annulment.state_changed	f	{"description":"DGII answered an annulment.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"annulment.state_changed","description":"DGII answered an annulment.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["annulment.state_changed"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["annulment"]},"id":{"type":"string"},"state":{"type":"string","enum":["accepted","rejected","failed","uncertain"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"annulment.state_changed","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"annulment","id":"ann-88","state":"accepted"}}]}},"groupName":null,"featureFlags":[]}	1799075708508391	1799075708508391
dgii.service_degraded	f	{"description":"DGII stopped answering in this environment.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"dgii.service_degraded","description":"DGII stopped answering in this environment.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["dgii.service_degraded"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["dgii_service"]},"id":{"type":"string"},"state":{"type":"string","enum":["degraded"]}}},"data":{"type":"object","required":["since","code","dgiiEnvironment"],"properties":{"since":{"type":"string","format":"date-time"},"code":{"type":["string","null"]},"dgiiEnvironment":{"type":"string","enum":["ecf","certecf","testecf"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"dgii.service_degraded","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"dgii_service","id":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","state":"degraded"},"data":{"since":"2026-03-12T14:05:00Z","code":"DGII_TIMEOUT","dgiiEnvironment":"ecf"}}]}},"groupName":null,"featureFlags":[]}	1799075708508391	1799075708508391
dgii.service_restored	f	{"description":"DGII answers again in this environment.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"dgii.service_restored","description":"DGII answers again in this environment.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource","data"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["dgii.service_restored"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["dgii_service"]},"id":{"type":"string"},"state":{"type":"string","enum":["restored"]}}},"data":{"type":"object","required":["since","code","dgiiEnvironment","degradedSince"],"properties":{"since":{"type":"string","format":"date-time"},"code":{"type":["string","null"]},"dgiiEnvironment":{"type":"string","enum":["ecf","certecf","testecf"]},"degradedSince":{"type":"string","format":"date-time"}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"dgii.service_restored","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"dgii_service","id":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","state":"restored"},"data":{"since":"2026-03-12T14:05:00Z","code":"DGII_TIMEOUT","dgiiEnvironment":"ecf","degradedSince":"2026-03-12T13:20:00Z"}}]}},"groupName":null,"featureFlags":[]}	1799075708508391	1799075708508391
document.received	f	{"description":"A supplier sent an e-CF to the account.","archived":false,"deprecated":false,"schemas":{"1":{"$schema":"http://json-schema.org/draft-07/schema#","title":"document.received","description":"A supplier sent an e-CF to the account.","type":"object","required":["schemaVersion","id","type","createdAt","externalTenantId","fiscalAccountId","environment","stateVersion","correlationId","resource"],"properties":{"schemaVersion":{"type":"string","enum":["partner.webhook.v1"]},"id":{"type":"string"},"type":{"type":"string","enum":["document.received"]},"createdAt":{"type":"string","format":"date-time"},"externalTenantId":{"type":"string"},"fiscalAccountId":{"type":"string","format":"uuid"},"environment":{"type":"string","enum":["ecf","certecf","testecf"]},"stateVersion":{"type":"integer","minimum":1},"correlationId":{"type":["string","null"]},"resource":{"type":"object","required":["kind","id","state"],"properties":{"kind":{"type":"string","enum":["inbound_document"]},"id":{"type":"string"},"state":{"type":"string","enum":["received"]}}}},"examples":[{"schemaVersion":"partner.webhook.v1","id":"msg_2A8ldbSNnpw000000000006tRfQ","type":"document.received","createdAt":"2026-03-12T14:05:00.250Z","externalTenantId":"tenant-42","fiscalAccountId":"7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11","environment":"ecf","stateVersion":1,"correlationId":"req-8f31","resource":{"kind":"inbound_document","id":"in-5521","state":"received"}}]}},"groupName":null,"featureFlags":[]}	1799075708508391	1799075708508391
\.


--
-- Data for Name: feed; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.feed (endpoint, head) FROM stdin;
1842253511307143474	3
\.


--
-- Data for Name: feed_entry; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.feed_entry (endpoint, place, message) FROM stdin;
1842253511307143474	1	1842253511486871858
1842253511307143474	2	1842253511942825266
1842253511307143474	3	1842253512032521522
\.


--
-- Data for Name: finished; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.finished (endpoint, message, succeeded, attempts, failure) FROM stdin;
1842253511307143474	1842253511486871858	t	0	\N
1842253511057083698	1842253511486871858	f	1	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}
1842253511307143474	1842253511942825266	t	0	\N
1842253511307143474	1842253512032521522	t	0	\N
1842253511057083698	1842253511942825266	t	1	\N
1842253511057083698	1842253512032521522	t	1	\N
\.


--
-- Data for Name: idempotency; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.idempotency (key, claim, fingerprint, answer) FROM stdin;
\\x456c2909eb48f584ef00dcf6b23d065d	1842253511942825266	\\x2608e0aa843f2995	\\x1990ffcef5916532
\.


--
-- Data for Name: lease; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.lease (part, node) FROM stdin;
0	1842253510120137542
1	1842253510120137542
2	1842253510120137542
3	1842253510120137542
4	1842253510120137542
5	1842253510120137542
6	1842253510120137542
7	1842253510120137542
8	1842253510120137542
9	1842253510120137542
10	1842253510120137542
11	1842253510120137542
12	1842253510120137542
13	1842253510120137542
14	1842253510120137542
15	1842253510120137542
16	1842253510120137542
17	1842253510120137542
18	1842253510120137542
19	1842253510120137542
20	1842253510120137542
21	1842253510120137542
22	1842253510120137542
23	1842253510120137542
24	1842253510120137542
25	1842253510120137542
26	1842253510120137542
27	1842253510120137542
28	1842253510120137542
29	1842253510120137542
30	1842253510120137542
31	1842253510120137542
32	1842253510120137542
33	1842253510120137542
34	1842253510120137542
35	1842253510120137542
36	1842253510120137542
37	1842253510120137542
38	1842253510120137542
39	1842253510120137542
40	1842253510120137542
41	1842253510120137542
42	1842253510120137542
43	1842253510120137542
44	1842253510120137542
45	1842253510120137542
46	1842253510120137542
47	1842253510120137542
48	1842253510120137542
49	1842253510120137542
50	1842253510120137542
51	1842253510120137542
52	1842253510120137542
53	1842253510120137542
54	1842253510120137542
55	1842253510120137542
56	1842253510120137542
57	1842253510120137542
58	1842253510120137542
59	1842253510120137542
60	1842253510120137542
61	1842253510120137542
62	1842253510120137542
63	1842253510120137542
64	1842253510120137542
65	1842253510120137542
66	1842253510120137542
67	1842253510120137542
68	1842253510120137542
69	1842253510120137542
70	1842253510120137542
71	1842253510120137542
72	1842253510120137542
73	1842253510120137542
74	1842253510120137542
75	1842253510120137542
76	1842253510120137542
77	1842253510120137542
78	1842253510120137542
79	1842253510120137542
80	1842253510120137542
81	1842253510120137542
82	1842253510120137542
83	1842253510120137542
84	1842253510120137542
85	1842253510120137542
86	1842253510120137542
87	1842253510120137542
88	1842253510120137542
89	1842253510120137542
90	1842253510120137542
91	1842253510120137542
92	1842253510120137542
93	1842253510120137542
94	1842253510120137542
95	1842253510120137542
96	1842253510120137542
97	1842253510120137542
98	1842253510120137542
99	1842253510120137542
100	1842253510120137542
101	1842253510120137542
102	1842253510120137542
103	1842253510120137542
104	1842253510120137542
105	1842253510120137542
106	1842253510120137542
107	1842253510120137542
108	1842253510120137542
109	1842253510120137542
110	1842253510120137542
111	1842253510120137542
112	1842253510120137542
113	1842253510120137542
114	1842253510120137542
115	1842253510120137542
116	1842253510120137542
117	1842253510120137542
118	1842253510120137542
119	1842253510120137542
120	1842253510120137542
121	1842253510120137542
122	1842253510120137542
123	1842253510120137542
124	1842253510120137542
125	1842253510120137542
126	1842253510120137542
127	1842253510120137542
128	1842253510120137542
129	1842253510120137542
130	1842253510120137542
131	1842253510120137542
132	1842253510120137542
133	1842253510120137542
134	1842253510120137542
135	1842253510120137542
136	1842253510120137542
137	1842253510120137542
138	1842253510120137542
139	1842253510120137542
140	1842253510120137542
141	1842253510120137542
142	1842253510120137542
143	1842253510120137542
144	1842253510120137542
145	1842253510120137542
146	1842253510120137542
147	1842253510120137542
148	1842253510120137542
149	1842253510120137542
150	1842253510120137542
151	1842253510120137542
152	1842253510120137542
153	1842253510120137542
154	1842253510120137542
155	1842253510120137542
156	1842253510120137542
157	1842253510120137542
158	1842253510120137542
159	1842253510120137542
160	1842253510120137542
161	1842253510120137542
162	1842253510120137542
163	1842253510120137542
164	1842253510120137542
165	1842253510120137542
166	1842253510120137542
167	1842253510120137542
168	1842253510120137542
169	1842253510120137542
170	1842253510120137542
171	1842253510120137542
172	1842253510120137542
173	1842253510120137542
174	1842253510120137542
175	1842253510120137542
176	1842253510120137542
177	1842253510120137542
178	1842253510120137542
179	1842253510120137542
180	1842253510120137542
181	1842253510120137542
182	1842253510120137542
183	1842253510120137542
184	1842253510120137542
185	1842253510120137542
186	1842253510120137542
187	1842253510120137542
188	1842253510120137542
189	1842253510120137542
190	1842253510120137542
191	1842253510120137542
192	1842253510120137542
193	1842253510120137542
194	1842253510120137542
195	1842253510120137542
196	1842253510120137542
197	1842253510120137542
198	1842253510120137542
199	1842253510120137542
200	1842253510120137542
201	1842253510120137542
202	1842253510120137542
203	1842253510120137542
204	1842253510120137542
205	1842253510120137542
206	1842253510120137542
207	1842253510120137542
208	1842253510120137542
209	1842253510120137542
210	1842253510120137542
211	1842253510120137542
212	1842253510120137542
213	1842253510120137542
214	1842253510120137542
215	1842253510120137542
216	1842253510120137542
217	1842253510120137542
218	1842253510120137542
219	1842253510120137542
220	1842253510120137542
221	1842253510120137542
222	1842253510120137542
223	1842253510120137542
224	1842253510120137542
225	1842253510120137542
226	1842253510120137542
227	1842253510120137542
228	1842253510120137542
229	1842253510120137542
230	1842253510120137542
231	1842253510120137542
232	1842253510120137542
233	1842253510120137542
234	1842253510120137542
235	1842253510120137542
236	1842253510120137542
237	1842253510120137542
238	1842253510120137542
239	1842253510120137542
240	1842253510120137542
241	1842253510120137542
242	1842253510120137542
243	1842253510120137542
244	1842253510120137542
245	1842253510120137542
246	1842253510120137542
247	1842253510120137542
248	1842253510120137542
249	1842253510120137542
250	1842253510120137542
251	1842253510120137542
252	1842253510120137542
253	1842253510120137542
254	1842253510120137542
255	1842253510120137542
\.


--
-- Data for Name: link; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.link (id, hash, family, email, body, expires_at) FROM stdin;
1842253517190752562	\\x0bba85604841d5f3792a26326069e5da7f76bdc445e53d91788de6db2df1e200	app_2C5XWFhT3qc00000000001tbNx7	invited@example.com	{"id":"link_2C5XWGtiY8g00000000000h81fM","email":"invited@example.com","purpose":{"Invitation":{"seat":{"Member":["app_2C5XWFhT3qc00000000001tbNx7","owner"]},"by":"person_2C5XWFk3oX400000000001TzqLJ"}},"mailed":false}	1799680500381594
1842253517690110258	\\x6eff4eb455c9cb009324aacfb7e781bc6c64e65ec93f8da1a60f97463b297459	verification	owner@example.com	{"id":"link_2C5XWHRVnt400000000004BE4dP","email":"owner@example.com","purpose":"Verification","mailed":true}	1799162100869248
1842253517726689586	\\xd051b943ffd3c5828d2be9855fabcec1bb0a6a4abd08a23fd600899b2840c051	entry	ops@example.com	{"id":"link_2C5XWHTzHqE00000000004JEkxh","email":"ops@example.com","purpose":"Reset","mailed":true}	1799079300904970
\.


--
-- Data for Name: mail; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.mail (id, due, sealed) FROM stdin;
1842253517691291954	1799075761132881	\\x2cd099dd2cee964b9e588bd84ed9e501ef66600638fe31ccdbff200ca4bc83a983cb38975afe9a85703961a6dddfbfc895a783d506a8b9b83593c97e2308f0e48d770863ff490a1af31ba2cb3b271da148e2a93475ff6b466112c2ab1765aeaf9abd4768a226c970cfb7215c614ca2088fd3a1e8eb4dcfc1eb1c40d15a66ef7abfc2a258f0e690c581050fc0afae9b6b43381991403fc1a4304fc031e599537ca754b2be
1842253517730956594	1799075761169448	\\xd02970186e72c0ee4688cf8508ea9f1de47fcfb9464d05f57d733f38526ab0dac12085036f7feaa87ea5778a740f2e722de17fbff60b56c813b74c27b7058faddac2da9bed04c50b4320dc1c0ec4f770394de2b70b4d234fb92ebdf06da4d5e676ea86cdbdd03b7717a7b4fedb9f1a46ed3943ded0a568386a1e5dda0b3d17e51112ef2c26d1aa5506d220cc02ccac140246b6fc09c7d1de1390f6
\.


--
-- Data for Name: member; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.member (app, person, role) FROM stdin;
1842253516093612338	1842253517410428210	owner
\.


--
-- Data for Name: message; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.message (id, app, event_type, event_id, channels, extras, payload) FROM stdin;
1842253511486871858	1842253510936100146	order.paid	\N	\N	\N	\\x7b227a223a312c20226161223a223c623e265c7530306631f09f98805c2f222c20226e756c223a225c7530303030222c2020226e223a5b312e31302c31652d3430302c31323334353637383930313233343536373839303132335d7d
1842253511942825266	1842253510936100146	order.paid	order-1	,eu,#rush,	{"tags":["rush"],"payload_expires_at":"2027-01-09T15:14:55.256607Z"}	\\x7b22746f74616c223a313138307d
1842253512032521522	1842253510936100146	order.state_changed	\N	\N	{"ordering_key":"/order/1"}	\\x7b226964223a226d73675f3243355857424764386271303030303030303030303236315a6778222c2274797065223a226f726465722e73746174655f6368616e676564222c22637265617465644174223a22323032372d30312d30345431353a31343a35352e3334345a222c22656e7669726f6e6d656e74223a6e756c6c2c22737461746556657273696f6e223a312c227265736f75726365223a7b226b696e64223a226f72646572222c226964223a2231222c227374617465223a226f70656e227d2c2264617461223a7b22746f74616c223a312e317d7d
1842253515835235634	1842253515240661298	document.completed	\N	\N	{"ordering_key":"cdeb009d-f4ed-404e-9836-1d06b71fcb31","callback":true}	\\x7b22436c69656e744964223a2261336165353030322d613561302d346165362d616136372d313666383361643635663138222c22446f63756d656e744964223a2263646562303039642d663465642d343034652d393833362d316430366237316663623331222c22537461747573223a22436f6d706c65746564222c22457870697265734174223a22323032372d30312d31315431353a31343a35385a222c225374617475734d657373616765223a6e756c6c7d
1842253520078098738	1842253519095961906	order.paid	\N	\N	\N	\\x7b227a223a312c20226161223a223c623e265c7530306631f09f98805c2f222c20226e756c223a225c7530303030222c2020226e223a5b312e31302c31652d3430302c31323334353637383930313233343536373839303132335d7d
1842253521266813234	1842253520979235122	order.paid	\N	\N	\N	\\x7b2274696d6564206f7574223a317d
1842253524904214834	1842253524674628914	order.paid	\N	\N	{"ordering_key":"order-1"}	\\x7b22706c616365223a226669727374227d
1842253524994617650	1842253524674628914	order.paid	\N	\N	{"ordering_key":"order-1"}	\\x7b22706c616365223a227365636f6e64227d
1842253525053724978	1842253524674628914	order.paid	\N	\N	{"ordering_key":"order-1"}	\\x7b22706c616365223a227468697264227d
1842253525709749554	1842253525157540146	document.state_changed	\N	\N	{"ordering_key":"7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/ecf/document/inv-1"}	\\x7b22736368656d6156657273696f6e223a22706172746e65722e776562686f6f6b2e7631222c226964223a226d73675f32433558575143464f5079303030303030303030303144394b6e4c222c2274797065223a22646f63756d656e742e73746174655f6368616e676564222c22637265617465644174223a22323032372d30312d30345431353a31353a30382e3730305a222c2265787465726e616c54656e616e744964223a22742d31222c2266697363616c4163636f756e744964223a2237623063326636652d356431612d346333622d396538662d306131623263336434653566222c22656e7669726f6e6d656e74223a22656366222c22737461746556657273696f6e223a312c22636f7272656c6174696f6e4964223a6e756c6c2c227265736f75726365223a7b226b696e64223a22646f63756d656e74222c226964223a22696e762d31222c227374617465223a226163636570746564222c22737461747573223a226163636570746564222c227072696e74696e67223a7b2270646655726c223a2268747470733a2f2f776562686f6f6b732e6578616d706c652e636f6d2f706172746e65722f76312f66697363616c2d6163636f756e74732f37623063326636652d356431612d346333622d396538662d3061316232633364346535662f646f63756d656e74732f696e762d312f7064663f656e7669726f6e6d656e743d656366227d2c227072696e74696e67537461747573223a6e756c6c2c226c6173744572726f72223a6e756c6c7d7d
1842253527226548530	1842253527020432690	order.paid	\N	\N	{"deliver_at":"2027-01-04T16:15:10.161667554Z","content_type":"text/xml"}	\\x3c7363686564756c65642f3e
1842253528450850098	1842253528310827314	order.paid	\N	\N	\N	\\x7b227265706c61796564223a317d
1842253528933217586	1842253528685005106	order.paid	\N	\N	\N	\\x7b226375742073686f7274223a317d
\.


--
-- Data for Name: meta; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.meta (name, value) FROM stdin;
key_check	\\x5f285827d9197eff4e1e1a5dfa4102a85359d81c54acafd602b49332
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
1842253510120137542	306	node-1 127.0.0.1:8071	0.1.0	recado e0aa10f2c28040dd82265918db12e75b	f	0	0
\.


--
-- Data for Name: notice; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.notice (id, app, wake) FROM stdin;
1842253528516384050	1842253528310827314	\N
1842253528792493362	1842253528685005106	\N
1842253529254805810	1842253529139891506	\N
\.


--
-- Data for Name: operator_key; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.operator_key (id, hash, name, scopes) FROM stdin;
1842253514903759154	\\xfb1173ea7defeb4997629262914915c940e7228882ac0257fecee4ff2c055b03	Reports	["read"]
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.outbox (id, created_at, app, event_type, event_id, channels, ordering_key, deliver_at, payload, problem) FROM stdin;
1	2027-01-04 15:15:12.491046+00	nobody	order.paid	\N	\N	\N	\N	{}	No such application.
2	2027-01-04 15:15:13.619694+00	app_2C5XWTwNv2A00000000000NSmE6	order.paid	\N	\N	\N	\N	{"from the outbox":1}	\N
\.


--
-- Data for Name: payload_expiry; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.payload_expiry (erase_at, message) FROM stdin;
1799507695256607	1842253511942825266
\.


--
-- Data for Name: pending; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.pending (endpoint, message, part, due, size, attempts, resends, manual, had_succeeded, ordering_key, place, blocked, running, failure) FROM stdin;
1842253519335933234	1842253520078098738	114	1799079303299441	92	1	0	f	\N	\N	\N	f	f	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}
1842253521081972018	1842253521266813234	37	1799079307444847	15	1	0	f	\N	\N	\N	f	f	{"cause":"TIMEOUT","reason":"127.0.0.1:43821 did not answer in 3 s; answer first, and do slow work afterwards"}
1842253524693550386	1842253524904214834	51	1799075707953890	17	0	0	f	\N	order-1	0	f	f	\N
1842253524693550386	1842253524994617650	51	1799075708010786	18	0	0	f	\N	order-1	1	t	f	\N
1842253524693550386	1842253525053724978	51	1799075708067952	17	0	0	f	\N	order-1	2	t	f	\N
1842253525677641010	1842253525709749554	139	1799079308754428	563	1	0	f	\N	\N	\N	f	f	{"cause":"HTTP_STATUS","reason":"The receiver answered 500. Its answer and its own log should say why."}
1842253527088147762	1842253527226548530	170	1799079310161667	12	0	0	f	\N	\N	\N	f	f	\N
1842253528784191794	1842253528933217586	87	1799075711851631	15	0	0	f	\N	\N	\N	f	t	\N
\.


--
-- Data for Name: person; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.person (id, email, name, language, verified, is_operator, password_hash) FROM stdin;
1842253516131924274	ops@example.com	ops@example.com	en	f	t	$argon2id$v=19$m=19456,t=2,p=1$BuepEnixqxOJmemfD4z7ew$YY+zjMzTOM4lG+LcMZNiqb6nF1FOlNAB/PayTZm1moM
1842253517410428210	owner@example.com	Owner	en	f	f	$argon2id$v=19$m=19456,t=2,p=1$DkZ6exX/hEZaNmBAGZoIrQ$dIQATV4accn+G/xyMkaaqX4QlM/xa3eZjZRqzYbcM+Q
\.


--
-- Data for Name: portal_token; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.portal_token (id, app, hash, capabilities, feature_flags, session_id, expires_at) FROM stdin;
1842253514994628914	1842253513790671154	\\xe516bcc3fef0c4a8959b313ccc15799fdbd80c40f0d07ed6082cb1bc1494cb62	1	[]	\N	1799680498236909
\.


--
-- Data for Name: resource; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.resource (app, domain, scope, kind, id, part, version, wake_at, offered_at, place, body) FROM stdin;
1842253510936100146	custom		order	1	105	1	\N	\N	\N	{"state":"open","data":{"total":1.1},"dataFingerprint":"3x3twfMcKoS9zDALsgUJ91"}
1842253515240661298	document		document	19b71a85-fc12-4e43-b309-bf537efe66c2	19	0	1799680498000000	1799075698862210	1842253515634903346	{"id":"19b71a85-fc12-4e43-b309-bf537efe66c2","status":"Pending","statusMessage":null,"createdAt":"2027-01-04T15:14:58.86221Z","expiresAt":"2027-01-11T15:14:58Z","content":{"blob":"blob_2C5XWFALYKw00000000000eckpQ","contentType":"text/plain","fileName":null,"size":9},"result":null,"lease":null,"lapses":0}
1842253515240661298	document		document	cdeb009d-f4ed-404e-9836-1d06b71fcb31	19	1	1799680498000000	\N	1842253515506957618	{"id":"cdeb009d-f4ed-404e-9836-1d06b71fcb31","status":"Completed","statusMessage":null,"createdAt":"2027-01-04T15:14:58.737263Z","expiresAt":"2027-01-11T15:14:58Z","content":{"blob":"blob_2C5XWEzw9UA00000000000WX352","contentType":"text/plain","fileName":null,"size":9},"result":{"blob":"blob_2C5XWFI96J800000000004OFMch","contentType":"text/plain","fileName":null,"size":8},"lease":null,"lapses":0}
1842253525157540146	fiscal		account	7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f	139	0	\N	\N	1842253525670701362	{"id":"7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f","externalTenantId":"t-1","rnc":null,"name":null}
1842253525157540146	fiscal	7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/ecf	encf_holders	E310000000001	139	0	\N	\N	\N	{"seen":{"at":null,"facts":[]},"known":[{"id":"inv-1","since":"2027-01-04T15:15:08.698623952Z"}]}
1842253525157540146	fiscal	7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/ecf	document	inv-1	139	1	\N	\N	\N	{"seen":{"at":"2027-01-04T15:15:08.698623952Z","facts":["1WzRTRtIAmQ30hvdZzBUGp"]},"known":{"id":"inv-1","status":"accepted","terms":{"encf":"E310000000001","issueDate":null,"totalCents":null,"buyerRnc":null},"printing":{"pdfUrl":"https://webhooks.example.com/partner/v1/fiscal-accounts/7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f/documents/inv-1/pdf?environment=ecf"},"printingStatus":null,"lastError":null,"pdf":"blob_2C5XWQJtM4g00000000001MiNwY"}}
1842253527020432690	document		document	50b2cc80-1806-4f76-878a-743208522a28	170	0	1799079310707883	\N	1842253527924182322	{"id":"50b2cc80-1806-4f76-878a-743208522a28","status":"Processing","statusMessage":null,"createdAt":"2027-01-04T15:15:10.863459Z","expiresAt":"2027-01-04T16:15:10.707883089Z","content":null,"result":null,"lease":null,"lapses":0}
\.


--
-- Data for Name: rollup; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.rollup (range_name, starts_at, writer, body) FROM stdin;
hour	1799075640000000	1842253515359853874	{"succeeded":2,"failed":1,"backlog":0,"durations":[0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,1],"troubled":{"ep_2C5XWACcIfi00000000000mNIxB":{"app":"app_2C5XWA4QfK600000000002oYndu","failed":1,"cause":"HTTP_STATUS","status":500}}}
day	1799074800000000	1842253515359853874	{"succeeded":2,"failed":1,"backlog":0,"durations":[0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,1],"troubled":{"ep_2C5XWACcIfi00000000000mNIxB":{"app":"app_2C5XWA4QfK600000000002oYndu","failed":1,"cause":"HTTP_STATUS","status":500}}}
hour	1799075700000000	1842253515359853874	{"succeeded":0,"failed":3,"backlog":6,"durations":[0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],"troubled":{"ep_2C5XWJEtVcw00000000004aM2se":{"app":"app_2C5XWIyec7e00000000003eUTOs","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5XWL93i4o00000000004d6uI9":{"app":"app_2C5XWL26dW600000000003lZdd5","failed":1,"cause":"TIMEOUT","status":null},"ep_2C5XWQA4fWE00000000000f5DcS":{"app":"app_2C5XWPasNWc00000000001TJ5DM","failed":1,"cause":"HTTP_STATUS","status":500}}}
day	1799075700000000	1842253515359853874	{"succeeded":0,"failed":3,"backlog":6,"durations":[0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],"troubled":{"ep_2C5XWJEtVcw00000000004aM2se":{"app":"app_2C5XWIyec7e00000000003eUTOs","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5XWL93i4o00000000004d6uI9":{"app":"app_2C5XWL26dW600000000003lZdd5","failed":1,"cause":"TIMEOUT","status":null},"ep_2C5XWQA4fWE00000000000f5DcS":{"app":"app_2C5XWPasNWc00000000001TJ5DM","failed":1,"cause":"HTTP_STATUS","status":500}}}
week	1799071200000000	1842253515359853874	{"succeeded":2,"failed":4,"backlog":6,"durations":[0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,1,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1],"troubled":{"ep_2C5XWACcIfi00000000000mNIxB":{"app":"app_2C5XWA4QfK600000000002oYndu","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5XWJEtVcw00000000004aM2se":{"app":"app_2C5XWIyec7e00000000003eUTOs","failed":1,"cause":"HTTP_STATUS","status":500},"ep_2C5XWL93i4o00000000004d6uI9":{"app":"app_2C5XWL26dW600000000003lZdd5","failed":1,"cause":"TIMEOUT","status":null},"ep_2C5XWQA4fWE00000000000f5DcS":{"app":"app_2C5XWPasNWc00000000001TJ5DM","failed":1,"cause":"HTTP_STATUS","status":500}}}
\.


--
-- Data for Name: session; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.session (id, person, browser, hash, expires_at) FROM stdin;
1842253516462791986	1842253516131924274		\\x9725fa6ba9b3421824f4a99cf6db53082e3bf3bef4599e32e593376888fdc2d9	1800285299670695
1842253517702096178	1842253517410428210		\\x35b34d6bc5ad5c12d9959cd9329ca917ad63ab3d1658f6dcd7ef0c5bf082034d	1800285300880953
1842253518835280178	1842253517410428210		\\x6dc637a92607f1bd449c19c130dc25a06fbbbe1bc349a2383821332a87f28c74	1800285301987578
\.


--
-- Data for Name: slow_endpoint; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.slow_endpoint (part, endpoint, app) FROM stdin;
37	1842253521081972018	1842253520979235122
\.


--
-- Data for Name: tally; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.tally (id, tries, expires_at) FROM stdin;
\\xb846be2c8215e393a3abd158f35dd1755c9c39c1229b6b2464691a66e824812e	1	1799079300866915
\\x3f6172276d0c58d84c370bdaa2d53842e6c64ea2537ace354a7e259be0712084	1	1799079300898794
\.


--
-- Data for Name: task; Type: TABLE DATA; Schema: public; Owner: postgres
--

COPY public.task (id, app, kind, running, error, reached, done, skipped, updated_at, work) FROM stdin;
1842253512534049074	1842253510936100146	"endpoint.replay"	f	\N	1615704883199999999	0	0	1799075695977580	{"Replay":["app_2C5XWA4QfK600000000002oYndu","ep_2C5XWACcIfi00000000000mNIxB",{"of":"Missing","since":"2020-01-01T00:00:00Z","until":null}]}
1842253528566202674	1842253528310827314	"endpoint.replay"	t	\N	1615704883199999999	0	0	1799075711490432	{"Replay":["app_2C5XWT2HFZ400000000002Zcyk9","ep_2C5XWTDOL3q00000000000SLpKN",{"of":"Missing","since":"2020-01-01T00:00:00Z","until":null}]}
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


