version: 1
section: recovery
order: 40
minutes: 4
answer: depends
numbering:
  answers: [resync, all, depends, refused]

settings: {retryMs: 1000, onResync: refetch}
setup:
  - {do: reply, room: ticket-17}
  - {do: reply, room: ticket-42}
  - {do: reply, room: ticket-17}
panels: [strip, story, alice, boris, audit, log, wire]

goals:
  - id: break
    controls: [reply, restart, offline]
    checks:
      - restarts >= 1
      - [alice.away == true, alice.cursorOvertaken == true]
      - [alice.connection == open, alice.outcome == replay, alice.verdict == stale]
    solution:
      - {do: offline, reader: alice}
      - {do: restart}
      - {do: reply, room: ticket-17, count: 3}
      - {do: online, reader: alice}
    also:
      - - {do: restart}
        - {do: reply, room: ticket-17, count: 3, early: true}
        - {do: reply, room: ticket-21, count: 2, early: true}
    wrong:
      # The fourth reply is replayed, and its reread puts the ticket right.
      - - {do: offline, reader: alice}
        - {do: restart}
        - {do: reply, room: ticket-17, count: 4}
        - {do: online, reader: alice}
      - - {do: offline, reader: alice}
        - {do: restart}
        - {do: reply, room: ticket-17, count: 2}
        - {do: online, reader: alice}

  - id: fix
    controls: [reply, restart, offline]
    settings: [ids]
    choices:
      - {id: window, settings: {window: 1000}}
      - {id: epoch, settings: {ids: epoch}}
      - {id: sooner, settings: {retryMs: 100}}
      - {id: durable, settings: {ids: durable}, works: true}
    checks:
      - restarts >= 1
      - [alice.away == true, alice.cursorOvertaken == true, alice.waiting >= 1]
      - [ids != counter, alice.connection == open, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {ids: epoch}}
      - again
    also:
      - [{do: set, settings: {ids: durable}}, again]
      - - {do: set, settings: {ids: epoch}}
        - {do: reply, room: ticket-17}
        - {do: offline, reader: alice}
        - {do: restart}
        - {do: reply, room: ticket-17}
        - {do: online, reader: alice}

examples:
  - server.mjs epoch frame eventsAfter
  - server.go newEpoch frame eventsAfter
  - client.js onResync
