version: 1
section: network
order: 50
minutes: 4
answer: stalls
numbering:
  answers: [works, fails, stalls]

panels: [story, alice, audit, subscribers, log]
buttons:
  four: {do: tabs, reader: alice, count: 4}
  three: {do: tabs, reader: alice, count: 3}
  ten: {do: tabs, reader: alice, count: 10}
  none: {do: tabs, reader: alice, count: 0}

variants:
  - id: http1
    http: 1
    goals:
      - id: fill
        controls: [reply]
        buttons: [four]
        checks:
          - poolFull == true
          - [poolFull == true, alice.reading >= 1, alice.verdict == catching-up]
        solution:
          - {do: tabs, reader: alice, count: 4}
          - {do: reply, room: ticket-17}
        wrong:
          - [{do: tabs, reader: alice, count: 3}, {do: reply, room: ticket-17}]
      - id: free
        controls: [reply]
        buttons: [three]
        checks:
          - [poolFull == false, alice.verdict == in-sync]
          - [new published >= 1, alice.verdict == in-sync]
        solution:
          - {do: tabs, reader: alice, count: 3}
          - {do: reply, room: ticket-17}
        wrong:
          - {do: tabs, reader: alice, count: 3}
          - {do: reply, room: ticket-17}

  - id: http2
    http: 2
    goals:
      - id: many
        controls: [reply]
        buttons: [ten]
        checks:
          - alice.tabs >= 6
          - [new published >= 1, alice.verdict == in-sync]
        solution:
          - {do: tabs, reader: alice, count: 10}
          - {do: reply, room: ticket-17}
        wrong:
          - {do: reply, room: ticket-17}
      - id: share
        buttons: [none]
        checks:
          - subscribers <= 2
        solution:
          - {do: tabs, reader: alice, count: 0}

examples:
  - tabs.js tabs page follow lead
  - server.mjs publish
  - server.go publish
