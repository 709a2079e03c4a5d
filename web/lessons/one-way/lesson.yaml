version: 1
section: stream
order: 50
minutes: 4
answer: twice
numbering:
  answers: [twice, once, none]

panels: [story, alice, log, wire, sequence]
buttons:
  send: {do: say, reader: alice, room: ticket-17, text: "?"}
  lose: {do: say, reader: alice, room: ticket-17, text: "??", loseAck: true}

goals:
  - id: send
    buttons: [send]
    checks:
      - [alice.stored >= 1, alice.received >= 1]
    solution:
      - {do: say, reader: alice, room: ticket-17, text: "?"}
    wrong:
      - {do: reply, room: ticket-17}

  - id: break
    reveals: true
    start: {}
    buttons: [lose]
    checks:
      - alice.stored >= 1
      - [alice.resent >= 1, alice.stored >= 2]
    solution:
      - {do: say, reader: alice, room: ticket-17, text: "??", loseAck: true}
    wrong:
      - {do: say, reader: alice, room: ticket-17, text: "?", key: k, loseAck: true}

  - id: fix
    start: {}
    choices:
      - id: event-ids
        settings: {ids: epoch}
        steps: [{do: say, reader: alice, room: ticket-17, text: "???", loseAck: true}, {until: alice.stored >= 2}]
      - id: key
        steps: [{do: say, reader: alice, room: ticket-17, text: "???", key: m-1, loseAck: true}]
      - id: newest
        settings: {merge: by-seq}
        steps: [{do: say, reader: alice, room: ticket-17, text: "???", loseAck: true}, {until: alice.stored >= 2}]
    checks:
      - alice.resent >= 1
      - alice.deduplicated >= 1
    solution:
      - {do: say, reader: alice, room: ticket-17, text: "???", key: m-1, loseAck: true}
    wrong:
      - {do: say, reader: alice, room: ticket-17, text: "?", loseAck: true}
      - {do: say, reader: alice, room: ticket-17, text: "?", key: k}

examples:
  - send.js sendReply
  - desk.mjs reply
  - desk.go reply
