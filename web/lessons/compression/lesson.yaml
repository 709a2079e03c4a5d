version: 1
section: network
order: 25
minutes: 4
answer: curl

settings: {retryMs: 1000}
setup:
  - {do: compress, reader: alice}
  - {do: curl, reader: alice}
panels: [alice, audit] # Wire would show the answer to the prediction
buttons:
  reply: {do: reply, room: ticket-17}
  compressed:
    - {do: curl, reader: alice, compressed: true}
    - {do: reply, room: ticket-17}

goals:
  - id: break
    panels: [alice, audit, wire, log]
    buttons: [reply]
    checks:
      - published >= 1
      - [alice.curlPrinted >= 1, alice.gzipped == true, alice.waiting >= 1]
    solution:
      - {do: reply, room: ticket-17}

  - id: ask
    panels: [alice, audit, wire, log]
    buttons: [compressed]
    checks:
      - [published >= 1, alice.curlPrinted == 0, alice.waiting >= 1]
    solution:
      - {do: curl, reader: alice, compressed: true}
      - {do: reply, room: ticket-17}

  - id: fix
    panels: [alice, audit, wire, log]
    start:
      setup:
        - {do: compress, reader: alice}
        - {do: curl, reader: alice, compressed: true}
        - {do: reply, room: ticket-17}
    buttons: [reply]
    choices:
      - {id: header, settings: {noBuffer: true}}
      - {id: flush, settings: {gzip: flush}, works: true}
      - {id: keepalive, settings: {keepaliveMs: 1000}}
      - {id: leave, settings: {gzip: no-transform}}
    checks:
      - [published >= 1, alice.received >= 1, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {gzip: no-transform}}
      - again

examples:
  - server.mjs startStream
  - gzip.mjs compress
  - server.go startStream
  - gzip.go compress Write
  - client.js connect
