# Settings go in a file .env beside this one: see docs/hosting.md.
name: spades

services:
  spades:
    build: ..
    init: true
    restart: unless-stopped
    env_file: .env
    environment:
      SPADES_DB: postgresql://spades@db/spades
      PGPASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
      # A proxy on this machine reaches the container from its network's gateway.
      SPADES_TRUSTED_PROXIES: 172.29.77.1
      SPADES_METRICS_FROM: 172.29.77.1
    ports:
      - 127.0.0.1:7777:7777
    volumes:
      - cache:/data
    depends_on:
      db:
        condition: service_healthy

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: spades
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=spades]
      interval: 5s
      start_period: 60s

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.77.0/24
          gateway: 172.29.77.1

volumes:
  cache:
  games:
