version: 1
section: recovery
order: 10
minutes: 3
answer: replay
numbering:
  answers: [nobody, browser, replay]

setup:
  - {do: reply, room: ticket-17}
panels: [strip, story, alice, audit, log, wire]
buttons:
  end: {do: drop, reader: alice}

goals:
  - id: replay
    controls: [reply, offline]
    checks:
      - alice.away == true
      - [alice.away == true, alice.waiting >= 2]
      - [alice.replayed >= 2, alice.verdict == in-sync]
    solution:
      - {do: offline, reader: alice}
      - {do: reply, room: ticket-17, count: 2}
      - {do: online, reader: alice}
    also:
      - - {do: drop, reader: alice}
        - {do: reply, room: ticket-21, count: 4, early: true}
    wrong:
      - - {do: reply, room: ticket-17, count: 2}
        - {do: drop, reader: alice}

  - id: retry
    settings: [retryMs]
    choices:
      - {id: chatter, settings: {keepaliveMs: 1000}}
      - {id: retry, settings: {retryMs: 500}}
      - {id: journal, settings: {window: 1000}}
    buttons: [end]
    checks:
      - alice.ends >= 1
      - [alice.opens >= 1, alice.connection == open, alice.downtimeMs < 2800]
    solution:
      - {do: set, settings: {retryMs: 500}}
      - {do: drop, reader: alice}
    wrong:
      - - {do: set, settings: {retryMs: 5000}}
        - {do: drop, reader: alice}

examples:
  - server.mjs subscribe
  - server.go subscribe
  - client.js onError
