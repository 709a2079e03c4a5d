version: 1
section: access
order: 10
minutes: 5
answer: activity
numbering:
  answers: [activity, nothing, text]

settings: {retryMs: 1000, accessCheck: never}
panels: [strip, story, alice, boris, audit, wire, log]
buttons:
  alice: {do: reply, room: ticket-17}
  boris: {do: reply, room: ticket-42}

goals:
  - id: live
    buttons: [boris]
    checks:
      - alice.leakedLive >= 1
    solution:
      - {do: reply, room: ticket-42}
    wrong:
      - {do: reply, room: ticket-17}

  - id: replay
    start:
      settings: {accessCheck: live-only}
      setup:
        - {do: reply, room: ticket-17}
    controls: [offline]
    buttons: [boris]
    checks:
      - alice.leakedReplay >= 1
    solution:
      - {do: offline, reader: alice}
      - {do: reply, room: ticket-42}
      - {do: online, reader: alice}
    also:
      - - {do: reply, room: ticket-42}
        - {do: drop, reader: alice}
    wrong:
      - {do: reply, room: ticket-42}

  - id: fix
    controls: [offline]
    buttons: [boris]
    choices:
      - {id: epoch, settings: {ids: epoch}}
      - {id: session, settings: {sessionCheck: continuous}}
      - {id: always, settings: {accessCheck: always}}
    checks:
      - boris.received >= 1
      - [alice.hidden >= 1, alice.connection == open]
    solution:
      - {do: set, settings: {accessCheck: always}}
      - again
    wrong:
      - [{do: set, settings: {accessCheck: never}}, again]

  - id: gap
    start: {}
    buttons: [alice, boris]
    checks:
      - [alice.idGap >= 3, alice.verdict == in-sync]
    solution:
      - {do: reply, room: ticket-42, count: 3}
      - {do: reply, room: ticket-17}
    wrong:
      - {do: reply, room: ticket-17, count: 4}

examples:
  - desk.mjs maySee
  - server.mjs publish allowOrigin
  - desk.go maySee
  - server.go publish allowOrigin
  - client.js connect
