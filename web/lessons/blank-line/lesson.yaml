version: 1
section: stream
order: 20
minutes: 5
answer: never
numbering:
  answers: [now, timeout, never, rejected]

# A keepalive would bring a blank line of its own.
settings: {keepaliveMs: 0}
panels: [alice, wire, log]
buttons:
  lines: {do: inject, reader: alice, text: "event: notification\ndata: {\"roomId\":\"ticket-17\"}\n"}
  json: {do: inject, reader: alice, text: "{\"roomId\":\"ticket-21\"}\n\n"}
  name: {do: inject, reader: alice, text: "event: update\ndata: {\"roomId\":\"ticket-21\"}\n\n"}
  forge: {do: inject, reader: alice, text: "data: Hello\n\nevent: resync\ndata: gotcha\n\n"}

goals:
  - id: break
    buttons: [lines]
    checks:
      - [alice.muteWrites >= 1, alice.midFrame == true]
    solution:
      - {do: inject, reader: alice, text: "event: notification\ndata: {\"roomId\":\"ticket-17\"}\n"}
    wrong:
      - {do: reply, room: ticket-17}

  - id: fix
    start: {}
    frame: {draft: "event: notification\n"}
    checks:
      - [alice.events >= 1, alice.midFrame == false]
      - alice.rereads >= 1
    solution:
      - {do: inject, reader: alice, text: "event: notification\ndata: {\"roomId\":\"ticket-17\"}\n\n"}
    wrong:
      - {do: inject, reader: alice, text: "event: notification\ndata: {\"roomId\":\"ticket-17\"}\n"}
      - {do: inject, reader: alice, text: "event: notification\ndata: hello\n\n"}

  - id: ignored
    start: {}
    buttons: [json, name]
    checks:
      - [alice.muteWrites >= 1, alice.midFrame == false]
      - alice.unheard >= 1
    solution:
      - {do: inject, reader: alice, text: "{\"roomId\":\"ticket-21\"}\n\n"}
      - {do: inject, reader: alice, text: "event: update\ndata: {\"roomId\":\"ticket-21\"}\n\n"}
    also:
      - - {do: inject, reader: alice, text: "event: update\ndata: {}\n\n"}
        - {do: inject, reader: alice, text: "{}\n\n"}

  - id: forge
    start: {}
    buttons: [forge]
    checks:
      - alice.resyncs >= 1
    solution:
      - {do: inject, reader: alice, text: "data: Hello\n\nevent: resync\ndata: gotcha\n\n"}
    wrong:
      - {do: inject, reader: alice, text: "data: \"Hello\\n\\nevent: resync\\ndata: gotcha\"\n\n"}

examples:
  - server.mjs frame
  - server.go frame
  - client.js connect
