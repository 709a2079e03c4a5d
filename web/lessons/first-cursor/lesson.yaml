version: 1
section: recovery
order: 50
minutes: 3
answer: nothing
numbering:
  answers: [replay, nothing, resync, refused]

settings: {retryMs: 1000, onResync: refetch}
panels: [strip, story, alice, audit, wire, log] # the log would answer the prediction
buttons:
  reload: {do: reload, reader: alice}

goals:
  - id: break
    controls: [reply, offline]
    buttons: [reload]
    checks:
      - [alice.notified == false, alice.away == true, alice.waiting >= 1]
      - [alice.outcome == head, alice.verdict == stale]
    solution:
      - {do: offline, reader: alice}
      - {do: reply, room: ticket-17}
      - {do: online, reader: alice}
    also:
      - - {do: reply, room: ticket-17}
        - {do: reload, reader: alice}
        - {do: drop, reader: alice}
        - {do: reply, room: ticket-17, early: true}
    wrong:
      - - {do: reply, room: ticket-17}
        - {do: offline, reader: alice}
        - {do: reply, room: ticket-17}
        - {do: online, reader: alice}

  - id: fix
    controls: [reply, offline]
    buttons: [reload]
    choices:
      - {id: cursor, settings: {cursorEvents: true}}
      - {id: window, settings: {window: 1000}}
      - {id: epoch, settings: {ids: epoch}}
    checks:
      - [alice.notified == false, alice.away == true, alice.waiting >= 1]
      - [cursorEvents == true, new alice.replayed >= 1, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {cursorEvents: true}}
      - again
    also:
      - - {do: set, settings: {cursorEvents: true}}
        - {do: reload, reader: alice}
        - {do: offline, reader: alice}
        - {do: reply, room: ticket-21}
        - {do: online, reader: alice}

examples:
  - server.mjs subscribe
  - server.go subscribe
  - client.js onEvent
