version: 1
section: network
order: 30
minutes: 4
answer: open
numbering:
  answers: [open, error, reconnect]

settings: {retryMs: 1000, keepaliveMs: 2000, onResync: refetch}
setup:
  - {do: reply, room: ticket-17}
panels: [strip, story, alice, audit, log, wire]
buttons:
  blackhole: {do: blackhole, reader: alice}

goals:
  - id: break
    controls: [reply]
    buttons: [blackhole]
    checks:
      - alice.blackholed == true
      - [alice.connection == open, alice.verdict == stale]
    solution:
      - {do: blackhole, reader: alice}
      - {do: reply, room: ticket-17, early: true}
    wrong:
      - [{do: drop, reader: alice}, {do: reply, room: ticket-17, early: true}]

  - id: fix
    controls: [reply]
    buttons: [blackhole]
    choices:
      - {id: watchdog, settings: {watchdog: true}}
      - {id: events, settings: {cursorEvents: true}}
      - {id: both, settings: {watchdog: true, cursorEvents: true}}
      - {id: often, settings: {keepaliveMs: 500}}
    checks:
      - alice.blackholed == true
      - alice.watchdogs >= 1
      - [published >= 1, new alice.replayed >= 1, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {watchdog: true, cursorEvents: true}}
      - again

examples:
  - client.js restartWatchdog reconnectLater connect
  - server.mjs beat cursorOf
  - server.go beat cursorOf
