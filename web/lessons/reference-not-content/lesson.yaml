version: 1
section: stream
order: 30
minutes: 4
answer: ids
numbering:
  answers: [ids, short, error]

settings: {retryMs: 1000}
panels: [story, alice, audit, wire, log]
buttons:
  secret: {do: reply, room: ticket-17, text: "PIN 4821"}
  lose:
    - {do: drop, reader: alice}
    - {do: reply, room: ticket-17}

goals:
  - id: look
    buttons: [secret]
    checks:
      - alice.received >= 1
      - [alice.rereads >= 1, alice.verdict == in-sync]
    solution:
      - {do: reply, room: ticket-17, text: "PIN 4821"}

  - id: lose
    start: {}
    buttons: [lose]
    panels: [strip, story, alice, audit, log, wire]
    checks:
      - [alice.missed >= 1, alice.verdict == stale]
    solution:
      - {do: drop, reader: alice}
      - {do: reply, room: ticket-17, early: true}
    wrong:
      - {do: drop, reader: alice}

  - id: heal
    reveals: true
    controls: [reply]
    panels: [strip, story, alice, audit, log, wire]
    checks:
      - [alice.received >= 1, alice.verdict == in-sync]
    solution:
      - {do: reply, room: ticket-17}
    wrong:
      - {do: reply, room: ticket-21}
      - {do: reload, reader: alice}

examples:
  - client.js onNotification
  - server.mjs onReply
  - server.go onReply
