version: 1
section: recovery
order: 20
minutes: 4
answer: resync
numbering:
  answers: [five, resync, error]

settings: {retryMs: 1000, window: 5}
setup:
  - {do: reply, room: ticket-17}
panels: [strip, story, alice, audit, log, wire]
buttons:
  four: {do: reply, room: ticket-17, count: 4}

goals:
  - id: break
    controls: [offline]
    buttons: [four]
    checks:
      - [alice.away == true, alice.waiting >= 6]
      - [alice.tooOld >= 1, alice.verdict == told]
    solution:
      - {do: offline, reader: alice}
      - {do: reply, room: ticket-17, count: 4}
      - {do: reply, room: ticket-17, count: 4}
      - {do: online, reader: alice}
    wrong:
      - - {do: offline, reader: alice}
        - {do: reply, room: ticket-17, count: 5}
        - {do: online, reader: alice}

  - id: fix
    controls: [offline]
    buttons: [four]
    settings: [window]
    choices:
      - {id: sooner, settings: {retryMs: 100}}
      - {id: memory, settings: {bufferBytes: 65536}}
      - {id: larger, settings: {window: 100}}
    checks:
      - [alice.away == true, alice.waiting >= 6]
      - [alice.replayed >= 6, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {window: 100}}
      - again
    also:
      - [{do: set, settings: {window: 8}}, again]
    wrong:
      - [{do: set, settings: {window: 7}}, again]

  - id: outrun
    start:
      settings: {window: 100}
    controls: [burst, offline]
    checks:
      - [alice.tooOld >= 1, alice.covered >= 100]
    solution:
      - {do: offline, reader: alice}
      - {do: reply, room: ticket-17, count: 200}
      - {do: online, reader: alice}
    wrong:
      - {do: reply, room: ticket-17, count: 200}

examples:
  - server.mjs eventsAfter
  - server.go eventsAfter
  - client.js onResync
