version: 1
section: answers
order: 20
minutes: 5
answer: replaced

settings:
  {preset: production, draftParser: per-chunk, draftDecoder: per-chunk, draftIds: false, onCut: stay, tokenMs: 40}
panels: [assistant, story, audit, wire, log]
buttons:
  local:
    - {do: split, reader: alice}
    - {do: draft, reader: alice, room: ticket-17}
  lines:
    - {do: split, reader: alice, lines: true}
    - {do: draft, reader: alice, room: ticket-17}
  letters:
    - {do: split, reader: alice, letters: true}
    - {do: draft, reader: alice, room: ticket-17}

goals:
  - id: break
    buttons: [local, lines]
    checks:
      - [alice.drafts >= 1, alice.answer == whole]
      - [new alice.splitLines >= 1, alice.answer == garbled]
    solution:
      - {do: split, reader: alice}
      - {do: draft, reader: alice, room: ticket-17}
      - {do: split, reader: alice, lines: true}
      - {do: draft, reader: alice, room: ticket-17}

  - id: fix
    buttons: [lines]
    choices:
      - {id: slower, settings: {tokenMs: 60}}
      - {id: decoder, settings: {draftDecoder: streaming}}
      - {id: keep, settings: {draftParser: buffered}}
    checks:
      - alice.splitLines >= 1
      - alice.answer == whole
    solution:
      - {do: set, settings: {draftParser: buffered}}
      - again

  - id: letters
    start: {}
    reveals: true
    buttons: [letters]
    checks:
      - alice.splitLetters >= 1
      - [alice.brokenLetters >= 1, alice.answer == garbled]
    solution:
      - {do: split, reader: alice, letters: true}
      - {do: draft, reader: alice, room: ticket-17}

  - id: decode
    buttons: [letters]
    choices:
      - {id: lines, settings: {tokenFormat: lines}}
      - {id: stream, settings: {draftDecoder: streaming}}
      - {id: retry, settings: {onCut: repost}}
    checks:
      - alice.splitLetters >= 1
      - alice.answer == whole
    solution:
      - {do: set, settings: {draftDecoder: streaming}}
      - again

examples:
  - answer.js readLines readEvents
  - drafts.mjs streamDraft
  - drafts.go streamDraft
