# Prometheus alert rules. They expect the scrape job to be called `recado`.
groups:
  - name: recado
    rules:
      - alert: RecadoDown
        expr: up{job="recado"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} does not answer Prometheus."

      - alert: RecadoDatabaseDown
        expr: recado_database_up == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} can't reach its database, and refuses publishes."

      - alert: RecadoDeliveriesStopped
        expr: recado_delivering == 0 and recado_database_up == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} has stopped delivering. Read its log, and check the disk."

      - alert: RecadoPartitionsUnowned
        expr: sum by (job) (recado_partitions_owned) < 256
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: "Some applications have no node that delivers for them."

      - alert: RecadoRefusesRequests
        expr: sum by (job) (rate(recado_requests_refused_total{status=~"5.."}[2m])) > 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "Requests are answered with 5xx."

      - alert: RecadoFallingBehind
        expr: recado_oldest_due_delivery_age_seconds{waiting_for="server"} > 300
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "A delivery to a quick receiver has been due for over five minutes."

      - alert: RecadoMostAttemptsFail
        expr: |
          sum by (job) (rate(recado_attempts_total{result=~"dns_failed|connection_failed|tls_failed|timeout"}[10m]))
            > 0.5 * sum by (job) (rate(recado_attempts_total[10m]))
          and sum by (job) (rate(recado_attempts_total[10m])) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Most attempts reach no receiver. Check DNS, the firewall and the proxy."

      - alert: RecadoAttemptsPutOff
        expr: rate(recado_errors_total{kind="unavailable"}[2m]) > 0 and ignoring (kind) recado_database_up == 1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} puts work off. Its log names the cause, such as an egress proxy that is down."

      - alert: RecadoOutboxRowsSetAside
        expr: increase(recado_outbox_rows_set_aside_total[1h]) > 0
        labels: { severity: warning }
        annotations:
          summary: "Events in the outbox were not published. Each row's `problem` says why."

      - alert: RecadoInternalErrors
        expr: increase(recado_errors_total{kind="internal"}[10m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} has logged errors of its own."
