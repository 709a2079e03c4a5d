version: 1
section: network
order: 20
minutes: 4
answer: full
numbering:
  answers: [now, full, never]

settings: {retryMs: 1000}
setup:
  - {do: proxy, reader: alice, bufferBytes: 4096}
panels: [strip, story, alice, boris, audit, wire, log]
buttons:
  both:
    - {do: reply, room: ticket-42}
    - {do: reply, room: ticket-17}
  many: {do: reply, room: ticket-17, count: 40}

goals:
  - id: break
    buttons: [both]
    checks:
      - boris.received >= 1
      - [alice.proxyHolds > 0, alice.waiting >= 1]
    solution:
      - {do: reply, room: ticket-42}
      - {do: reply, room: ticket-17}

  - id: fill
    buttons: [both, many]
    checks:
      - [alice.proxied == true, alice.received >= 30]
    solution:
      - {do: reply, room: ticket-17, count: 40}
    wrong:
      - {do: reply, room: ticket-17, count: 10}

  - id: fix
    start: {}
    buttons: [both]
    choices:
      - {id: keepalive, settings: {keepaliveMs: 1000}}
      - {id: header, settings: {noBuffer: true}}
      - {id: smaller, settings: {bufferBytes: 256}}
    checks:
      - [noBuffer == true, alice.proxied == true, published >= 1, alice.received >= 1, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {noBuffer: true}}
      - {do: reply, room: ticket-42}
      - {do: reply, room: ticket-17}

examples:
  - server.mjs startStream
  - server.go startStream write
  - client.js restartWatchdog
  - nginx.conf /events
