# Two nodes on one PostgreSQL. docs/deploy.md says what goes in the .env beside this file.
name: recado

x-node: &node
  build: ..
  environment:
    # With no TLS, since this network does not leave the machine.
    RECADO_DATABASE_URL: postgres://recado:${POSTGRES_PASSWORD:?}@database/recado?sslmode=disable
    RECADO_ENCRYPTION_KEY: ${RECADO_ENCRYPTION_KEY:?}
    RECADO_ADMIN_TOKEN: ${RECADO_ADMIN_TOKEN:?}
    RECADO_PUBLIC_URL: ${RECADO_PUBLIC_URL:?}
  depends_on:
    database:
      condition: service_healthy
  restart: unless-stopped
  # A stop finishes requests and attempts, and hands the partitions over.
  stop_grace_period: 30s
  ulimits:
    nofile: 65536
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  # A node that keeps its host name takes its partitions back at once after a crash.
  node-1:
    <<: *node
    hostname: node-1
    ports: ["127.0.0.1:8071:8071"]

  node-2:
    <<: *node
    hostname: node-2
    ports: ["127.0.0.1:8072:8071"]

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: recado
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, where the temporary server of the first start does not listen.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=recado]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  database:
