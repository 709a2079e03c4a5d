version: 1
section: network
order: 40
minutes: 4
answer: stops
numbering:
  answers: [retries, backoff, stops, throws]

settings: {retryMs: 1000, onResync: refetch}
setup:
  - {do: reply, room: ticket-17}
panels: [strip, story, alice, audit, log, wire]
buttons:
  refuse: {do: refuse, reader: alice, status: 502}
  expire:
    - {do: logout, reader: alice}
    - {do: drop, reader: alice}

goals:
  - id: break
    controls: [reply]
    buttons: [refuse]
    checks:
      - alice.gaveUp >= 1
      - [alice.connection == closed, alice.verdict == told]
    solution:
      - {do: refuse, reader: alice, status: 502}
      - {do: reply, room: ticket-17}
    also:
      - [{do: refuse, reader: alice, status: 503}, {do: reply, room: ticket-21, early: true}]
    wrong:
      - [{do: drop, reader: alice}, {do: reply, room: ticket-17}]

  - id: fix
    controls: [reply]
    buttons: [refuse]
    choices:
      - {id: later, settings: {retryMs: 5000}}
      - {id: reopen, settings: {onClosed: reopen}}
      - {id: keepalive, settings: {keepaliveMs: 1000}}
    checks:
      - alice.gaveUp >= 1
      - [new alice.reopens >= 1, alice.connection == open, alice.verdict == in-sync]
    solution:
      - {do: set, settings: {onClosed: reopen}}
      - again
    also:
      - [{do: set, settings: {onClosed: reopen}}, {do: refuse, reader: alice, status: 502}]

  - id: sign-in
    buttons: [expire]
    checks:
      - alice.gaveUp >= 1
      - alice.asksSignIn == true
    solution:
      - {do: logout, reader: alice}
      - {do: drop, reader: alice}
    wrong:
      - {do: refuse, reader: alice, status: 502}

examples:
  - client.js onError reconnectLater backoff
  - server.mjs cursorOf
  - server.go cursorOf
