version: 1
section: recovery
order: 70
minutes: 5
answer: neither
numbering:
  answers: [list, stream, neither, error]

settings: {retryMs: 1000, cursorEvents: true, onResync: refetch}
panels: [strip, story, alice, audit, log, sequence]
buttons:
  race:
    - {do: reload, reader: alice, pauseMs: 5000}
  slow:
    - {do: delay, reader: alice, ms: 5000}
    - {do: reply, room: ticket-17}

goals:
  - id: gap
    controls: [reply]
    buttons: [race]
    checks:
      - [alice.reloads >= 1, alice.loading == true, alice.waiting >= 1]
      - [alice.missed >= 1, alice.verdict == stale]
    solution:
      - {do: reload, reader: alice, pauseMs: 3000}
      - {do: reply, room: ticket-17, early: true}
    wrong:
      - - {do: reload, reader: alice, pauseMs: 3000}
        - {do: reply, room: ticket-17}

  - id: order
    controls: [reply]
    buttons: [race]
    choices:
      - {id: window, settings: {window: 1000}}
      - {id: after, settings: {snapshot: after}}
      - {id: compare, settings: {merge: by-seq}}
    checks:
      - [alice.reloads >= 1, alice.loading == true, alice.waiting >= 1]
      - [snapshot == after, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {snapshot: after}}
      - again
    wrong:
      - [again, {do: reply, room: ticket-17}]
      - - {do: set, settings: {snapshot: after}}
        - {do: reload, reader: alice, pauseMs: 3000}
        - {do: reply, room: ticket-17}

  - id: overtake
    start: {}
    controls: [reply]
    buttons: [slow]
    checks:
      - [alice.wentBack >= 1, alice.verdict == stale]
    solution:
      - {do: delay, reader: alice, ms: 3000}
      - {do: reply, room: ticket-17}
      - {do: reply, room: ticket-17, early: true}
    wrong:
      - - {do: delay, reader: alice, ms: 3000}
        - {do: reply, room: ticket-17}
        - {do: reply, room: ticket-17}

  - id: merge
    controls: [reply]
    buttons: [slow]
    choices:
      - {id: compare, settings: {merge: by-seq}}
      - {id: cursor, settings: {keepaliveMs: 1000}}
      - {id: epoch, settings: {ids: epoch}}
    checks:
      - [alice.discarded >= 1, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {merge: by-seq}}
      - again

examples:
  - client.js onEvent merge
  - server.mjs subscribe
  - server.go subscribe
