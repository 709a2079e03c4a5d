version: 1
primer: true
section: stream
order: 10
minutes: 3
answer: one
numbering:
  answers: [three, one, timer, none]

panels: [story, alice, wire, log]
buttons:
  end: {do: drop, reader: alice}

goals:
  - id: watch
    controls: [reply]
    checks:
      - alice.received >= 1
      - alice.received >= 3
    solution:
      - {do: reply, room: ticket-17}
      - {do: reply, room: ticket-17}
      - {do: reply, room: ticket-17}
    also:
      - {do: reply, room: ticket-21, count: 3}
    wrong:
      - {do: reply, room: ticket-42, count: 3}

  - id: end
    reveals: true
    buttons: [end]
    checks:
      - alice.ends >= 1
      - [alice.opens >= 1, alice.connection == open]
    solution:
      - {do: drop, reader: alice}
    wrong:
      - {do: reply, room: ticket-17}

examples:
  - server.mjs startStream
  - server.go startStream write
  - client.js connect
