version: 1
section: answers
order: 40
minutes: 4
answer: done

settings: {preset: production, draftEnd: any-end, draftIds: false, onCut: stay, tokenMs: 40}
panels: [assistant, story, audit, log, wire, sequence]
buttons:
  crash:
    - {do: crash, reader: alice, after: 20}
    - {do: draft, reader: alice, room: ticket-17}
  cut:
    - {do: cut, reader: alice, after: 20}
    - {do: draft, reader: alice, room: ticket-17}

goals:
  - id: break
    buttons: [crash, cut]
    checks:
      - [alice.draftErrors >= 1, alice.assistant == failed, alice.answer == cut-short]
      - [new alice.draftCuts >= 1, alice.assistant == done, alice.answer == cut-short]
    solution:
      - {do: crash, reader: alice, after: 20}
      - {do: draft, reader: alice, room: ticket-17}
      - {do: cut, reader: alice, after: 20}
      - {do: draft, reader: alice, room: ticket-17}

  - id: fix
    buttons: [crash, cut]
    choices:
      - {id: catch, settings: {draftEnd: clean-end}}
      - {id: error, settings: {draftEnd: no-error}}
      - {id: retry, settings: {onCut: repost}}
      - {id: marker, settings: {draftEnd: done-event}}
    checks:
      - [alice.draftErrors >= 1, alice.assistant == failed, alice.answer == incomplete]
      - [new alice.draftCuts >= 1, alice.assistant == done, alice.answer == incomplete]
    solution:
      - {do: set, settings: {draftEnd: done-event}}
      - again

examples:
  - answer.js applyEvent followAnswer
  - drafts.mjs writeDraft
  - drafts.go writeDraft
