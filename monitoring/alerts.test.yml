# promtool test rules monitoring/alerts.test.yml
rule_files: [alerts.yml]
tests:
  - name: a slow receiver alerts no one, and a standstill does
    interval: 1m
    input_series:
      - { series: 'recado_database_up{instance="a"}', values: 1x30 }
      - { series: 'recado_delivering{instance="a"}', values: 1x15 0x14 }
      - { series: 'recado_oldest_due_delivery_age_seconds{waiting_for="receiver"}', values: 9000x30 }
      - { series: 'recado_oldest_due_delivery_age_seconds{waiting_for="server"}', values: 0x15 60+60x14 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 15m, exp_samples: [] }
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="RecadoDeliveriesStopped"}', value: 1 }
          - { labels: '{alertname="RecadoFallingBehind"}', value: 1 }
