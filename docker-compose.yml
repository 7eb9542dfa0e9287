# PostgreSQL and Redis have no network. They are reached through sockets in volumes that only
# these services mount, so there is no password to choose, or to leave at its default.

x-warledger: &warledger
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    DATABASE_URL: postgres://warledger@/warledger?host=/run/postgresql
    REDIS_URL: redis+socket:///run/redis/redis.sock
    PORT: ${PORT:-8000}
    WARLEDGER_URL: ${WARLEDGER_URL:-}
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}
    WEBHOOK_NETWORKS: ${WEBHOOK_NETWORKS:-}
  volumes:
    - home:/data
    - postgres-socket:/run/postgresql
    - redis-socket:/run/redis
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-checked: &checked
  interval: 30s
  timeout: 20s
  start_period: 1m

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    network_mode: none
    environment:
      POSTGRES_USER: warledger
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - database:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    healthcheck:
      # Over TCP, since the server that sets up a new database answers on the socket, then stops.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, warledger]
      interval: 5s
      start_period: 1m

  redis:
    image: redis:7
    restart: unless-stopped
    network_mode: none
    # Nothing is saved: the database says what is to be done, and the sweep queues it again.
    command: redis-server --port 0 --unixsocket /data/redis.sock --unixsocketperm 666 --save ""
    volumes:
      - redis-socket:/data
    healthcheck:
      test: [CMD, redis-cli, -s, /data/redis.sock, ping]
      interval: 5s

  migrate:
    <<: *warledger
    command: warledger migrate --no-input
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  web:
    <<: *warledger
    # gunicorn listens on PORT, at every address of its container.
    command: gunicorn warledger.wsgi --workers 2 --threads 4 --no-control-socket
    ports:
      - "127.0.0.1:${PORT:-8000}:${PORT:-8000}"
    healthcheck:
      <<: *checked
      test: >-
        python -c "import sys, http.client as h; c = h.HTTPConnection('127.0.0.1', $$PORT);
        c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"

  worker:
    <<: *warledger
    command: celery --app warledger worker --concurrency 2
    healthcheck:
      <<: *checked
      test: celery --app warledger inspect ping --timeout 10 --destination "celery@$$(hostname)"

  beat:
    <<: *warledger
    command: celery --app warledger beat
    healthcheck:
      <<: *checked
      test: find "$$WARLEDGER_HOME" -name 'beat-schedule*' -mmin -1 | grep -q .

volumes:
  database:
  home:
  postgres-socket:
  redis-socket:
