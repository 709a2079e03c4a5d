version: 1
section: recovery
order: 80
minutes: 4
answer: everyone
numbering:
  answers: [alice, everyone, nobody, refused]

settings: {retryMs: 1000, ids: epoch, cursorEvents: true, onResync: refetch}
setup:
  - {do: reply, room: ticket-17}
  - {do: reply, room: ticket-42}
panels: [strip, story, alice, boris, audit, log, wire]
buttons:
  restart: {do: restart}

goals:
  - id: break
    controls: [reply, offline]
    buttons: [restart]
    checks:
      - [alice.away == true, alice.waiting >= 1]
      - [new restarts >= 1, alice.waiting >= 1]
      - [alice.covered >= 1, boris.resyncs >= 1]
    solution:
      - {do: offline, reader: alice}
      - {do: reply, room: ticket-17, count: 2}
      - {do: restart}
      - {do: online, reader: alice}
    wrong:
      - {do: restart}

  - id: fix
    controls: [reply, offline]
    buttons: [restart]
    choices:
      - {id: window, settings: {window: 1000}}
      - {id: counter, settings: {ids: counter}}
      - {id: durable, settings: {ids: durable}}
    checks:
      - [alice.away == true, alice.waiting >= 1]
      - [new restarts >= 1, alice.waiting >= 1]
      - [ids == durable, new alice.replayed >= 1, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {ids: durable}}
      - again

examples:
  - server.mjs publish eventsAfter
  - server.go publish eventsAfter
  - client.js onResync
