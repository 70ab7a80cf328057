# nginx, two workers, PostgreSQL and Redis. See "Compose" in docs/deployment.md.
name: policy-rounds

services:
  proxy:
    image: nginx:1.28
    restart: unless-stopped
    depends_on: [rounds]
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx/site.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/policy-rounds/tls:ro
    configs:
      - { source: workers, target: /etc/nginx/conf.d/workers.conf }

  rounds:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    deploy: { replicas: 2 }
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    environment:
      ROUNDS_PUBLIC_URL: ${ROUNDS_PUBLIC_URL:?Set it in deploy/.env}
      ROUNDS_TIME_ZONE: ${ROUNDS_TIME_ZONE:-}
      ROUNDS_EMAIL_URL: ${ROUNDS_EMAIL_URL:-}
      ROUNDS_EMAIL_FROM: ${ROUNDS_EMAIL_FROM:-}
      # Only the proxy can reach the workers, from an address that Docker chooses.
      ROUNDS_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      DATABASE_URL: postgres://rounds:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/rounds
      REDIS_URL: redis://redis:6379/0
    volumes: ["data:/data"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      start_period: 60s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: rounds
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, rounds]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]  # It only relays: nothing in it needs keeping.

configs:
  workers:
    content: |
      upstream policy_rounds {
          zone policy_rounds 64k;
          resolver 127.0.0.11 valid=5s;
          # Not `consistent`, which treats all the addresses of one name as one server.
          hash $$rounds_session;
          server rounds:8000 resolve fail_timeout=1s;
      }

volumes:
  data:
  postgres:
