apiVersion: 1

datasources:
  - name: Prometheus
    uid: fairwatch-prometheus
    type: prometheus
    access: proxy
    url: http://prometheus:9090
    isDefault: true
  - name: Alertmanager
    uid: fairwatch-alertmanager
    type: alertmanager
    access: proxy
    url: http://alertmanager:9093
    jsonData:
      implementation: prometheus
