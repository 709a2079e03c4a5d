version: 1
section: recovery
order: 60
minutes: 4
answer: resync
numbering:
  answers: [resync, nothing, boris]

settings: {retryMs: 1000, window: 10, keepaliveMs: 3000, onResync: refetch}
setup:
  - {do: reply, room: ticket-17}
panels: [strip, story, alice, boris, audit, log, wire]
buttons:
  flood: {do: reply, room: ticket-42, count: 12}
  drop: {do: drop, reader: alice}

goals:
  - id: break
    buttons: [flood, drop]
    checks:
      - alice.cursorLag > 10
      - [alice.tooOld >= 1, alice.resyncs >= 1]
    solution:
      - {do: reply, room: ticket-42, count: 12}
      - {do: drop, reader: alice}
    wrong:
      - - {do: drop, reader: alice}
        - {do: reply, room: ticket-42, count: 12}

  - id: fix
    start: {}
    buttons: [flood, drop]
    choices:
      - {id: window, settings: {window: 1000}}
      - {id: comments, settings: {keepaliveMs: 1000}}
      - {id: cursor, settings: {cursorEvents: true}}
    checks:
      - boris.received > 10
      - alice.cursorLag == 0
      - [new alice.opens >= 1, alice.outcome == replay]
    solution:
      - {do: set, settings: {cursorEvents: true}}
      - {do: reply, room: ticket-42, count: 12}
      # A wrong choice waits for one keepalive too, but not for a cursor that will never move.
      - until: alice.keepalives >= 1
      - until: alice.cursorLag == 0 or cursorEvents == false
      - {do: drop, reader: alice}

examples:
  - server.mjs beat
  - server.go beat
  - client.js onEvent
