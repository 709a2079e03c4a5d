version: 1
answer: resync
numbering:
  answers: [gone, replay]
settings: {window: 0, retryMs: 1000, keepaliveMs: 0}
setup:
  - {do: reply, room: ticket-17}

goals:
  - id: type
    frame: {draft: "event: notification\n"}
    checks:
      - [alice.events >= 1, alice.midFrame == false]
    solution:
      - {do: inject, reader: alice, text: "event: notification\ndata: {}\n\n"}

  - id: break
    start: {}
    reveals: true
    controls: [reply, offline]
    checks:
      - [alice.away == true, alice.waiting >= 1]
      - alice.verdict == told
    solution:
      - {do: offline, reader: alice}
      - {do: reply, room: ticket-17}
      - {do: online, reader: alice}

  - id: fix
    choices:
      - {id: sooner, settings: {retryMs: 500}}
      - {id: keep, settings: {window: 100}}
      - {id: few, settings: {window: 5}, works: true}
    checks:
      - [alice.away == true, alice.waiting >= 1]
      - [alice.replayed >= 1, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {window: 100}}
      - again
