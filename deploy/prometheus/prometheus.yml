global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - rules.yml

alerting:
  alertmanagers:
    - static_configs:
        - targets: ["alertmanager:9093"]

scrape_configs:
  # The rules expect this name.
  - job_name: fairwatch
    authorization:
      credentials_file: /run/secrets/metrics_token
    static_configs:
      - targets: ["monitor:8420"]
