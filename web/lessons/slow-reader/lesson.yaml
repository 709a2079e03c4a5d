version: 1
section: resources
order: 10
minutes: 5
answer: server
numbering:
  answers: [alice, server, network]

settings: {retryMs: 1000, slowReader: grow, bufferBytes: 1024, window: 200, onResync: refetch}
setup:
  - {do: reply, room: ticket-17}
  - {do: throttle, reader: alice, bytesPerSecond: 4000}
panels: [strip, story, alice, audit, subscribers, log]
buttons:
  small: {do: reply, room: ticket-17, count: 40}
  large: {do: reply, room: ticket-17, count: 120}

goals:
  - id: grow
    buttons: [large]
    checks:
      - alice.buffered > 10240
      - alice.verdict == in-sync
    solution:
      - {do: reply, room: ticket-17, count: 120}
    wrong:
      - - {do: throttle, reader: alice, bytesPerSecond: 0}
        - {do: reply, room: ticket-17, count: 120}

  - id: skip
    start:
      settings: {slowReader: skip}
    buttons: [large]
    checks:
      - [alice.skipped >= 1, alice.missed >= 1]
    solution:
      - {do: reply, room: ticket-17, count: 120}

  - id: close
    start: {}
    buttons: [large]
    choices:
      - {id: larger, settings: {bufferBytes: 65536}}
      - {id: close, settings: {slowReader: close}}
      - {id: window, settings: {window: 1000}}
    checks:
      - [alice.overflows >= 1, alice.buffered <= 1024, slowReader == close]
      - [alice.replayed >= 1, alice.missed == 0, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {slowReader: close}}
      - {do: reply, room: ticket-17, count: 120}

  - id: queue
    start:
      settings: {slowReader: queue}
    buttons: [small, large]
    checks:
      - [alice.buffered > 2048, alice.finishing == false]
      - [alice.overflows >= 1, alice.verdict == in-sync]
    solution:
      - {do: reply, room: ticket-17, count: 40}
      - {do: reply, room: ticket-17, count: 120}
    wrong:
      - {do: reply, room: ticket-17, count: 40}

examples:
  - server.mjs send unsubscribe
  - server.go send unsubscribe write
  - client.js onResync
