version: 1
section: resources
order: 20
minutes: 3
answer: four
numbering:
  answers: [four, one, later, crash]

settings: {cleanup: false, keepaliveMs: 1000}
panels: [story, alice, audit, subscribers, log]
buttons:
  reload: {do: reload, reader: alice}

goals:
  - id: break
    controls: [reply]
    buttons: [reload]
    checks:
      - leakedSubscribers >= 3
      - new published >= 1
    solution:
      - {do: reload, reader: alice}
      - {do: reload, reader: alice}
      - {do: reload, reader: alice}
      - until: alice.ends >= 3
      - {do: reply, room: ticket-17}
    wrong:
      - [{do: reload, reader: alice}, {do: reply, room: ticket-17}]

  - id: fix
    buttons: [reload]
    choices:
      - {id: no-timers, settings: {keepaliveMs: 0}}
      - {id: session, settings: {sessionCheck: continuous}}
      - {id: release, settings: {cleanup: true}}
    checks:
      - alice.ends >= 3
      - [leakedSubscribers == 0, alice.connection == open]
    solution:
      - {do: set, settings: {cleanup: true}}
      - again
    also:
      - - {do: set, settings: {cleanup: true}}
        - {do: reload, reader: alice}
        - {do: reload, reader: alice}
        - {do: reload, reader: alice}

examples:
  - server.mjs subscribe unsubscribe
  - server.go handleEvents unsubscribe
  - client.js disconnect
