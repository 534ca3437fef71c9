# A whole site on one machine. See docs/deploying.md.
name: chophien

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-server: &server
  <<: *service
  build: ..
  init: true
  env_file: .env
  environment:
    APP_SECRET: ${APP_SECRET:?set it in .env}
    DATABASE_URL: postgres://chophien:${POSTGRES_PASSWORD:?set it in .env}@postgres/chophien
    S3_URL: http://s3:8333/photos
    S3_ACCESS_KEY_ID: chophien
    TRUSTED_PROXIES: 1
    SHUTDOWN_DELAY_SECONDS: 5
    METRICS_PORT: 9464
    METRICS_HOST: 0.0.0.0
  stop_grace_period: 25s
  depends_on:
    postgres:
      condition: service_healthy
    s3:
      condition: service_healthy

services:
  server-1: *server
  server-2: *server

  proxy:
    <<: *service
    image: caddy:2.11
    environment:
      SITE_URL: ${SITE_URL:?set it in .env}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  postgres:
    <<: *service
    image: postgres:17
    shm_size: 256mb
    environment:
      POSTGRES_USER: chophien
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      POSTGRES_INITDB_ARGS: --encoding UTF8 --no-locale
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed while the image sets up a new database.
      test: pg_isready --host 127.0.0.1 --username chophien
      interval: 5s
      start_period: 1m

  s3:
    <<: *service
    image: chrislusf/seaweedfs:4.18
    # Only its S3 port asks for keys, so the others stay inside the container.
    command: >-
      server -dir=/data -ip=127.0.0.1 -ip.bind=127.0.0.1 -volume.max=0 -master.volumeSizeLimitMB=1024
      -s3 -s3.ip.bind=0.0.0.0 -s3.port.iceberg=0
    environment:
      AWS_ACCESS_KEY_ID: chophien
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:?set it in .env}
    volumes:
      - photos:/data
    healthcheck:
      # Makes the bucket if it is missing.
      test: >-
        wget -q -O /dev/null http://127.0.0.1:8333/healthz &&
        { wget -q -O /dev/null http://127.0.0.1:8888/buckets/photos/ ||
        { echo 's3.bucket.create -name photos' | weed shell -master=127.0.0.1:9333; false; }; }
      interval: 10s
      start_period: 2m

volumes:
  certificates:
  database:
  photos:
