version: 1
section: network
order: 10
minutes: 3
answer: cut
numbering:
  answers: [stays, ping, cut]

settings: {retryMs: 1000, keepaliveMs: 0}
panels: [story, alice, audit, wire, log]
buttons:
  proxy: {do: proxy, reader: alice, idleTimeoutMs: 3000}

goals:
  - id: break
    buttons: [proxy]
    panels: [story, alice, audit, log, wire]
    checks:
      - alice.proxied == true
      - alice.idleCuts >= 1
    solution:
      - {do: proxy, reader: alice, idleTimeoutMs: 3000}
    wrong:
      - {do: drop, reader: alice}

  - id: fix
    start: {}
    buttons: [proxy]
    settings: [keepaliveMs]
    checks:
      - alice.proxied == true
      - [new elapsedMs >= 4000, new alice.keepalives >= 2, alice.idleCuts == 0]
    solution:
      - {do: set, settings: {keepaliveMs: 1000}}
      - {do: proxy, reader: alice, idleTimeoutMs: 3000}
    also:
      - - {do: proxy, reader: alice, idleTimeoutMs: 3000}
        - until: alice.idleCuts >= 1
        - {do: set, settings: {keepaliveMs: 2500}, early: true}
    wrong:
      - - {do: set, settings: {keepaliveMs: 5000}}
        - {do: proxy, reader: alice, idleTimeoutMs: 3000}

examples:
  - server.mjs beat
  - server.go beat
  - client.js restartWatchdog
  - nginx.conf /events
