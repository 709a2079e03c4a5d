version: 1
section: answers
order: 50
minutes: 4
answer: endless

settings:
  preset: production
  draftClient: two-step
  draftIds: false
  onDone: stay
  afterDone: empty
  retryMs: 1000
  tokenMs: 40
panels: [assistant, story, audit, sequence, log, wire]
buttons:
  ask: {do: draft, reader: alice, room: ticket-17}

goals:
  - id: break
    buttons: [ask]
    checks:
      - alice.assistant == done
      - alice.answer == repeating
    solution:
      - {do: draft, reader: alice, room: ticket-17}

  - id: fix
    buttons: [ask]
    choices:
      - {id: later, settings: {retryMs: 2500}}
      - {id: close, settings: {onDone: close}}
      - {id: ids, settings: {draftIds: true}}
      - {id: no-content, settings: {draftIds: true, afterDone: no-content}, works: true}
    checks:
      - [alice.drafts >= 1, alice.assistant == done]
      - alice.answer == whole
    solution:
      - {do: set, settings: {onDone: close}}
      - again

examples:
  - watch.js watchAnswer createAnswer
  - drafts.mjs resumeDraft
  - drafts.go resumeDraft
