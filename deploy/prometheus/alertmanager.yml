route:
  receiver: operators
  group_by: [alertname, event]
  # The defaults, 30 s and 5 minutes, are long for a game in play.
  group_wait: 5s
  group_interval: 30s
  routes:
    # Whom to watch is for the arbiters alone, not for whoever runs the servers.
    - matchers: ['severity=~"amber|orange|red|info"']
      receiver: arbiters

# Until these are given a way to send, alerts show only in Grafana.
receivers:
  - name: operators
  - name: arbiters
