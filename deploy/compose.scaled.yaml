# Added to compose.yaml: several workers, on PostgreSQL and NATS. Use letters and digits in the password.
#   SITE=words.example.org POSTGRES_PASSWORD=... \
#     docker compose -f deploy/compose.yaml -f deploy/compose.scaled.yaml up -d
services:
  crowdwords:
    environment:
      CROWDWORDS_DATABASE: postgresql://crowdwords:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}@postgres/crowdwords
      CROWDWORDS_NATS: nats://nats:4222
      CROWDWORDS_WORKERS: ${WORKERS:-4}
    depends_on:
      postgres: { condition: service_healthy }
      nats: { condition: service_started }

  postgres:
    image: postgres:17
    command: [postgres, -c, log_error_verbosity=terse] # An error's details can quote a room's code.
    restart: unless-stopped
    environment:
      POSTGRES_USER: crowdwords
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=crowdwords]
      interval: 2s
      retries: 30

  nats:
    image: nats:2
    restart: unless-stopped

volumes:
  postgres:
