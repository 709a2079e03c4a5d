version: 1
section: stream
order: 40
minutes: 4
answer: unknown
numbering:
  answers: [two, unknown, messages]

settings: {retryMs: 1000}
panels: [strip, story, alice, boris, audit, log, wire]
buttons:
  alice: {do: reply, room: ticket-17}
  boris: {do: reply, room: ticket-42}
  seq:
    - {do: inject, reader: alice, text: "id: 1\nevent: cursor\ndata: {}\n\n"}
    - {do: drop, reader: alice}

goals:
  - id: gap
    buttons: [alice, boris]
    checks:
      - alice.received >= 1
      - [alice.idGap >= 1, alice.verdict == in-sync]
    solution:
      - {do: reply, room: ticket-17}
      - {do: reply, room: ticket-42, count: 2}
      - {do: reply, room: ticket-17}
    wrong:
      - {do: reply, room: ticket-17, count: 3}

  - id: swap
    start:
      setup:
        - {do: reply, room: ticket-21, count: 4}
        - {do: reply, room: ticket-17}
    buttons: [seq]
    checks:
      - alice.repeated >= 1
    solution:
      - {do: inject, reader: alice, text: "id: 1\nevent: cursor\ndata: {}\n\n"}
      - {do: drop, reader: alice}
    wrong:
      - {do: drop, reader: alice}

examples:
  - server.mjs publish
  - desk.mjs reply
  - server.go publish
  - desk.go reply
  - client.js onEvent merge
