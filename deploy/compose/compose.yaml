# One event with its workers and its monitoring. docs/operations.md says how to start it.
# Every port is published on this machine's loopback address only.
name: fairwatch

x-fairwatch: &fairwatch
  build:
    context: ../..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  depends_on:
    nats:
      condition: service_healthy

services:
  monitor:
    <<: *fairwatch
    command: [watch, --config, /etc/fairwatch/monitor.toml]
    ports: ["127.0.0.1:8420:8420"]
    volumes:
      - ./monitor.toml:/etc/fairwatch/monitor.toml:ro
      - ./games:/games:ro
      - event:/data
    secrets: [arbiter_token, metrics_token, nats_token]

  worker:
    <<: *fairwatch
    command: [worker, --config, /etc/fairwatch/worker.toml]
    # Niceness counts only within a container; this is what makes the engines yield.
    cpu_shares: 128
    volumes:
      - ./worker.toml:/etc/fairwatch/worker.toml:ro
    secrets: [nats_token]

  nats:
    image: nats:2.10-alpine
    command: [--config, /etc/nats/fairwatch.conf]
    restart: unless-stopped
    environment:
      # The inner quotes keep NATS from reading a token as a number.
      NATS_TOKEN: '"${NATS_TOKEN:?run ./make-secrets first}"'
    volumes:
      - ./nats.conf:/etc/nats/fairwatch.conf:ro
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8222/healthz"]
      interval: 5s

  # Prometheus and Alertmanager have no login and hold players' figures, so only Grafana sees them.
  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    volumes:
      - ../prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    secrets: [metrics_token]

  alertmanager:
    image: prom/alertmanager:v0.28.1
    restart: unless-stopped
    volumes:
      - ../prometheus/alertmanager.yml:/etc/alertmanager/alertmanager.yml:ro
      - alertmanager:/alertmanager

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /run/secrets/grafana_password
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    volumes:
      - ../grafana/provisioning:/etc/grafana/provisioning:ro
      - ../grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    secrets: [grafana_password]

volumes:
  event:
  prometheus:
  alertmanager:
  grafana:

secrets:
  arbiter_token:
    environment: ARBITER_TOKEN
  metrics_token:
    environment: METRICS_TOKEN
  nats_token:
    environment: NATS_TOKEN
  grafana_password:
    environment: GRAFANA_PASSWORD
