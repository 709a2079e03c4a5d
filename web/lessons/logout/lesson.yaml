version: 1
section: access
order: 20
minutes: 4
answer: flows
numbering:
  answers: [error, closed, flows, everyone]

settings: {retryMs: 1000, onResync: refetch}
panels: [strip, story, alice, audit, log, wire]
buttons:
  logout: {do: logout, reader: alice}
  revoke: {do: access, reader: alice, room: ticket-21, allow: false}

goals:
  - id: break
    controls: [reply]
    buttons: [logout]
    checks:
      - alice.signedIn == false
      - alice.leakedLive >= 1
    solution:
      - {do: logout, reader: alice}
      - {do: reply, room: ticket-17}
    wrong:
      - - {do: reply, room: ticket-17}
        - {do: logout, reader: alice}

  - id: fix
    controls: [reply]
    choices:
      - {id: end, settings: {sessionCheck: continuous}}
      - {id: sooner, settings: {retryMs: 100}}
      - {id: no-journal, settings: {window: 0}}
    checks:
      - [alice.signedIn == false, alice.ends >= 1]
      - [sessionCheck == continuous, published >= 1, alice.leakedLive == 0, alice.connection == closed]
    solution:
      - {do: set, settings: {sessionCheck: continuous}}
      - again
    wrong:
      - - {do: set, settings: {sessionCheck: continuous}}
        - {do: reply, room: ticket-17}

  - id: rights
    start: {}
    buttons: [revoke]
    checks:
      - alice.rooms == 1
      - [alice.resyncs >= 1, alice.verdict == in-sync]
    solution:
      - {do: access, reader: alice, room: ticket-21, allow: false}
    wrong:
      - - {do: set, settings: {sessionCheck: connect}}
        - {do: access, reader: alice, room: ticket-21, allow: false}

examples:
  - server.mjs onSignOut onAccessChange
  - server.go onSignOut onAccessChange
  - client.js get onSignedOut
