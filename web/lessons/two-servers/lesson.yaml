version: 1
section: recovery
order: 90
minutes: 4
answer: half
numbering:
  answers: [all, late, half, none]

settings: {retryMs: 1000, nodes: 2, ids: epoch, cursorEvents: true, onResync: refetch}
panels: [strip, story, alice, audit, log, subscribers]

goals:
  - id: break
    controls: [reply]
    checks:
      - [alice.missed >= 1, alice.verdict == stale]
    solution:
      - {do: reply, room: ticket-17}
      - {do: reply, room: ticket-17}
    wrong:
      - {do: reply, room: ticket-17}

  - id: fix
    controls: [reply]
    choices:
      - {id: counter, settings: {ids: counter}}
      - {id: shared, settings: {ids: durable}}
      - {id: cursor, settings: {keepaliveMs: 1000}}
    checks:
      - published >= 2
      - [nodes == 2, ids == durable, alice.received >= 2, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {ids: durable}}
      - again
    also:
      - - {do: set, settings: {ids: durable}}
        - {do: reply, room: ticket-21, count: 2}
    wrong:
      - [{do: set, settings: {nodes: 1}}, again]

  - id: move
    controls: [reply, offline]
    checks:
      - [alice.away == true, alice.waiting >= 1]
      - [alice.replayed >= 1, alice.verdict == in-sync]
    solution:
      - {do: offline, reader: alice}
      - {do: reply, room: ticket-17}
      - {do: online, reader: alice}

examples:
  - server.mjs publish
  - server.go publish
  - client.js connect
