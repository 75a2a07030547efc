apiVersion: 1

providers:
  - name: fairwatch
    type: file
    options:
      path: /etc/grafana/dashboards
