version: 1
section: recovery
order: 95
minutes: 4
answer: five

settings: {onNotify: count}
setup:
  - {do: reply, room: ticket-17, count: 3}
panels: [story, alice, audit, log, wire, sequence]
buttons:
  reopen: {do: reopen, reader: alice, behind: 2}
  reply: {do: reply, room: ticket-17}

goals:
  - id: break
    buttons: [reopen]
    checks:
      - alice.opens >= 1
      - [alice.repeated >= 1, alice.excess >= 1, alice.verdict == stale]
    solution:
      - {do: reopen, reader: alice, behind: 2}

  - id: stays
    buttons: [reply]
    checks:
      - [alice.received >= 1, alice.excess >= 1]
    solution:
      - {do: reply, room: ticket-17}

  - id: fix
    start:
      setup:
        - {do: reply, room: ticket-17, count: 3}
        - {do: reopen, reader: alice, behind: 2}
    buttons: [reply, reopen]
    choices:
      - {id: epoch, settings: {ids: epoch}}
      - {id: seen, settings: {onNotify: count-once}}
      - {id: cursor, settings: {cursorEvents: true}}
      - {id: reread, settings: {onNotify: reread}, works: true}
    checks:
      - alice.repeated >= 1
      - [alice.connection == open, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {onNotify: count-once}}
      - again

examples:
  - counter.js isNew countReplies
  - server.mjs eventsAfter
  - server.go eventsAfter
