version: 1
section: answers
order: 70
minutes: 4
answer: closed

# The assistant is slow enough for a hand to stop it.
settings: {preset: production, onStop: close, tokenMs: 100}
panels: [assistant, story, audit, sequence, log, wire]
buttons:
  ask: {do: draft, reader: alice, room: ticket-17}
  stop: {do: stop, reader: alice}
  cut:
    - {do: cut, reader: alice, after: 10}
    - {do: draft, reader: alice, room: ticket-17}

goals:
  - id: break
    buttons: [ask, stop]
    checks:
      - alice.marked == stopped
      - alice.answer == wasted
    solution:
      - {do: draft, reader: alice, room: ticket-17}
      - {do: stop, reader: alice, after: 10, early: true}
    wrong:
      - {do: draft, reader: alice, room: ticket-17}

  - id: fix
    start: {}
    buttons: [ask, stop, cut]
    choices:
      - {id: disconnect, settings: {onDisconnect: cancel}}
      - {id: delete, settings: {onStop: cancel}}
      - {id: repost, settings: {onDisconnect: cancel, onCut: repost}}
    checks:
      - [alice.cancels >= 1, alice.answer == stopped]
      - [new alice.draftCuts >= 1, alice.answer == whole]
    solution:
      - {do: set, settings: {onStop: cancel}}
      - {do: draft, reader: alice, room: ticket-17}
      - {do: stop, reader: alice, after: 10, early: true}
      - {do: cut, reader: alice, after: 10}
      - {do: draft, reader: alice, room: ticket-17}

examples:
  - answer.js stopAnswer cancelAnswer
  - drafts.mjs cancelDraft
  - drafts.go cancelDraft
