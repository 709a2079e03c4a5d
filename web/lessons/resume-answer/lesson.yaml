version: 1
section: answers
order: 60
minutes: 4
answer: two

settings: {preset: production, onCut: repost, draftIds: false, tokenMs: 40}
panels: [assistant, story, audit, sequence, log, wire]
buttons:
  cut:
    - {do: cut, reader: alice, after: 20}
    - {do: draft, reader: alice, room: ticket-17}

goals:
  - id: break
    buttons: [cut]
    checks:
      - alice.draftCuts >= 1
      - alice.answer == paid-twice
    solution:
      - {do: cut, reader: alice, after: 20}
      - {do: draft, reader: alice, room: ticket-17}
    wrong:
      - {do: draft, reader: alice, room: ticket-17}

  - id: fix
    buttons: [cut]
    choices:
      - {id: cancel, settings: {onDisconnect: cancel}}
      - {id: stay, settings: {onCut: stay}}
      - {id: get, settings: {onCut: resume}}
      - {id: ids, settings: {onCut: resume, draftIds: true}}
    checks:
      - alice.draftCuts >= 1
      - alice.answer == whole
    solution:
      - {do: set, settings: {onCut: resume, draftIds: true}}
      - again

examples:
  - answer.js resumeAnswer followAnswer
  - drafts.mjs resumeDraft streamDraft
  - drafts.go resumeDraft streamDraft
