-- A database with version 2 of the schema, from pg_dump --inserts --no-owner. Never edit it.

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

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  RAISE EXCEPTION 'rows of % never change', TG_TABLE_NAME;
END
$$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.best_times (
    player_id bigint NOT NULL,
    size smallint NOT NULL,
    variant text NOT NULL COLLATE pg_catalog."C",
    level text NOT NULL COLLATE pg_catalog."C",
    bot boolean NOT NULL,
    listed boolean NOT NULL,
    time_ms bigint NOT NULL,
    race_number bigint NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.01');

CREATE TABLE public.careers (
    player_id bigint NOT NULL,
    bot boolean NOT NULL,
    listed boolean NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    races integer NOT NULL,
    wins integer NOT NULL,
    last_race_at timestamp with time zone NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.01');

CREATE TABLE public.ninefold_migrations (
    version integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.passwords (
    player_id bigint NOT NULL,
    hash text NOT NULL
);

CREATE TABLE public.players (
    id bigint NOT NULL,
    name text,
    name_key text COLLATE pg_catalog."C",
    guest boolean NOT NULL,
    bot boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT players_check CHECK (((name IS NULL) = (name_key IS NULL)))
);

ALTER TABLE public.players ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE VIEW public.profiles AS
 SELECT p.id,
    p.name,
    p.name_key,
    p.guest,
    p.bot,
    c.rating,
    c.deviation,
    c.races,
    c.wins,
    c.last_race_at
   FROM (public.players p
     LEFT JOIN public.careers c ON ((c.player_id = p.id)));

CREATE TABLE public.races (
    number bigint NOT NULL,
    id bytea NOT NULL,
    size smallint NOT NULL,
    variant text NOT NULL,
    level text NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    rated boolean NOT NULL,
    sets_records boolean NOT NULL,
    record bytea NOT NULL,
    CONSTRAINT races_id_check CHECK ((length(id) = 16))
);

ALTER TABLE public.races ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.races_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.saves (
    player_id bigint NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    stamp numeric(20,0) NOT NULL,
    content bytea NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    CONSTRAINT saves_check CHECK (((stamp = (0)::numeric) = (content = '\x'::bytea)))
);
ALTER TABLE ONLY public.saves ALTER COLUMN content SET STORAGE EXTERNAL;

CREATE TABLE public.secrets (
    name text NOT NULL,
    value bytea NOT NULL
);

CREATE TABLE public.standings (
    race_number bigint NOT NULL,
    "position" smallint NOT NULL,
    player_id bigint,
    room_bot_name text,
    place smallint NOT NULL,
    status text NOT NULL,
    time_ms bigint,
    mistakes integer NOT NULL,
    right_digits smallint NOT NULL,
    to_fill smallint NOT NULL,
    rating_before double precision,
    deviation_before double precision,
    rating_after double precision,
    deviation_after double precision,
    personal_best boolean NOT NULL,
    CONSTRAINT standings_check CHECK (((player_id IS NULL) <> (room_bot_name IS NULL)))
);

CREATE TABLE public.tokens (
    hash bytea NOT NULL,
    player_id bigint NOT NULL,
    last_used_at timestamp with time zone NOT NULL,
    CONSTRAINT tokens_hash_check CHECK ((length(hash) = 32))
);

INSERT INTO public.best_times VALUES (1, 9, 'classic', 'medium', false, true, 61234, 1);
INSERT INTO public.best_times VALUES (3, 6, 'killer', 'hard', true, true, 9000, 2);

INSERT INTO public.careers VALUES (1, false, true, 1662.2120026057648, 290.2305060910912, 1, 1, '2030-03-17 17:46:40.12+00');
INSERT INTO public.careers VALUES (2, false, true, 1337.7879973942352, 290.2305060910912, 1, 0, '2030-03-17 17:46:40.12+00');

INSERT INTO public.ninefold_migrations VALUES (1, '2026-12-25 05:03:45.573333+00');
INSERT INTO public.ninefold_migrations VALUES (2, '2026-12-25 09:30:49.360049+00');

INSERT INTO public.passwords VALUES (1, 'password-hash');
INSERT INTO public.passwords VALUES (3, 'bot-hash');

INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (1, 'Zoë', 'zoe', false, false, '2030-03-17 17:46:40.12+00');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (2, '小林', '小林', true, false, '2030-03-17 17:46:40.12+00');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (3, 'robo1', 'robo1', false, true, '2030-03-17 17:46:40.12+00');
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (4, NULL, NULL, true, false, '2030-03-17 17:46:40.12+00');

INSERT INTO public.races OVERRIDING SYSTEM VALUE VALUES (1, '\x01000000000000000000000000000000', 9, 'classic', 'medium', '2030-03-17 17:46:40.12+00', true, true, '\x0801');
INSERT INTO public.races OVERRIDING SYSTEM VALUE VALUES (2, '\x02000000000000000000000000000000', 6, 'killer', 'hard', '2030-03-17 18:46:40.12+00', false, true, '\x0801');

INSERT INTO public.saves VALUES (1, 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', 3, 18446744073709551615, '\x00ff', '2030-03-17 17:46:40.12+00');
INSERT INTO public.saves VALUES (1, 'bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb', 2, 0, '\x', '2030-03-17 17:46:40.12+00');

INSERT INTO public.secrets VALUES ('sample', '\x00ff');

INSERT INTO public.standings VALUES (1, 0, 1, NULL, 1, 'finished', 61234, 2, 50, 50, 1500, 350, 1662.2120026057648, 290.2305060910912, true);
INSERT INTO public.standings VALUES (1, 1, 2, NULL, 2, 'gave_up', NULL, 0, 7, 50, 1500, 350, 1337.7879973942352, 290.2305060910912, false);
INSERT INTO public.standings VALUES (2, 0, 3, NULL, 1, 'finished', 9000, 0, 36, 36, NULL, NULL, NULL, NULL, true);
INSERT INTO public.standings VALUES (2, 1, NULL, '<b>x</b>''; --', 2, 'racing', NULL, 1, 20, 36, NULL, NULL, NULL, NULL, false);
INSERT INTO public.standings VALUES (2, 2, 1, NULL, 3, 'disconnected', NULL, 0, 3, 36, NULL, NULL, NULL, NULL, false);
INSERT INTO public.standings VALUES (2, 3, 4, NULL, 3, 'gave_up', NULL, 0, 0, 36, NULL, NULL, NULL, NULL, false);

INSERT INTO public.tokens VALUES ('\x0100000000000000000000000000000000000000000000000000000000000000', 1, '2030-03-17 17:46:40.12+00');
INSERT INTO public.tokens VALUES ('\x0200000000000000000000000000000000000000000000000000000000000000', 2, '2030-03-17 17:46:40.12+00');
INSERT INTO public.tokens VALUES ('\x0300000000000000000000000000000000000000000000000000000000000000', 3, '2030-03-17 17:46:40.12+00');

SELECT pg_catalog.setval('public.players_id_seq', 4, true);

SELECT pg_catalog.setval('public.races_number_seq', 2, true);

ALTER TABLE ONLY public.best_times
    ADD CONSTRAINT best_times_pkey PRIMARY KEY (player_id, size, variant, level);

ALTER TABLE ONLY public.careers
    ADD CONSTRAINT careers_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.ninefold_migrations
    ADD CONSTRAINT ninefold_migrations_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.passwords
    ADD CONSTRAINT passwords_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_name_key_key UNIQUE (name_key);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.races
    ADD CONSTRAINT races_id_key UNIQUE (id);

ALTER TABLE ONLY public.races
    ADD CONSTRAINT races_pkey PRIMARY KEY (number);

ALTER TABLE ONLY public.saves
    ADD CONSTRAINT saves_pkey PRIMARY KEY (player_id, game_id);

ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (race_number, "position");

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);

CREATE INDEX best_times_board ON public.best_times USING btree (size, variant, level, time_ms, player_id) INCLUDE (bot) WHERE listed;

CREATE INDEX careers_board ON public.careers USING btree (rating DESC, player_id) INCLUDE (bot) WHERE listed;

CREATE UNIQUE INDEX standings_of_player ON public.standings USING btree (player_id, race_number);

CREATE INDEX tokens_of_player ON public.tokens USING btree (player_id);

CREATE TRIGGER races_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.races FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

CREATE TRIGGER standings_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.standings FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

ALTER TABLE ONLY public.best_times
    ADD CONSTRAINT best_times_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);

ALTER TABLE ONLY public.best_times
    ADD CONSTRAINT best_times_race_number_fkey FOREIGN KEY (race_number) REFERENCES public.races(number);

ALTER TABLE ONLY public.careers
    ADD CONSTRAINT careers_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);

ALTER TABLE ONLY public.passwords
    ADD CONSTRAINT passwords_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);

ALTER TABLE ONLY public.saves
    ADD CONSTRAINT saves_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);

ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);

ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_race_number_fkey FOREIGN KEY (race_number) REFERENCES public.races(number);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
