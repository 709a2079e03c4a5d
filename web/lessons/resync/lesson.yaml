version: 1
section: recovery
order: 30
minutes: 4
answer: wrong
numbering:
  answers: [wrong, browser, replay, gone]

settings: {retryMs: 1000, window: 5}
setup:
  - {do: reply, room: ticket-17, count: 8}
panels: [strip, story, alice, audit, log, wire]
buttons:
  old:
    - {do: inject, reader: alice, text: "id: 1\nevent: cursor\ndata: {}\n\n"}
    - {do: drop, reader: alice}
    - {do: reply, room: ticket-17}
  ahead:
    - {do: inject, reader: alice, text: "id: 999\nevent: cursor\ndata: {}\n\n"}
    - {do: drop, reader: alice}
    - {do: reply, room: ticket-17}
  junk:
    - {do: inject, reader: alice, text: "id: banana\nevent: cursor\ndata: {}\n\n"}
    - {do: drop, reader: alice}
    - {do: reply, room: ticket-17}

goals:
  - id: break
    buttons: [old, ahead, junk]
    checks:
      - alice.tooOld >= 1
      - alice.ahead >= 1
      - [alice.malformed >= 1, alice.verdict == told]
    solution:
      - {do: inject, reader: alice, text: "id: 1\nevent: cursor\ndata: {}\n\n"}
      - {do: drop, reader: alice}
      - {do: reply, room: ticket-17, early: true}
      - {do: inject, reader: alice, text: "id: 999\nevent: cursor\ndata: {}\n\n"}
      - {do: drop, reader: alice}
      - {do: reply, room: ticket-17, early: true}
      - {do: inject, reader: alice, text: "id: banana\nevent: cursor\ndata: {}\n\n"}
      - {do: drop, reader: alice}
      - {do: reply, room: ticket-17, early: true}

  - id: fix
    buttons: [old, ahead, junk]
    choices:
      - {id: window, settings: {window: 1000}}
      - {id: refetch, settings: {onResync: refetch}}
      - {id: fresh-id, settings: {cursorEvents: true}}
    checks:
      - [alice.resyncs >= 1, alice.covered >= 1]
      - [onResync == refetch, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {onResync: refetch}}
      - again
    also:
      - - {do: set, settings: {onResync: refetch}}
        - {do: drop, reader: alice}
        - {do: reply, room: ticket-21, early: true}
    wrong:
      - [again, {do: reload, reader: alice}]

examples:
  - client.js onResync reread
  - server.mjs eventsAfter subscribe
  - server.go eventsAfter subscribe
