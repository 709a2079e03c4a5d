version: 1
section: answers
order: 10
minutes: 5
answer: frames

settings: {preset: production, draftClient: eventsource, draftParser: none, draftIds: false, onCut: stay, tokenMs: 40}
panels: [assistant, story, audit, wire, log]
buttons:
  ask: {do: draft, reader: alice, room: ticket-17}
  cut:
    - {do: cut, reader: alice, after: 20}
    - {do: draft, reader: alice, room: ticket-17}

goals:
  - id: break
    buttons: [ask]
    checks:
      - alice.answer == refused
    solution:
      - {do: draft, reader: alice, room: ticket-17}

  - id: fetch
    start: {settings: {draftClient: fetch}}
    reveals: true
    buttons: [ask]
    checks:
      - alice.drafts >= 1
      - alice.answer == garbled
    solution:
      - {do: draft, reader: alice, room: ticket-17}

  - id: fix
    buttons: [ask]
    choices:
      - {id: plain, settings: {tokenFormat: spaced}}
      - {id: parse, settings: {draftParser: buffered}}
      - {id: back, settings: {draftClient: eventsource}}
      - {id: two-step, settings: {draftClient: two-step}, works: true}
    checks:
      - alice.drafts >= 1
      - alice.answer == whole
    solution:
      - {do: set, settings: {draftParser: buffered}}
      - again

  - id: cut
    start: {}
    buttons: [cut]
    checks:
      - alice.draftCuts >= 1
      - alice.answer == incomplete
    solution:
      - {do: cut, reader: alice, after: 20}
      - {do: draft, reader: alice, room: ticket-17}

examples:
  - answer.js startAnswer readAnswer
  - drafts.mjs startDraft
  - drafts.go startDraft
