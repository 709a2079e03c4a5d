version: 1
section: network
order: 10
minutes: 3
answer: cut
numbering:
  answers: [stays, ping, cut, dead]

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
    choices:
      - {id: often, settings: {keepaliveMs: 1000}}
      - {id: seldom, settings: {keepaliveMs: 5000}}
      - {id: sooner, settings: {retryMs: 100}}
    checks:
      - alice.proxied == true
      - [new elapsedMs >= 4000, new alice.keepalives >= 2, alice.idleCuts == 0]
    solution:
      - {do: set, settings: {keepaliveMs: 1000}}
      - {do: proxy, reader: alice, idleTimeoutMs: 3000}
      - until: alice.idleCuts >= 1 or elapsedMs >= 4500
    also:
      - - {do: proxy, reader: alice, idleTimeoutMs: 3000}
        - until: alice.idleCuts >= 1
        - {do: set, settings: {keepaliveMs: 2500}, early: true}

examples:
  - server.mjs beat
  - server.go beat
  - client.js restartWatchdog
  - nginx.conf /events
