version: 1
section: answers
order: 30
minutes: 3
answer: joined

settings: {preset: production, tokenFormat: raw, draftIds: false, onCut: stay, tokenMs: 40}
panels: [assistant, story, audit, wire, log]
buttons:
  ask: {do: draft, reader: alice, room: ticket-17}

goals:
  - id: break
    buttons: [ask]
    checks:
      - alice.drafts >= 1
      - alice.answer == garbled
    solution:
      - {do: draft, reader: alice, room: ticket-17}

  - id: fix
    buttons: [ask]
    choices:
      - {id: space, settings: {tokenFormat: spaced}}
      - {id: eventsource, settings: {draftClient: two-step}}
      - {id: json, settings: {tokenFormat: json}}
      - {id: lines, settings: {tokenFormat: lines}, works: true}
    checks:
      - alice.drafts >= 1
      - alice.answer == whole
    solution:
      - {do: set, settings: {tokenFormat: json}}
      - again

examples:
  - drafts.mjs addFrame
  - drafts.go addFrame
  - answer.js addToken
